"""A day's Country Balls map, from its plan. Links hold plans, so what a plan makes never changes."""

from dataclasses import replace
from typing import NamedTuple

from game.balls.rules import RULES
from game.balls.rules.board import BallKind
from game.balls.rules.maps import ALLY, ENEMIES, NEUTRAL, BotKind, GoalKind, MapBall, MapGoal, Opponent
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import map_setup
from game.balls.rules.setup import Setup
from game.balls.rules.skirmish import generate
from game.core.dice import SEEDS
from game.core.errors import Impossible, NewerData
from game.today.days import Challenge

GOALS = (
    GoalKind.ENEMIES,
    GoalKind.CAPITAL,
    GoalKind.FACTORIES,
    GoalKind.FEW_ORDERS,
    GoalKind.NO_POWERS,
    GoalKind.EVERYTHING,
)
DUEL, RIVALS, PACT, FRIEND = range(4)
"""Who else is there: one enemy; two at odds; two in league; or two in league, and an ally of the player's."""
SIDES = {DUEL: 2, RIVALS: 3, PACT: 3, FRIEND: 4}


BALLS = range(12, 22)


class Plan(NamedTuple):
    goal: int
    nation: int
    cast: int
    balls: int
    interval: int
    production: int
    garrison: int
    """Of each enemy's home."""
    stronghold: int
    """The troops in the fortress that stands in the way beside each home. Good play goes round it."""
    figure: int
    """The goal's seconds or orders."""
    seed: int


def plan_of(challenge: Challenge) -> Plan:
    """Or BadData."""
    plan = Plan(*challenge.figures(len(Plan._fields)))
    if plan.goal >= len(GOALS) or plan.nation >= len(PlayerNation) or plan.cast not in SIDES:
        raise NewerData
    if plan.balls not in BALLS or plan.balls % SIDES[plan.cast] or plan.seed >= SEEDS:
        raise Impossible("plan")
    return plan


def checked_setup(challenge: Challenge) -> Setup:
    made = setup(plan_of(challenge), challenge.date)
    RULES.check_setup(made)
    return made


def setup(plan: Plan, name: str = "") -> Setup:
    map, kind = generate(plan.seed, plan.balls, SIDES[plan.cast]).map, GOALS[plan.goal]
    balls = [replace(ball, troops=plan.garrison) if ball.owner in ENEMIES else ball for ball in map.balls]
    for home in (number for number, ball in enumerate(map.balls) if ball.owner is not NEUTRAL):
        near = next(ball for ball in map.board.reach(home).nearest if _is_spare(map.balls[ball]))
        balls[near] = replace(balls[near], troops=plan.stronghold, kind=BallKind.FORTRESS)
    if plan.cast == FRIEND:
        friend = map.balls_of(ENEMIES[-1])[0]
        balls[friend] = replace(map.balls[friend], owner=ALLY)
    goal = MapGoal(
        kind,
        ball=map.balls_of(ENEMIES[0])[0] if kind is GoalKind.CAPITAL else 0,
        seconds=plan.figure if kind in (GoalKind.CAPITAL, GoalKind.FACTORIES) else 0,
        orders=plan.figure if kind is GoalKind.FEW_ORDERS else 0,
    )
    opponent = Opponent(BotKind.GENERAL, plan.interval, plan.production, allied=plan.cast != RIVALS)
    map = replace(map, balls=tuple(balls), goal=goal, opponent=opponent, name=name)
    return map_setup(map, PlayerNation(plan.nation), plan.seed, opponent_version=1)


def _is_spare(ball: MapBall) -> bool:
    return ball.owner is NEUTRAL and ball.kind is not BallKind.FACTORY
