"""What items do in any edition beyond being named for a roll: their reach, their queries and their reminders."""
