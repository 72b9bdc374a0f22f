"""Finds what the review shows: the moves that mattered most, and lone stones that cancel a region."""

from typing import NamedTuple

from game.core.work import Work
from game.territory.bots import search
from game.territory.bots.evaluation import POINT
from game.territory.coach import quality
from game.territory.coach.mistakes import COSTLY
from game.territory.rules import board
from game.territory.rules.model import MOVES, Colour, Game, Position

KEY_MOVES = 3
REPLIES = 3
SHORTLIST = 6
NOTICEABLE = POINT * 2 // 5
LARGEST_VOIDED = 24
"""A larger region is the open board, and a lone stone there intrudes on nothing."""


class KeyMove(NamedTuple):
    number: int
    cell: int
    rival: int
    """The strongest other move."""
    gap: int
    """How much more `rival` was worth than the move played, in hundredths of a point."""

    @property
    def better(self) -> int | None:
        """The clearly better move, or None if the move played was a key move because it was good."""
        return self.rival if self.gap >= NOTICEABLE else None


def key_moves(game: Game, side: Colour) -> Work[list[KeyMove]]:
    """Returns the side's three costliest moves in playing order. Its best ones fill any places left."""
    gaps = []
    for index in range(side, len(game.moves), 2):
        worth = yield from _weigh(game.seen_by(side, index), game.moves[index].cell)
        played = worth.pop(game.moves[index].cell)
        if worth:
            rival = max(worth, key=worth.__getitem__)
            gaps.append((worth[rival] - played, index, rival))
    costly = sorted((gap for gap in gaps if gap[0] >= NOTICEABLE), reverse=True)
    valuable = sorted(gap for gap in gaps if gap[0] < NOTICEABLE)
    chosen: list[KeyMove] = []
    for gap, index, rival in costly + valuable:
        # A better move that was missed on several turns is shown only once.
        if len(chosen) == KEY_MOVES or any(key.better == rival for key in chosen):
            continue
        cell = game.moves[index].cell
        # A move that the coach may call a mistake is not also praised.
        if gap >= NOTICEABLE or (yield from quality.grade(game.seen_by(side, index), cell)).loss < COSTLY:
            chosen.append(KeyMove(index + 1, cell, rival, gap))
        yield
    return sorted(chosen, key=lambda key: key.number)


def _weigh(position: Position, played: int) -> Work[dict[int, int]]:
    """Returns what the move played and the strongest other moves are worth, looking ahead."""
    left = MOVES - position.played - 1
    glance = quality.worths(position, position.legal())
    ranked = sorted(glance, key=glance.__getitem__, reverse=True)
    yield
    worth = {}
    for cell in dict.fromkeys([*ranked[:SHORTLIST], played]):
        after = position.after(cell)
        ahead = -(yield from search.value(after.theirs, after.mine, left, REPLIES))
        # The search alone would advise putting off a sure capture, so average it with the plain value.
        worth[cell] = (ahead + glance[cell]) // 2 if left > REPLIES else ahead
    return worth


def intruders(position: Position) -> list[tuple[int, int]]:
    """Returns each lone stone of theirs that keeps a region from being mine, with that region's cells."""
    found = []
    owned = position.enclosed()
    for cell in board.each(position.theirs & ~board.beside(position.theirs)):
        stone = 1 << cell
        voided = board.enclosed(position.mine, position.theirs ^ stone) & ~owned
        # With no other stone of theirs on the board, the whole of it would count.
        if voided & stone and 1 < voided.bit_count() <= LARGEST_VOIDED:
            found.append((cell, voided ^ stone))
    return found
