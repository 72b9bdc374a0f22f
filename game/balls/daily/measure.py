"""Finds a map that a bot wins at a person's pace, and that no lazy recipe wins."""

from collections.abc import Sequence
from itertools import count

from game.balls import daily
from game.balls.bots.matches import playing
from game.balls.bots.stand_ins import StandIn
from game.balls.bots.turns import ScheduledBot
from game.balls.daily import FRIEND, GOALS, PACT, SIDES, BattlePlan
from game.balls.measure.recipes import TOUR_RECIPES
from game.balls.rules import Game
from game.balls.rules.maps import GoalKind
from game.balls.rules.state import SECOND
from game.core.challenges import pack_replay
from game.core.daily import DailyBots, DailyChallenge, in_turn
from game.core.dice import SEEDS, Dice
from game.core.work import finish

PAR_BOT = StandIn(15, slips=10)
SLOWER_BOT = StandIn(20, slips=10)
"""This bot must win too, which shows that the par bot's win was not luck."""
LAZY: dict[str, Sequence[ScheduledBot]] = {**dict(reversed(TOUR_RECIPES.items())), "Idle": []}
PARS = range(50 * SECOND, 180 * SECOND)
TIME_LIMIT = 5 * 60 * SECOND
_TRIES_PER_LINEUP = 20
_MAX_PRESSURE = 5


def run(plan: BattlePlan, bots: Sequence[ScheduledBot] = PAR_BOT.bots, ticks: int = TIME_LIMIT) -> Game:
    return finish(playing(daily.setup(plan), bots, ticks))


def won(game: Game) -> bool:
    return game.state.result == "victory"


def lazy_winner(plan: BattlePlan) -> str | None:
    return next((name for name, bots in LAZY.items() if won(run(plan, bots))), None)


def find(earlier: list[str]) -> tuple[BattlePlan, int]:
    """Returns the next plan and par. It tries weaker enemies after a loss, and stronger after an easy win."""
    day, dice, pressure = len(earlier), Dice(len(earlier), "battle"), 0
    for tries in count():
        plan = _random_plan(day, dice, tries, pressure)
        game = run(plan, ticks=PARS.stop)
        if not won(game) or not won(run(plan, SLOWER_BOT.bots)):
            pressure = max(pressure - 1, -_MAX_PRESSURE)
        elif game.tick not in PARS or lazy_winner(plan):
            pressure = min(pressure + 2, _MAX_PRESSURE)
        else:
            break
    return plan, game.tick


def _random_plan(day: int, dice: Dice, tries: int, pressure: int) -> BattlePlan:
    goal, nation = in_turn(day, len(GOALS), "goal"), in_turn(day, 8, "nation")
    lineup = (in_turn(day, len(SIDES), "cast") + tries // _TRIES_PER_LINEUP) % len(SIDES)
    balls = dice.pick([balls for balls in daily.BALLS if balls % SIDES[lineup] == 0])
    limits = {
        GoalKind.CAPITAL: dice.pick((120, 150, 180)),
        GoalKind.FACTORIES: dice.pick((20, 30, 40)),
        GoalKind.FEW_ORDERS: dice.pick((20, 25, 30)),
    }
    pressure -= 3 * (lineup in (PACT, FRIEND))
    pressure -= 3 * (GOALS[goal] in (GoalKind.FEW_ORDERS, GoalKind.NO_POWERS))
    interval, production = dice.between(32, 48) - 2 * pressure, max(50, 90 + 5 * pressure)
    garrison = dice.pick((40, 50, 60) if GOALS[goal] is GoalKind.CAPITAL else (15, 20, 25))
    fortress, limit, seed = (
        dice.pick((40, 50, 60)),
        limits.get(GOALS[goal], 0),
        dice.below(SEEDS // 1000),
    )
    return BattlePlan(goal, nation, lineup, balls, interval, production, garrison, fortress, limit, seed)


def _par_replay(challenge: DailyChallenge) -> str:
    game = finish(playing(daily.PLAY.setup(challenge), PAR_BOT.bots, TIME_LIMIT))
    return pack_replay(game, with_setup=False)


BOTS = DailyBots(find, _par_replay, lambda challenge, _: lazy_winner(daily.plan_of(challenge)))
