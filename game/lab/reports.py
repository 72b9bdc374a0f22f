"""What the runner is asked, and what it answers: kinds and figures that cross to the page through `codec`."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from game.balls.rules.setup import Setup

SOURCE_CHARACTERS = 100_000


@dataclass(frozen=True)
class Request:
    """One battle, with `source` in the player's seat."""

    source: str
    setup: Setup
    rival: str | None = None
    """The source of a bot that takes the first enemy's seat."""
    seconds: int = 0
    """When the battle is called off; 0 for the usual limit."""
    logged: bool = True


class LogKind(StrEnum):
    """What a line of the log is about. Balls are counted from 0 in figures, and from 1 in words."""

    PRINT = "print"
    SEND = "send"
    """The troops, the target, and each source."""
    BLITZKRIEG = "blitzkrieg"
    AIR_STRIKE = "air-strike"
    """The target, and the troops that it lost."""
    REFUSED = "refused"
    FULL = "full"
    """The log ends here."""


@dataclass(frozen=True)
class LogEntry:
    tick: int
    kind: LogKind
    line: int
    """Of the bot's source, from 1; 0 if there is none."""
    figures: tuple[int, ...] = ()
    text: str = ""
    """What was printed, or the value that an order was refused for."""
    reason: str = ""
    """Of a refusal: one of the rules' `Refusal`, or a `Slip`."""


class BadOrder(StrEnum):
    """Why an order was refused before the rules saw it."""

    SOURCE = "source-not-a-ball"
    NO_SOURCES = "no-sources"
    TARGET = "target-not-a-ball"
    PERCENT = "percent"
    TOO_MANY = "too-many-sends"
    """The most in a turn."""


class Failed(StrEnum):
    SYNTAX = "syntax"
    ERROR = "error"
    NO_TURN = "no-turn"
    BAD_TURN = "bad-turn"
    """`turn` cannot be called with a view, or calling it would not run it."""
    STEPS = "steps"
    RECURSION = "recursion"
    PRINTS = "prints"
    TOO_LONG = "too-long"
    """The figure of these four is the limit."""
    MEMORY = "memory"
    EXIT = "exit"
    INPUT = "input"
    MODULE = "module"
    """`name` is the module."""
    STUCK = "stuck"
    """From outside: a turn did not end, and its interpreter was ended. The seconds that it was given."""
    CRASHED = "crashed"
    """From outside: the interpreter died."""


class Advice(StrEnum):
    """What an exception most likely means."""

    NONE = ""
    SPELLING = "spelling"
    """`name` is the nearest that exists."""
    READ_ONLY = "read-only"
    EMPTY = "empty"
    NO_KEY = "no-key"
    LIST = "list"
    NOTHING = "nothing"
    OUTSIDE = "outside"
    """`view` is used where it was not passed."""
    UNBOUND = "unbound"
    """`name` is a local variable with no value yet."""


@dataclass(frozen=True)
class TracebackFrame:
    line: int
    function: str
    code: str


@dataclass(frozen=True)
class BotFailure:
    kind: Failed
    line: int = 0
    """From 1; 0 if no line is to blame."""
    figures: tuple[int, ...] = ()
    error: str = ""
    """As Python words it: "NameError: name 'x' is not defined"."""
    advice: Advice = Advice.NONE
    name: str = ""
    frames: tuple[TracebackFrame, ...] = ()
    """The learner's only, outermost first."""
    tick: int = 0
    rival: bool = False
    """Whether it was the bot in the enemy's seat that failed."""


BattleOutcome = Literal["won", "lost", "drawn", "failed"]


@dataclass(frozen=True)
class BattleReport:
    outcome: BattleOutcome
    """For the player's seat. A failure of either bot ends the battle where it stands."""
    ticks: int
    replay: str
    """An ordinary replay's token: `links.decode` gives its record."""
    seed: int
    log: tuple[LogEntry, ...] = ()
    """Of the bot in the player's seat."""
    refused: int = 0
    """How many of its orders were."""
    failure: BotFailure | None = None
    losses: int = 0
    """How many times it lost a ball."""


@dataclass(frozen=True)
class TurnReport:
    """One turn of a bot that plays against a person."""

    actions: tuple[int, ...]
    """As `RULES.pack_action` writes them."""
    log: tuple[LogEntry, ...] = ()
    failure: BotFailure | None = None
