"""The record that defines a lesson."""

from collections.abc import Callable
from enum import IntEnum, StrEnum, auto
from typing import NamedTuple


class TaskKind(StrEnum):
    """What a task asks the learner to do. `course/words/task_words.py` has each kind's usual sentence."""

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
    """How many moves the learner may use."""
    shows: Shows = Shows.TARGETS


class Lesson(NamedTuple):
    """One lesson. Its words are functions, so that they are translated when they are shown."""

    id: str
    title: Callable[[], str]
    icon: str
    """The picture on its card: four rows of four cells, with a space between rows. It uses the letters and
    the star of `boards`, and o for a dot, t for a tinted cell, x for a cross and ? for a question mark."""
    boards: str
    """One 8 by 8 board for each task, side by side. B and R are blue and red stones, b and r are the ringed
    stones that the task is about, * is a starred cell, and digits are the moves that a question is about."""
    tasks: list[TaskSpec]
    sentences: Callable[[], dict[int, str]] = dict
    """The sentences that bring in a new idea, by task number from 1. Others get their kind's usual one."""
    hint: Callable[[], str] | None = None
    """Replaces the usual first hint, in each task of several moves whose kind is in `hint_for`."""
    hint_for: tuple[TaskKind, ...] = (TaskKind.CAPTURE,)
