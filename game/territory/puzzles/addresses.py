"""The addresses of lessons and puzzles, after `#/territory/`."""

from game.core import links
from game.core.errors import Impossible
from game.territory.puzzles.model import MOST_MOVES, Puzzle
from game.territory.rules.board import ALL

LEARN, PUZZLES, WORK, ANSWERS = "learn", "puzzles", "work", "answers"
POSITION, SET = "position", "set"


def of_lesson(lesson: str) -> str:
    return f"{LEARN}/{lesson}"


def of_puzzle(puzzle: Puzzle) -> str:
    return f"{PUZZLES}/{POSITION}/{links.pack(puzzle)}"


def read_puzzle(token: str) -> Puzzle:
    """Returns the position in a token, or raises BadData. `course.flaws` checks that it makes sense."""
    return possible(links.unpack(Puzzle, token))


def possible(puzzle: Puzzle) -> Puzzle:
    if not 1 <= puzzle.moves <= MOST_MOVES:
        raise Impossible("moves")
    if puzzle.blue & puzzle.red or (puzzle.blue | puzzle.red | puzzle.targets) & ~ALL:
        raise Impossible("board")
    return puzzle
