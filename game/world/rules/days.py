"""How a Sandbox starts, and what happens each day in every mode."""

from game.core.dice import Dice
from game.world.rules import ai, economy, history, relations, war
from game.world.rules.atlas import COUNT, NATIONS, PAIRS
from game.world.rules.news import News, NewsKind
from game.world.rules.state import ALLIANCE, NEUTRAL, UNIT, WAR, Border, Cause, Nation, Setup, World

FIRST_SEED = 2030
TURN_EVERY = 4
DRIFT_EVERY = 32


def create(setup: Setup) -> World:
    """Returns the nations and borders that the seed gives. Every mode starts from these."""
    dice = Dice(setup.seed, "creation")
    causes = len(Cause) if setup.mode.diplomacy else Cause.FAVOURS
    nations = [_random_nation(dice) for _ in NATIONS]
    borders = [Border([dice.between(-15, 15)] + [0] * (causes - 1)) for _ in PAIRS]
    world = World(setup.seed, nations, borders, player=setup.mandate)
    world.report(NewsKind.TENSION)
    return world


def _random_nation(dice: Dice) -> Nation:
    army, wealth, stability, gold, materials = (
        dice.between(low, high) * UNIT for low, high in ((35, 100), (30, 100), (40, 95), (80, 200), (60, 160))
    )
    return Nation(army, wealth, stability, gold, materials, army_target=army, economy_target=wealth)


def start(setup: Setup) -> World:
    world = create(setup)
    world.report(NewsKind.BEGINNING)
    history.record(world)
    return world


def step(world: World) -> list[News]:
    before = world.reported
    world.day += 1
    simulate_day(world)
    history.record(world)
    return world.news_since(before)


def simulate_day(world: World) -> list[int]:
    """Runs one day of wars, economies and computer decisions. Returns how many wars each nation fought."""
    wars = _update_borders(world)
    world.calm = 0 if any(wars) else world.calm + 1
    for nation, fronts in zip(world.nations, wars, strict=True):
        economy.step_day(nation, fronts)
    _drift(world)
    shared = None if world.has_separate_dice else world.dice("councils")
    for member in range(world.day % TURN_EVERY, COUNT, TURN_EVERY):
        ai.take_turn(world, member, shared or world.dice("councils", member))
    return wars


def _update_borders(world: World) -> list[int]:
    """Runs each war, treaty and alliance for a day. Returns how many wars each nation fought."""
    wars = [0] * COUNT
    shared = None if world.has_separate_dice else world.dice("borders")
    for at, border in enumerate(world.borders):
        if border.relation is NEUTRAL:
            continue
        if border.relation is WAR:
            for side in PAIRS[at]:
                wars[side] += 1
            war.fight(world, at, shared or world.dice("borders", at))
        elif world.day >= border.until:
            relations.lapse(world, at)
        elif border.relation is ALLIANCE:
            ai.support(world, at, shared or world.dice("borders", at))
    return wars


def _drift(world: World) -> None:
    """Applies the slow random changes: to each border every 24 days, and to each nation every 32."""
    dice = world.dice("drift")
    relations.fade(world.borders[world.day % len(PAIRS)], dice)
    turn = world.day % DRIFT_EVERY
    if turn < COUNT and not (world.is_led(turn) and world.mode.steady_targets):
        economy.drift(world.nations[turn], dice)
