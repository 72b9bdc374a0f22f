"""Forecasts a ball's fate if nobody gives another order. It uses only what the screen shows."""

from typing import NamedTuple

from game.balls.rules.combat import clash, output
from game.balls.rules.state import SECOND, TROOP, Side, State, SwarmState


class Outlook(NamedTuple):
    """A ball just after the last swarm now heading for it has landed."""

    owner: Side
    garrison: int
    tick: int


def incoming(state: State) -> list[list[SwarmState]]:
    """Returns, for each ball, the swarms that are marching to it, in landing order."""
    swarms: list[list[SwarmState]] = [[] for _ in state.owners]
    for swarm in state.swarms:
        swarms[swarm.target].append(swarm)
    return swarms


def outlook(state: State, ball: int, swarms: list[SwarmState]) -> Outlook:
    owner, tick = state.owners[ball], state.tick
    garrison = state.garrisons[ball]
    for swarm in swarms:
        garrison += output(state, ball, owner) * (swarm.lands // SECOND - tick // SECOND)
        owner, garrison = clash(state, swarm.side, swarm.troops, ball, owner, garrison)
        tick = swarm.lands
    return Outlook(owner, garrison, tick)


def all_in(state: State, side: Side) -> list[Side]:
    """Returns the foes that are all in against this side.

    A foe is all in when it has more than twice as many troops marching on this side's balls as it has in its
    own.
    """
    if not state.swarms:
        return []
    excess = [0] * len(state.teams)
    for swarm in state.swarms:
        if state.owners[swarm.target] is side:
            excess[swarm.side] += swarm.troops * TROOP
    for owner, garrison in zip(state.owners, state.garrisons, strict=True):
        excess[owner] -= 2 * garrison
    return [Side(foe) for foe, over in enumerate(excess) if over > 0 and state.hostile(side, Side(foe))]
