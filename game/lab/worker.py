"""Runs inside the worker, and answers the page's requests. www/bot-worker.js calls it."""

import gc
import itertools
import json
import signal
import sys
from collections.abc import Callable
from types import FrameType
from typing import NoReturn

from game.core import codec
from game.lab.failures import Halt
from game.lab.isolation import TURN_SECONDS
from game.lab.messages import TurnRequest, WorkerRequest, written
from game.lab.reports import Failed
from game.lab.runner import DuelBot, play


class Worker:
    def __init__(self) -> None:
        self._duel: DuelBot | None = None
        gc.freeze()
        signal.signal(signal.SIGINT, lambda _, frame: _halt(frame, Failed.STUCK, TURN_SECONDS))
        signal.signal(signal.SIGTERM, lambda _, frame: _halt(frame, Failed.MEMORY))

    def __call__(self, question: str, beat: Callable[[int], None]) -> str:
        """Answers a request. Before a bot runs, `beat` gets 2 * tick, plus 1 if that bot is the rival."""
        asked = codec.read(WorkerRequest, json.loads(question)).asked
        if not isinstance(asked, TurnRequest):
            self._close_duel()
            return written(play(asked, lambda tick, rival: beat(2 * tick + rival)))
        beat(2 * asked.state.tick + 1)
        if asked.source is not None:
            self._close_duel()
            self._duel = DuelBot(asked.source, asked.state.setup)
        assert self._duel
        return written(self._duel.turn(asked.state))

    def endless_types(self) -> list[int]:
        """Returns the addresses of the C iterators that can loop for hours without returning to Python."""
        counting = (itertools.count, itertools.cycle, itertools.repeat)
        arranging = (itertools.product, itertools.permutations, itertools.combinations)
        built_in = (iter(range(1)), iter(range(10**30)), iter(int, 1))
        return [
            *map(id, (*counting, *arranging, itertools.combinations_with_replacement, *map(type, built_in)))
        ]

    def _close_duel(self) -> None:
        if self._duel:
            self._duel.close()
        self._duel = None


def _halt(frame: FrameType | None, kind: Failed, *figures: int) -> NoReturn:
    raise Halt(kind, figures, frame or sys._getframe())
