"""The coach: checks what a learner says against the board, and scores the game."""
