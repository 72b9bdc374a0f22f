"""The flows of the levels, Skirmish and a player's own map, and the choice of a flow for a set-up."""

from dataclasses import replace

from game.balls.battle.flow import AssignedFlow, Flow, FlowContext, GoalFlow, RivalFlow, lines
from game.balls.progress.levels import Win
from game.balls.progress.skirmishes import SkirmishChoice, SkirmishResult
from game.balls.rules import Game
from game.balls.rules.levels import LEVELS
from game.balls.rules.new_game import level_setup
from game.balls.rules.setup import Setup, SetupMode
from game.balls.rules.state import State
from game.balls.view.words import battle as words
from game.browser.content import has_code
from game.core import links
from game.core.library import Origin
from game.shell import content, seeds
from game.shell.dialogs import Dialog
from game.shell.host import ChallengeInPlay

_MODES = "balls-modes"


class LevelFlow(Flow):
    defeat_leads_to_menu = exits_in_bar = True
    after_defeat = "retry"

    def prepare(self) -> None:
        self.teaches_dragging = self.setup.level == 1

    def restart(self) -> None:
        """Starts again from level 1. A game that came from a link restarts with the link's set-up."""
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

    def message(self, state: State) -> words.Message:
        return words.lesson(state) if self.setup.level == 1 else words.Message()

    def record(self, game: Game) -> str:
        setup, state = game.setup, game.state
        if game.state.result != "victory":
            return ""
        stored = self.context.progress
        before = stored.value.best(setup)
        won = Win(setup.difficulty, setup.level, setup.nation, state.tick, state.speed)
        stored.update(lambda progress: progress.record(won))
        return words.time_taken(state, before)


class SkirmishFlow(Flow):
    same_as_next = "retry"

    def prepare(self) -> None:
        if self.setup.rung:
            self.show_face(self.setup.rung)
        if self.setup.next_rung:
            self.same_as_next = ""

    def retry(self) -> None:
        """Starts the same kind of Skirmish on a new map."""
        self._play(self.setup.rung)

    def move_on(self) -> None:
        self._play(self.setup.next_rung or self.setup.rung)

    def _play(self, rung: int) -> None:
        choice = replace(SkirmishChoice.of(self.setup), seed=seeds.new(), rung=rung)
        self.context.skirmishes.update(lambda skirmishes: setattr(skirmishes, "last", choice))
        self.begin(choice.setup)

    def message(self, state: State) -> words.Message:
        return words.skirmish_note(state)

    def record(self, game: Game) -> str:
        result = SkirmishResult(
            SkirmishChoice.of(game.setup), game.state.result == "victory", game.state.tick, game.state.speed
        )
        stored = self.context.skirmishes
        before = stored.value.best(result.choice)
        stored.update(lambda skirmishes: skirmishes.record(result))
        return words.time_taken(game.state, before) if result.won else ""


class OwnMapFlow(RivalFlow):
    same_as_next = "restart"

    def retry(self) -> None:
        """Goes back to the editor."""
        self.host.end()
        self.host.go("editor", links.pack(self.setup.map))


class DailyFlow(GoalFlow):
    """A daily challenge. It keeps the result itself, and leads back to Today."""

    same_as_next = "retry"

    def __init__(self, context: FlowContext, setup: Setup, challenge: ChallengeInPlay) -> None:
        super().__init__(context, setup)
        self._challenge, root = challenge, self.host.root
        root.find(".balls-goal h2").text(challenge.title)
        self.buttons, self._share = words.daily_buttons(), root.find("[data-do=challenge]")
        self._share.text(words.share())
        self.scope.on_close(lambda: self._share.show(False))
        self.scope.actions(root, {"challenge": lambda _: challenge.share()})

    def show_location(self) -> None:
        self.host.show_location(self._challenge.title, (words.today(), "#/today"))

    def retry(self) -> None:
        self._challenge.leave()

    def move_on(self) -> None:
        self._challenge.leave()

    def show(self, game: Game) -> None:
        super().show(game)
        self._share.show(game.finished)

    def summary(self, game: Game) -> str:
        return lines(self.reason(game.state), self._challenge.verdict(game))


class DownloadingFlow(GoalFlow):
    """Stands in for a flow that comes with the modes' archive, until that has arrived."""

    buttons = ("",)

    def prepare(self) -> None:
        super().prepare()
        content.with_code(self.scope, [_MODES], lambda: self.scope.after(0, self.context.renew_flow))

    def restart(self) -> None:
        """Does nothing, since only the real flow knows whether this battle may be restarted."""


def flow_for(context: FlowContext, setup: Setup, mission_set: str = "") -> Flow:
    if (challenge := context.host.challenge) and setup == context.host.invited:
        return DailyFlow(context, setup, challenge)
    if setup.match:
        from game.balls.together.page.flow import TogetherFlow

        return TogetherFlow(context, setup)
    if setup.conquest:
        if not has_code(_MODES):
            return DownloadingFlow(context, setup)
        from game.balls.conquest.page.flow import ConquestFlow  # See tools/site/deferred.py.

        return ConquestFlow(context, setup)
    assigned = context.host.origin is Origin.ASSIGNMENT and setup == context.host.invited
    if setup.mode is SetupMode.MISSION and (assigned or mission_set):
        from game.balls.tour.page.assigned import AssignedMissionFlow, MissionInSetFlow

        return (
            MissionInSetFlow(context, setup, mission_set)
            if mission_set
            else AssignedMissionFlow(context, setup)
        )
    if assigned and setup.mode is SetupMode.CUSTOM:
        return AssignedFlow(context, setup)
    if setup.mode is SetupMode.MISSION:
        from game.balls.tour.page.mission import MissionFlow  # Only the World Tour loads its code.

        return MissionFlow(context, setup)
    flows = {SetupMode.LEVEL: LevelFlow, SetupMode.SKIRMISH: SkirmishFlow, SetupMode.CUSTOM: OwnMapFlow}
    return flows[setup.mode](context, setup)
