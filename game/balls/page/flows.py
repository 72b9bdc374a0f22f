"""What each mode adds to a battle: what stands beside it, what is kept of it, and what comes next."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.balls.progress.levels import Progress, Win
from game.balls.progress.skirmishes import Choice, Result, Skirmishes
from game.balls.rules import Game
from game.balls.rules.levels import LEVELS
from game.balls.rules.new_game import level_setup
from game.balls.rules.setup import Mode, Setup
from game.balls.rules.state import State
from game.balls.view.theme import BoardTheme
from game.balls.view.words import battle as words
from game.balls.view.words import describe, maps
from game.core import links
from game.core.stored import Stored
from game.shell import seeds
from game.shell.dialogs import Dialog
from game.shell.host import Challenge, Host


class Context(NamedTuple):
    """What the page lends to its menu and to each flow."""

    host: Host
    progress: Stored[Progress]
    skirmishes: Stored[Skirmishes]
    begin: Callable[[Setup], None]
    refresh: Callable[[], None]


class Flow:
    """Lives as long as one set-up is on screen."""

    defeat_leads_to_menu = False
    after_defeat = "retry"
    """The button that then has focus."""
    buttons: tuple[str, str] | None = None
    """Other names than its mode's for `retry` and `move_on`."""

    def __init__(self, context: Context, setup: Setup) -> None:
        self.context, self.host, self.begin, self.setup = context, context.host, context.begin, setup
        self.scope = self.host.scope.child()
        self.theme = BoardTheme()
        self.to_beat = 0
        """A challenge's time, in ticks."""
        self.prepare()

    def prepare(self) -> None:
        pass

    def restart(self) -> None:
        self.begin(self.setup)

    def retry(self) -> None:
        """The button beside RESTART."""
        self.restart()

    def move_on(self) -> None:
        """The button that follows a victory."""
        self.restart()

    def opening(self, state: State) -> str:
        """For screen readers."""
        return words.regions(state)

    def teaches_dragging(self) -> bool:
        return False

    def message(self, state: State) -> words.Message:
        """What the line beside the board says while nothing has just happened."""
        return words.Message()

    def show(self, game: Game) -> None:
        """Brings the mode's own HTML up to date."""

    def record(self, game: Game) -> str:
        """Keeps the result of a game that has just ended, and returns the line under it."""
        return self.summary(game)

    def summary(self, game: Game) -> str:
        return words.time_taken(game.state.tick) if game.state.result == "victory" else ""


class LevelFlow(Flow):
    defeat_leads_to_menu = True

    def restart(self) -> None:
        """From level 1. A game that a link set up starts over as it was."""
        self._play(1, unless_invited=True)

    def retry(self) -> None:
        self._play(self.setup.level, unless_invited=True)

    def move_on(self) -> None:
        if self.setup.level < max(LEVELS):
            self._play(self.setup.level + 1)
            return
        shown, box = self.scope.child(), self.host.root.find("dialog")
        Dialog(shown, box).open()

        def start_again() -> None:
            shown.close()
            self._play(1)

        shown.on(box, "close", start_again)

    def _play(self, level: int, unless_invited: bool = False) -> None:
        setup = self.setup
        invited = unless_invited and setup == self.host.invited
        self.begin(setup if invited else level_setup(level, setup.nation, setup.difficulty, seeds.new()))

    def teaches_dragging(self) -> bool:
        return self.setup.level == 1

    def message(self, state: State) -> words.Message:
        return words.lesson(state) if self.setup.level == 1 else words.Message()

    def record(self, game: Game) -> str:
        setup, ticks = game.setup, game.state.tick
        if game.state.result != "victory":
            return ""
        stored = self.context.progress
        before = stored.value.best(setup)
        stored.update(
            lambda progress: progress.record(Win(setup.difficulty, setup.level, setup.nation, ticks))
        )
        return words.time_taken(ticks, before)


class SkirmishFlow(Flow):
    def retry(self) -> None:
        """On a new map."""
        choice = replace(Choice.of(self.setup), seed=seeds.new())
        self.context.skirmishes.update(lambda skirmishes: setattr(skirmishes, "last", choice))
        self.begin(choice.setup)

    def move_on(self) -> None:
        self.retry()

    def message(self, state: State) -> words.Message:
        return words.skirmish_note(state)

    def record(self, game: Game) -> str:
        result = Result(Choice.of(game.setup), game.state.result == "victory", game.state.tick)
        stored = self.context.skirmishes
        before = stored.value.best(result.choice)
        stored.update(lambda skirmishes: skirmishes.record(result))
        return words.time_taken(result.ticks, before) if result.won else ""


class MapFlow(Flow):
    """A map with a goal, which stays on screen. A player's own map leads back to the editor."""

    after_defeat = "restart"

    def prepare(self) -> None:
        self._goal = goal = self.host.root.find(".balls-goal")
        self._task, self._progress, self._warning = goal.all(":scope > p")
        goal.find("h2").text(describe(self.setup))
        goal.show()
        self.scope.on_close(lambda: goal.show(False))

    def retry(self) -> None:
        self.host.end()
        self.host.go("editor", links.pack(self.setup.map))

    def opening(self, state: State) -> str:
        return maps.goal(state.map)

    def summary(self, game: Game) -> str:
        return maps.why_lost(game.state) if game.state.result == "defeat" else super().summary(game)

    def show(self, game: Game) -> None:
        state = game.state
        self._task.text(maps.goal(state.map))
        self._progress.text(maps.goal_progress(state))
        self._warning.show(state.map.opponent.powers)


class DailyFlow(MapFlow):
    """A daily challenge. It keeps the result itself, and leads back to Today."""

    def __init__(self, context: Context, setup: Setup, challenge: Challenge) -> None:
        super().__init__(context, setup)
        self._challenge, root = challenge, self.host.root
        root.find(".balls-goal h2").text(challenge.title)
        self.buttons, self._share = words.daily_buttons(), root.find("[data-do=challenge]")
        self._share.text(words.share())
        self.scope.on_close(lambda: self._share.show(False))
        self.scope.actions(root, {"challenge": lambda _: challenge.share()})

    def retry(self) -> None:
        self._challenge.leave()

    def move_on(self) -> None:
        self._challenge.leave()

    def show(self, game: Game) -> None:
        super().show(game)
        self._share.show(game.finished)

    def summary(self, game: Game) -> str:
        why = [maps.why_lost(game.state)] if game.state.result == "defeat" else []
        return "\n".join([*why, self._challenge.verdict(game)])


def flow_for(context: Context, setup: Setup) -> Flow:
    if (challenge := context.host.challenge) and setup == context.host.invited:
        return DailyFlow(context, setup, challenge)
    if setup.mode is Mode.MISSION:
        from game.balls.tour.page.mission import MissionFlow  # Only the World Tour loads its code.

        return MissionFlow(context, setup)
    flows = {Mode.LEVEL: LevelFlow, Mode.SKIRMISH: SkirmishFlow, Mode.CUSTOM: MapFlow}
    return flows[setup.mode](context, setup)
