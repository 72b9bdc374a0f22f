"""The fields of the World Tour's records. `tour.py` holds the records themselves."""

from collections.abc import Callable
from typing import NamedTuple

Place = tuple[float, float]
"""A longitude and a latitude."""


class Geography(NamedTuple):
    """How `make content` lays out a mission's countries. Each land border becomes a road."""

    lanes: str = ""
    """The pairs of countries that a sea lane joins, as in "gb-fr ie-pt"."""
    closed: str = ""
    """The land borders that get no road, written like `lanes`."""
    across: float | None = None
    """The map's longer side, as a multiple of the gap between its closest balls.

    With a larger number, balls stay nearer to their countries. A phone 390 px wide has room for 6.8.
    """
    at: dict[str, Place] | None = None
    """Where a country's ball starts, if not in the middle of its largest piece of land."""
    meridian: float | None = None
    """The longitude in the middle of the projection, if not the middle of the countries."""
    pin: Place | None = None
    """Where the world map marks the mission, if not at the middle of its board."""


class MissionRecord(NamedTuple):
    id: str
    title: Callable[[], str]
    story: Callable[[], str]
    forces: str
    """Each country's ISO code and its ball, as in "pt:P3". `rules.forces` explains the notation.

    The balls are numbered in this order.
    """
    opponent: dict[str, str | int]
    """The fields of a map's opponent."""
    goal: dict[str, str | int]
    """The fields of a map's goal, except that a ball is named by its country."""
    stars: dict[str, int]
    """The conditions for the second and third stars. The first is for winning.

    Each key is a `StarKind`, and `rules.tour.Star` says what its number means.
    """
    geography: Geography
    teaches: str = ""
    """A `MissionTopic`, for a mission that shows a hint."""
    opponent_version: int = 1
    """The version of the General that plays it. Players compare their times, so this never changes."""


class RegionRecord(NamedTuple):
    id: str
    name: Callable[[], str]
    stars_to_open: int
    missions: tuple[MissionRecord, ...]
