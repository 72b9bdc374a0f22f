"""The messages between the page and its worker. The page checks every answer before it uses it."""

from dataclasses import dataclass, replace
from typing import TypeVar

from game.balls.rules.actions import unpack_action
from game.balls.rules.state import State
from game.core import codec, links, setups
from game.core.errors import Impossible
from game.core.session import Record
from game.core.work import Work
from game.lab.reports import BattleReport, BattleRequest, LogEntry, TurnReport

Answer = TypeVar("Answer", BattleReport, TurnReport)

_ENTRIES_A_LINE = 20
_LINE_BYTES = 200_000


@dataclass(frozen=True)
class TurnRequest:
    """Asks the bot that plays against a person for a turn."""

    state: State
    source: str | None = None
    """The source of a bot to load first, or None to ask the bot that is already loaded."""


@dataclass(frozen=True)
class WorkerRequest:
    asked: BattleRequest | TurnRequest


def written(answer: BattleReport | TurnReport) -> str:
    """Returns the answer as lines of JSON. The log is split up, so that the page can read it in slices."""
    lines = [answer.log[at : at + _ENTRIES_A_LINE] for at in range(0, len(answer.log), _ENTRIES_A_LINE)]
    return "\n".join(map(codec.dumps, [replace(answer, log=()), *lines]))


def read_battle(data: bytes, request: BattleRequest) -> Work[BattleReport]:
    """Reads the worker's report. Raises BadData unless it is a battle of the set-up that was requested."""
    battle = yield from _read(BattleReport, data)
    record = links.decode(battle.replay)
    asked = ("balls", setups.pack(request.setup), battle.ticks)
    if battle.seed != request.setup.seed:
        raise Impossible("seed")
    if not isinstance(record, Record) or (record.game, record.setup, record.ticks) != asked:
        raise Impossible("battle")
    return battle


def read_turn(data: bytes, state: State) -> Work[TurnReport]:
    """Reads the worker's report of a turn. Raises BadData if it has an order for another side."""
    turn = yield from _read(TurnReport, data)
    if any(action < 0 or unpack_action(action).side is not state.enemies[0] for action in turn.actions):
        raise Impossible("action")
    return turn


def _read(kind: type[Answer], data: bytes) -> Work[Answer]:
    head, *lines = data.split(b"\n")
    answer, log = codec.read(kind, _parsed(head)), list[LogEntry]()
    for line in lines:
        yield
        log += codec.read(tuple[LogEntry, ...], _parsed(line))
    return replace(answer, log=tuple(log))


def _parsed(line: bytes) -> object:
    if len(line) > _LINE_BYTES:
        raise Impossible("answer")
    return codec.parse(line.decode(errors="replace"))
