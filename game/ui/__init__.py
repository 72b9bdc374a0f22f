"""Drawing, sound and input as plain Python, for the games' views. Nothing here needs a browser."""
