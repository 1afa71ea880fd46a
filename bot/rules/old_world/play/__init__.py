"""Puts the rulebook's paragraphs in order for each roll: finds what is named, weighs the odds, rolls and tells."""
