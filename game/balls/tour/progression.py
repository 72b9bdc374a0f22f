"""Finds which missions a player has opened and won, and which comes next."""

from game.balls.progress.tour import Tour
from game.balls.rules.tour import MISSIONS, Mission, open_regions


def open_missions(tour: Tour) -> list[Mission]:
    return [mission for region in open_regions(tour.total) for mission in region.missions]


def next_mission(tour: Tour, after: int = 0) -> Mission | None:
    """Returns the next open mission that is not won, or else the next that still has a star to earn."""
    missions = sorted(open_missions(tour), key=lambda mission: mission.number <= after)
    unwon = [mission for mission in missions if mission.id not in tour.missions]
    return next(iter(unwon or [mission for mission in missions if not all(tour.stars(mission.id))]), None)


def countries(missions: list[Mission]) -> frozenset[str]:
    return frozenset(code for mission in missions for code in mission.forces)


def won_missions(tour: Tour) -> list[Mission]:
    return [mission for mission in MISSIONS.values() if mission.id in tour.missions]
