"""The What if screen, and the controls that open it from a game."""
