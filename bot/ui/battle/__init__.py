"""The battle dice on Discord: the tray, its forms, and rolls in or out of a game."""
