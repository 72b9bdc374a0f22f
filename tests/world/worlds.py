"""Small, even worlds in which one rule can be seen at a time."""

from game.core.dice import Dice
from game.core.session import Session
from game.world.rules.order_types import Order, OrderType
from game.world.rules.scenario import Temperament, TermDifficulty
from game.world.rules.state import UNIT, Cause, Setup
from game.world.simulation import RULES
from game.world.view.words import refusals as words
from tools.content.world import CASES, replay

ASTERIA, BOREALIS, CYRENIA, ELDORIA, FARON, GALLIA, JANDOR, PACIFICA = 0, 1, 2, 4, 5, 6, 9, 15


def setup_of(seed, mandate):
    """Returns a Mandate on Normal as that nation, or a Sandbox if it is None."""
    return Setup(seed) if mandate is None else Setup(seed, mandate, TermDifficulty.NORMAL)


def even_world(player=FARON, mandate=False, seed=1):
    """Every nation has 60 of each stat and 100 of each stock, and every opinion is 0."""
    world = RULES.start(setup_of(seed, player if mandate else None))
    world.player = player
    for at in range(16):
        give(world, at, army=60, economy=60, stability=60, gold=100, materials=100)
    for border in world.borders:
        border.causes[Cause.HERITAGE] = 0
    if mandate:  # This temperament adds nothing to a decision while the opinion is 0.
        world.court.tempers = [Temperament.MERCANTILE] * 16
    return world


def give(world, at, **figures):
    nation = world.nations[at]
    for name, value in figures.items():
        setattr(nation, name, value * UNIT)
    nation.army_target, nation.economy_target = nation.army, nation.economy


def figures(world, at, *names):
    return tuple(getattr(world.nations[at], name) // UNIT for name in names)


def order(world, verb, target=None, paid=False):
    """Gives an order that must be allowed, and returns its one piece of news."""
    given = Order(verb, target, paid)
    assert RULES.refusal(world, given) is None
    (news,) = RULES.apply(world, given)
    return news


def refusal(world, verb, target=None, paid=False):
    """Returns the refusal's text, or None if the order is allowed."""
    fact = RULES.refusal(world, Order(verb, target, paid))
    return fact and words.refusal(fact)


def run(world, days):
    return [news for _ in range(days) for news in RULES.step(world)]


def meddle(session, days, every=7):
    """Plays on, with random orders of every kind."""
    for _ in range(days):
        if session.tick % every == 0:
            dice = Dice(session.setup.seed, "meddling", session.tick)
            player = session.state.player or 0
            target = dice.pick([player + 1, player - 1, player + 4, player - 4, dice.below(16)]) % 16
            given = Order(dice.pick(list(OrderType)[: OrderType.ACCEPT]), target, dice.chance(50))
            if not session.refusal(given):
                session.act(given)
        if not session.finished:
            session.step()
    return session


def meddled(seed, days, mandate=None):
    return meddle(Session(RULES, setup_of(seed, mandate)), days, every=3)


def played(setup, case, until=None):
    return replay(setup, (CASES / f"{case}.txt").read_text("utf-8"), until)
