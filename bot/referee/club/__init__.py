"""What the referee does for a club: judges, results, rematches, standing orders and reminders."""
