"""The spells that change the Magic phase itself."""
