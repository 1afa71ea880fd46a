"""How much is read, and how much of it is kept."""

MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
DEEPEST = 100
MOST_PHRASES = 250_000  # In a text, where each costs far more memory than its few bytes.

MOST_MODELS = 50
LONGEST_LABEL = 120  # Of any name in a list. `names.fold` caches what it is given.
LONGEST_QUOTE = 50  # Of a name shown back to the player.
