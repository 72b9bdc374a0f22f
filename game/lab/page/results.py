"""Shows how a run went in one line. For several games, a table also leads to each replay."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.balls.view.words.names import clock
from game.browser.dom import Element, Rows
from game.browser.scope import Scope
from game.core.text import tr, tr_in
from game.lab.matches import tally
from game.lab.reports import BattleReport

Tone = Literal["", "busy", "good", "bad"]


class EndingButton(NamedTuple):
    """What an ending offers: a button's label, and what pressing it does."""

    label: str
    take: Callable[[], object]


class ResultsPanel:
    def __init__(self, scope: Scope, root: Element, watch: Callable[[BattleReport], object]) -> None:
        self._watch = watch
        self._box, self._table = root.find(".lab-status"), root.find(".lab-games")
        self._status, self._next = self._box.find("p"), self._box.find("[data-do=next-step]")
        self._comparison = self._box.find("small")
        template = self._table.find("template")

        def row(parent: Element) -> tuple[Element, ...]:
            made = parent.add_copy(template)
            return made, *made.all("th, .lab-outcome, .lab-time, button")

        self._rows = Rows(self._table.find("tbody"), row)
        self.battles: list[BattleReport] = []
        self.games = self.chosen = 0
        self.has_chosen = False
        self._offered: EndingButton | None = None
        scope.actions(self._table, {"watch": lambda index: self.choose(int(index))})
        scope.actions(self._box, {"next-step": lambda _: self._offered and self._offered.take()})

    def say(self, text: str, tone: Tone = "", offered: EndingButton | None = None) -> None:
        self._status.text(text)
        self._comparison.text("")
        self._box.set("data-tone", tone)
        self._box.set("aria-busy", tone == "busy" and bool(self.battles))  # Else each game is announced.
        self._offered = offered
        self._next.text(offered.label if offered else "")
        self._next.show(offered is not None)

    def compare(self, text: str) -> None:
        """Adds a line under what was last said."""
        self._comparison.text(text)

    def begin(self, games: int) -> None:
        self.battles, self.games, self.has_chosen = [], games, False
        self._rows.resize(0)
        self._table.show(games > 1)

    def add(self, battle: BattleReport) -> None:
        self.battles.append(battle)
        if self.games == 1:
            return
        number = len(self.battles)
        row, seed, outcome, time, button = self._rows.resize(number)[-1]
        outcomes = {
            "won": tr_in("a game", "Won"),
            "lost": tr_in("a game", "Lost"),
            "drawn": tr_in("a game", "Drawn"),
            "failed": tr("Error"),
        }
        row.set("data-outcome", battle.outcome)
        seed.text(str(battle.seed))
        outcome.text(outcomes[battle.outcome])
        time.text(clock(battle.ticks))
        button.set("data-arg", str(number - 1))
        button.set("aria-label", tr("Watch the game with seed {seed}", seed=battle.seed))
        self.say(self.so_far(), "busy")

    def so_far(self) -> str:
        played = len(self.battles)
        # Translators: how far a match has come. Each placeholder is a count of games.
        said = tr(
            "Games played: {played} of {games}. Won: {won}. Lost: {lost}. Drawn: {drawn}.",
            played=played,
            games=self.games,
            **tally(self.battles),
        )
        return said if played else ""

    def choose_first(self, prefer_a_loss: bool) -> None:
        """Shows a game, unless one has been chosen already."""
        if self.battles and not self.has_chosen:
            lost = (at for at, battle in enumerate(self.battles) if battle.outcome != "won")
            self.choose(next(lost, 0) if prefer_a_loss else 0)

    def choose(self, chosen: int) -> None:
        self.chosen, self.has_chosen = chosen, True
        if self.games > 1:
            for index, (row, *_, button) in enumerate(self._rows.resize(len(self.battles))):
                row.toggle("chosen", index == chosen)
                button.set("aria-current", index == chosen)
        self._watch(self.battles[chosen])
