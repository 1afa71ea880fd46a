"""The real cogs, referee and database on simcord's simulated Discord."""
