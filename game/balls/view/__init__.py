"""Turns a game's state into drawing and words, and input into actions. It does not use the browser."""
