"""The types that describe a game of Territory."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from game.core.codec import added
from game.territory.rules import board

MOVES = 30
STAGE_MOVES = 10
LATEST_OPPONENT = 2
FAIR_ADVANCE = 1
"""Red's last move is worth about a point."""
MOST_ADVANCE = 8
NAME_CHARACTERS = 20
ALTERNATIVES = 3
"""The most previewed alternatives that a move records."""


class Colour(IntEnum):
    BLUE = 0
    RED = 1

    @property
    def other(self) -> "Colour":
        return COLOURS[1 - self]

    @property
    def colour(self) -> str:
        return "red" if self else "blue"


COLOURS = (Colour.BLUE, Colour.RED)


class Level(IntEnum):
    BEGINNER = 0
    BASIC = 1
    INTERMEDIATE = 2
    ADVANCED = 3
    EXPERT = 4


class Stage(IntEnum):
    BASIC = 0
    INTERMEDIATE = 1
    ADVANCED = 2


class Reason(IntEnum):
    EXPAND = 1
    BLOCK = 2
    CAPTURE = 3
    PROTECT = 4


class Prediction(IntEnum):
    GAIN = 1
    CAPTURE = 2
    PROTECT = 3
    FALL_BEHIND = 4


@dataclass(frozen=True)
class Setup:
    level: Level = Level.BEGINNER
    two_players: bool = False
    seed: int = 0
    side: Colour = added(Colour.BLUE)
    """The colour of Player 1."""
    free: bool = added(False)
    """In Free play the coach asks no questions and gives no scores."""
    previews: bool = added(True)
    """Whether a question offers alternatives."""
    opponent_version: int = added(1)
    """A key of `bots.opponent.VERSIONS`. A new game is given LATEST_OPPONENT."""
    advance: int = added(0)
    """The points that blue has in advance, between two players. If it is negative, red has them."""
    names: tuple[str, str] = added(("", ""))
    """Player 1's name and Player 2's, in a game by link. Either may be empty."""

    @property
    def alternatives(self) -> int:
        return ALTERNATIVES if self.previews else 0

    @property
    def learners(self) -> tuple[Colour, ...]:
        """The sides that people play, Player 1's first."""
        return (self.side, self.side.other) if self.two_players else (self.side,)

    def swapped(self) -> "Setup":
        """Returns the set-up of a rematch. The fair point stays with blue; others follow their player."""
        advance = self.advance if self.advance == FAIR_ADVANCE else -self.advance
        return replace(self, side=self.side.other, advance=advance)

    def advance_of(self, side: Colour) -> int:
        return max(0, -self.advance if side else self.advance)

    def name_of(self, side: Colour) -> str:
        return self.names[side is not self.side]


@dataclass(frozen=True)
class Move:
    """A stone, with the answers that its player gave and the moves that they previewed first."""

    cell: int
    reason: Reason | None = None
    prediction: Prediction | None = None
    previewed: tuple[int, ...] = ()
    """The other cells that the player previewed, in ascending order."""


class Played(NamedTuple):
    """The event that each move produces."""

    side: Colour
    cell: int
    captured: int


class Score(NamedTuple):
    stones: int
    enclosed: int

    @property
    def total(self) -> int:
        return self.stones + self.enclosed


class Position(NamedTuple):
    """The board after `played` moves, as one side sees it."""

    mine: int
    theirs: int
    played: int

    @property
    def stage(self) -> Stage:
        return Stage(min(self.played // STAGE_MOVES, Stage.ADVANCED))

    @property
    def stones(self) -> int:
        return self.mine | self.theirs

    @property
    def turned(self) -> "Position":
        """The same board as the other side sees it."""
        return Position(self.theirs, self.mine, self.played)

    def legal(self) -> int:
        return board.legal(self.mine, self.theirs) if self.played < MOVES else 0

    def after(self, cell: int) -> "Position":
        """Returns the position after my legal move. The result is still seen from my side."""
        stones = board.place(self.mine, self.theirs, cell)
        assert stones, f"{board.name(cell)} is not a legal move"
        return Position(*stones, self.played + 1)

    def enclosed(self) -> int:
        # The first stone would otherwise enclose the whole board.
        return board.enclosed(self.mine, self.theirs) if self.played > 1 else 0

    def score(self) -> Score:
        return Score(self.mine.bit_count(), self.enclosed().bit_count())

    def lead(self) -> int:
        return self.score().total - self.turned.score().total


@dataclass
class Game:
    setup: Setup
    moves: list[Move]
    boards: list[tuple[int, int]]
    """Blue's and red's stones at the start and after each move."""

    @property
    def to_move(self) -> Colour:
        return COLOURS[len(self.moves) % 2]

    @property
    def turn(self) -> int:
        """The number of the mover's own next move, counted from 1."""
        return len(self.moves) // 2 + 1

    @property
    def position(self) -> Position:
        return self.seen_by(self.to_move)

    @property
    def finished(self) -> bool:
        return not self.position.legal()

    @property
    def computer_to_move(self) -> bool:
        return self.to_move not in self.setup.learners and not self.finished

    @property
    def coached(self) -> bool:
        """Whether the side to move may be asked questions."""
        return self.to_move in self.setup.learners and not self.setup.free

    def seen_by(self, side: Colour, played: int | None = None) -> Position:
        """Returns the board as one side sees it: now, or after `played` moves."""
        played = len(self.moves) if played is None else played
        stones = self.boards[played]
        return Position(stones[side], stones[1 - side], played)

    def points(self, side: Colour, played: int | None = None) -> int:
        """Returns a side's score with its points in advance: now, or after `played` moves."""
        return self.seen_by(side, played).score().total + self.setup.advance_of(side)

    def lead(self, side: Colour) -> int:
        return self.points(side) - self.points(side.other)

    def captured_by(self, index: int) -> int:
        """Returns the stones that the move at this index captured."""
        victim = 1 - index % 2
        return self.boards[index][victim] & ~self.boards[index + 1][victim]

    def until(self, played: int) -> "Game":
        """Returns a copy of the game that stops after `played` moves."""
        return Game(self.setup, self.moves[:played], self.boards[: played + 1])
