"""The flow of a Conquest battle. It adds the result to the run, and leads back to it."""

from game.balls.battle.flow import RivalFlow, lines
from game.balls.conquest import battle_log, words
from game.balls.conquest.page.scenery import fetch_battle
from game.balls.progress.conquest import CONQUESTS, LIVES
from game.balls.rules import Game
from game.balls.rules.state import State
from game.balls.view.theme import BoardTheme
from game.balls.view.words import conquest as names
from game.balls.view.words.battle import Message
from game.core.library import Origin


class ConquestFlow(RivalFlow):
    after_defeat, moves_on_after_defeat = "next", True

    def prepare(self) -> None:
        super().prepare()
        assert self.setup.conquest
        root, self._label = self.host.root, self.setup.conquest
        self.buttons = names.buttons()
        self._stored, self._checksum = self.host.stored(CONQUESTS), battle_log.checksum_of(self.setup)
        self._restart, self._leave = root.find("[data-do=restart]"), root.find(".balls-exits [data-do=retry]")
        self._is_own_run = self._stored.value.find(self._label.run) is not None
        root.find(".balls-goal h2").text(names.front_name(self._label.front))
        fetch_battle(self.scope, root, self._label, self._theme_arrived)

    def _theme_arrived(self, theme: BoardTheme) -> None:
        self.theme = theme
        self.context.refresh()

    @property
    def _counts(self) -> bool:
        """Whether this game's result goes into the run. A game from a link or a replay is only practice."""
        played_here = self.host.origin is Origin.OWN and not self.host.watching
        return played_here and battle_log.run_fighting(self._stored.value, self._checksum) is not None

    @property
    def _run_place(self) -> str:
        return f"run-{self._label.run}" if self._is_own_run else ""

    def show_location(self) -> None:
        back = (names.title(), self.host.address("conquest", self._run_place))
        self.host.show_location(names.battle_number(self._label.number), back)

    def retry(self) -> None:
        if not self._counts:
            self.host.end()
        self.host.go("conquest", self._run_place)

    def move_on(self) -> None:
        self.retry()

    def show(self, game: Game) -> None:
        super().show(game)
        self._restart.show(not self._is_own_run)
        self._leave.show(not game.finished)

    def message(self, state: State) -> Message:
        counts = self._counts or state.result or self.host.watching
        return super().message(state) if counts else Message(names.does_not_count())

    def summary(self, game: Game) -> str:
        """Returns the ending's text. It also stores the result, as a save may end before this code loads."""
        if self._counts:
            self._stored.update(lambda conquests: battle_log.log_ending(conquests, game))
        return lines(super().summary(game), self._effect_on_run(game))

    def _effect_on_run(self, game: Game) -> str:
        run, number = self._stored.value.find(self._label.run), self._label.number
        fought = run.battles[:number] if run and len(run.battles) >= number else []
        ending = (self._label.front, game.state.result == "victory", game.state.tick)
        if game.retried or not fought or (fought[-1].front, fought[-1].won, fought[-1].ticks) != ending:
            return names.does_not_count()
        if fought[-1].won:
            return words.prize(fought[-1].reward) if fought[-1].reward else names.world_won()
        return names.lives_left(LIVES - sum(not battle.won for battle in fought))
