"""Pictures: each face of a die, the emojis that show them on a card, and the chart of a game's luck."""
