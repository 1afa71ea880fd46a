"""Stand-ins for the released names whose shape has changed. They are imported only when an old name is asked for."""
