"""The laziest ways to play. None of them should beat the General or the late missions of the World Tour."""

from typing import Literal, NamedTuple

from game.balls.bots.powers import use_powers
from game.balls.bots.stand_ins import STEADY
from game.balls.bots.turns import ScheduledBot
from game.balls.rules.actions import Action, AirStrike, Blitzkrieg, Send
from game.balls.rules.combat import FEWEST_TO_SEND
from game.balls.rules.goals import marked
from game.balls.rules.setup_maps import HUMAN_PACE
from game.balls.rules.state import NEUTRAL, PLAYER, SECOND, Side, State

Aim = Literal["weakest", "nearest", "strongest", "goal"]

TURTLE_WAITS = 45 * SECOND


class Rush(NamedTuple):
    """Uses both powers whenever they are ready, and keeps sending everything at one enemy ball."""

    starts: int = 10
    """The tick on which it starts to attack."""
    aim: Aim = "weakest"
    interval: int = HUMAN_PACE
    early_powers: bool = True
    """Whether it uses its powers from the first tick, or saves them for the rush."""
    expands: bool = False
    """Whether it plays like the steady stand-in before the rush. Otherwise it waits."""

    @property
    def bots(self) -> list[ScheduledBot]:
        """These bots have a turn on every tick, so that the rush keeps its timing exactly."""
        opening = [ScheduledBot(PLAYER, self.expand, HUMAN_PACE)] if self.expands else []
        return [*opening, ScheduledBot(PLAYER, self.power, 1), ScheduledBot(PLAYER, self.send, 1)]

    def expand(self, state: State, side: Side) -> Send | None:
        return STEADY.drag(state, side) if state.tick < self.starts else None

    def power(self, state: State, side: Side) -> Action | None:
        powers = state.powers[side]
        if not self.early_powers and state.tick < self.starts - 1:
            return None
        if state.tick >= powers.strike_ready and (enemies := _enemies(state)):
            return AirStrike(max(enemies, key=state.troops))
        return Blitzkrieg() if state.tick >= powers.blitz_ready else None

    def send(self, state: State, side: Side) -> Send | None:
        if state.tick < self.starts or (state.tick - self.starts) % self.interval:
            return None
        enemies, able = _targets(state), _able(state)
        if not (enemies and able):
            return None
        distance = state.board.reach(max(able, key=state.troops)).distance
        if self.aim == "goal":
            enemies = _goal_targets(state)
        keys = {"nearest": distance.__getitem__, "strongest": lambda ball: -state.troops(ball)}
        return Send(side, able, min(enemies, key=keys.get(self.aim, state.troops)), 100)


def _enemies(state: State) -> list[int]:
    return [ball for ball, owner in enumerate(state.owners) if state.hostile(PLAYER, owner)]


def _targets(state: State) -> list[int]:
    """Returns the enemy's balls, or the neutral ones if the enemy has none."""
    return _enemies(state) or state.balls_of(NEUTRAL)


def _able(state: State) -> tuple[int, ...]:
    return tuple(ball for ball in state.balls_of(PLAYER) if state.troops(ball) >= FEWEST_TO_SEND)


def nearest_first(state: State, side: Side) -> Send | None:
    """Sends half of every ball to the nearest ball that its team does not hold."""
    if not (able := _able(state)):
        return None
    gaps = [
        (state.board.reach(source).distance[ball], ball)
        for source in able
        for ball, owner in enumerate(state.owners)
        if state.teams[owner] is not side
    ]
    return Send(side, able, min(gaps)[1])


def turtle(state: State, side: Side) -> Send | None:
    """Waits for a long time, and then attacks only when it has twice the target's troops."""
    able = _able(state)
    targets = _goal_targets(state)
    if not (able and targets):
        return None
    weakest = min(targets, key=state.troops)
    ready = state.tick >= TURTLE_WAITS and sum(map(state.troops, able)) >= 2 * state.troops(weakest)
    return Send(side, able, weakest, 100) if ready else None


def _goal_targets(state: State) -> list[int]:
    """Returns the goal's balls that are still to be taken, or else the enemy's."""
    return [ball for ball in marked(state.map) if state.owners[ball] is not PLAYER] or _targets(state)


NEAREST_RUSH = Rush(aim="nearest")
"""Of the rushes at a person's pace, this one does best against the rivals."""
_POWERS = ScheduledBot(PLAYER, use_powers, HUMAN_PACE)
TOUR_RECIPES = {
    "Rush": Rush().bots,
    "Rush at the goal": Rush(aim="goal").bots,
    "Turtle": [ScheduledBot(PLAYER, turtle, HUMAN_PACE), _POWERS],
    "Nearest first": [ScheduledBot(PLAYER, nearest_first, HUMAN_PACE), _POWERS],
}
