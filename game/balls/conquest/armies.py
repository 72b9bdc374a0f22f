"""Makes a battle's set-up: a Tour map's land and roads, with armies and buildings from the seed."""

from collections.abc import Sequence
from dataclasses import replace

from game.balls.conquest import rewards, tiers
from game.balls.conquest.fronts import FrontOffer, held_countries
from game.balls.progress.conquest import LAST_FRONT, ConquestRun, Reward
from game.balls.rules.board import BallKind, Board
from game.balls.rules.maps import ENEMIES, NEUTRAL, PLAYER, GoalKind, Map, MapGoal
from game.balls.rules.new_game import map_setup
from game.balls.rules.setup import ConquestLabel, Setup
from game.balls.rules.setup_maps import rival_opponent
from game.balls.rules.tour import MISSIONS
from game.core.dice import Dice

REGION_TROOPS = 10
"""The player's starting troops for each region, before any reward."""
MAP_SHARE = 22
"""Each side starts with this percentage of the regions, and with at least two.

In the last battle, the enemy has one more.
"""
NEUTRAL_TROOPS = (10, 30)


def battle_setup(run: ConquestRun, offer: FrontOffer, held: Sequence[Reward] | None = None) -> Setup:
    """Returns the set-up of an offered battle, with the rewards in `held`, or else the run's own.

    The random choices are the same with any rewards.
    """
    held = run.rewards if held is None else held
    return replace(
        map_setup(_battle_map(run, offer, held), seed=offer.seed),
        advantages=rewards.advantages(held),
        conquest=ConquestLabel(run.home, offer.front, run.id, len(run.battles) + 1),
    )


def _battle_map(run: ConquestRun, offer: FrontOffer, held: Sequence[Reward]) -> Map:
    land, dice = MISSIONS[offer.front].map, Dice(offer.seed, "armies")
    board, count = land.board, len(land.balls)
    regions = max(2, count * MAP_SHARE // 100)
    army = REGION_TROOPS * regions
    enemy_army = army * tiers.enemy_percent(run) // 100
    ours = _cluster(board, _landing(run, land, dice), regions, [])
    capital = dice.pick([ball for ball in board.reach(ours[0]).nearest if ball not in ours][-2:])
    theirs = _cluster(board, capital, regions + (offer.front == LAST_FRONT), ours)
    neutral = dice.shuffled(ball for ball in range(count) if ball not in ours + theirs)

    kinds = _buildings(neutral, dice)
    if offer.goal is GoalKind.CAPITAL:
        kinds[capital] = BallKind.FORTRESS
    if offer.goal is GoalKind.FACTORIES:
        kinds[theirs[-1]] = BallKind.FACTORY
    if Reward.MASONS in held:
        kinds |= dict.fromkeys(ours, BallKind.FORTRESS)
    if Reward.ENGINEERS in held:
        kinds[ours[1]] = BallKind.FACTORY
        army -= army * rewards.FACTORY_PRICE // 100

    troops = {ball: dice.between(*NEUTRAL_TROOPS) for ball in neutral}
    for ball in neutral:
        if (distance := board.reach(ball).distance)[ours[0]] < distance[capital]:
            troops[ball] = troops[ball] * rewards.percent(held, Reward.ENVOYS) // 100
    troops |= _spread(army * rewards.percent(held, Reward.RESERVES) // 100, ours, dice)
    troops |= _spread(enemy_army * rewards.percent(held, Reward.SABOTAGE) // 100, theirs, dice)
    owners = dict.fromkeys(ours, PLAYER) | dict.fromkeys(theirs, dice.pick(ENEMIES))
    balls = tuple(
        replace(ball, owner=owners.get(at, NEUTRAL), troops=troops[at], kind=kinds.get(at, BallKind.PLAIN))
        for at, ball in enumerate(land.balls)
    )
    opponent = rival_opponent(offer.rung)
    if offer.goal is GoalKind.NO_POWERS:
        opponent = replace(opponent, powers=False)
    return replace(land, balls=balls, goal=_goal(offer.goal, capital, count), opponent=opponent)


def _goal(kind: GoalKind, capital: int, regions: int) -> MapGoal:
    return {
        GoalKind.CAPITAL: MapGoal(kind, capital, seconds=180),
        GoalKind.FACTORIES: MapGoal(kind, seconds=45),
        GoalKind.FEW_ORDERS: MapGoal(kind, orders=2 * regions),
    }.get(kind, MapGoal(kind))


def _landing(run: ConquestRun, land: Map, dice: Dice) -> int:
    """Returns the ball on which the player starts: their own country, or else one that they hold."""
    codes, held = [ball.country for ball in land.balls], held_countries(run)
    if run.home in codes:
        return codes.index(run.home)
    return codes.index(dice.pick([code for code in codes if code in held] or codes))


def _cluster(board: Board, first: int, size: int, taken: list[int]) -> list[int]:
    return [first, *(ball for ball in board.reach(first).nearest if ball not in taken)][:size]


def _buildings(neutral: list[int], dice: Dice) -> dict[int, BallKind]:
    most = 1 + len(neutral) // 4
    kinds = [BallKind.FACTORY] * dice.between(1, most) + [BallKind.FORTRESS] * dice.between(1, most)
    return dict(zip(neutral, kinds, strict=False))


def _spread(army: int, balls: list[int], dice: Dice) -> dict[int, int]:
    """Divides an army among the balls. The first gets the largest part."""
    weights = [dice.between(12, 20), *(dice.between(6, 10) for _ in balls[1:])]
    parts = [army * weight // sum(weights) for weight in weights]
    parts[0] += army - sum(parts)
    return dict(zip(balls, parts, strict=True))
