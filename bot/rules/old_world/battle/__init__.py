"""The dice of the rest of a battle in The Old World."""
