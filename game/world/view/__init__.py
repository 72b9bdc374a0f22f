"""The game's drawing and text. Nothing here uses the browser."""
