"""What a move does, read from the board alone. All of the coach's evidence starts here."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from game.territory.bots.judgement import open_sides
from game.territory.coach import words
from game.territory.rules import board
from game.territory.rules.model import Position, Reason, Side


class Force(IntEnum):
    SLIGHT = 1
    CLEAR = 2
    DECISIVE = 3


class Effect(NamedTuple):
    reason: Reason | None
    """The reason that it bears out; None for a drawback."""
    force: Force
    verb: str
    rest: str
    cells: int
    """Where on the board to see it."""

    @property
    def did(self) -> str:
        past = _IRREGULAR.get(self.verb) or self.verb.removesuffix("e") + "ed"
        return f"{past} {self.rest}"

    @property
    def would(self) -> str:
        return f"{self.verb} {self.rest}"


_IRREGULAR = {"leave": "left", "stop": "stopped", "take": "took", "bring": "brought"}


class Change(NamedTuple):
    """One legal move, from the mover's side."""

    before: Position
    after: Position
    cell: int
    side: Side

    @classmethod
    def of(cls, position: Position, cell: int, side: Side) -> "Change":
        return cls(position, position.after(cell), cell, side)

    @property
    def foe(self) -> str:
        return self.side.other.colour

    @property
    def neighbours(self) -> int:
        return board.NEIGHBOURS[self.cell]

    @property
    def captured(self) -> int:
        return self.before.theirs ^ self.after.theirs

    def naming(self, cells: int) -> str:
        return "that cell" if cells == 1 << self.cell else words.cells(cells)

    def naming_mine(self, group: int) -> str:
        return "your new stone" if group == 1 << self.cell else words.stones("your", group)


def breaths(group: int, position: Position) -> int:
    return board.liberties(group, position.stones).bit_count()


def in_danger(position: Position) -> list[int]:
    """My groups that have one liberty, largest first."""
    found = [group for group in board.groups(position.mine) if breaths(group, position) == 1]
    return sorted(found, key=int.bit_count, reverse=True)


def effects(change: Change) -> list[Effect]:
    """The gains, strongest first, and then the drawbacks."""
    gains = [*_attack(change), *_defence(change), *_expansion(change), *_blocking(change)]
    return [*sorted(gains, key=lambda effect: -effect.force), *drawbacks(change)]


def _attack(change: Change) -> Iterator[Effect]:
    owner = f"{change.foe}’s"
    for group in board.groups(change.captured):
        yield Effect(Reason.CAPTURE, Force.DECISIVE, "capture", words.stones(owner, group), group)
    for group in board.groups(change.after.theirs, change.neighbours):
        left = breaths(group, change.after)
        force = Force.DECISIVE if left == 1 else Force.CLEAR if left == 2 else Force.SLIGHT
        rest = f"{words.stones(owner, group)} with {words.count(left, 'liberty')}"
        yield Effect(Reason.CAPTURE, force, "leave", rest, group)


def _defence(change: Change) -> Iterator[Effect]:
    before, after = change.before, change.after
    for group in board.groups(before.mine, change.neighbours | board.beside(change.captured)):
        had, has = breaths(group, before), breaths(board.flood(group, after.mine), after)
        if has <= had:
            continue
        # A capture gives a liberty to every stone round it, which protects only those that were short.
        attacked = board.beside(group) & before.theirs and (had == 2 or group & change.neighbours)
        force = Force.DECISIVE if had == 1 else Force.CLEAR if attacked else Force.SLIGHT
        rest = f"{words.stones('your', group)} from {words.count(had, 'liberty')} to {words.number(has)}"
        yield Effect(Reason.PROTECT, force, "raise", rest, group)


def _nearly_enclosed(position: Position) -> tuple[int, int]:
    """The open cells that one more of my stones would enclose, and those that two would."""
    empty = board.ALL ^ position.stones
    one, two, three = open_sides(empty)
    claims = empty & one & board.beside(position.mine) & ~board.beside(position.theirs) & ~position.enclosed()
    return claims & ~two, claims & two & ~three


