"""Games in SQLite: one writer, and a journal whose last row is the game."""
