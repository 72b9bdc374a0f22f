"""The card that offers the first lessons in someone's first game."""

from game.browser.scope import Scope
from game.territory.page.play_area import PlayArea
from game.territory.progress.course import COURSE
from game.territory.rules.model import Game


class LessonOffer:
    """The card does not block the board, and playing a stone declines the offer."""

    def __init__(self, scope: Scope, area: PlayArea, game: Game) -> None:
        self._area, self._card = area, area.root.find(".offer")
        host, progress = area.host, area.progress.value
        played = len(game.moves) > game.setup.side
        new_here = not (progress.results or progress.lessons_offered or host.stored(COURSE).value.begun)
        self._open = new_here and not played and not game.setup.free
        self._card.show(self._open)
        self._card.find("a").set("href", host.address("learn", "first"))
        scope.actions(self._card, {"no-lessons": self._decline})

    def _decline(self, _arg: str) -> None:
        self.close()
        self._area.board.focus()

    def close(self) -> None:
        if self._open:
            self._open = False
            self._card.show(False)
            self._area.progress.update(lambda progress: setattr(progress, "lessons_offered", True))
