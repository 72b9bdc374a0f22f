"""Makes the files that derive from the games' content. Each module here does so for one game."""
