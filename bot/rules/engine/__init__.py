"""How an action is ruled, whatever the edition."""
