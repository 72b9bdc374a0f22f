"""The orders that a stand-in gives for the map's goal, before it thinks of expanding.

It estimates roughly, as a person would.
"""

from game.balls.rules.actions import HALF, Send
from game.balls.rules.combat import FEWEST_TO_SEND, damage, detachment, march_ticks, output
from game.balls.rules.goals import marked
from game.balls.rules.maps import GoalKind
from game.balls.rules.state import ALLY, PLAYER, SECOND, TROOP, State

FEW_ORDERS_SHARE = 75
MARGIN = 4
"""It sends this many more troops than it expects to need."""


def goal_order(state: State) -> Send | None:
    match state.map.goal.kind:
        case GoalKind.CAPITAL:
            return _attack_together(state, marked(state.map), HALF)
        case GoalKind.FACTORIES:
            return _reinforce(state, marked(state.map)) or _attack_together(state, marked(state.map), HALF)
        case GoalKind.HOLD_OUT:
            return _reinforce(state, marked(state.map))
        case GoalKind.ALLY:
            return _reinforce(state, state.balls_of(ALLY))
        case GoalKind.FEW_ORDERS:
            return _spend_an_order(state)
    return None


def on_guard(state: State, ball: int) -> bool:
    """Returns whether this ball must keep its troops.

    That is so for the ball to hold out in, until it has more troops than any enemy ball.
    """
    goal = state.map.goal
    if goal.kind is not GoalKind.HOLD_OUT or ball != goal.ball:
        return False
    enemies = (other for other, owner in enumerate(state.owners) if state.hostile(PLAYER, owner))
    return state.troops(ball) <= max(map(state.troops, enemies), default=0)


def _spend_an_order(state: State) -> Send | None:
    """Attacks when orders are limited. Only the first half of the orders may go to neutral balls."""
    saving = 2 * state.orders >= state.map.goal.orders
    targets = [ball for ball, owner in enumerate(state.owners) if not saving or state.hostile(PLAYER, owner)]
    return _attack_together(state, targets, FEW_ORDERS_SHARE)


def _balance(state: State, ball: int) -> int:
    """Returns the player's team's troops in the ball or marching to it, minus everyone else's."""
    parties = [(swarm.side, swarm.troops) for swarm in state.swarms if swarm.target == ball]
    parties.append((state.owners[ball], state.troops(ball)))
    return sum(troops if state.teams[side] is PLAYER else -troops for side, troops in parties)


def _sources(state: State, target: int) -> list[int]:
    """Returns the player's balls that have enough troops to send, nearest to the target first."""
    nearest = state.board.reach(target).nearest
    return [ball for ball in nearest if state.owners[ball] is PLAYER and state.troops(ball) >= FEWEST_TO_SEND]


def _reinforce(state: State, defended: list[int]) -> Send | None:
    """Reinforces the first of these balls that is about to fall, from the nearest balls."""
    for target in defended:
        if state.teams[state.owners[target]] is PLAYER and (missing := -_balance(state, target)) > 0:
            sources = []
            for ball in _sources(state, target):
                if missing + MARGIN > 0:
                    sources.append(ball)
                    missing -= state.troops(ball) // 2
            if sources:
                return Send(PLAYER, tuple(sorted(sources)), target)
    return None


def _attack_together(state: State, targets: list[int], share: int) -> Send | None:
    """Selects all its balls, and sends them at the cheapest target that they can take together."""
    choices = []
    for target in targets:
        owner, sources = state.owners[target], _sources(state, target)
        if state.teams[owner] is PLAYER or not sources or (missing := -_balance(state, target)) < 0:
            continue
        march = march_ticks(state, PLAYER, state.board.reach(target).distance[sources[-1]]) // SECOND
        need = (missing + MARGIN) * TROOP + output(state, target, owner) * march
        force = sum(detachment(state.troops(ball), share) for ball in sources)
        if damage(state, PLAYER, force, target, owner) >= need:
            choices.append((need + march * TROOP, target, tuple(sorted(sources))))
    if not choices:
        return None
    _, target, all_sources = min(choices)
    return Send(PLAYER, all_sources, target, share)
