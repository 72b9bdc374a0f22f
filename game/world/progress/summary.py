"""The figures on the home page's card."""

from game.core.progress_summary import ProgressFigures, ReadProgress
from game.world.content.scenarios import TOTAL_STARS
from game.world.progress.results import RESULTS


def _achieved(read: ReadProgress) -> dict[str, int]:
    results = read(RESULTS).best.items()
    figures = {"scenarios": sum(best.stars for name, best in results if name.startswith("scenario:"))}
    if scores := [best.score for name, best in results if name.startswith("mandate")]:
        figures["term"] = max(0, *scores)
    return figures


FIGURES = ProgressFigures(_achieved, lambda _: {"scenarios": TOTAL_STARS})
