"""Three Fronts: three strategy games that run in the page and headless."""

__version__ = "3.0.0"

GAMES = ("balls", "world", "territory")
"""Each is a package that exports `GAME`. A link names its game by position here, so add new ones last."""

SECTIONS = ("classroom", "lab", "today")
"""The other parts of the site that have their own address and download. Each exports `SECTION`."""
