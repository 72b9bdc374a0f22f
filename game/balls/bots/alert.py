"""Defends a bot against a rush. While the rush lasts, the General gives the bot's orders, and more often."""

from collections.abc import Callable

from game.balls.bots.forecast import all_in
from game.balls.bots.general import general
from game.balls.bots.turns import ScheduledBot
from game.balls.rules.actions import Action
from game.balls.rules.state import NEUTRAL, Side, State

RUSHED_INTERVAL = 6
"""The most ticks between two orders during a rush.

It is short, because a rushing player only repeats one order, and can do that quickly.
"""
RUSH_TARGETS = 2


def on_alert(bot: ScheduledBot, rushed: Callable[[State, Side], object]) -> list[ScheduledBot]:
    def when_calm(state: State, side: Side) -> Action | None:
        return None if rushed(state, side) else bot.choose(state, side)

    def when_rushed(state: State, side: Side) -> Action | None:
        return general(state, side) if rushed(state, side) else None

    hurried = ScheduledBot(bot.side, when_rushed, min(bot.interval, RUSHED_INTERVAL))
    return [bot._replace(choose=when_calm), hurried]


def plain_rush(state: State, side: Side) -> bool:
    """Returns whether a foe is sending most of its troops at one or two balls, and none at a neutral one."""
    for foe in all_in(state, side):
        targets = {swarm.target for swarm in state.swarms if swarm.side is foe}
        if len(targets) <= RUSH_TARGETS and all(state.owners[ball] is not NEUTRAL for ball in targets):
            return True
    return False
