"""How a game starts, and what an action or a tick does."""

from bisect import insort

from game.balls.rules.actions import Action, AirStrike, Bombed, Event, Landed, Launched, Send, SlowDown
from game.balls.rules.combat import PRODUCTION_CAP, clash, detachment, march_ticks, output
from game.balls.rules.goals import judge
from game.balls.rules.nations import PERKS
from game.balls.rules.setup import Setup
from game.balls.rules.setup_maps import board_of, map_of
from game.balls.rules.state import PLAYER, SECOND, TROOP, State, SwarmState

BLITZ_LASTS = 5 * SECOND
BLITZ_COOLDOWN = 30 * SECOND
STRIKE_COOLDOWN = 20 * SECOND


def start(setup: Setup) -> State:
    balls, perk = map_of(setup).balls, PERKS[setup.nation].starting_troops
    troops = [ball.troops * perk // 100 if ball.owner is PLAYER else ball.troops for ball in balls]
    return State(setup, board_of(setup), [ball.owner for ball in balls], [count * TROOP for count in troops])


def apply(state: State, action: Action) -> list[Event]:
    if isinstance(action, Send):
        state.orders += action.side is PLAYER
        return [_launch(state, action, source) for source in action.sources]
    if isinstance(action, AirStrike):
        return [_bomb(state, action)]
    if isinstance(action, SlowDown):
        state.speed = action.speed
        return []
    powers = state.powers[action.side]
    powers.blitz_ends = state.tick + BLITZ_LASTS * state.traits[action.side].blitz_length // 100
    powers.blitz_ready = state.tick + BLITZ_COOLDOWN
    return [action]


def _launch(state: State, order: Send, source: int) -> Launched:
    troops = detachment(state.troops(source), order.share)
    state.garrisons[source] -= troops * TROOP
    lands = state.tick + march_ticks(state, order.side, state.board.reach(order.target).distance[source])
    swarm = SwarmState(order.side, source, order.target, troops, state.tick, lands)
    insort(state.swarms, swarm, key=lambda other: other.lands)
    return Launched(swarm)


def _bomb(state: State, strike: AirStrike) -> Bombed:
    target, before = strike.target, state.troops(strike.target)
    state.garrisons[target] = min(state.garrisons[target], max(1, before // 2) * TROOP)
    wait = STRIKE_COOLDOWN * state.traits[strike.side].strike_wait // 100
    state.powers[strike.side].strike_ready = state.tick + wait
    return Bombed(target, before - state.troops(target), strike.side)


def step(state: State) -> list[Event]:
    """Runs one tick. Balls produce first, and then the swarms that are due land in the order sent."""
    if state.result:
        return []
    state.tick += 1
    if state.tick % SECOND == 0:
        _produce(state)
    events: list[Event] = []
    while state.swarms and state.swarms[0].lands <= state.tick:
        events.append(_land(state, state.swarms.pop(0)))
    judge(state, bool(events))
    return events


def _produce(state: State) -> None:
    garrisons = state.garrisons
    doubled = [state.tick <= powers.blitz_ends for powers in state.powers]
    for ball, owner in enumerate(state.owners):
        if garrisons[ball] < PRODUCTION_CAP:
            made = output(state, ball, owner) * (2 if doubled[owner] else 1)
            garrisons[ball] = min(PRODUCTION_CAP, garrisons[ball] + made)


def _land(state: State, swarm: SwarmState) -> Landed:
    ball = swarm.target
    met, before = state.owners[ball], state.troops(ball)
    owner, state.garrisons[ball] = clash(state, swarm.side, swarm.troops, ball, met, state.garrisons[ball])
    state.owners[ball] = owner
    state.losses += met is PLAYER and owner is not PLAYER
    change = state.troops(ball) - before
    if state.teams[swarm.side] is state.teams[met]:
        return Landed(swarm, met, "joined", change)
    return Landed(swarm, met, "hit" if owner is met else "captured", change)
