"""The battle dice that are the same in every edition, and the small steps from which editions make the rest."""
