"""The runner's requests and reports. They hold no sentences, and reach the page as JSON through `codec`."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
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
    """The kinds of slip. `words.advice` has the sentence for each, which shows what its names are."""

    NONE = ""
    # Python cannot read the code.
    LOOK_ALIKE = auto()
    FENCE = auto()
    TABS = auto()
    EMPTY_BLOCK = auto()
    FURTHER = auto()
    FIRST_LINE = auto()
    TOO_FAR_LEFT = auto()
    TOO_FAR_RIGHT = auto()
    LINE_UP = auto()
    MARGIN = auto()
    QUOTE = auto()
    UNCLOSED = auto()
    WRONG_BRACKET = auto()
    UNOPENED = auto()
    COLON = auto()
    EXTRA_COLON = auto()
    COMMA = auto()
    HALF_COMPARISON = auto()
    HEADER = auto()
    REPLACE = auto()
    # A name is wrong.
    SPELLING = auto()
    TWO_SPELLINGS = auto()
    UNDEFINED = auto()
    TOO_EARLY = auto()
    UNBOUND = auto()
    GLOBAL = auto()
    UNQUOTED = auto()
    IMPORT = auto()
    NESTED = auto()
    OUTSIDE = auto()
    NOT_PASSED = auto()
    OF_BALL = auto()
    OF_VIEW = auto()
    OWN_FUNCTION = auto()
    MEMBERS = auto()
    LENGTH = auto()
    # A value is wrong.
    READ_ONLY = auto()
    EMPTY = auto()
    NO_ITEM = auto()
    LIST = auto()
    LIST_NOT_NUMBER = auto()
    NOT_LIST = auto()
    NOT_NUMBER = auto()
    TEXT = auto()
    JOINED = auto()
    NO_KEY = auto()
    KEY_CALLED = auto()
    NOT_FUNCTION = auto()
    NOT_CALLED = auto()
    SQUARE = auto()
    ROUND = auto()
    CALL_LIKE = auto()
    ARGUMENTS = auto()
    NO_PARAMETER = auto()
    SEVERAL_VALUES = auto()
    NOTHING = auto()
    NO_RETURN = auto()
    DROPPED = auto()
    UNPACK = auto()
    RETURN_SKIPPED = auto()
    RETURN_IN_LOOP = auto()
    # The code runs, but does not do what was meant.
    ENDLESS_SEND = auto()
    TWICE = auto()
    UNUSED = auto()
    NEVER_EQUAL = auto()


@dataclass(frozen=True)
class Slip:
    """What most likely went wrong in a bot's code."""

    advice: Advice = Advice.NONE
    line: int = 0
    """The line to change, which need not be the one at which the bot stopped."""
    names: tuple[str, ...] = ()
    """The pieces of Python that the advice quotes."""
    other_line: int = 0


@dataclass(frozen=True)
class TracebackFrame:
    line: int
    function: str
    code: str


@dataclass(frozen=True)
class BotFailure:
    kind: Failed
    line: int = 0
    """The line at which it stopped, counted from 1, or 0 if there is none."""
    figures: tuple[int, ...] = ()
    error: str = ""
    """Python's own message, such as "NameError: name 'x' is not defined"."""
    slip: Slip = field(default_factory=Slip)
    name: str = ""
    frames: tuple[TracebackFrame, ...] = ()
    """Only the frames of the learner's code, outermost first."""
    tick: int = 0
    rival: bool = False
    """Whether it was the bot in the enemy's seat that failed."""

    @property
    def marked(self) -> int:
        """The line to change, as far as that is known."""
        return self.slip.line or self.line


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
