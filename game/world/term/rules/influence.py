"""Influence, which a Mandate needs and which only answers to envoys earn.

The answer that earns it is the one that costs Gold: paying what is asked, or turning down a bribe. Every
Mandate deals the same stakes in another order, so each seat and seed has the same choices to weigh.
"""

from typing import NamedTuple

from game.core.dice import Dice
from game.world.rules.scenario import Request
from game.world.rules.state import ALLIANCE, Envoy, World


class Stake(NamedTuple):
    influence: int
    days: int
    """The Gold that is asked or offered, in days of the player's income."""
    requests: tuple[Request, ...]
    """What its envoy asks for, if any neighbour can."""


_BY_REQUEST = {
    (Request.TRIBUTE,): ((9, 80), (9, 70), (4, 30), (1, 90), (1, 70)),
    (Request.ALLIANCE, Request.CALL_TO_ARMS, Request.PEACE): ((9, 70), (9, 80), (1, 80), (1, 90)),
    (Request.RIVALRY,): ((9, 150), (9, 130), (9, 60), (3, 200), (1, 180), (1, 160), (1, 140)),
}
"""The stakes, as (Influence, days of income), for each group of requests.

Each group has good and poor stakes at similar prices, so neither the request nor the price shows which are
good. Many are bribes, since a player who is short of Gold skips poor demands without weighing them.
"""
STAKES = tuple(Stake(*pair, requests) for requests, pairs in _BY_REQUEST.items() for pair in pairs)
"""One for each envoy."""
MOST = max(stake.influence for stake in STAKES)
WAR_COST = 10


def next_stake(world: World) -> Stake:
    return Dice(world.seed, "stakes").shuffled(STAKES)[-envoys_to_come(world)]


def envoys_to_come(world: World) -> int:
    return len(STAKES) - world.court.arrivals if world.court else 0


def from_nations(envoy: Envoy, accepted: bool) -> int:
    return max(0, envoy.stake if accepted else -envoy.stake)


def from_allies(world: World, player: int) -> int:
    """Returns 1 if the player has an ally. More add nothing, as a nation in a corner has few neighbors."""
    return min(1, len(world.partners(player, ALLIANCE)))


def earned(world: World, player: int, envoy: Envoy, accepted: bool) -> int:
    """Returns what the answer would earn today. An ally counts even if the answer then loses it."""
    return from_nations(envoy, accepted) + from_allies(world, player) if world.mode.influence else 0


def war_cost(world: World, player: int) -> int:
    """Returns what declaring war costs. Nobody blames a nation that has no land."""
    return WAR_COST if world.mode.influence and world.nations[player].territory else 0
