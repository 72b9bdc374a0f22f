"""Prepares a worker's Python. www/bot-worker.js copies its memory, and restores it before each game."""

import gc
import itertools
import signal
import sys
from types import FrameType
from typing import NoReturn

from game.balls.rules.setup import Difficulty
from game.lab.failures import Halt
from game.lab.isolation import TURN_SECONDS
from game.lab.matches import BotMatch
from game.lab.reports import Failed
from game.lab.runner import play
from game.lab.seat import BotSeat

SEAT = BotSeat()


def prepare() -> int:
    """Returns the address of the function that answers the referee."""
    signal.signal(signal.SIGINT, lambda _, frame: _halt(frame, Failed.STUCK, TURN_SECONDS))
    signal.signal(signal.SIGTERM, lambda _, frame: _halt(frame, Failed.MEMORY))
    # Whatever Python sets up on first use is then in the copy, and not set up again in every game.
    play(BotMatch("def turn(view): 1 / 0", Difficulty.EASY).request(0))
    # A bot that touches JavaScript is stopped, and some standard modules look through all the others.
    for name in [name for name in sys.modules if name.partition(".")[0] in ("js", "pyodide_js")]:
        del sys.modules[name]
    gc.collect()
    gc.freeze()
    return id(SEAT)


def endless_types() -> list[int]:
    """Returns the addresses of the C iterators that can loop for hours without returning to Python."""
    counting = (itertools.count, itertools.cycle, itertools.repeat)
    arranging = (itertools.product, itertools.permutations, itertools.combinations)
    built_in = (iter(range(1)), iter(range(10**30)), iter(int, 1))
    return [*map(id, (*counting, *arranging, itertools.combinations_with_replacement, *map(type, built_in)))]


def _halt(frame: FrameType | None, kind: Failed, *figures: int) -> NoReturn:
    raise Halt(kind, figures, frame or sys._getframe())
