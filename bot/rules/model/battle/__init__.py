"""The words that editions share for the dice of a battle, magic aside."""
