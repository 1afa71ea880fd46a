"""What a game is: Wizards, spells, items, rolls, actions and events, as every edition has them."""
