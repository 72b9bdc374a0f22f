"""The second version of the computer opponent. It varies its openings and punishes mirroring, and its
Expert judges better, looks further and plays the last moves exactly.

Handed-in games are checked against its moves, so they must never change: add a new version instead.
"""

from collections.abc import Collection

from game.core.dice import Dice
from game.core.work import Work
from game.territory.bots import mirror, version_1
from game.territory.bots.evaluation import evaluate_2
from game.territory.bots.search import UNBOUNDED
from game.territory.bots.search_2 import Lookahead
from game.territory.bots.strategy import STRATEGIES, fit
from game.territory.rules import board
from game.territory.rules.model import MOVES, Level, Position, Stage

OPENING_MARGIN = 30
"""In the first stage, Expert's seed chooses between moves whose scores are this close."""
SHORTLIST = 12
WIDTH = 3
POSITIONS = 2000
"""Expert starts on no further move once it has evaluated this many positions."""
EXACT_MOVES = 4
"""Expert tries every line once this many moves are left."""
ALERT = version_1.Skill(top=1, replies=2, shortlist=8)
"""How Intermediate and Advanced play while they are mirrored across a diagonal."""


def choose(
    position: Position, level: Level, seed: int, earlier: Collection[tuple[int, int]] = ()
) -> Work[int]:
    """Returns the cell that this level plays. `earlier` holds the past boards, as (my stones, theirs)."""
    if level is Level.EXPERT and MOVES - position.played <= EXACT_MOVES:
        return (yield from _exact(position, Dice(seed, "computer", position.played), earlier))
    if level >= Level.INTERMEDIATE:
        cell = yield from mirror.punishment(position, Dice(seed, "mirror", position.played))
        if cell is not None and position.legal() >> cell & 1:
            return cell
    if level is Level.EXPERT:
        return (yield from _deepen(position, Dice(seed, "computer", position.played), earlier))
    if level >= Level.INTERMEDIATE and mirror.across_a_diagonal(position):
        dice = Dice(seed, "computer", position.played)
        return (yield from version_1.best_moves(position, ALERT, dice, earlier))[0]
    return (yield from version_1.choose(position, level, seed, earlier))


def _ranked(
    position: Position, search: Lookahead, dice: Dice, earlier: Collection[tuple[int, int]]
) -> Work[dict[int, int]]:
    """Returns the legal moves, best first at a glance, each with what is added to its searched value."""
    margin = OPENING_MARGIN if position.stage is Stage.BASIC else version_1.TIE_MARGIN
    bonus, score = {}, {}
    for cell in dice.shuffled(board.each(position.legal())):
        after = position.after(cell)
        luck = -1 if (after.mine, after.theirs) in earlier else dice.below(margin)
        liking = luck + fit(position, cell, STRATEGIES[position.stage])
        worth = -search.glance(after.theirs, after.mine, MOVES - after.played)
        # The glance still counts a little, so that a gain is taken now and not put off.
        score[cell], bonus[cell] = liking + worth, liking + worth // 4
        yield
    return {cell: bonus[cell] for cell in sorted(score, key=score.__getitem__, reverse=True)}


def _deepen(position: Position, dice: Dice, earlier: Collection[tuple[int, int]]) -> Work[int]:
    """Searches the best moves one move deeper at a time, starting each time with the best so far."""
    search, left = Lookahead(evaluate_2, WIDTH), MOVES - position.played - 1
    bonuses = yield from _ranked(position, search, dice, earlier)
    cells = [*bonuses][:SHORTLIST]
    for depth in range(2, left + 1):
        best = -UNBOUNDED
        for cell in [*cells]:
            if search.positions >= POSITIONS:
                return cells[0]
            after, bonus = position.after(cell), bonuses[cell] if depth < left else 0
            theirs = yield from search.value(after.theirs, after.mine, left, depth, high=bonus - best)
            if bonus - theirs > best:
                best = bonus - theirs
                cells.remove(cell)
                cells.insert(0, cell)
    return cells[0]


def _exact(position: Position, dice: Dice, earlier: Collection[tuple[int, int]]) -> Work[int]:
    search, left = Lookahead(evaluate_2, WIDTH), MOVES - position.played - 1
    best, chosen = -UNBOUNDED, 0
    for cell in (yield from _ranked(position, search, dice, earlier)):
        after = position.after(cell)
        worth = -(yield from search.exact(after.theirs, after.mine, left, -UNBOUNDED, -best))
        if worth > best:
            best, chosen = worth, cell
    return chosen
