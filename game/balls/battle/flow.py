"""The base of each mode on the Country Balls page: what it shows, what it stores and what comes next."""

from collections.abc import Callable
from typing import NamedTuple

from game.balls import GAME
from game.balls.battle.controls import Controls
from game.balls.battle.play import Battle, BattleMode
from game.balls.progress.levels import LevelProgress
from game.balls.progress.skirmishes import Skirmishes
from game.balls.rules import Game
from game.balls.rules.setup import Setup
from game.balls.rules.state import PLAYER, State
from game.balls.view.portraits import portrait
from game.balls.view.words import assignments, describe, maps, menu
from game.balls.view.words import battle as words
from game.balls.view.words.rivals import rival_title
from game.core import links
from game.core.challenges import TryResult
from game.core.stored import Stored
from game.shell.host import Host


class FlowContext(NamedTuple):
    """The parts of the page that its menu and its flows may use."""

    host: Host
    progress: Stored[LevelProgress]
    skirmishes: Stored[Skirmishes]
    begin: Callable[[Setup], None]
    refresh: Callable[[], None]
    renew_flow: Callable[[], None]


def lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def open_chart(host: Host, game: Game) -> None:
    host.go("chart", links.encode(game.record()))


class Flow(BattleMode):
    """A mode's behavior around one set-up. The page makes a new flow whenever the set-up changes."""

    defeat_leads_to_menu = False
    exits_in_bar = False
    starts_paused = False
    after_defeat = "restart"
    """The `data-do` of the button that gets the focus after a defeat."""
    mission_set = ""
    """The token of the teacher's set of missions that the battle is played for, if any."""

    def __init__(self, context: FlowContext, setup: Setup) -> None:
        self.context, self.host, self.begin, self.setup = context, context.host, context.begin, setup
        self.scope = self.host.scope.child()
        self.to_beat: TryResult | None = None
        """The win to beat in a friend's challenge."""
        self.prepare()

    def prepare(self) -> None:
        pass

    def show_face(self, rung: int) -> None:
        """Puts a rival's face before the note beside the board."""
        message = self.host.root.find(".balls-message")
        message.style("--face", f'url("{portrait(rung)}")')
        message.toggle("with-face", True)
        self.scope.on_close(lambda: message.toggle("with-face", False))

    def seat(self, battle: Battle) -> None:
        """Gives the battle its people's buttons and input, for as long as this flow lasts."""
        battle.seat({PLAYER: self.host.root})
        Controls(self.scope, battle, PLAYER)

    def show_location(self) -> None:
        self.host.show_location(menu.location(self.setup), (GAME.short_title(), self.host.address("menu")))

    def restart(self) -> None:
        self.begin(self.setup)

    def retry(self) -> None:
        """Handles the button beside RESTART."""
        self.restart()

    def move_on(self) -> None:
        """Handles the button that appears after a victory."""
        self.restart()

    def opening(self, state: State) -> str:
        """Returns what a screen reader says when the battle starts."""
        return words.regions(state, PLAYER)

    def record(self, game: Game) -> str:
        """Stores the result of a game that has just ended, and returns the text under its banner."""
        return self.summary(game)

    def summary(self, game: Game) -> str:
        return words.time_taken(game.state) if game.state.result == "victory" else ""


class GoalFlow(Flow):
    """A battle on a map with a goal, which is shown beside the board."""

    def prepare(self) -> None:
        self._goal = goal = self.host.root.find(".balls-goal")
        self._task, self._progress, self._warning = goal.all(":scope > p")
        goal.find("h2").text(describe(self.setup))
        goal.show()
        self.scope.on_close(lambda: goal.show(False))

    def opening(self, state: State) -> str:
        return maps.goal(state.map)

    def summary(self, game: Game) -> str:
        return lines(self.reason(game.state), super().summary(game))

    def reason(self, state: State) -> str:
        return maps.why_lost(state) if state.result == "defeat" else maps.how_won(state)

    def show(self, game: Game) -> None:
        state = game.state
        self._task.text(maps.goal(state.map))
        self._progress.text(maps.goal_progress(state))
        self._warning.show(state.map.opponent.powers)


class RivalFlow(GoalFlow):
    """A battle with a goal that shows its opponent's face and name, if that is one of the rivals."""

    def prepare(self) -> None:
        super().prepare()
        if rung := self.setup.map and self.setup.map.opponent.bot.rung:
            self.show_face(rung)

    def message(self, state: State) -> words.Message:
        rung = state.map.opponent.bot.rung
        return words.Message(rival_title(rung) if rung else "")


class AssignedFlow(GoalFlow):
    """A battle that a teacher set. The pupil can restart it, and hands in from its ending or a pause."""

    same_as_next = "retry"

    def prepare(self) -> None:
        super().prepare()
        self.buttons = assignments.hand_in_buttons()

    def show_location(self) -> None:
        self.host.show_location(assignments.title())

    def retry(self) -> None:
        self.host.share(result_only=True)

    def move_on(self) -> None:
        self.retry()
