"""Describes what the player sees and hears, without touching the browser."""
