"""The messages between the referee and a bot's own Python. A bot can forge an answer, so each is checked."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby

from game.balls.rules.actions import Send, unpack_action
from game.balls.rules.setup import Setup
from game.balls.rules.state import PLAYER, Side, State
from game.core import codec
from game.core.errors import BadData, Impossible
from game.core.work import Work
from game.lab.api import SENDS_A_TURN
from game.lab.isolation import TURN_SECONDS
from game.lab.log import shortened
from game.lab.reports import BotFailure, Failed, LogEntry, TracebackFrame, TurnReport

QUIET = TurnReport(())
"""A turn with no order and nothing to tell. Its answer is empty."""
BETWEEN_TURNS = b"\0"
"""Separates the turns in one answer. JSON never contains it."""

_ENTRIES_A_LINE = 20
_LINE_BYTES = 200_000
_MOST_ORDERS = SENDS_A_TURN + 2
_STOPPED = re.compile(rb"!(stuck|memory|crashed|broke-out)\n")
_DUMPED_FRAME = re.compile(r'File "<(?:bot|rival)>", line (\d{1,6}) in (\S{1,100})')


@dataclass(frozen=True)
class SeatRequest:
    """Loads a bot to play one side of a new game."""

    source: str
    setup: Setup
    side: Side
    logged: bool


@dataclass(frozen=True)
class TurnRequest:
    """Asks for a turn in this position of a game against a person."""

    state: State


@dataclass(frozen=True)
class WorkerRequest:
    asked: SeatRequest | TurnRequest


def written(turn: TurnReport) -> bytes:
    """Returns the answer as lines of JSON. The log is split up, so that the page can read it in slices."""
    if turn == QUIET:
        return b""
    lines = [turn.log[at : at + _ENTRIES_A_LINE] for at in range(0, len(turn.log), _ENTRIES_A_LINE)]
    return "\n".join(map(codec.dumps, [replace(turn, log=()), *lines])).encode()


def stopped(kind: Failed, dump: bytes = b"") -> bytes:
    """Returns the answer for a Python that was stopped from outside. www/bot-worker.js writes these too.

    `dump` is the traceback that Python's `faulthandler` writes.
    """
    return f"!{kind}\n".encode() + dump


def read_turn(data: bytes, source: str, side: Side, tick: int) -> Work[TurnReport]:
    """Reads a bot's answer. One that no honest bot could give is read as its failure."""
    if not data:
        return QUIET
    turn = TurnReport((), failure=BotFailure(Failed.BROKE_OUT))
    if found := _STOPPED.match(data):
        turn = TurnReport((), failure=_dumped(Failed(found[1].decode()), data[:_LINE_BYTES], source))
    else:
        with suppress(BadData):
            turn = _checked((yield from _read(data)), side)
    if turn.failure:
        return replace(turn, failure=replace(turn.failure, tick=tick, rival=side is not PLAYER))
    return turn


def _checked(turn: TurnReport, side: Side) -> TurnReport:
    if len(turn.actions) > _MOST_ORDERS or min((turn.refused, *turn.actions)) < 0:
        raise Impossible("action")
    orders = [*map(unpack_action, turn.actions)]
    if any(order.side is not side for order in orders):
        raise Impossible("side")
    if sum(isinstance(order, Send) for order in orders) > SENDS_A_TURN:
        raise Impossible("sends")
    return turn


def _dumped(kind: Failed, dump: bytes, source: str) -> BotFailure:
    lines = re.split(r"\r\n?|\n", source)
    places = _DUMPED_FRAME.findall(dump.decode(errors="replace"))[:10]  # The innermost comes first.
    frames = tuple(
        TracebackFrame(int(line), function, shortened(lines[int(line) - 1].strip()))
        for (line, function), _ in groupby(reversed(places))
        if 0 < int(line) <= len(lines)
    )
    figures = (TURN_SECONDS,) if kind is Failed.STUCK else ()
    return BotFailure(kind, frames[-1].line if frames else 0, figures, frames=frames)


def _read(data: bytes) -> Work[TurnReport]:
    head, *lines = data.split(b"\n")
    turn, log = codec.read(TurnReport, _parsed(head)), list[LogEntry]()
    for line in lines:
        yield
        log += codec.read(tuple[LogEntry, ...], _parsed(line))
    return replace(turn, log=tuple(log)) if log else turn


def _parsed(line: bytes) -> object:
    if len(line) > _LINE_BYTES:
        raise Impossible("answer")
    return codec.parse(line.decode(errors="replace"))
