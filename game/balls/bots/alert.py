"""Defends a bot against a rush: while a foe is all in, the General gives its orders, and hurries."""

from functools import partial

from game.balls.bots.forecast import all_in
from game.balls.bots.general import general
from game.balls.bots.turns import Bot, ScheduledBot
from game.balls.rules.actions import Action, Send
from game.balls.rules.state import Side, State

RUSHED_INTERVAL = 6
"""The most ticks between two orders while a foe is all in.

It is short, because a rushing player only repeats one order, and can do that quickly.
"""


def alert(bot: ScheduledBot) -> list[ScheduledBot]:
    return [
        bot._replace(choose=partial(_when_calm, bot.choose)),
        ScheduledBot(bot.side, _when_rushed, min(bot.interval, RUSHED_INTERVAL)),
    ]


def _when_calm(choose: Bot, state: State, side: Side) -> Action | None:
    return None if all_in(state, side) else choose(state, side)


def _when_rushed(state: State, side: Side) -> Send | None:
    return general(state, side) if all_in(state, side) else None
