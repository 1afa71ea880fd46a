"""The rules of each edition: pure and synchronous, with no dice but those handed in."""
