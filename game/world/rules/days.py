"""The first day, and each day after it."""

from game.core.dice import Dice
from game.world.rules import ai, economy, history, relations, temperaments, war
from game.world.rules.atlas import COUNT, NATIONS, PAIRS
from game.world.rules.news import News, NewsKind
from game.world.rules.state import (
    ALLIANCE,
    NEUTRAL,
    UNIT,
    WAR,
    Border,
    Cause,
    Diplomacy,
    Nation,
    Setup,
    World,
)
from game.world.term.rules import aims, envoys, scenario_start

FIRST_SEED = 2030
COUNCIL_EVERY = 4
DRIFT_EVERY = 32


def start(setup: Setup) -> World:
    dice, player = Dice(setup.seed, "creation"), setup.mandate
    has_envoys = setup.difficulty is not None or setup.scenario is not None
    causes = len(Cause) if has_envoys else Cause.FAVOURS
    nations = [_found(dice) for _ in NATIONS]
    borders = [Border([dice.between(-15, 15)] + [0] * (causes - 1)) for _ in PAIRS]
    world = World(setup.seed, nations, borders, player=player)
    if has_envoys:
        world.court = Diplomacy(temperaments.deal(setup.seed), [0] * COUNT, envoys.FIRST_DAY, [])
    world.report(NewsKind.TENSION)
    if player is None:
        world.report(NewsKind.BEGINNING)
    elif setup.scenario is None:
        world.term = aims.begin_mandate(world, player, setup.difficulty)
        world.report(NewsKind.TERM_BEGUN, player)
    else:
        scenario_start.apply(world, setup.scenario)
        world.term = aims.begin_scenario(world, player, setup.scenario, setup.difficulty)
        world.report(NewsKind.SCENARIO_BEGUN, player, amount=setup.scenario.days)
    history.record(world)
    return world


def _found(dice: Dice) -> Nation:
    army, wealth, stability, gold, materials = (
        dice.between(low, high) * UNIT for low, high in ((35, 100), (30, 100), (40, 95), (80, 200), (60, 160))
    )
    return Nation(army, wealth, stability, gold, materials, army_target=army, economy_target=wealth)


def step(world: World) -> list[News]:
    if world.is_over:
        return []
    before = world.reported
    world.day += 1
    over = world.is_over
    if not (over and world.court):  # A term with envoys is judged just as its last day showed it.
        _live(world)
    history.record(world)
    if over and world.term and world.term.scenario:
        world.report(NewsKind.SCENARIO_OVER, world.player, amount=aims.stars(world))
    elif over:
        world.report(NewsKind.TERM_OVER, world.player, amount=aims.score(world))
    return world.news_since(before)


def lives_one_more_day(world: World) -> bool:
    """Whether it is the last day of a Mandate of the first kind, which is judged on the morning after."""
    return world.term is not None and world.court is None and world.day == world.term.days


def as_judged(world: World) -> World:
    """The world whose aims to show, so that the last day agrees with the verdict."""
    if not lives_one_more_day(world):
        return world
    judged = world.copy()
    step(judged)
    return judged


def _live(world: World) -> None:
    wars = _tend_borders(world)
    world.calm = 0 if any(wars) else world.calm + 1
    for nation, fronts in zip(world.nations, wars, strict=True):
        economy.live_a_day(nation, fronts)
    _drift(world)
    shared = None if world.rolls_apart else world.dice("councils")
    for member in range(world.day % COUNCIL_EVERY, COUNT, COUNCIL_EVERY):
        ai.take_turn(world, member, shared or world.dice("councils", member))
    if (court := world.court) and world.player is not None:
        for member, fronts in enumerate(wars):
            if fronts:
                court.war_days[member] += 1
        envoys.step(world, court, world.player)


def _tend_borders(world: World) -> list[int]:
    """Fights the wars and keeps the pacts. Returns how many wars each nation fought today."""
    wars = [0] * COUNT
    shared = None if world.rolls_apart else world.dice("borders")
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
    """Slow changes take turns: each border every 24 days, each nation every 32."""
    dice = world.dice("drift")
    relations.fade(world.borders[world.day % len(PAIRS)], dice)
    turn = world.day % DRIFT_EVERY
    if turn < COUNT and not (world.term and turn == world.player):  # A term is judged on skill, not luck.
        economy.drift(world.nations[turn], dice)
