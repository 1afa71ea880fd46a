"""What the slash commands share: options, their descriptions, and autocomplete."""
