"""The lessons, and the puzzles in puzzles.json."""
