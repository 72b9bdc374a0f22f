"""Bots that stand in for a person. They make one drag at a time, estimate roughly, and make mistakes."""

from typing import NamedTuple

from game.balls.bots.goal_orders import goal_order, on_guard
from game.balls.bots.powers import use_powers
from game.balls.bots.turns import ScheduledBot
from game.balls.rules.actions import Send
from game.balls.rules.combat import FEWEST_TO_SEND, damage, march_ticks, output
from game.balls.rules.maps import GoalKind
from game.balls.rules.setup_maps import HUMAN_PACE
from game.balls.rules.state import NEUTRAL, PLAYER, SECOND, TROOP, Side, State
from game.core.dice import Dice

OPENINGS = 3
WORTH_MOVING_UP = 8
OVERKILL = 3 * TROOP
"""It sends this much more at an enemy ball, which grows while the troops march."""


class StandIn(NamedTuple):
    interval: int
    slips: int
    """The percentage of its drags that go from a random ball to a random ball."""
    opening: int = 5 * SECOND
    """For this many ticks it picks at random among the cheapest balls, since people open in many ways."""

    @property
    def bots(self) -> list[ScheduledBot]:
        """One bot makes its drags. A second uses its powers, and has half as many turns."""
        return [
            ScheduledBot(PLAYER, self.drag, self.interval),
            ScheduledBot(PLAYER, use_powers, 2 * self.interval),
        ]

    def drag(self, state: State, side: Side) -> Send | None:
        able = (ball for ball in state.balls_of(side) if state.troops(ball) >= FEWEST_TO_SEND)
        sources = [ball for ball in able if not on_guard(state, ball)]
        if not sources:
            return None
        dice = Dice(state.setup.seed, "stand-in", state.tick)
        order = goal_order(state)
        if not order and state.map.goal.kind is GoalKind.FEW_ORDERS:
            return None
        if dice.chance(self.slips):
            source = dice.pick(sources)
            return Send(side, (source,), dice.pick(state.board.reach(source).nearest))
        opening_dice = dice if state.tick < self.opening else None
        return order or _attack(state, sources, opening_dice) or _move_up(state, sources)


STEADY = StandIn(HUMAN_PACE, slips=10)
CASUAL = StandIn(25, slips=25)


def _attack(state: State, sources: list[int], opening_dice: Dice | None) -> Send | None:
    """Attacks the cheapest ball that one drag can take, or else one that a drag can nearly take."""
    besieged = {
        swarm.target
        for swarm in state.swarms
        if state.teams[swarm.side] is not PLAYER and swarm.troops >= state.troops(swarm.target) // 2
    }
    halves = [(source, state.troops(source) // 2) for source in sources if source not in besieged]
    choices = []
    for target, missing in _shortfalls(state).items():
        distance, owner = state.board.reach(target).distance, state.owners[target]
        growth, prize = output(state, target, owner), output(state, target, PLAYER)
        for source, troops in halves:
            if 2 * troops * TROOP < missing:
                continue
            march = march_ticks(state, PLAYER, distance[source])
            need = missing + growth * march // SECOND
            blow = damage(state, PLAYER, troops, target, owner)
            cost = need + 2 * march * TROOP // SECOND
            if blow >= need:
                choices.append((0, cost * TROOP // prize, source, target))
            elif 3 * blow >= 2 * need:
                choices.append((1, cost - blow, source, target))
    if not choices:
        return None
    captures = sorted(choice for choice in choices if not choice[0])[:OPENINGS]
    _, _, source, target = opening_dice.pick(captures) if opening_dice and captures else min(choices)
    return Send(PLAYER, (source,), target)


def _shortfalls(state: State) -> dict[int, int]:
    """Returns the garrison left to beat in each ball, allowing for the swarms that are marching to it."""
    short = {
        ball: state.garrisons[ball]
        for ball, owner in enumerate(state.owners)
        if state.teams[owner] is not PLAYER
    }
    for swarm in state.swarms:
        if (ball := swarm.target) not in short:
            continue
        if state.teams[swarm.side] is PLAYER:
            short[ball] -= damage(state, PLAYER, swarm.troops, ball, state.owners[ball])
        elif state.owners[ball] is not NEUTRAL:
            short[ball] += swarm.troops * TROOP
    return {
        ball: missing
        for ball, missing in short.items()
        if missing > (0 if state.owners[ball] is NEUTRAL else -OVERKILL)
    }


def _move_up(state: State, sources: list[int]) -> Send | None:
    """Moves troops from the fullest ball behind the lines to the nearest ball on the front."""
    front = [
        ball
        for ball in state.balls_of(PLAYER)
        if any(state.teams[state.owners[other]] is not PLAYER for other in state.board.neighbours[ball])
    ]
    rear = [ball for ball in sources if ball not in front and state.troops(ball) >= WORTH_MOVING_UP]
    if not (rear and front):
        return None
    source = max(rear, key=state.troops)
    return Send(PLAYER, (source,), min(front, key=state.board.reach(source).distance.__getitem__))
