"""What players type after `/roll`. `roll.lark` is the grammar, and `reading.read` the way in."""