def _expansion(change: Change) -> Iterator[Effect]:
    before, after, stone = change.before, change.after, 1 << change.cell
    owned = before.enclosed()
    if owned & stone:
        return
    if gained := after.enclosed() & ~owned:
        yield Effect(Reason.EXPAND, Force.DECISIVE, "enclose", words.cells(gained), gained)
        return
    nearly = _nearly_enclosed(after)[0] & change.neighbours
    fresh = change.neighbours & ~before.stones & ~board.beside(before.stones)
    wall = _wall(stone, after.mine)
    if nearly:
        rest = f"{words.cells(nearly)} within one stone of being enclosed"
        yield Effect(Reason.EXPAND, Force.CLEAR, "bring", rest, nearly)
    elif fresh and wall != stone and wall & board.EDGE and not change.neighbours & after.theirs:
        rest = f"your boundary from the edge to {words.count(wall.bit_count(), 'stone')}"
        yield Effect(Reason.EXPAND, Force.CLEAR, "extend", rest, wall)
    elif fresh:
        rest = f"{words.count(fresh.bit_count(), 'open cell')} that no other stone touched"
        yield Effect(Reason.EXPAND, Force.SLIGHT, "reach", rest, fresh)


def _wall(stone: int, stones: int) -> int:
    """The stones joined to this one by sides or corners, which is enough to fence cells in."""
    while (grown := board.around(stone) & stones) != stone:
        stone = grown
    return stone


def _blocking(change: Change) -> Iterator[Effect]:
    rival, stone, foe = change.before.turned, 1 << change.cell, change.foe
    owned = rival.enclosed()
    if owned & stone and rival.theirs:
        lost = owned & ~change.after.turned.enclosed()
        rest = f"{words.count(lost.bit_count(), 'cell')} from {foe}’s territory"
        yield Effect(Reason.BLOCK, Force.DECISIVE, "take", rest, lost)
        return
    instead = board.place(rival.mine, rival.theirs, change.cell)
    one_short, two_short = _nearly_enclosed(rival)
    reach = stone | change.neighbours
    spoilt = one_short & reach
    if instead and instead[1]:
        spoilt |= board.enclosed(*instead) & ~owned
    if spoilt:
        rest = f"{foe} enclosing {change.naming(spoilt)}"
        yield Effect(Reason.BLOCK, Force.DECISIVE, "stop", rest, spoilt)
    elif begun := two_short & reach:
        rest = f"{foe} building around {change.naming(begun)}"
        yield Effect(Reason.BLOCK, Force.CLEAR, "stop", rest, begun)
    elif touched := board.around(stone) & rival.mine:
        wall = _wall(touched & -touched, rival.mine)
        force = Force.CLEAR if wall.bit_count() > 1 and change.neighbours & wall else Force.SLIGHT
        yield Effect(Reason.BLOCK, force, "take", f"a cell next to {words.stones(f'{foe}’s', wall)}", wall)


def _can_run(group: int, position: Position) -> bool:
    """Whether a stone on its last liberty would gain more. If not, leaving it is no fault."""
    stone = board.liberties(group, position.stones)
    return board.liberties(board.flood(stone, position.mine | stone), position.stones | stone).bit_count() > 1


def drawbacks(change: Change) -> Iterator[Effect]:
    for group in in_danger(change.after):
        if group >> change.cell & 1 or _can_run(group, change.before):
            yield Effect(
                None, Force.DECISIVE, "leave", f"{change.naming_mine(group)} with one liberty", group
            )
    if change.before.enclosed() >> change.cell & 1:
        yield Effect(None, Force.CLEAR, "fill", "a cell that was already your territory", 1 << change.cell)


def telling(found: list[Effect]) -> list[Effect]:
    """What is worth a sentence: up to two kinds of gain, a slight one if that is all, and a drawback."""
    strongest: dict[Reason, Effect] = {}
    for effect in found:
        if effect.reason:
            strongest.setdefault(effect.reason, effect)
    gains = list(strongest.values())
    shown = [effect for effect in gains if effect.force > Force.SLIGHT][:2] or gains[:1]
    return shown + [effect for effect in found if not effect.reason][:1]


def _joined(found: list[Effect], phrases: list[str]) -> str:
    if len(found) > 1 and not found[-1].reason:
        return f"{words.listed(phrases[:-1])}, but {phrases[-1]}"
    return words.listed(phrases)


def what_it_did(cell: int, found: list[Effect]) -> str:
    shown = telling(found)
    return f"{board.name(cell)} {_joined(shown, [effect.did for effect in shown]) or 'only added a stone'}."


def what_it_would_do(found: list[Effect]) -> str:
    """Without its subject, to follow a cell's name."""
    shown = telling(found)
    return f"would {_joined(shown, [effect.would for effect in shown]) or 'only add a stone'}."
