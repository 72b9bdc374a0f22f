"""Makes a day's Country Balls map from its plan. Links hold plans, so what a plan makes must not change."""

from dataclasses import replace
from typing import NamedTuple

from game.balls.bots.checking import is_genuine
from game.balls.daily import words
from game.balls.rules.board import BallKind
from game.balls.rules.maps import ALLY, ENEMIES, NEUTRAL, BotKind, GoalKind, MapBall, MapGoal, Opponent
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import map_setup
from game.balls.rules.setup import Setup
from game.balls.rules.skirmish import generate
from game.core.daily import DailyChallenge, WholeGame
from game.core.dice import SEEDS
from game.core.errors import Impossible, NewerData

GOALS = (
    GoalKind.ENEMIES,
    GoalKind.CAPITAL,
    GoalKind.FACTORIES,
    GoalKind.FEW_ORDERS,
    GoalKind.NO_POWERS,
    GoalKind.EVERYTHING,
)
DUEL, RIVALS, PACT, FRIEND = range(4)
"""The lineups: one enemy, two who fight each other, two allied ones, or those two and a player's ally."""
SIDES = {DUEL: 2, RIVALS: 3, PACT: 3, FRIEND: 4}
BALLS = range(12, 22)
OPPONENT_VERSION = 1
"""The version of the General that the pars were set against."""


class BattlePlan(NamedTuple):
    goal: int
    nation: int
    lineup: int
    balls: int
    interval: int
    production: int
    garrison: int
    """The troops in each enemy's home."""
    fortress: int
    """The troops in the neutral fortress beside each home. A good player goes around it."""
    limit: int
    """The number of seconds or orders that the goal names, if it names any."""
    seed: int


def plan_of(challenge: DailyChallenge) -> BattlePlan:
    """Returns the challenge's plan. Raises BadData if it is impossible."""
    plan = BattlePlan(*challenge.numbers(len(BattlePlan._fields)))
    if plan.goal >= len(GOALS) or plan.nation >= len(PlayerNation) or plan.lineup not in SIDES:
        raise NewerData
    if plan.balls not in BALLS or plan.balls % SIDES[plan.lineup] or plan.seed >= SEEDS:
        raise Impossible("plan")
    return plan


def setup(plan: BattlePlan, name: str = "") -> Setup:
    map, kind = generate(plan.seed, plan.balls, SIDES[plan.lineup]).map, GOALS[plan.goal]
    balls = [replace(ball, troops=plan.garrison) if ball.owner in ENEMIES else ball for ball in map.balls]
    for home in (number for number, ball in enumerate(map.balls) if ball.owner is not NEUTRAL):
        near = next(ball for ball in map.board.reach(home).nearest if _is_spare(map.balls[ball]))
        balls[near] = replace(balls[near], troops=plan.fortress, kind=BallKind.FORTRESS)
    if plan.lineup == FRIEND:
        friend = map.balls_of(ENEMIES[-1])[0]
        balls[friend] = replace(map.balls[friend], owner=ALLY)
    goal = MapGoal(
        kind,
        ball=map.balls_of(ENEMIES[0])[0] if kind is GoalKind.CAPITAL else 0,
        seconds=plan.limit if kind in (GoalKind.CAPITAL, GoalKind.FACTORIES) else 0,
        orders=plan.limit if kind is GoalKind.FEW_ORDERS else 0,
    )
    opponent = Opponent(BotKind.GENERAL, plan.interval, plan.production, allied=plan.lineup != RIVALS)
    map = replace(map, balls=tuple(balls), goal=goal, opponent=opponent, name=name)
    return map_setup(map, PlayerNation(plan.nation), plan.seed, opponent_version=OPPONENT_VERSION)


def _is_spare(ball: MapBall) -> bool:
    return ball.owner is NEUTRAL and ball.kind is not BallKind.FACTORY


PLAY = WholeGame(
    setup=lambda challenge: setup(plan_of(challenge), challenge.date),
    score=lambda game: game.state.tick if game.state.result == "victory" else None,
    preview=lambda challenge, game: words.preview(game.state, plan_of(challenge).lineup),
    player_moves=lambda game: game.state.orders,  # The session's actions include the enemy's.
    speed=lambda game: game.state.speed,
    is_genuine=is_genuine,
)
