"""Finds puzzles in the bots' games. A game gives one at most, so that no two are near copies."""

from bisect import bisect
from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import count

from game.core.dice import Dice
from game.core.work import finish
from game.territory.measure import guessers
from game.territory.measure.candidates import candidates, positions
from game.territory.measure.shapes import shape, whole_board
from game.territory.puzzles.attacks import Attack, captures
from game.territory.puzzles.catalogue import PuzzleGrade, PuzzleRecord
from game.territory.puzzles.model import MOST_MOVES, Book, Puzzle, PuzzleGoal
from game.territory.puzzles.solver import NotSettled, Solver
from game.territory.rules.board import around

WANTED = {
    PuzzleGoal.CAPTURE: (20, 45, 60, 40),
    PuzzleGoal.SAVE: (20, 35, 35, 10),
    PuzzleGoal.ENCLOSE: (35, 45, 25),
    PuzzleGoal.SPOIL: (20, 50, 10),
}
"""How many puzzles of each goal are wanted that take one move, two moves, and so on."""
LETTERS = {PuzzleGoal.CAPTURE: "c", PuzzleGoal.SAVE: "s", PuzzleGoal.ENCLOSE: "e", PuzzleGoal.SPOIL: "p"}
GRADE_LIMITS = (84, 199)
"""The lowest difficulty of a new Medium puzzle, and of a new Hard one."""
MOST_ANSWERS = 2
_LARGEST_BOOK = 40
_QUICK_BUDGET = 20_000


class _Nearby:
    """An attack that plays only near the targets. It rules out candidates quickly, but proves nothing."""

    def __init__(self, aim: Attack) -> None:
        self.reached, self.threat, self.urgent = aim.reached, aim.threat, aim.urgent
        self._possible = aim.possible

    def possible(self, mine: int, theirs: int, moves: int) -> int:
        cells = self._possible(mine, theirs, moves)
        return cells and cells & (around(self.urgent(mine, theirs)) | captures(mine, theirs))


def needs_its_moves(solver: Solver, puzzle: Puzzle) -> bool:
    """Returns whether the puzzle would have other answers, or none, if it allowed one move less."""
    if puzzle.moves == 1:
        return True
    sooner = puzzle.within(puzzle.moves - 1)
    if puzzle.goal.attacks:
        return not finish(solver.solvable(sooner))
    return finish(solver.answers(sooner)) != finish(solver.answers(puzzle))


def _promising(puzzle: Puzzle) -> bool:
    quick = Solver(puzzle, _QUICK_BUDGET)
    quick.aim = _Nearby(quick.aim)
    later = max(puzzle.moves + 1, MOST_MOVES - 1)
    waited = Puzzle(puzzle.goal.opposed, puzzle.moves, puzzle.red, puzzle.blue, puzzle.targets)
    if puzzle.goal.attacks:
        # The first move must be urgent: stones that are lost whoever plays make no puzzle.
        return (
            needs_its_moves(quick, puzzle)
            and finish(quick.solvable(puzzle))
            and finish(quick.solvable(waited.within(later)))
        )
    if not finish(quick.solvable(waited)):
        return False
    answers = finish(quick.answers(puzzle))
    # A rescue must last, and not just put the loss off until the count runs out.
    return (
        0 < answers.bit_count() <= MOST_ANSWERS
        and needs_its_moves(quick, puzzle)
        and finish(quick.answers(puzzle.within(later))) == answers
    )


def _steps(book: Book) -> int:
    return sum(1 + _steps(step.then) for step in book.values())


def _depth(book: Book) -> int:
    return max((1 + _depth(step.then) for step in book.values()), default=0)


def _worth_playing(puzzle: Puzzle, book: Book) -> bool:
    """A puzzle of several moves must last, have few right moves, and not always fall to a lazy recipe."""
    if puzzle.moves == 1:
        return True
    lasts = all(step.then for step in book.values()) and _depth(book) >= min(puzzle.moves, MOST_MOVES - 1)
    chances = (guessers.chance(recipe, puzzle, book) for recipe in guessers.RECIPES.values())
    return lasts and _steps(book) <= _LARGEST_BOOK and max(chances) < 1


def proved(puzzle: Puzzle) -> Book | None:
    """Returns the book of a puzzle that has one or two right first moves and needs all its moves."""
    solver = Solver(puzzle)
    if 0 < finish(solver.answers(puzzle)).bit_count() <= MOST_ANSWERS and needs_its_moves(solver, puzzle):
        return finish(solver.book(puzzle))
    return None


def fingerprints(puzzle: Puzzle, book: Book) -> set[Hashable]:
    """Returns the puzzle's whole board and its local shape. No two puzzles may share either."""
    return {whole_board(puzzle), shape(puzzle, puzzle.targets | sum(1 << cell for cell in book))}


def new_record(id: str, puzzle: Puzzle, book: Book) -> PuzzleRecord:
    """Returns the record of a new puzzle. Its grade depends on its own difficulty, and on no other puzzle."""
    difficulty = guessers.difficulty(puzzle, book)
    return PuzzleRecord(id, puzzle, difficulty, book, list(PuzzleGrade)[bisect(GRADE_LIMITS, difficulty)])


def mine(known: list[PuzzleRecord], seed: int, games: int) -> Iterator[PuzzleRecord]:
    """Yields new puzzles with unused ids, until there are as many as WANTED or the games run out."""
    have = Counter((entry.puzzle.goal, entry.puzzle.moves) for entry in known)
    taken = {key for entry in known for key in fingerprints(entry.puzzle, entry.book)}
    ids = {entry.id for entry in known}
    for number in range(games):
        short = {
            (goal, moves): have[goal, moves] / wanted
            for goal, counts in WANTED.items()
            for moves, wanted in enumerate(counts, 1)
            if have[goal, moves] < wanted
        }
        if not short:
            return
        if found := _first_in_game(seed, number, sorted(short, key=short.__getitem__), taken):
            puzzle, book = found
            id = next(id for at in count(1) if (id := f"{LETTERS[puzzle.goal]}-{at:03}") not in ids)
            ids.add(id)
            have[puzzle.goal, puzzle.moves] += 1
            taken |= fingerprints(puzzle, book)
            yield new_record(id, puzzle, book)


def _first_in_game(
    seed: int, number: int, kinds: list[tuple[PuzzleGoal, int]], taken: set[Hashable]
) -> tuple[Puzzle, Book] | None:
    game, dice = positions(seed, number), Dice(seed, "marks", number)
    for goal, moves in kinds:
        tried = set()
        for puzzle in (puzzle for position in game for puzzle in candidates(position, goal, moves, dice)):
            near = around(around(puzzle.targets))
            if (key := (puzzle.targets, puzzle.blue & near, puzzle.red & near)) in tried:
                continue
            tried.add(key)
            try:
                book = proved(puzzle) if _promising(puzzle) else None
            except NotSettled:
                continue
            if book and _worth_playing(puzzle, book) and not fingerprints(puzzle, book) & taken:
                return puzzle, book
    return None
