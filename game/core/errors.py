"""The errors whose message is written for the player."""


class BadData(ValueError):
    """A save, link or file that cannot be read."""


class NewerData(BadData):
    """Data that a later release wrote."""


class Refused(Exception):
    """An action that the rules do not allow now."""
