"""Plays a match in a child process, so that a bot that is stuck inside one long call can be killed."""

import multiprocessing
import signal
import sys
from collections.abc import Generator
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from game.lab.isolation import TURN_SECONDS
from game.lab.matches import BotMatch
from game.lab.reports import BattleReport, BotFailure, Failed
from game.lab.runner import play

MEMORY_BYTES = 1 << 30
CHECKS_A_SECOND = 10
"""The timeout counts these checks and not the clock, so that a laptop's sleep does not fail a bot."""


def battles(match: BotMatch) -> Generator[BattleReport, None, None]:
    """Yields each battle's report, up to the first failure. If the process was killed, it has no replay."""
    context = multiprocessing.get_context("spawn")
    pulse = context.RawArray("q", 3)
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_play, args=(match, theirs, pulse), daemon=True)
    process.start()
    theirs.close()
    try:
        for seed in match.seeds:
            battle = _next(ours, pulse, seed)
            yield battle
            if battle.failure:
                return
    finally:
        process.kill()
        process.join()
        ours.close()


def _next(pipe: Any, pulse: Any, seed: int) -> BattleReport:
    """Waits for a report. `pulse` holds the count of turns, the last one's tick, and 1 for the rival's."""
    seen = idle = 0
    while not pipe.poll(1 / CHECKS_A_SECOND):
        seen, idle = pulse[0], idle + 1 if pulse[0] == seen != 0 else 0
        if idle >= TURN_SECONDS * CHECKS_A_SECOND:
            return _ended(Failed.STUCK, (TURN_SECONDS,), pulse, seed)
    try:
        battle: BattleReport = pipe.recv()
    except EOFError:
        return _ended(Failed.CRASHED, (), pulse, seed)
    return battle


def _ended(kind: Failed, figures: tuple[int, ...], pulse: Any, seed: int) -> BattleReport:
    _, tick, rival = pulse
    failure = BotFailure(kind, figures=figures, tick=tick, rival=bool(rival))
    return BattleReport("failed", tick, "", seed, failure=failure)


def _play(match: BotMatch, pipe: Connection, pulse: Any) -> None:
    def beat(tick: int, rival: bool) -> None:
        pulse[:] = pulse[0] + 1, tick, rival

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which ends this process.
    _limit_memory()
    with suppress(BrokenPipeError):
        for seed in match.seeds:
            pipe.send(play(match.request(seed, logged=True), beat))


def _limit_memory() -> None:
    """Makes an endless list raise MemoryError before the machine swaps. Only Linux enforces the limit."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
