"""Finds what a move does, from the board alone. Everything that the coach says is based on these effects."""

from collections.abc import Iterator
from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from game.territory.coach import enclosures
from game.territory.rules import board
from game.territory.rules.model import Colour, Position, Reason


class Force(IntEnum):
    SLIGHT = 1
    CLEAR = 2
    DECISIVE = 3


class EffectKind(StrEnum):
    """A kind of effect. The comments say what an `Effect`'s `cells` are for each kind."""

    CAPTURE = auto()  # The captured stones.
    PRESS = auto()  # An opposing group, left with `figure` liberties.
    STRENGTHEN = auto()  # An own group, which had `before` liberties and has `figure`.
    ENCLOSE = auto()
    NEARLY_ENCLOSE = auto()  # Cells that one more stone would enclose.
    EXTEND_WALL = auto()  # Own stones, joined by sides or corners to the edge.
    REACH = auto()  # Empty cells that no stone touched.
    TAKE = auto()  # Opposing territory that no one stone wins back.
    TAKE_FOR_NOW = auto()  # Opposing territory, of which `reply` wins back `figure` cells.
    STOP = auto()  # Cells that one opposing stone would have enclosed, and now none can.
    HINDER = auto()  # Cells that two opposing stones would have enclosed.
    APPROACH = auto()  # An opposing group at the stone's side or corner.
    FAIL_TO_STOP = auto()  # Cells by the stone that `reply` encloses all the same.
    ENDANGER = auto()  # An own group, left with one liberty.
    FILL = auto()  # The cell played, which was own territory.


REASONS = {
    **dict.fromkeys((EffectKind.CAPTURE, EffectKind.PRESS), Reason.CAPTURE),
    EffectKind.STRENGTHEN: Reason.PROTECT,
    **dict.fromkeys(
        (EffectKind.ENCLOSE, EffectKind.NEARLY_ENCLOSE, EffectKind.EXTEND_WALL, EffectKind.REACH),
        Reason.EXPAND,
    ),
    **dict.fromkeys(
        (EffectKind.TAKE, EffectKind.TAKE_FOR_NOW, EffectKind.STOP, EffectKind.HINDER, EffectKind.APPROACH),
        Reason.BLOCK,
    ),
}
DRAWBACKS = (EffectKind.ENDANGER, EffectKind.FILL)
_OPEN_BOARD = board.CELLS // 2
"""Larger regions are ignored. Capturing a side's only group encloses one, so any move would seem to block."""


class Effect(NamedTuple):
    kind: EffectKind
    force: Force
    cell: int
    """The cell that was played."""
    cells: int
    figure: int = 0
    before: int = 0
    reply: int = 0
    occupied: int = 0
    """Those of `cells` that can only be enclosed by capturing the stones on them."""

    @property
    def reason(self) -> Reason | None:
        """The reason that this effect supports, if any."""
        return REASONS.get(self.kind)


class BoardChange(NamedTuple):
    """The board before and after one legal move, as the mover sees it."""

    before: Position
    after: Position
    cell: int
    side: Colour

    @classmethod
    def of(cls, position: Position, cell: int, side: Colour) -> "BoardChange":
        return cls(position, position.after(cell), cell, side)

    @property
    def neighbours(self) -> int:
        return board.NEIGHBOURS[self.cell]

    @property
    def captured(self) -> int:
        return self.before.theirs ^ self.after.theirs

    @property
    def group(self) -> int:
        """The new stone, and the stones that it joined."""
        return board.flood(1 << self.cell, self.after.mine)


def liberty_count(group: int, position: Position) -> int:
    return board.liberties(group, position.stones).bit_count()


def in_danger(position: Position) -> list[int]:
    """Returns my groups that have one liberty, largest first."""
    found = [group for group in board.groups(position.mine) if liberty_count(group, position) == 1]
    return sorted(found, key=int.bit_count, reverse=True)


def effects(change: BoardChange) -> list[Effect]:
    """Returns a move's gains, strongest first, and then its drawbacks."""
    found = [*_attack(change), *_defence(change), *_expansion(change), *_blocking(change), *drawbacks(change)]
    return sorted(found, key=lambda effect: (effect.reason is None, -effect.force))


def highlights(found: list[Effect]) -> list[Effect]:
    """Returns what to tell the learner: up to two clear gains or else a slight one, and one drawback."""
    strongest: dict[Reason, Effect] = {}
    for effect in found:
        if effect.reason:
            strongest.setdefault(effect.reason, effect)
    gains = list(strongest.values())
    shown = [effect for effect in gains if effect.force > Force.SLIGHT][:2] or gains[:1]
    return shown + [effect for effect in found if effect.kind in DRAWBACKS][:1]


def _attack(change: BoardChange) -> Iterator[Effect]:
    if change.captured:
        yield Effect(EffectKind.CAPTURE, Force.DECISIVE, change.cell, change.captured)
    for group in board.groups(change.after.theirs, change.neighbours):
        left = liberty_count(group, change.after)
        force = Force.DECISIVE if left == 1 else Force.CLEAR if left == 2 else Force.SLIGHT
        yield Effect(EffectKind.PRESS, force, change.cell, group, left)


