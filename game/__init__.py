"""Three Fronts: three strategy games that run in the page and headless."""

GAMES = ("balls", "world", "territory")
"""A link names its game by position here, so add new games at the end."""
