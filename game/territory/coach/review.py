"""Looking back over a game: the moves that mattered most, and stones that void a region."""

from typing import NamedTuple

from game.core.work import Work
from game.territory.bots import search
from game.territory.bots.judgement import POINT, judge
from game.territory.coach import words
from game.territory.coach.effects import Change, effects, what_it_would_do
from game.territory.rules import board
from game.territory.rules.model import MOVES, Game, Position, Side

KEY_MOVES = 3
REPLIES = 3
SHORTLIST = 6
NOTICEABLE = POINT // 4
LARGEST_VOIDED = 24
"""A larger region is the open board, and a lone stone there intrudes on nothing."""


class KeyMove(NamedTuple):
    number: int
    cell: int
    better: int | None
    """None where the coach finds nothing better: the move mattered by being right."""
    consequence: str


def key_moves(game: Game, side: Side) -> Work[list[KeyMove]]:
    """The side's costliest moves, filled up with its most valuable ones, in the order played."""
    weighed = []
    for index in range(side, len(game.moves), 2):
        worth = yield from _weigh(game.seen_by(side, index), game.moves[index].cell)
        played = worth.pop(game.moves[index].cell)
        rival = max(worth, key=worth.__getitem__)
        gap = worth[rival] - played
        weighed.append((gap >= NOTICEABLE, abs(gap) if gap >= NOTICEABLE or gap < 0 else 0, index, rival))
    chosen: dict[int, KeyMove] = {}
    for improves, swing, index, rival in sorted(weighed, reverse=True):
        # One chance, missed turn after turn, is one lesson.
        if len(chosen) < KEY_MOVES and not any(improves and key.better == rival for key in chosen.values()):
            chosen[index] = _explain(game, side, index, rival, improves, swing)
            yield
    return [chosen[index] for index in sorted(chosen)]


def _weigh(position: Position, played: int) -> Work[dict[int, int]]:
    """What the move played and its strongest rivals are worth, looking ahead."""
    left = MOVES - position.played - 1
    afters = {cell: position.after(cell) for cell in board.each(position.legal())}
    ranked = sorted(afters, key=lambda cell: judge(afters[cell].theirs, afters[cell].mine, left))
    yield
    worth = {}
    for cell in dict.fromkeys([*ranked[:SHORTLIST], played]):
        worth[cell] = -(yield from search.value(afters[cell].theirs, afters[cell].mine, left, REPLIES))
    return worth


def _explain(game: Game, side: Side, index: int, rival: int, improves: bool, swing: int) -> KeyMove:
    position, cell = game.seen_by(side, index), game.moves[index].cell
    if improves:
        would = what_it_would_do(effects(Change.of(position, rival, side)))
        consequence = f"{board.name(rival)} {would} Looking ahead, that is worth {_points(swing)} more."
        if index + 1 < len(game.moves) and (lost := game.captured_by(index + 1)):
            reply = board.name(game.moves[index + 1].cell)
            consequence += f" In the game, {reply} then captured {words.count(lost.bit_count(), 'stone')}."
    elif swing >= NOTICEABLE:
        consequence = f"The coach finds nothing better. The next best, {board.name(rival)}, is worth "
        consequence += f"{_points(swing)} less."
    else:
        consequence = "The coach finds nothing clearly better."
    return KeyMove(index + 1, cell, rival if improves else None, consequence)


def _points(hundredths: int) -> str:
    if hundredths < POINT * 3 // 4:
        return "about half a point"
    return f"about {words.count((hundredths + POINT // 2) // POINT, 'point')}"


def intruders(position: Position) -> list[tuple[int, int]]:
    """Each lone stone of theirs that keeps a region from being mine, with the cells that it voids."""
    found = []
    owned = position.enclosed()
    for cell in board.each(position.theirs & ~board.beside(position.theirs)):
        stone = 1 << cell
        voided = board.enclosed(position.mine, position.theirs ^ stone) & ~owned
        # With no other stone of theirs on the board, the whole of it would count.
        if voided & stone and 1 < voided.bit_count() <= LARGEST_VOIDED:
            found.append((cell, voided ^ stone))
    return found
