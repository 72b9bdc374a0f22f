"""Decides which moves are allowed, and applies them."""

from enum import StrEnum, auto

from game.core import names
from game.core.dice import SEEDS
from game.core.errors import Impossible, NewerData
from game.core.facts import Fact
from game.territory.rules import board
from game.territory.rules.model import (
    LATEST_OPPONENT,
    MOST_ADVANCE,
    NAME_CHARACTERS,
    Colour,
    Game,
    Move,
    Played,
    Position,
    Setup,
)

DECISION_TURNS = (1, 2, 3, 6, 9, 12, 15)
PREDICTION_TURNS = (1, 2, 3, 6, 9, 12)


class MoveRefusal(StrEnum):
    GAME_OVER = auto()
    OFF_BOARD = auto()
    OCCUPIED = auto()  # Its figure is the cell.
    NO_LIBERTY = auto()  # Its figure is the cell.
    COMPUTERS_TURN = auto()
    NEEDS_REASON = auto()
    NEEDS_PREDICTION = auto()
    NOT_ASKED = auto()
    BAD_ALTERNATIVES = auto()


class GamePhase(StrEnum):
    PLAYING = "playing"  # Its figure is the number of moves played.
    FINISHED = "finished"  # Its figures are blue's score and red's.


def start(setup: Setup) -> Game:
    return Game(setup, [], [(0, 0)])


def illegal(position: Position, cell: int) -> Fact | None:
    """Returns why the side to move may not put a stone there, or None if it may."""
    allowed = position.legal()
    if not allowed:
        return Fact(MoveRefusal.GAME_OVER)
    if not 0 <= cell < board.CELLS:
        return Fact(MoveRefusal.OFF_BOARD)
    if position.stones >> cell & 1:
        return Fact(MoveRefusal.OCCUPIED, (cell,))
    if not allowed >> cell & 1:
        return Fact(MoveRefusal.NO_LIBERTY, (cell,))
    return None


def needs_reason(game: Game, cell: int) -> bool:
    """Returns whether the player must give a reason for this legal move."""
    position = game.position
    captures = position.after(cell).theirs != position.theirs
    return game.coached and (game.turn in DECISION_TURNS or captures)


def needs_prediction(game: Game) -> bool:
    return game.coached and game.turn in PREDICTION_TURNS


def refusal(game: Game, move: Move) -> Fact | None:
    if why := illegal(game.position, move.cell):
        return why
    if not game.coached:
        return None if move == Move(move.cell) else Fact(MoveRefusal.NOT_ASKED)
    if move.reason is None and needs_reason(game, move.cell):
        return Fact(MoveRefusal.NEEDS_REASON)
    if move.prediction is None and needs_prediction(game):
        return Fact(MoveRefusal.NEEDS_PREDICTION)
    if move.prediction is not None and not needs_prediction(game):
        return Fact(MoveRefusal.NOT_ASKED)
    others = set(board.each(game.position.legal())) - {move.cell}
    if move.previewed != tuple(sorted(others.intersection(move.previewed)))[: game.setup.alternatives]:
        return Fact(MoveRefusal.BAD_ALTERNATIVES)
    return None


def refusal_to_person(game: Game, move: Move) -> Fact | None:
    """Like `refusal`, but also stops a person from making the computer's move."""
    return Fact(MoveRefusal.COMPUTERS_TURN) if game.computer_to_move else refusal(game, move)


def apply(game: Game, move: Move) -> list[Played]:
    side = game.to_move
    mine, theirs, played = game.position.after(move.cell)
    game.moves.append(move)
    game.boards.append((mine, theirs) if side is Colour.BLUE else (theirs, mine))
    return [Played(side, move.cell, game.captured_by(played - 1))]


def check(game: Game) -> None:
    """Raises Impossible unless playing the game's moves again gives the same boards."""
    check_setup(game.setup)
    again = start(game.setup)
    for move in game.moves:
        if refusal(again, move):
            raise Impossible("moves")
        apply(again, move)
    if again.boards != game.boards:
        raise Impossible("boards")


def check_setup(setup: Setup) -> None:
    if not 0 <= setup.seed < SEEDS:
        raise Impossible("seed")
    if abs(setup.advance) > MOST_ADVANCE * setup.two_players:
        raise Impossible("advance")
    longest = NAME_CHARACTERS if setup.two_players and setup.free else 0
    if any(name != names.tidy(name)[:longest] for name in setup.names):
        raise Impossible("names")
    if not 1 <= setup.opponent_version <= LATEST_OPPONENT:
        raise NewerData


def standing(game: Game) -> Fact:
    if not game.finished:
        return Fact(GamePhase.PLAYING, (len(game.moves),))
    return Fact(GamePhase.FINISHED, tuple(map(game.points, Colour)))
