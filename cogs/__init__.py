"""Slash commands: options in, an order out. No rule lives here."""
