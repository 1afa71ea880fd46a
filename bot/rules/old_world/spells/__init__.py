"""What spells do to one another, and to their own casting values."""
