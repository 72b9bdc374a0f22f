"""Runs a learner's source within limits. They catch mistakes: malice is left to the referee."""

import builtins
import io
import random
import sys
from collections.abc import Callable
from inspect import isasyncgenfunction, iscoroutinefunction, isgeneratorfunction, signature
from types import FrameType, ModuleType
from typing import Any, NoReturn

from game.lab.api import View
from game.lab.counting import STEP, counted
from game.lab.failures import Halt, failure_of, without_turn
from game.lab.log import BotLog
from game.lab.reports import SOURCE_CHARACTERS, Advice, BotFailure, Failed, LogKind, Slip

STEPS_A_TURN = 1_000_000
WATCHED_STEPS = 2_000
DEEPEST_CALLS = 200
"""This is far below the depth at which recursion crashes Pyodide instead of raising an error."""
LINES_A_TURN = 1_000
CHARACTERS_A_TURN = 100_000
RESERVE_BYTES = 4_000_000
"""This memory is freed when a bot fails, so that there is room to report a MemoryError."""


class Program:
    """One bot in one battle. Its globals last from turn to turn, until the battle ends."""

    def __init__(
        self,
        source: str,
        name: str,
        generator: random.Random,
        log: BotLog,
        debugger: Callable[..., object] | None = None,
    ) -> None:
        self._source, self._filename = source.removeprefix("\ufeff"), f"<{name}>"
        self._random = _random_module(generator)
        self._output = _Output(log, self.line, lambda: self._halt(Failed.PRINTS, LINES_A_TURN))
        self._reserve = [bytes(RESERVE_BYTES)]
        self._steps = 0
        self._halted: Halt | None = None
        self._suspect: tuple[tuple[int, int], Halt] | None = None
        self._module = ModuleType(f"__{name}__")
        own = {
            STEP: self._step,
            "__import__": self._import,
            "input": lambda *_: self._halt(Failed.INPUT),
            "breakpoint": debugger or (lambda *_: self._halt(Failed.INPUT)),
            "exit": sys.exit,
            "quit": sys.exit,
        }
        vars(self._module)["__builtins__"] = vars(builtins) | own

    def load(self) -> BotFailure | None:
        """Runs the file's top level."""
        if len(self._source) > SOURCE_CHARACTERS:
            return BotFailure(Failed.TOO_LONG, figures=(SOURCE_CHARACTERS,))
        sys.modules[self._module.__name__] = self._module  # `dataclasses` looks for it there.
        names = vars(self._module)
        if failure := self._run(lambda: exec(counted(self._source, self._filename), names)):
            return failure
        if not callable(turn := names.get("turn")):
            return without_turn(self._source)
        if not _takes_a_view(turn):
            line = getattr(getattr(turn, "__code__", None), "co_firstlineno", 0)
            slip = Slip(Advice.HEADER, line, ("def turn(view):",)) if _is_plain(turn) else Slip()
            return BotFailure(Failed.BAD_TURN, line, slip=slip)
        return None

    def turn(self, view: View) -> BotFailure | None:
        return self._run(lambda: self._module.turn(view))

    def close(self) -> None:
        """Gives back the bot's memory."""
        sys.modules.pop(self._module.__name__, None)
        vars(self._module).clear()

    def line(self) -> int:
        """Returns the line of the bot's source that is running, or 0 if none is."""
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename != self._filename:
            frame = frame.f_back
        return frame.f_lineno if frame else 0

    def _run(self, call: Callable[[], object]) -> BotFailure | None:
        self._steps, self._suspect = STEPS_A_TURN, None
        streams, limit = (sys.stdout, sys.stderr), sys.getrecursionlimit()
        sys.stdout = sys.stderr = self._output
        sys.setrecursionlimit(_depth() + DEEPEST_CALLS)
        try:
            try:
                call()
            finally:
                sys.setrecursionlimit(limit)
            if self._halted:  # The bot caught the Halt and returned.
                raise self._halted
        except BaseException as error:
            self._reserve.clear()
            return failure_of(self._halted or error, self._source, self._filename, DEEPEST_CALLS)
        finally:
            self._output.end_turn()
            sys.stdout, sys.stderr = streams
        return None

    def _step(self) -> bool:
        self._steps -= 1
        return self._steps >= WATCHED_STEPS or self._watched_step()

    def _watched_step(self) -> bool:
        """Counts one of the last steps, and blames the outermost loop that is still repeating."""
        if not self._halted:
            place = _depth(), self.line()
            if not self._suspect or place < self._suspect[0]:
                self._suspect = place, Halt(Failed.STEPS, (STEPS_A_TURN,), sys._getframe())
            if self._steps >= 0:
                return True
            self._halted = self._suspect[1]
        raise self._halted

    def _halt(self, kind: Failed, *figures: int) -> NoReturn:
        self._steps = 0
        self._halted = self._halted or Halt(kind, figures, sys._getframe())
        raise self._halted

    def _import(self, name: str, *details: Any, **named: Any) -> ModuleType:
        return self._random if name == "random" else __import__(name, *details, **named)


class _Output(io.TextIOBase):
    """Replaces stdout and stderr while the bot runs, and logs what is written line by line."""

    def __init__(self, log: BotLog, line: Callable[[], int], flooded: Callable[[], NoReturn]) -> None:
        self._log, self._line, self._flooded = log, line, flooded
        self._begun, self._begun_at = "", 0
        self._lines = self._characters = 0

    def write(self, text: str) -> int:
        self._lines += text.count("\n")
        self._characters += len(text)
        if self._lines > LINES_A_TURN or self._characters > CHARACTERS_A_TURN:
            self._flooded()
        if self._log.open:
            self._begun_at = self._line()
            *whole, self._begun = (self._begun + text).split("\n")
            for line in whole:
                self._log.add(LogKind.PRINT, self._begun_at, text=line)
        return len(text)

    def end_turn(self) -> None:
        if self._begun:
            self._log.add(LogKind.PRINT, self._begun_at, text=self._begun)
        self._begun, self._lines, self._characters = "", 0, 0


def _random_module(generator: random.Random) -> ModuleType:
    """Returns a copy of the `random` module whose functions use this bot's own seeded generator."""
    module = ModuleType("random")
    for name in random.__all__:
        setattr(module, name, getattr(generator, name, None) or getattr(random, name))
    return module


def _takes_a_view(turn: Callable[..., object]) -> bool:
    try:
        signature(turn).bind(None)
    except (TypeError, ValueError):
        return False
    return _is_plain(turn)


def _is_plain(turn: Callable[..., object]) -> bool:
    return not (iscoroutinefunction(turn) or isgeneratorfunction(turn) or isasyncgenfunction(turn))


def _depth() -> int:
    depth, frame = 0, sys._getframe().f_back
    while frame:
        depth, frame = depth + 1, frame.f_back
    return depth
