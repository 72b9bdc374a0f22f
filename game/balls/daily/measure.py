"""Finds a map that a bot wins at a person's pace, and that no lazy recipe wins."""

from collections.abc import Sequence
from itertools import count

from game.balls import daily as battles
from game.balls.bots.matches import playing
from game.balls.bots.stand_ins import StandIn
from game.balls.bots.turns import ScheduledBot
from game.balls.daily import FRIEND, GOALS, PACT, SIDES, Plan
from game.balls.measure.recipes import TOUR_RECIPES
from game.balls.rules import Game
from game.balls.rules.maps import GoalKind
from game.balls.rules.state import SECOND
from game.core.dice import SEEDS, Dice
from game.core.work import finish
from game.today.measure.turns import in_turn

PAR_BOT = StandIn(15, slips=10)
SLOWER_BOT = StandIn(20, slips=10)
"""It must win too, so that the par is no fluke."""
LAZY: dict[str, Sequence[ScheduledBot]] = {**dict(reversed(TOUR_RECIPES.items())), "Idle": []}
PARS = range(50 * SECOND, 180 * SECOND)
PATIENCE = 5 * 60 * SECOND
_TRIES_A_CAST = 20
_MOST_PRESSURE = 5


def run(plan: Plan, seats: Sequence[ScheduledBot] = PAR_BOT.bots, ticks: int = PATIENCE) -> Game:
    return finish(playing(battles.setup(plan), seats, ticks))


def won(game: Game) -> bool:
    return game.state.result == "victory"


def lazy_winner(plan: Plan) -> str | None:
    return next((name for name, seats in LAZY.items() if won(run(plan, seats))), None)


def find(day: int) -> tuple[Plan, int]:
    """The plan and its par. The enemy weakens while the bots lose, and gains while winning is too easy."""
    dice, pressure = Dice(day, "battle"), 0
    for tries in count():
        plan = _draw(day, dice, tries, pressure)
        game = run(plan, ticks=PARS.stop)
        if not won(game) or not won(run(plan, SLOWER_BOT.bots)):
            pressure = max(pressure - 1, -_MOST_PRESSURE)
        elif game.tick not in PARS or lazy_winner(plan):
            pressure = min(pressure + 2, _MOST_PRESSURE)
        else:
            break
    return plan, game.tick


def _draw(day: int, dice: Dice, tries: int, pressure: int) -> Plan:
    goal, nation = in_turn(day, len(GOALS), "goal"), in_turn(day, 8, "nation")
    cast = (in_turn(day, len(SIDES), "cast") + tries // _TRIES_A_CAST) % len(SIDES)
    balls = dice.pick([balls for balls in battles.BALLS if balls % SIDES[cast] == 0])
    figures = {
        GoalKind.CAPITAL: dice.pick((120, 150, 180)),
        GoalKind.FACTORIES: dice.pick((20, 30, 40)),
        GoalKind.FEW_ORDERS: dice.pick((20, 25, 30)),
    }
    pressure -= 3 * (cast in (PACT, FRIEND)) + 3 * (GOALS[goal] in (GoalKind.FEW_ORDERS, GoalKind.NO_POWERS))
    interval, production = dice.between(32, 48) - 2 * pressure, max(50, 90 + 5 * pressure)
    garrison = dice.pick((40, 50, 60) if GOALS[goal] is GoalKind.CAPITAL else (15, 20, 25))
    stronghold, figure, seed = dice.pick((40, 50, 60)), figures.get(GOALS[goal], 0), dice.below(SEEDS // 1000)
    return Plan(goal, nation, cast, balls, interval, production, garrison, stronghold, figure, seed)
