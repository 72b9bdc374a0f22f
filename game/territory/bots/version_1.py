"""The first version of the computer opponent. A level scores the legal moves and picks one of its best.

Handed-in games are checked against its moves, so they must never change: add a new version instead.
"""

from collections.abc import Collection
from typing import NamedTuple

from game.core.dice import Dice
from game.core.work import Work
from game.territory.bots import search
from game.territory.bots.evaluation import POINT, evaluate
from game.territory.bots.strategy import STRATEGIES, fit, preferred_cells
from game.territory.rules import board
from game.territory.rules.model import MOVES, Level, Position

TIE_MARGIN = 4
"""Moves whose scores are this close count as equal, and the seed chooses between them."""


class Skill(NamedTuple):
    top: int
    """The level picks at random from this many of its best moves."""
    judges: bool = True
    """Whether it sees threats and unfinished enclosures, or only counts the score."""
    replies: int = 0
    """How many further moves it looks ahead."""
    shortlist: int = 0
    """How many of its best moves it looks ahead from."""


SKILLS = {
    Level.BASIC: Skill(top=5, judges=False),
    Level.INTERMEDIATE: Skill(top=3),
    Level.ADVANCED: Skill(top=2, replies=2, shortlist=6),
    Level.EXPERT: Skill(top=1, replies=4, shortlist=12),
}


def choose(
    position: Position, level: Level, seed: int, earlier: Collection[tuple[int, int]] = ()
) -> Work[int]:
    """Returns the cell that this level plays. `earlier` holds the past boards, as (my stones, theirs)."""
    dice = Dice(seed, "computer", position.played)
    if level is Level.BEGINNER:
        cells = position.legal()
        return dice.pick([*board.each(cells), *board.each(cells & preferred_cells(position))])
    return dice.pick((yield from best_moves(position, SKILLS[level], dice, earlier)))


def best_moves(
    position: Position, skill: Skill, dice: Dice, earlier: Collection[tuple[int, int]] = ()
) -> Work[list[int]]:
    """Returns the `skill.top` best moves, best first."""
    strategy = STRATEGIES[position.stage]
    left = MOVES - position.played - 1
    bonus, score = {}, {}
    for cell in dice.shuffled(board.each(position.legal())):
        after = position.after(cell)
        tie_break = -1 if (after.mine, after.theirs) in earlier else dice.below(TIE_MARGIN)
        # On the last move the strategy counts for a tenth, so that it cannot cost a point.
        bonus[cell] = tie_break + fit(position, cell, strategy) // (1 if left else 10)
        worth = -evaluate(after.theirs, after.mine, left) if skill.judges else POINT * after.lead()
        score[cell] = bonus[cell] + worth
        yield
    ranked = sorted(score, key=score.__getitem__, reverse=True)
    if not skill.replies:
        return ranked[: skill.top]
    best: list[int] = []
    for cell in ranked[: skill.shortlist]:
        after = position.after(cell)
        # The score without look-ahead still counts a little, so that a gain is taken now and not put off.
        bonus[cell] += (score[cell] - bonus[cell]) // 4 if left > skill.replies else 0
        to_beat = score[best[-1]] - bonus[cell] if len(best) == skill.top else -search.UNBOUNDED
        theirs = yield from search.value(after.theirs, after.mine, left, skill.replies, high=-to_beat)
        score[cell] = bonus[cell] - theirs
        best = sorted([*best, cell], key=score.__getitem__, reverse=True)[: skill.top]
    return best
