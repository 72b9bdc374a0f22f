"""The figures on the home page's card."""

from game.balls.progress.levels import PROGRESS
from game.balls.progress.tour import TOUR
from game.balls.rules.levels import LEVELS
from game.balls.rules.tour import MISSIONS
from game.core.progress_summary import ProgressFigures, ReadProgress

_ALL_STARS = sum(len(mission.stars) for mission in MISSIONS.values())


def _achieved(read: ReadProgress) -> dict[str, int]:
    return {"levels": len({win.level for win in read(PROGRESS).wins}), "tour": read(TOUR).total}


FIGURES = ProgressFigures(_achieved, lambda _: {"levels": len(LEVELS), "tour": _ALL_STARS})
