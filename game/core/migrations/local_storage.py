"""The first two releases kept every value in localStorage, under the same keys that the database has now.

A tab of such a release may still be open and writing, so game/core/incoming.py looks at every screen.
"""


def is_old(key: str) -> bool:
    """Each such key is `<part>.<name>`. The chosen language, which stays in localStorage, has no dot."""
    return "." in key and ":" not in key
