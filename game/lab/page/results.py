"""Shows how a run went in one line. For several games, a table also leads to each replay."""

from collections.abc import Callable
from typing import Literal

from game.balls.view.words.names import clock
from game.browser.dom import Element, Rows
from game.browser.scope import Scope
from game.core.text import tr, tr_in
from game.lab.matches import tally
from game.lab.reports import BattleReport

Tone = Literal["", "busy", "good", "bad", "step-done"]


class ResultsPanel:
    def __init__(self, scope: Scope, root: Element, watch: Callable[[BattleReport], object]) -> None:
        self._watch = watch
        self._box, self._table = root.find(".lab-status"), root.find(".lab-games")
        self._status, self._next = self._box.find("p"), self._box.find("[data-do=next-task]")
        template = self._table.find("template")

        def row(parent: Element) -> tuple[Element, ...]:
            made = parent.add_copy(template)
            return made, *made.all("th, .lab-outcome, .lab-time, button")

        self._rows = Rows(self._table.find("tbody"), row)
        self.battles: list[BattleReport] = []
        self.games = self.chosen = 0
        scope.actions(self._table, {"watch": lambda index: self.choose(int(index))})

    def say(self, text: str, tone: Tone = "") -> None:
        self._status.text(text)
        self._box.set("data-tone", tone)
        self._box.set("aria-busy", tone == "busy" and bool(self.battles))  # Else each game is announced.
        self._next.show(tone == "step-done")

    def begin(self, games: int) -> None:
        self.battles, self.games = [], games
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

    def choose(self, chosen: int) -> None:
        self.chosen = chosen
        if self.games > 1:
            for index, (*_, button) in enumerate(self._rows.resize(len(self.battles))):
                button.set("aria-current", index == chosen)
        self._watch(self.battles[chosen])
