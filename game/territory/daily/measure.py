"""Deals the puzzles out over the days, and has a bot solve them.

The days come in rounds. Each grade's puzzles are split into blocks, and a block always fills the same three
weeks of a round. So a puzzle does not come again within 126 days, even when the list starts over.
"""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import game.territory.content
from game.core import links
from game.core.daily import DailyBots
from game.core.dice import Dice
from game.core.work import finish
from game.territory.daily import HINT, HINTS_PER_MOVE, PuzzleRun, items
from game.territory.puzzles.attempt import PuzzleAttempt
from game.territory.puzzles.catalogue import Catalogue, PuzzleGrade
from game.territory.puzzles.model import Puzzle
from game.territory.puzzles.solver import Solver
from game.territory.rules.board import around, beside, each

ROUND = 146
BLOCKS = 7
LAST_DEALT = {"c": 165, "e": 105, "p": 80, "s": 100}
"""The last puzzle of each theme that is dealt. Dealing a newer one would move others to another block."""
LOOKAHEAD = 2
"""How many of its own moves the bot reads ahead."""
GUESSES = 3
"""How many wrong guesses the bot makes at one move before it takes the hints."""

Triple = tuple[str, ...]
PuzzleBot = Callable[[PuzzleAttempt], Iterator[int]]
"""A bot. It yields its tries at one move, and is stopped when one is right."""


@cache
def catalogue() -> Catalogue:
    return Catalogue(Path(game.territory.content.__file__).with_name("puzzles.json").read_text("utf-8"))


def hints_only(attempt: PuzzleAttempt) -> Iterator[int]:
    yield from [HINT] * HINTS_PER_MOVE
    yield finish(attempt.hint()) or 0


def _nearest_first(puzzle: Puzzle) -> list[int]:
    close = beside(puzzle.targets)
    cells = Dice(puzzle.layout.empty.bit_count(), "guesses").shuffled(each(puzzle.legal()))
    return sorted(cells, key=lambda cell: (not close >> cell & 1, not around(close) >> cell & 1))


def guesser(attempt: PuzzleAttempt) -> Iterator[int]:
    yield from _nearest_first(attempt.puzzle)


def par_bot(attempt: PuzzleAttempt) -> Iterator[int]:
    """Tries first the moves that work as far as it reads ahead, and then those nearest the marked cells."""
    near = attempt.puzzle.within(min(LOOKAHEAD, attempt.puzzle.moves))
    solver = Solver(near)
    cells = sorted(_nearest_first(near), key=lambda cell: not finish(solver.works(near, cell)))
    yield from cells[:GUESSES]
    yield from hints_only(attempt)


def solve(plan: str, player: PuzzleBot = par_bot) -> PuzzleRun:
    run = PuzzleRun(items(plan, catalogue()))
    while not run.finished:
        attempt, before = run.current_exercise(), run.solved
        assert isinstance(attempt, PuzzleAttempt)
        for choice in player(attempt):
            earlier = sum(run.mistakes)
            run.take(choice)
            if run.solved > before or sum(run.mistakes) == earlier:
                break
    return run


@cache
def mistakes(id: str, player: PuzzleBot = par_bot) -> int:
    return solve(f"{id} {id} {id}", player).mistakes[0]


def par(triple: Triple, player: PuzzleBot = par_bot) -> int:
    return sum(mistakes(id, player) for id in triple)


@cache
def deal(lap: int, earlier: frozenset[Triple]) -> list[Triple]:
    """Returns the puzzles of one round of days. No day has the same three as an earlier day."""
    dealt = {f"{theme}-{number + 1:03}" for theme, last in LAST_DEALT.items() for number in range(last)}
    decks = [Dice(0, "blocks").shuffled(sorted(dealt & {*catalogue().ids(grade=one)})) for one in PuzzleGrade]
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


def _suits(triple: Triple, earlier: frozenset[Triple]) -> bool:
    """Whether the three are new, have more than one theme, and need more than guesses or hints for par."""
    return triple not in earlier and len({id[0] for id in triple}) > 1 and not lazy_winner(triple)


def lazy_winner(triple: Triple) -> str | None:
    return next((lazy.__name__ for lazy in (hints_only, guesser) if par(triple, lazy) <= par(triple)), None)


def _new_day(earlier: list[str]) -> tuple[Triple, int]:
    lap, place = divmod(len(earlier), ROUND)
    triple = deal(lap, frozenset(tuple(plan.split()) for plan in earlier[: lap * ROUND]))[place]
    return triple, par(triple)


BOTS = DailyBots(
    new_day=_new_day,
    par_replay=lambda challenge: links.pack(solve(challenge.plan).tries),
    lazy_winner=lambda challenge, _: lazy_winner(tuple(challenge.plan.split())),
    length_step=ROUND,
)
