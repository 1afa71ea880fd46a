"""The dice of the rest of a battle in 6th edition."""
