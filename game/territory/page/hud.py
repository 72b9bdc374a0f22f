"""The panel beside the board, with the scores, the coach's remarks and the history."""

from game.browser.dom import Element, Rows
from game.territory.coach.notes import Note
from game.territory.coach.report import objectives
from game.territory.page.parts import Remarks, Scores
from game.territory.rules.model import Colour, Game
from game.territory.view.words import game as words
from game.territory.view.words import names, screens
from game.territory.view.words.moves import Remark


class Hud:
    def __init__(self, root: Element) -> None:
        self._panel = root.find(".hud")
        find = self._panel.find
        self._status, self._counter = find(".turn"), find(".counter")
        self._stage, self._refusal = find(".stage"), find(".refusal")
        self._scores = Scores(find(".scores-slot"), root.find(".scores-template"))
        self._modes = find("[data-do=mode][data-arg=computer]"), find("[data-do=mode][data-arg=two]")
        self._strategy_card = find(".strategy")
        self._strategy, self._remarks = Remarks(self._strategy_card), Remarks(find(".remarks"))
        self._coach, self._whose = find(".coach h2"), find(".goals-card h2")
        self._goals = Rows(find(".goals"), self._add_goal)
        self._history = Rows(find(".history ol"), lambda parent: (parent.add("li"),))
        self._explain, self._result = find("[data-do=explain]"), find(".result-buttons")

    @staticmethod
    def _add_goal(parent: Element) -> tuple[Element, ...]:
        row = parent.add("li")
        return row, row.add("span"), row.add("b")

    def show(self, game: Game, watching: bool, has_result: bool) -> None:
        setup = game.setup
        self._status.text(words.status(game, watching))
        self._counter.text(words.counter(game))
        self._stage.text(words.level_and_stage(game))
        self._panel.toggle("free", setup.free)
        self._scores.show(game)
        for two_players, button in enumerate(self._modes):
            button.set("aria-pressed", setup.two_players == two_players)
        self._strategy.show([words.strategy(game)])
        self._strategy_card.toggle("shifted", bool(game.position.stage))
        self._strategy_card.show(not game.finished)
        self._explain.show(not (watching or game.finished))
        self._result.show(has_result)
        entries = words.history(game)
        for (row,), (kind, text) in zip(self._history.resize(len(entries)), entries, strict=True):
            row.set("class", kind)
            row.text(text)
        self.refuse("")

    def fix_mode(self, fixed: bool) -> None:
        for button in self._modes:
            button.enable(not fixed)
            button.set("title", screens.mode_is_fixed() if fixed else None)

    def refuse(self, why: str) -> None:
        self._refusal.text(why)
        if why:
            self._refusal.reveal()

    def explaining(self, on: bool) -> None:
        self._explain.set("aria-pressed", on)

    def coach(self, game: Game, side: Colour, remarks: list[Remark]) -> None:
        self._coach.text(screens.coach_to(game.setup, side))
        self._remarks.show(remarks)

    def goals(self, game: Game, side: Colour, notes: list[Note]) -> None:
        self._whose.text(screens.objectives_of(game.setup, side))
        found = objectives(notes, game.setup)
        for (row, name, count), objective in zip(self._goals.resize(len(found)), found, strict=True):
            done = min(objective.done, objective.target)
            row.toggle("met", objective.met)
            row.set("title", names.aim(objective.aim))
            row.style("--done", f"{100 * done // max(objective.target, 1)}%")
            name.text(f"{names.short_aim(objective.aim)} ")
            count.text(f"{done}/{objective.target}" if objective.target else "–")
