"""Finds a scenario whose aims a bot meets, and that no lazy recipe wins."""

from collections.abc import Iterator
from itertools import count

from game.core.dice import SEEDS, Dice
from game.today.measure.turns import in_turn
from game.world import daily as terms
from game.world.daily import Plan, Story
from game.world.measure import tactics
from game.world.measure.players import PLAYERS, Player, play_term
from game.world.measure.reader import reader
from game.world.rules.atlas import COUNT
from game.world.rules.order_types import Order, OrderType
from game.world.rules.scenario import Aim
from game.world.rules.state import World
from game.world.term.rules import aims
from game.world.whatif.log import WorldSession

LEAST_GAIN = 9
"""Of the Economy or the Army, in the bot's year."""
ASKED_PERCENT = 75
"""Of that gain. All of it earns a bonus."""
LOWEST_RANK = 10
_OUT_OF_REACH = 500
_TRIES_A_NATION = 6


def _pursue(world: World, me: int) -> Iterator[Order]:
    """The reader, which also goes after the land or the one ally that an aim asks for."""
    for aim in aims.progress(world):
        if aim.aim is Aim.TERRITORY and not aim.met:
            yield from tactics.conquer(world, me)
        if aim.aim is Aim.ALLIED and aim.nation is not None:
            if tactics.price(world, OrderType.ALLIANCE, aim.nation) <= 60:
                yield Order(OrderType.ALLIANCE, aim.nation, paid=True)
            if world.border(me, aim.nation).opinion < 40:
                yield Order(OrderType.TRADE, aim.nation)
    yield from reader(world, me)


PAR_BOT = Player(_pursue, looks_every=5, orders=2)


def run(plan: Plan) -> WorldSession:
    """The bot builds as far as it can, whatever the plan asks: the plan's figures come from this run."""
    return play_term(PAR_BOT, terms.setup(plan._replace(aim=_OUT_OF_REACH, bonus=_OUT_OF_REACH, rank=1)))


def lazy(plan: Plan) -> list[str]:
    """The likeliest winner first. The other recipes of one order build nothing that the plan asks for."""
    building = "only invest" if terms.situation(plan).built is Aim.ECONOMY else "only recruit"
    return ["recipe, accepts all", "recipe", building, "idle"]


def lazy_winner(plan: Plan, names: list[str]) -> str | None:
    setup = terms.setup(plan)
    return next((name for name in names if aims.is_fulfilled(play_term(PLAYERS[name], setup).state)), None)


def find(day: int) -> tuple[Plan, int]:
    """The plan and its par."""
    dice, story = Dice(day, "term"), in_turn(day, len(Story), "story")
    for tries in count():
        nation = (in_turn(day, COUNT, "seat") + 5 * (tries // _TRIES_A_NATION)) % COUNT
        plan = Plan(story, nation, dice.below(SEEDS // 1000), 0, 0, 1)
        end = run(plan).state
        *given, built, _, rank = aims.progress(end)
        gain = built.now - built.start
        plan = plan._replace(aim=built.start + gain * ASKED_PERCENT // 100, bonus=built.now, rank=rank.now)
        sound = all(aim.met for aim in given) and gain >= LEAST_GAIN and rank.now <= LOWEST_RANK
        if sound and not lazy_winner(plan, lazy(plan)):
            break
    return plan, terms.power(end)
