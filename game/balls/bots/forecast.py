"""What will become of a ball if nobody gives another order. It uses only what the screen shows."""

from typing import NamedTuple

from game.balls.rules.combat import clash, output
from game.balls.rules.state import SECOND, TROOP, Side, State, Swarm


class Outlook(NamedTuple):
    """A ball just after the last swarm now heading for it has landed."""

    owner: Side
    garrison: int
    tick: int
    spare: int
    """The garrison that its present owner can take away now and never lose it."""


def incoming(state: State) -> list[list[Swarm]]:
    """For each ball, the swarms that head for it, in landing order."""
    swarms: list[list[Swarm]] = [[] for _ in state.owners]
    for swarm in state.swarms:
        swarms[swarm.target].append(swarm)
    return swarms


def outlook(state: State, ball: int, swarms: list[Swarm]) -> Outlook:
    owner, tick = state.owners[ball], state.tick
    garrison = spare = state.garrisons[ball]
    for swarm in swarms:
        garrison += output(state, ball, owner) * (swarm.lands // SECOND - tick // SECOND)
        holder, garrison = clash(state, swarm.side, swarm.troops, ball, owner, garrison)
        spare = min(spare, garrison - 1) if holder is owner else 0
        owner, tick = holder, swarm.lands
    return Outlook(owner, garrison, tick, spare)


def all_in(state: State, side: Side) -> list[Side]:
    """The foes that have over twice as many troops marching on this side's balls as they have at home."""
    if not state.swarms:
        return []
    excess = [0] * len(state.teams)
    for swarm in state.swarms:
        if state.owners[swarm.target] is side:
            excess[swarm.side] += swarm.troops * TROOP
    for owner, garrison in zip(state.owners, state.garrisons, strict=True):
        excess[owner] -= 2 * garrison
    return [Side(foe) for foe, over in enumerate(excess) if over > 0 and state.hostile(side, Side(foe))]
