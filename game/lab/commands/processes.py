"""Plays a battle with each bot in a new process, which is ended when it is stuck or the battle is over."""

import faulthandler
import linecache
import multiprocessing
import os
import pdb
import random
import signal
import sys
from contextlib import ExitStack, closing, suppress
from functools import cache
from io import FileIO
from types import SimpleNamespace
from typing import Any

from game.lab.isolation import ANSWER_BYTES, TURN_SECONDS
from game.lab.messages import stopped
from game.lab.referee import SeatQuestion
from game.lab.reports import BattleReport, BattleRequest, Failed
from game.lab.runner import play_asking
from game.lab.seat import BotSeat

MEMORY_BYTES = 1 << 30
CHECKS_A_SECOND = 10
"""The timeout counts these checks and not the clock, so that a laptop's sleep does not fail a bot."""
_DEBUGGING = b"?"
"""A bot sends this before it stops at `breakpoint()`. Its turns then have no time limit."""


def play(request: BattleRequest, paths: tuple[str, str], may_debug: bool = False) -> BattleReport:
    """`paths` are the two bots' files. Each may import the files beside its own."""
    sources = request.source, request.rival or ""
    seats: dict[int, _BotProcess] = {}

    def ask(question: SeatQuestion) -> bytes:
        if question.is_first:
            process = _BotProcess(paths[question.seat], sources[question.seat], may_debug)
            seats[question.seat] = running.enter_context(closing(process))
        return seats[question.seat].ask(question.text)

    with ExitStack() as running:
        return play_asking(request, ask)


@cache
def _context() -> Any:
    """Returns how to start a bot's process. A fork server is quick, and has never run a bot's code."""
    os.environ["PYTHONHASHSEED"] = "0"  # A set of strings then has the same order in every game.
    if sys.platform == "win32":
        return multiprocessing.get_context("spawn")
    multiprocessing.set_forkserver_preload([__name__])
    return multiprocessing.get_context("forkserver")


class _BotProcess:
    def __init__(self, path: str, source: str, may_debug: bool) -> None:
        context = _context()
        self._may_debug, self._debugging = may_debug, False
        self._pipe, theirs = context.Pipe()
        self._dumps, dumping = context.Pipe(duplex=False)
        self._process = context.Process(target=_serve, args=(theirs, dumping, path, source, may_debug))
        self._process.start()
        theirs.close()
        dumping.close()
        with suppress(EOFError, OSError):
            self._pipe.recv_bytes()  # Starting is not part of the first turn's time.

    def ask(self, question: str) -> bytes:
        try:
            self._pipe.send_bytes(question.encode())
            while self._answers_in_time():
                answer: bytes = self._pipe.recv_bytes(ANSWER_BYTES)  # Unpickling would run the bot's code.
                if answer != _DEBUGGING or not self._may_debug:
                    return answer
                self._debugging = True
        except (EOFError, OSError):
            return stopped(Failed.CRASHED, self._traceback())
        return stopped(Failed.STUCK, self._traceback())

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()
        self._dumps.close()

    def _answers_in_time(self) -> bool:
        checks = range(TURN_SECONDS * CHECKS_A_SECOND)
        return self._debugging or any(self._pipe.poll(1 / CHECKS_A_SECOND) for _ in checks)

    def _traceback(self) -> bytes:
        """Ends the process, and returns what `faulthandler` wrote. Windows cannot tell."""
        if sys.platform == "win32":
            return b""
        self._process.terminate()
        self._process.join(1)
        return os.read(self._dumps.fileno(), 1 << 16) if self._dumps.poll() else b""


def _serve(pipe: Any, dumps: Any, path: str, source: str, may_debug: bool) -> None:
    def debug(*_: object) -> None:
        pipe.send_bytes(_DEBUGGING)
        for name in ("<bot>", "<rival>"):
            linecache.cache[name] = len(source), None, source.splitlines(keepends=True), path
        # Reading without a buffer leaves what is typed ahead for the next game's process.
        keys: Any = SimpleNamespace(readline=lambda: FileIO(0, closefd=False).readline().decode())
        pdb.Pdb(stdin=keys, stdout=sys.__stderr__, skip=["game.*"], nosigint=True).set_trace(sys._getframe(1))

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it without a traceback.
    os.dup2(2, 1)  # Standard output is for the command's result.
    _limit_memory()
    if sys.platform != "win32":
        faulthandler.enable(dumps, all_threads=False)
        faulthandler.register(signal.SIGTERM, dumps, all_threads=False, chain=True)
    sys.dont_write_bytecode = True
    sys.path.append(os.path.dirname(os.path.abspath(path)))  # Last, so that a random.py there hides nothing.
    if may_debug:
        sys.breakpointhook = debug
    seat = BotSeat(debug if may_debug else None)
    with suppress(EOFError, OSError):
        pipe.send_bytes(b"")
        question = pipe.recv_bytes()
        random.seed(question)  # The bot has its own generator, and this one is for the files that it imports.
        while True:
            pipe.send_bytes(seat(question))
            question = pipe.recv_bytes()


def _limit_memory() -> None:
    """Makes an endless list raise MemoryError before the machine swaps. Only Linux enforces the limit."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
