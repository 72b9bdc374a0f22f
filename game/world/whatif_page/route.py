"""The What if screen's place in the address, and where its Back link leads."""

PLACE = "whatif"

came_from_replay: list[str] = []
"""Holds the address of the replay from which the screen is being opened, if there is one."""
