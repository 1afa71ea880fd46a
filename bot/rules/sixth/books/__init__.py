"""The army books. One with rules of its own is a file, and what its models and items do is in items.toml."""
