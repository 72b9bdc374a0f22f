"""The runner's requests and reports. They hold no sentences, and reach the page as JSON through `codec`."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from game.balls.rules.setup import Setup

SOURCE_CHARACTERS = 100_000


@dataclass(frozen=True)
class BattleRequest:
    """Asks for one battle, in which the bot in `source` plays the player's side."""

    source: str
    setup: Setup
    rival: str | None = None
    """The source of a bot that plays the first enemy."""
    seconds: int = 0
    """The battle stops after this many seconds. 0 means the usual limit."""
    logged: bool = True
    thinking_seconds: int = 0
    """The real time that each bot may take in the whole battle. 0 means no limit."""
    rungs: tuple[int, int] = (0, 0)
    """The built-in rivals that play in place of `source` and of `rival`, where not 0."""


class LogKind(StrEnum):
    """What a line of the log is about. Balls are counted from 0 in figures, and from 1 in words."""

    PRINT = "print"
    SEND = "send"
    """Its figures are the troops, the target, and then each source."""
    BLITZKRIEG = "blitzkrieg"
    AIR_STRIKE = "air-strike"
    """Its figures are the target and the troops that it lost."""
    REFUSED = "refused"
    FULL = "full"
    """The log reached its limit, and ends here."""


@dataclass(frozen=True)
class LogEntry:
    tick: int
    kind: LogKind
    line: int
    """The line of the bot's source, counted from 1, or 0 if there is none."""
    figures: tuple[int, ...] = ()
    text: str = ""
    """What was printed, or the value that an order was refused for."""
    reason: str = ""
    """Why an order was refused: one of the rules' reasons, or a `BadOrder`."""


class BadOrder(StrEnum):
    """Why an order was refused before the rules saw it."""

    SOURCE = "source-not-a-ball"
    NO_SOURCES = "no-sources"
    TARGET = "target-not-a-ball"
    PERCENT = "percent"
    TOO_MANY = "too-many-sends"
    """Its figure is the most sends allowed in a turn."""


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
    """For this kind and the three above it, the figure is the limit that was passed."""
    MEMORY = "memory"
    EXIT = "exit"
    INPUT = "input"
    MODULE = "module"
    """An import failed. The failure's `name` is the module."""
    STUCK = "stuck"
    """A turn took too long. Its figure is the seconds that were allowed."""
    CRASHED = "crashed"
    """The interpreter died."""
    SLOW = "slow"
    """Its turns together took too long. Its figure is the seconds that were allowed."""
    BROKE_OUT = "broke-out"
    """It reached for JavaScript, or gave an answer that the rules would not have let it give."""


class Advice(StrEnum):
    """What an exception most likely means."""

    NONE = ""
    SPELLING = "spelling"
    """The failure's `name` is the most similar name that exists."""
    READ_ONLY = "read-only"
    EMPTY = "empty"
    NO_KEY = "no-key"
    LIST = "list"
    NOTHING = "nothing"
    OUTSIDE = "outside"
    """`view` is used where it was not passed."""
    UNBOUND = "unbound"
    """The failure's `name` is a local variable that has no value yet."""


@dataclass(frozen=True)
class TracebackFrame:
    line: int
    function: str
    code: str


@dataclass(frozen=True)
class BotFailure:
    kind: Failed
    line: int = 0
    """The line to blame, counted from 1, or 0 if there is none."""
    figures: tuple[int, ...] = ()
    error: str = ""
    """Python's own message, such as "NameError: name 'x' is not defined"."""
    advice: Advice = Advice.NONE
    name: str = ""
    frames: tuple[TracebackFrame, ...] = ()
    """Only the frames of the learner's code, outermost first."""
    tick: int = 0
    rival: bool = False
    """Whether it was the bot in the enemy's seat that failed."""


BattleOutcome = Literal["won", "lost", "drawn", "failed"]


@dataclass(frozen=True)
class BattleReport:
    outcome: BattleOutcome
    """The outcome for the player's side. A failure of either bot ends the battle at once."""
    ticks: int
    replay: str
    """The token of an ordinary replay link, which `links.decode` reads."""
    seed: int
    log: tuple[LogEntry, ...] = ()
    """The log of the bot on the player's side."""
    refused: int = 0
    """How many of that bot's orders were refused."""
    failure: BotFailure | None = None
    losses: int = 0
    """How many times that bot lost a ball."""
    lead: int = 0
    """How many more balls that bot held at the end than the first enemy."""


@dataclass(frozen=True)
class TurnReport:
    """What a bot did while it loaded, or in one turn."""

    actions: tuple[int, ...]
    """The bot's orders, packed by `RULES.pack_action`."""
    log: tuple[LogEntry, ...] = ()
    failure: BotFailure | None = None
    refused: int = 0
