"""Deals the puzzles out over the days, and has a bot solve them.

A grade's puzzles are split into blocks, and a block always fills the same stretch of a round. So a puzzle
comes back after a round, less a block at the most, however many rounds the list has and across its seam.
"""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import game.territory.content
from game.core.dice import Dice
from game.core.work import finish
from game.territory.daily import HINT, HINTS_A_MOVE, Go, items
from game.territory.puzzles.attempt import PuzzleAttempt
from game.territory.puzzles.catalogue import Catalogue, PuzzleGrade
from game.territory.puzzles.model import Puzzle
from game.territory.puzzles.solver import Solver
from game.territory.rules.board import around, beside, each

ROUND = 146
BLOCKS = 7
SEES = 2
"""Moves of its own that the bot reads ahead."""
GUESSES = 3
"""Wrong ones at a move, after which it takes the hints."""

Triple = tuple[str, ...]
Player = Callable[[PuzzleAttempt], Iterator[int]]
"""Yields its tries at one move, until one is right."""


@cache
def catalogue() -> Catalogue:
    return Catalogue(Path(game.territory.content.__file__).with_name("puzzles.json").read_text("utf-8"))


def hints_only(attempt: PuzzleAttempt) -> Iterator[int]:
    yield from [HINT] * HINTS_A_MOVE
    yield finish(attempt.hint()) or 0


def _nearest_first(puzzle: Puzzle) -> list[int]:
    close = beside(puzzle.targets)
    cells = Dice(puzzle.layout.empty.bit_count(), "guesses").shuffled(each(puzzle.legal()))
    return sorted(cells, key=lambda cell: (not close >> cell & 1, not around(close) >> cell & 1))


def guesser(attempt: PuzzleAttempt) -> Iterator[int]:
    yield from _nearest_first(attempt.puzzle)


def par_bot(attempt: PuzzleAttempt) -> Iterator[int]:
    """Plays what works as far as it can see, and past that guesses from the marks outward."""
    near = attempt.puzzle.within(min(SEES, attempt.puzzle.moves))
    solver = Solver(near)
    cells = sorted(_nearest_first(near), key=lambda cell: not finish(solver.works(near, cell)))
    yield from cells[:GUESSES]
    yield from hints_only(attempt)


def run(plan: str, player: Player = par_bot) -> Go:
    go = Go(items(plan, catalogue()))
    while not go.finished:
        attempt, before = go.at_hand(), go.solved
        assert isinstance(attempt, PuzzleAttempt)
        for choice in player(attempt):
            slips = sum(go.slips)
            go.take(choice)
            if go.solved > before or sum(go.slips) == slips:
                break
    return go


@cache
def slips(id: str, player: Player = par_bot) -> int:
    return run(f"{id} {id} {id}", player).slips[0]


def par(triple: Triple, player: Player = par_bot) -> int:
    return sum(slips(id, player) for id in triple)


def deal(lap: int, earlier: set[Triple]) -> list[Triple]:
    """A round of days. None repeats an earlier one."""
    decks = [Dice(0, "blocks").shuffled(sorted(catalogue().ids(grade=grade))) for grade in PuzzleGrade]
    dice, days = Dice(lap, "puzzles"), list[Triple]()
    for block in range(BLOCKS):
        length = len(range(block, ROUND, BLOCKS))
        hands = [dice.shuffled(deck[block::BLOCKS]) for deck in decks]
        while faulty := [at for at in range(length) if not _suits(tuple(h[at] for h in hands), earlier)]:
            hand, at = dice.pick(hands), dice.pick(faulty)
            other = dice.below(len(hand))
            hand[at], hand[other] = hand[other], hand[at]
        days += [tuple(hand[at] for hand in hands) for at in range(length)]
    return days


def _suits(triple: Triple, earlier: set[Triple]) -> bool:
    """It has more than one theme, and neither guessing nor hints alone make its par."""
    return triple not in earlier and len({id[0] for id in triple}) > 1 and not lazy_winner(triple)


def lazy_winner(triple: Triple) -> str | None:
    return next((lazy.__name__ for lazy in (hints_only, guesser) if par(triple, lazy) <= par(triple)), None)
