"""A club's pages: settings, standings, saved armies, endings, standing orders and reminders."""
