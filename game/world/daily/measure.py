"""Finds a scenario whose aims a bot meets, and that no lazy recipe wins."""

from collections.abc import Iterator
from itertools import count

from game.core.challenges import pack_replay
from game.core.daily import DailyBots, DailyChallenge, in_turn
from game.core.dice import SEEDS, Dice
from game.world import daily
from game.world.daily import DailyStory, ScenarioPlan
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
"""How much the bot must add to its Economy or Army in the year."""
ASKED_PERCENT = 75
"""The share of the bot's gain that the player must match. Matching all of it earns a bonus."""
LOWEST_RANK = 10
_OUT_OF_REACH = 500
_TRIES_PER_NATION = 6


def _pursue(world: World, me: int) -> Iterator[Order]:
    """Plays as the reader bot does, and also goes after any land or ally that an aim asks for."""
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


def run(plan: ScenarioPlan) -> WorldSession:
    """Plays the year with aims that are out of reach, so that the bot builds as much as it can."""
    return play_term(PAR_BOT, daily.setup(plan._replace(aim=_OUT_OF_REACH, bonus=_OUT_OF_REACH, rank=1)))


def lazy_winner(plan: ScenarioPlan, thorough: bool = False) -> str | None:
    """Of the recipes that repeat one order, only one builds what the plan asks. `thorough` tries them all."""
    building = "only invest" if daily.situation(plan).built is Aim.ECONOMY else "only recruit"
    names = ["recipe, accepts all", "recipe", building, "idle"]
    names += [name for name in PLAYERS if thorough and name.startswith("only ") and name != building]
    setup = daily.setup(plan)
    return next((name for name in names if aims.is_fulfilled(play_term(PLAYERS[name], setup).state)), None)


def find(earlier: list[str]) -> tuple[ScenarioPlan, int]:
    """Returns the next plan and par. The plan's aims are taken from what the bot achieved."""
    day = len(earlier)
    dice, story = Dice(day, "term"), in_turn(day, len(DailyStory), "story")
    for tries in count():
        nation = (in_turn(day, COUNT, "seat") + 5 * (tries // _TRIES_PER_NATION)) % COUNT
        plan = ScenarioPlan(story, nation, dice.below(SEEDS // 1000), 0, 0, 1)
        end = run(plan).state
        *given, built, _, rank = aims.progress(end)
        gain = built.now - built.start
        plan = plan._replace(aim=built.start + gain * ASKED_PERCENT // 100, bonus=built.now, rank=rank.now)
        sound = all(aim.met for aim in given) and gain >= LEAST_GAIN and rank.now <= LOWEST_RANK
        if sound and not lazy_winner(plan):
            break
    return plan, daily.power(end)


def _par_replay(challenge: DailyChallenge) -> str:
    """Gives the bot's orders again in the player's set-up, which has the real aims."""
    bot = run(daily.plan_of(challenge))
    bot.setup = daily.PLAY.setup(challenge)
    game = bot.retry_from(len(bot.actions))
    game.retried = False
    while game.tick < bot.tick:
        game.step()
    return pack_replay(game, with_setup=False)


BOTS = DailyBots(find, _par_replay, lambda one, thorough: lazy_winner(daily.plan_of(one), thorough))
