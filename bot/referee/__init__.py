"""The async core: one action at a time in each channel; seats, consent and dice; save, then show."""
