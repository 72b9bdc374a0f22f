"""Measuring the game with bots. Never shipped to the page."""
