"""The record that defines a lesson."""

from collections.abc import Callable
from enum import IntEnum, StrEnum, auto
from typing import NamedTuple


class TaskKind(StrEnum):
    """What a task asks the learner to do. `course.worksheets.Item.begin` chooses what judges each kind."""

    CAPTURE = auto()
    SAVE = auto()
    ENCLOSE = auto()
    SPOIL = auto()
    CHASE = auto()
    ATARI = auto()
    CONNECT = auto()
    CUT = auto()
    INTRUDE = auto()
    FIND_LIBERTIES = auto()
    FIND_ATARI = auto()
    FIND_GROUP = auto()
    FIND_ILLEGAL = auto()
    FIND_TERRITORY = auto()
    FIND_INTRUDERS = auto()
    REASON = auto()
    PREDICTION = auto()


class Shows(IntEnum):
    """What the board marks before the learner asks for a hint."""

    NOTHING = 0
    TARGETS = 1
    LIBERTIES = 2


class TaskSpec(NamedTuple):
    ask: TaskKind
    moves: int = 1
    shows: Shows = Shows.TARGETS


class Lesson(NamedTuple):
    """One lesson. Its words are functions, so that they are translated when they are shown."""

    id: str
    title: Callable[[], str]
    icon: str
    """A picture of four rows, in the letters that `course.page.sections` lists."""
    boards: str
    """One board for each task, side by side. B and R are stones, b and r are marked stones, * is a marked
    cell, and digits are the moves that a question is about."""
    tasks: list[TaskSpec]
    sentences: Callable[[], dict[int, str]] = dict
    """The sentences that bring in a new idea, by task number. Other tasks get their kind's usual one."""
    hint: Callable[[], str] | None = None
    """The first hint for tasks that take several moves and whose kind is in `hint_for`."""
    hint_for: tuple[TaskKind, ...] = (TaskKind.CAPTURE,)