def _defence(change: BoardChange) -> Iterator[Effect]:
    before, after = change.before, change.after
    for group in board.groups(before.mine, change.neighbours | board.beside(change.captured)):
        had, has = liberty_count(group, before), liberty_count(board.flood(group, after.mine), after)
        if has <= had:
            continue
        # A capture gives a liberty to every stone round it, which protects only those that were short.
        attacked = board.beside(group) & before.theirs and (had == 2 or group & change.neighbours)
        force = Force.DECISIVE if had == 1 else Force.CLEAR if attacked else Force.SLIGHT
        yield Effect(EffectKind.STRENGTHEN, force, change.cell, group, has, had)


def _expansion(change: BoardChange) -> Iterator[Effect]:
    before, after, cell = change.before, change.after, change.cell
    owned, stone = before.enclosed(), 1 << cell
    if owned & stone:
        return
    if gained := after.enclosed() & ~owned:
        yield Effect(EffectKind.ENCLOSE, Force.DECISIVE, cell, gained, occupied=gained & before.stones)
        return
    fresh = change.neighbours & ~before.stones & ~board.beside(before.stones)
    wall = _wall(stone, after.mine)
    if nearly := enclosures.short_by(1, after._replace(played=after.played + 1)) & change.neighbours:
        yield Effect(EffectKind.NEARLY_ENCLOSE, Force.CLEAR, cell, nearly)
    elif fresh and wall != stone and wall & board.EDGE and not change.neighbours & after.theirs:
        yield Effect(EffectKind.EXTEND_WALL, Force.CLEAR, cell, wall)
    elif fresh:
        yield Effect(EffectKind.REACH, Force.SLIGHT, cell, fresh)


def _wall(stone: int, stones: int) -> int:
    """Returns the stones joined to this one by sides or corners. Such a wall is enough to enclose cells."""
    while (grown := board.around(stone) & stones) != stone:
        stone = grown
    return stone


def _blocking(change: BoardChange) -> Iterator[Effect]:
    """Yields the move's blocks. One counts only if no reply can undo it, so every reply is tried."""
    cell, rival = change.cell, change.after.turned
    unblocked = change.before.turned._replace(played=rival.played)
    threatened, still = enclosures.threats(unblocked), enclosures.threats(rival)
    if lost := change.before.turned.enclosed() & ~rival.enclosed():
        yield _invasion(change, lost, still)
        return
    open_to_rival = rival.enclosed()
    for cells in still.values():
        open_to_rival |= cells
    stopped = 0
    for cells in threatened.values():
        for region in board.groups(cells):
            if not region & open_to_rival and region.bit_count() <= _OPEN_BOARD:
                stopped |= region
    reach = 1 << cell | change.neighbours
    undone = [(reply, cells) for reply, cells in still.items() if cells & board.around(1 << cell)]
    for reply, cells in undone[:1]:
        yield Effect(
            EffectKind.FAIL_TO_STOP, Force.SLIGHT, cell, cells, reply=reply, occupied=cells & rival.stones
        )
    if _can_be_taken(change):
        return
    if stopped:
        yield Effect(EffectKind.STOP, Force.DECISIVE, cell, stopped)
    elif not undone and (begun := enclosures.short_by(2, unblocked) & reach):
        yield Effect(EffectKind.HINDER, Force.CLEAR, cell, begun)
    elif touched := change.neighbours & rival.mine or board.around(1 << cell) & rival.mine:
        group = board.flood(touched & -touched, rival.mine)
        leans_on_wall = group & change.neighbours and _wall(group, rival.mine).bit_count() > 1
        yield Effect(
            EffectKind.APPROACH, Force.CLEAR if leans_on_wall and not undone else Force.SLIGHT, cell, group
        )


def _invasion(change: BoardChange, lost: int, replies: dict[int, int]) -> Effect:
    regained = {reply: (cells & lost).bit_count() for reply, cells in replies.items() if cells & lost}
    if not regained:
        return Effect(EffectKind.TAKE, Force.DECISIVE, change.cell, lost)
    reply = max(regained, key=regained.__getitem__)
    lasts = not _can_be_taken(change) and 2 * regained[reply] < lost.bit_count()
    force = Force.DECISIVE if lasts else Force.SLIGHT
    return Effect(EffectKind.TAKE_FOR_NOW, force, change.cell, lost, regained[reply], reply=reply)


def _can_be_taken(change: BoardChange) -> bool:
    return liberty_count(change.group, change.after) == 1 and bool(change.after.turned.legal())


def _can_run(group: int, position: Position) -> bool:
    """Returns whether playing on the group's last liberty would give it more. If not, it was lost anyway."""
    stone = board.liberties(group, position.stones)
    return board.liberties(board.flood(stone, position.mine | stone), position.stones | stone).bit_count() > 1


def drawbacks(change: BoardChange) -> Iterator[Effect]:
    for group in in_danger(change.after):
        if group >> change.cell & 1 or _can_run(group, change.before):
            yield Effect(EffectKind.ENDANGER, Force.DECISIVE, change.cell, group)
    if change.before.enclosed() >> change.cell & 1:
        yield Effect(EffectKind.FILL, Force.CLEAR, change.cell, 1 << change.cell)
