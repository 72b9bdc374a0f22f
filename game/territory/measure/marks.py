"""Measures the coach's marks against a search that is much deeper than the coach's own."""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from game.core.dice import SEEDS, Dice
from game.core.work import finish
from game.territory.bots import evaluation
from game.territory.bots.evaluation import Evaluation
from game.territory.bots.search_2 import Lookahead
from game.territory.coach import quality
from game.territory.measure import ladder, learners
from game.territory.rules import board
from game.territory.rules.model import MOVES, Level, Position, Setup

DEPTH = 6
"""How many moves the search looks ahead after each legal move."""
WIDTH = 5
JUDGES: tuple[Evaluation, ...] = (evaluation.evaluate, evaluation.evaluate_2)
"""The deep search alternates between these, so that it does not always miss what one of them misses."""
CLEARLY_WORSE = evaluation.POINT


class DeepVerdict(NamedTuple):
    best: list[int]
    poor: list[int]
    """The moves that are at least a point worse than the best."""


class MarksResult(NamedTuple):
    positions: int
    unsound: int
    """The positions in which the coach calls every best move unsound."""
    docked: int
    """The positions in which no best move gets the marks that earn full points."""
    poor: int
    poor_but_sound: int


def middle_games(count: int, seed: int) -> Iterator[Position]:
    """Yields a position from moves 11 to 20 of each of some games between the middle levels."""
    for number in range(count):
        dice = Dice(seed, "marks", number)
        blue, red = (Level(dice.between(Level.BASIC, Level.ADVANCED)) for _ in range(2))
        game = learners.stones_only(ladder.level(blue), Setup(red, seed=dice.below(SEEDS - 1)))
        yield game.until(dice.between(10, 19)).position


def deep_verdict(position: Position, evaluate: Evaluation) -> DeepVerdict:
    search, left = Lookahead(evaluate, WIDTH), MOVES - position.played - 1
    afters = {cell: position.after(cell).turned[:2] for cell in board.each(position.legal())}
    worths: dict[int, int] = {}
    for cell in sorted(afters, key=lambda cell: search.glance(*afters[cell], left)):
        high = CLEARLY_WORSE - max(worths.values()) if worths else 100 * CLEARLY_WORSE
        worths[cell] = -finish(search.value(*afters[cell], left, DEPTH, high=high))
    top = max(worths.values())
    return DeepVerdict(
        [cell for cell in worths if worths[cell] == top],
        [cell for cell in worths if worths[cell] <= top - CLEARLY_WORSE],
    )


def measure(count: int, seed: int) -> MarksResult:
    best, poor = [], []
    for position, evaluate in zip(middle_games(count, seed), cycle(JUDGES)):
        verdict = deep_verdict(position, evaluate)
        best.append(max(finish(quality.grade(position, cell)).marks for cell in verdict.best))
        poor += [finish(quality.grade(position, cell)).marks for cell in verdict.poor]
    return MarksResult(
        count,
        sum(marks < quality.SOUND for marks in best),
        sum(marks < quality.FULL_POINTS for marks in best),
        len(poor),
        sum(marks >= quality.SOUND for marks in poor),
    )
