"""When envoys arrive and leave. requests.py says what they ask, and answers.py what an answer does."""

from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.news import Factor, NewsKind, fact
from game.world.rules.scenario import Request
from game.world.rules.state import Diplomacy, Envoy, World
from game.world.rules.war import forces
from game.world.term.rules import answers, influence, requests

FIRST_DAY = 15
BETWEEN_DAYS = (35, 55)
STEADY_DAYS = 66
"""In a mode with Influence an envoy is due this often, so that all of them come before the term ends."""
URGENT_DAYS = 20
"""An envoy about a war may come up to this many days before the next envoy is due."""
REPEAT_DAYS = 15
"""Once the next envoy is this many days overdue, any request will do, even the same as the last."""

_URGENT = (Request.PEACE, Request.CALL_TO_ARMS)


def waiting(world: World) -> list[Envoy]:
    return world.court.envoys if world.court else []


def sent_by(world: World, sender: int | None) -> Envoy | None:
    return next((envoy for envoy in waiting(world) if envoy.sender == sender), None)


def step(world: World, court: Diplomacy, player: int) -> None:
    """Runs one day of envoys. An envoy who gets no answer in time counts as refused."""
    recall_outdated(world, player)
    while overdue := [envoy for envoy in court.envoys if world.day > envoy.leaves]:
        answers.refuse(world, player, overdue[0], NewsKind.ENVOY_IGNORED)
        recall_outdated(world, player)
    term = world.term
    if term is None or world.day + requests.WAITS_DAYS >= term.days:  # It could not be answered in time.
        return
    for visit in term.scenario.visits if term.scenario else ():
        if visit.day == world.day:
            _receive(world, court, player, [(visit.sender, visit.errand)])
    if due := _due(world, court):
        _receive(world, court, player, [(at, errand) for at in NEIGHBOURS[player] for errand in due])


def _due(world: World, court: Diplomacy) -> list[Request]:
    """Returns the requests with which an envoy may come today."""
    early = court.next_envoy - world.day
    if early > URGENT_DAYS or (
        world.mode.influence and (court.envoys or not influence.envoys_to_come(world))
    ):
        return []
    possible = list(_URGENT if early > 0 else Request)
    if early <= -REPEAT_DAYS:
        return possible
    if world.mode.influence:
        return [errand for errand in possible if errand in influence.next_stake(world).requests]
    return [errand for errand in possible if errand is not court.last_errand]


def recall_outdated(world: World, player: int) -> None:
    """Sends home each envoy whose request no longer applies. Opinions do not change.

    In a mode with Influence, another envoy then brings the same stake.
    """
    envoys = waiting(world)
    for envoy in [envoy for envoy in envoys if not requests.is_still_valid(world, player, envoy)]:
        envoys.remove(envoy)
        world.report(NewsKind.ENVOY_RECALLED, envoy.sender, player, envoy.errand)
        if world.court and envoy.stake:
            _count_arrivals(world.court, -1)


def _count_arrivals(court: Diplomacy, change: int) -> None:
    court.arrivals += change
    court.next_envoy = FIRST_DAY + STEADY_DAYS * court.arrivals


def _receive(world: World, court: Diplomacy, player: int, callers: list[tuple[int, Request]]) -> None:
    """Picks one of the possible envoys to arrive, and sets the day on which the next is due."""
    dice = world.dice("envoys")
    ready = [
        envoy
        for sender, errand in callers
        if (envoy := requests.make_envoy(world, player, sender, errand, dice)) and not sent_by(world, sender)
    ]
    if ready:
        # There is nearly always a rival to name, so the other errands count three times.
        envoy = dice.pick([envoy for envoy in ready if envoy.errand is not Request.RIVALRY] * 2 + ready)
        court.last_errand = envoy.errand
        if world.mode.influence:
            envoy = requests.with_stake(world, player, envoy, influence.next_stake(world))
            _count_arrivals(court, 1)
        else:
            court.next_envoy = world.day + dice.between(*BETWEEN_DAYS)
        court.envoys.append(envoy)
        why = [fact(Factor.TERMS, envoy.gold)] if envoy.gold else []
        why += [
            fact(Factor.FORCES, *forces(world, envoy.sender, player)),
            fact(Factor.WAITS, requests.WAITS_DAYS),
        ]
        world.report(NewsKind.ENVOY, envoy.sender, player, envoy.errand, why)
