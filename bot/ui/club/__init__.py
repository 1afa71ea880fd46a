"""A club on Discord: its settings and lists, threads, saved armies, nudges and reminders."""
