"""A stand-in for a strong player. It forecasts each ball, and takes the one that costs least for its output.

The rivals are measured against it, so it shares none of their planning.
"""

from game.balls.bots.forecast import incoming, outlook
from game.balls.bots.powers import use_powers
from game.balls.bots.turns import ScheduledBot
from game.balls.rules.actions import SHARES, Action, Send
from game.balls.rules.combat import damage, detachment, march_ticks, output
from game.balls.rules.state import NEUTRAL, PLAYER, SECOND, TROOP, Side, State, SwarmState

MOST_SOURCES = 4
SECOND_COST = 3
"""A second of marching counts as much as this many troops."""
IDLE_TROOPS = 8


def forecaster_bots(side: Side = PLAYER, sends: int = 0) -> list[ScheduledBot]:
    """Returns bots that take one action a second in all.

    With `sends`, they give that many orders a second and also use the powers. A lab bot may give 4.
    """
    if sends:
        return [ScheduledBot(side, use_powers, SECOND)] * 2 + [ScheduledBot(side, _send, SECOND)] * sends
    return [ScheduledBot(side, _one_action, SECOND)]


def _one_action(state: State, side: Side) -> Action | None:
    return (use_powers(state, side) if side in state.setup.powers else None) or _send(state, side)


def _send(state: State, side: Side) -> Send | None:
    due = incoming(state)
    ours = [
        state.teams[outlook(state, ball, due[ball]).owner] is state.teams[side] for ball in range(len(due))
    ]
    spare = {ball: _spare(state, ball, due[ball]) for ball in state.balls_of(side)}
    offers = [
        offer
        for target, swarms in enumerate(due)
        if not ours[target]
        for share in SHARES
        if (offer := _offer(state, side, target, swarms, share, spare))
    ]
    if offers:
        return min(offers, key=lambda offer: offer[0])[1]
    front = [ball for ball in spare if not all(ours[other] for other in state.board.neighbours[ball])]
    rear = [ball for ball in spare if ball not in front and IDLE_TROOPS <= state.troops(ball) <= spare[ball]]
    if not (front and rear):
        return None
    source = max(rear, key=state.troops)
    return Send(side, (source,), min(front, key=state.board.reach(source).distance.__getitem__), 100)


def _spare(state: State, ball: int, swarms: list[SwarmState]) -> int:
    """Returns the troops that a ball can send and still withstand every swarm that is marching to it."""
    owner, balance, least = state.owners[ball], 0, 0
    for swarm in swarms:
        if state.hostile(owner, swarm.side):
            balance -= damage(state, swarm.side, swarm.troops, ball, owner)
        else:
            balance += swarm.troops * TROOP
        grown = output(state, ball, owner) * (swarm.lands // SECOND - state.tick // SECOND)
        least = min(least, balance + grown - 1)
    return (state.garrisons[ball] + least) // TROOP


def _offer(
    state: State, side: Side, target: int, swarms: list[SwarmState], share: int, spare: dict[int, int]
) -> tuple[int, Send] | None:
    """Returns the cost of taking the target, divided by the production gained, and the order to take it."""
    routes, sent = state.board.reach(target), list[SwarmState]()
    for source in routes.nearest:
        troops = detachment(state.troops(source), share)
        if not 0 < troops <= spare.get(source, 0):
            continue
        march = march_ticks(state, side, routes.distance[source])
        sent.append(SwarmState(side, source, target, troops, state.tick, state.tick + march))
        if outlook(state, target, sorted(swarms + sent, key=lambda swarm: swarm.lands)).owner is side:
            gain = output(state, target, side) * (1 if outlook(state, target, swarms).owner is NEUTRAL else 2)
            cost = sum(swarm.troops for swarm in sent) * SECOND + SECOND_COST * march
            sources = tuple(sorted(swarm.source for swarm in sent))
            return cost * TROOP // gain, Send(side, sources, target, share)
        if len(sent) == MOST_SOURCES:
            break
    return None
