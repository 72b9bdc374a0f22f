"""Decides when a game is won or lost, and how near the player is to the goal."""

from enum import StrEnum

from game.balls.rules.maps import ENEMIES, GOAL_FIELDS, GoalKind, Map
from game.balls.rules.state import ALLY, PLAYER, RED, SECOND, State
from game.core.facts import Fact
from game.core.speeds import FULL_SPEED


class BattleStanding(StrEnum):
    WON = "won"
    LOST = "lost"
    """The figures of WON and LOST are the tick on which the game ended, and a slowed win's speed."""
    PLAYING = "playing"
    """The figures of PLAYING are the number of the player's balls, the number of all balls, and the tick."""
    WON_BY = "won-by"
    """Between two people. Its figures are the winner's side, the tick and the speed."""
    VERSUS = "versus"
    """Between two people. Its figures are the numbers of Blue's balls and of Red's, and the tick."""


class Defeat(StrEnum):
    NO_BALL = "no-ball"
    OUT_OF_TIME = "out-of-time"
    OUT_OF_ORDERS = "out-of-orders"
    POST_LOST = "post-lost"
    ALLY_LOST = "ally-lost"


def judge(state: State, landed: bool) -> None:
    """Sets the result if the game has just ended. `landed` says whether any troops landed on this tick."""
    goal = state.map.goal
    if goal.kind is GoalKind.FACTORIES:
        state.held = state.held + 1 if _ours(state, state.map.factories) == len(state.map.factories) else 0
    if not (landed or goal.seconds or goal.orders):
        return
    lost = defeat(state)
    # Troops that land on the last tick, or from the last order, can still win.
    if lost in (None, Defeat.OUT_OF_TIME, Defeat.OUT_OF_ORDERS) and _won(state):
        state.result = "victory"
    elif lost:
        state.result = "defeat"


def defeat(state: State) -> Defeat | None:
    """Returns why the game is lost, or None. It assumes that the game has not been won."""
    goal, owners = state.map.goal, state.owners
    if not has_a_ball(state):
        return Defeat.NO_BALL
    match goal.kind:
        case GoalKind.CAPITAL if goal.seconds and not _seconds_left(state):
            return Defeat.OUT_OF_TIME
        case GoalKind.HOLD_OUT if not _ours(state, [goal.ball]):
            return Defeat.POST_LOST
        case GoalKind.ALLY if ALLY not in owners:
            return Defeat.ALLY_LOST
    if out_of_orders(state) and not any(swarm.side is PLAYER for swarm in state.swarms):
        return Defeat.OUT_OF_ORDERS
    return None


def _won(state: State) -> bool:
    """Taking the last enemy ball wins every goal except EVERYTHING, which needs the neutral balls too."""
    goal = state.map.goal
    if goal.kind is GoalKind.EVERYTHING:
        return all(state.teams[owner] is PLAYER for owner in state.owners)
    if not enemies_left(state):
        return True
    if goal.kind is GoalKind.CAPITAL:
        return bool(_ours(state, [goal.ball]))
    return "seconds" in GOAL_FIELDS[goal.kind] and not _seconds_left(state)


def has_a_ball(state: State) -> bool:
    """Whether the player has one, or an ally who is a person."""
    return PLAYER in state.owners or (ALLY in state.setup.people and ALLY in state.owners)


def enemies_left(state: State) -> bool:
    return any(side in state.owners for side in ENEMIES)


def out_of_orders(state: State) -> bool:
    goal = state.map.goal
    return goal.kind is GoalKind.FEW_ORDERS and state.orders >= goal.orders


def _ours(state: State, balls: list[int]) -> int:
    """Returns how many of these balls the player or the ally holds."""
    return sum(state.teams[state.owners[ball]] is PLAYER for ball in balls)


def _seconds_left(state: State) -> int:
    goal = state.map.goal
    passed = state.held if goal.kind is GoalKind.FACTORIES else state.tick
    return max(0, goal.seconds - passed // SECOND)


def progress(state: State) -> Fact:
    """Returns the goal's kind, with the figures that show how near the player is to it."""
    goal, owners = state.map.goal, state.owners
    enemies = sum(owner in ENEMIES for owner in owners)
    figures: tuple[int, ...]
    match goal.kind:
        case GoalKind.EVERYTHING:
            figures = (_ours(state, list(range(len(owners)))), len(owners))
        case GoalKind.ENEMIES | GoalKind.NO_POWERS:
            figures = (enemies,)
        case GoalKind.CAPITAL | GoalKind.HOLD_OUT | GoalKind.ALLY:
            figures = (_seconds_left(state),)
        case GoalKind.FACTORIES:
            factories = state.map.factories
            figures = (_ours(state, factories), len(factories), _seconds_left(state))
        case GoalKind.FEW_ORDERS:
            figures = (goal.orders - state.orders,)
    return Fact(goal.kind, figures)


def marked(map: Map) -> list[int]:
    """Returns the balls that the goal names: the capital, the ball to keep, or the factories."""
    if "ball" in GOAL_FIELDS[map.goal.kind]:
        return [map.goal.ball] if 0 <= map.goal.ball < len(map.balls) else []
    return map.factories if map.goal.kind is GoalKind.FACTORIES else []


def standing(state: State) -> Fact:
    held = [state.owners.count(side) for side in state.setup.people]
    if state.setup.versus and state.result:
        winner = PLAYER if state.result == "victory" else RED
        return Fact(BattleStanding.WON_BY, (winner.value, state.tick, state.speed))
    if state.setup.versus:
        return Fact(BattleStanding.VERSUS, (*held, state.tick))
    if state.result:
        return ending(state.result == "victory", state.tick, state.speed)
    return Fact(BattleStanding.PLAYING, (sum(held), len(state.owners), state.tick))


def ending(won: bool, tick: int, speed: int) -> Fact:
    if won:
        return Fact(BattleStanding.WON, (tick,) if speed == FULL_SPEED else (tick, speed))
    return Fact(BattleStanding.LOST, (tick,))
