"""Reads the coach's English, and checks each sentence on a plain board. It imports nothing from the game."""

import re
from typing import NamedTuple

from tests.territory.plain_go import CORNERS, NAMES, SIDES, Board, beside, joined, on_edge, parts

_SLOTS = {"CELLS": r"([A-H]\d(?:, [A-H]\d)*(?: and \d+ more)?)", "CELL": r"([A-H]\d)", "NUM": r"(\d+)"}
CHECKS = {}


class Subject(NamedTuple):
    """What a remark is about: one move, or with a prediction that move and its player's next two."""

    moves: list[str]
    boards: list[Board]
    index: int
    span: int = 1

    @property
    def indexes(self):
        return range(self.index, self.index + 2 * self.span, 2)

    @property
    def move(self):
        return self.moves[self.index]

    @property
    def before(self):
        return self.boards[self.index]

    @property
    def after(self):
        return self.boards[self.index + 1].turned

    @property
    def end(self):
        return self.boards[self.indexes[-1] + 1].turned

    def each(self):
        return [self._replace(index=index, span=1) for index in self.indexes]

    def instead(self, move):
        """Returns the same game with that move played instead."""
        moves, boards = self.moves[: self.index], self.boards[: self.index + 1]
        return Subject([*moves, move], [*boards, self.before.after(move).turned], self.index)

    def taken_by(self, index):
        return self.boards[index].theirs - self.boards[index + 1].mine


def claim(*patterns):
    """A pattern with MOVE is about a move that was played, and OTHER about one that was not."""

    def register(check):
        CHECKS.update(dict.fromkeys(patterns, check))
        return check

    return register


def verify(subject, text):
    """Fails on a sentence that is false or unknown. Returns the patterns that it checked."""
    used = []
    for sentence in re.split(r"(?<=\.) (?=[A-Z])", text):
        matches = [(pattern, found) for pattern in CHECKS if (found := _regex(pattern).fullmatch(sentence))]
        assert matches, f"No check for: {sentence}"
        pattern, found = matches[0]
        values = [int(value) if value.isdigit() else value for value in found.groups()]
        if "MOVE" in pattern:
            move = values.pop(0)
            subjects = [one for one in subject.each() if one.move == move]
        else:
            subjects = [subject.instead(values.pop(0)) if "OTHER" in pattern else subject]
        game = " ".join(subject.moves[: subject.indexes[-1] + 1])
        assert any(CHECKS[pattern](one, *values) for one in subjects), f"After {game}: {sentence}"
        used.append(pattern)
    return used


def _regex(pattern):
    pattern = pattern.replace("MOVE", "CELL").replace("OTHER", "CELL").replace(".", r"\.")
    return re.compile(re.sub("CELLS|CELL|NUM", lambda slot: _SLOTS[slot[0]], pattern))


def _named(listed):
    return set(re.findall(r"[A-H]\d", listed))


def _counted(listed):
    return len(_named(listed)) + sum(map(int, re.findall(r"(\d+) more", listed)))


def some_of(listed, cells):
    return _named(listed) <= cells and _counted(listed) <= len(cells)


def all_of(listed, cells):
    return some_of(listed, cells) and _counted(listed) == len(cells)


@claim("MOVE captured the stone at CELLS.", "OTHER would have captured the stone at CELLS.")
def captured_one(it, cells):
    return captured(it, 1, cells)


@claim("MOVE captured NUM stones: CELLS.", "OTHER would have captured NUM stones: CELLS.")
def captured(it, count, cells):
    return len(it.taken_by(it.index)) == count and all_of(cells, it.taken_by(it.index))


@claim("MOVE left your opponent’s stone at CELL with NUM libert(?:y|ies).")
def pressed_stone(it, at, count):
    return it.after.group(at) == {at} and pressed(it, at, count)


@claim(
    "MOVE left your opponent’s group at CELL with NUM libert(?:y|ies).",
    "OTHER would have left your opponent’s group at CELL with NUM libert(?:y|ies).",
)
def pressed(it, at, count):
    return at in it.after.theirs and it.after.liberties(at) == count == it.before.liberties(at) - 1


@claim("With MOVE, your group at CELL went from NUM to NUM liberties.")
def raised(it, at, had, has):
    return strengthened(it, at) and (it.before.liberties(at), it.after.liberties(at)) == (had, has)


@claim("OTHER would have given your group at CELL more liberties.")
def strengthened(it, at):
    return at in it.before.mine and it.after.liberties(at) > it.before.liberties(at)


@claim("OTHER would have enclosed CELLS.")
def would_enclose(it, cells):
    return enclosed(it, cells) and _named(cells) <= it.before.empty


@claim("MOVE enclosed CELLS.")
def enclosed(it, cells):
    return some_of(cells, it.after.enclosed() - it.before.enclosed())


@claim("MOVE enclosed NUM cells: CELLS.")
def enclosed_many(it, count, cells):
    return enclosed(it, cells) and len(it.after.enclosed() - it.before.enclosed()) == count


@claim(
    "After MOVE, one more stone would enclose (?:any one of )?CELLS.",
    "With OTHER instead, one more stone would have enclosed (?:any one of )?CELLS.",
)
def nearly_enclosed(it, cells):
    # Until the opponent has played, a far stone stands in for theirs, or any move would enclose everything.
    again = it.after._replace(played=it.after.played + 1)
    if not again.theirs:
        again = again._replace(
            theirs=frozenset({max(again.empty - beside(beside(again.mine)) - beside(again.mine))})
        )
    return some_of(cells, again.within_one_stone())


@claim("MOVE made your wall from the edge NUM stones long.")
def extended(it, count):
    wall = joined(it.move, it.after.mine, SIDES + CORNERS)
    return len(wall) == count and any(map(on_edge, wall))


@claim("MOVE is next to NUM empty cells? that no stone touched before.")
def reached(it, count):
    return len(_untouched(it)) == count


def _untouched(it):
    return beside([it.move]) & it.before.empty - beside(it.before.mine | it.before.theirs)


def _lost(it):
    return it.before.turned.enclosed() - it.after.turned.enclosed()


@claim("MOVE took NUM cells? from your opponent’s territory.")
def took_for_good(it, count):
    return len(_lost(it)) == count and not _lost(it) & it.after.turned.within_one_stone()


@claim("MOVE took NUM cell from your opponent, who could win it back by playing CELL.")
def took_one_for_now(it, count, reply):
    return count == 1 and took_for_now(it, 1, 1, reply)


@claim("MOVE took NUM cells from your opponent, who could win back NUM by playing CELL.")
def took_for_now(it, count, back, reply):
    return len(_lost(it)) == count and len(_lost(it) & it.after.turned.newly_enclosed_by(reply)) == back


@claim("OTHER would have taken CELLS from your opponent’s territory.")
def would_take(it, cells):
    return some_of(cells, _lost(it))


def _unblocked(it):
    """Returns the opponent's view of the board if the move had been played far away."""
    return it.before.turned._replace(played=it.after.played)


@claim(
    "MOVE kept CELLS from becoming your opponent’s territory.",
    "OTHER would have kept CELLS from becoming your opponent’s territory.",
)
def stopped(it, cells):
    rival = it.after.turned
    return some_of(cells, _unblocked(it).within_one_stone() - rival.within_one_stone() - rival.enclosed())


@claim("MOVE fills a cell that your opponent needed only two stones to enclose.")
def hindered_there(it):
    return hindered(it, it.move)


@claim("Your stone at MOVE makes it harder for your opponent to enclose CELLS.")
def hindered(it, cells):
    def enclosed_by_two(cell, rival):
        for near in sorted(beside([cell]) & rival.empty):
            rival = rival and rival.after(near)
        return rival and rival.played <= it.after.played + 2 and cell in rival.enclosed()

    named = _named(cells)
    # With no stone of mine yet, a corner that is walled off still counts as enclosed.
    before = all(enclosed_by_two(cell, _unblocked(it)) for cell in named)
    return (
        before and named <= beside([it.move]) | {it.move} and not named & it.after.turned.within_one_stone()
    )


@claim("MOVE is next to your opponent’s stone at CELL.")
def approached_one(it, at):
    return approached(it, 1, at)


@claim("MOVE is next to your opponent’s group of NUM stones at CELL.")
def approached(it, count, at):
    group = it.after.group(at)
    return at in it.after.theirs and len(group) == count and it.move in beside(group, SIDES + CORNERS)


@claim("After MOVE, your opponent could enclose CELLS with CELL.")
def left_open(it, cells, reply):
    enclosed = it.after.turned.newly_enclosed_by(reply)
    return all_of(cells, enclosed) and enclosed <= it.after.empty


@claim("After MOVE, your opponent could capture CELLS with CELL.")
def left_to_capture(it, cells, reply):
    return some_of(cells, it.after.mine - it.after.turned.after(reply).theirs)


@claim("After MOVE, your stones? at CELL still had only one liberty.")
def still_endangered(it, at):
    return at in it.before.mine and it.before.liberties(at) == it.after.liberties(at) == 1


@claim("But MOVE left your stone at CELL with one liberty.")
def endangered_one(it, at):
    return endangered_many(it, 1, at)


@claim("But MOVE left your NUM stones at CELL with one liberty.")
def endangered_many(it, count, at):
    return endangered(it, at) and len(it.after.group(at)) == count


@claim("MOVE left your group at CELL with one liberty.")
def endangered(it, at):
    return at in it.after.group(it.move) and it.after.liberties(at) == 1


@claim("But MOVE was already your territory.", "MOVE was already your territory.")
def filled(it):
    return it.move in it.before.enclosed()


@claim("MOVE captured nothing and enclosed nothing.")
def idle(it):
    return not it.taken_by(it.index) and it.after.enclosed() <= it.before.enclosed()


@claim("A stone at OTHER would have NUM libert(?:y|ies).")
def previewed(it, count):
    return it.after.liberties(it.move) == count


@claim("The move enclosed nothing and built no boundary.")
def built_nothing(it):
    """A boundary is a wall from the edge into untouched ground, or a cell one stone short."""
    if filled(it):
        return True
    wall = joined(it.move, it.after.mine, SIDES + CORNERS)
    free = _untouched(it) and not beside([it.move]) & it.after.theirs
    open_cells = beside([it.move]) & it.after.empty - beside(it.after.theirs) - it.after.enclosed()
    nearly = it.after.played < 29 and any(len(beside([cell]) & it.after.empty) == 1 for cell in open_cells)
    walled = free and len(wall) > 1 and any(map(on_edge, wall))
    return it.after.enclosed() <= it.before.enclosed() and not nearly and not walled


@claim("The move did not safely block your opponent from enclosing cells.")
def blocked_nothing(it):
    if it.after.liberties(it.move) == 1 or not it.before.theirs:
        return True
    rival, still = _unblocked(it), it.after.turned.within_one_stone()
    regions = [region for cell in NAMES for region in parts(rival.newly_enclosed_by(cell))]
    regions = [region for region in regions if len(region) <= 32]  # A larger one is the open board.
    return not _lost(it) and all(region & (still | it.after.turned.enclosed()) for region in regions)


@claim("The move took no liberty from your opponent’s stones.")
def pressed_nothing(it):
    return not beside([it.move]) & it.before.theirs


@claim("The move gave none of your groups more liberties.")
def strengthened_nothing(it):
    return not any(strengthened(it, stone) for stone in it.before.mine)


@claim("That is a good reply to the strategy change.")
def answered(it):
    """Attacking or enclosing answers either change, protecting the first, and blocking the second."""
    attacked = it.taken_by(it.index) or any(pressed(it, at, n) for at in it.after.theirs for n in (1, 2))
    if attacked or it.after.enclosed() - it.before.enclosed():
        return it.index >= 10
    return _may_block(it) if it.index >= 20 else it.index >= 10 and not strengthened_nothing(it)


def _may_block(it):
    """It spoilt an enclosure, or stands by an opposing stone or by a cell that one touches."""
    near = beside([it.move], SIDES + CORNERS) | beside(beside([it.move]))
    return bool(_lost(it) or near & it.before.theirs) or not blocked_nothing(it)


@claim("You predicted “[^”]+” for moves NUM, NUM and NUM.")
def window(it, *numbers):
    return numbers == (it.index + 1, it.index + 3, it.index + 5)


def _growth(start, end):
    return max(0, len(end.enclosed()) - len(start.enclosed()))


@claim("Your enclosed territory grew by NUM cells?.")
def grew(it, count):
    return _growth(it.before, it.end) == count


@claim("In those moves, your enclosed territory did not grow and you built no boundary.")
def did_not_grow(it):
    return grew(it, 0) and all(map(built_nothing, it.each()))


@claim("In those moves, you captured nothing and brought no group down to one liberty.")
def did_not_attack(it):
    return not any(
        one.taken_by(one.index) or any(pressed(one, stone, 1) for stone in one.after.theirs)
        for one in it.each()
    )


@claim("In those moves, you gave no extra liberties to a group under attack.")
def did_not_defend(it):
    """A group is under attack when it touches an opposing stone and has at most two liberties."""
    return not any(
        strengthened(one, stone)
        for one in it.each()
        for stone in one.before.mine & beside(one.before.theirs)
        if one.before.liberties(stone) <= 2
    )


def _taken(it, later):
    return sum(len(it.taken_by(index)) for index in range(it.index + later, it.index + 5, 2))


@claim("You lost NUM stones?.")
def lost_stones(it, count):
    return _taken(it, 1) == count


@claim("Counting captured stones and new territory, you gained NUM and your opponent NUM.")
def race(it, mine, theirs):
    gains = (
        _taken(it, 0) + _growth(it.before, it.end),
        _taken(it, 1) + _growth(it.before.turned, it.end.turned),
    )
    return gains == (mine, theirs)


@claim("None of the four choices came true, so this does not count against you.")
def nothing_came_true(it):
    behind = _taken(it, 1) + _growth(it.before.turned, it.end.turned) > _taken(it, 0)
    return did_not_grow(it) and did_not_attack(it) and (_taken(it, 1) or did_not_defend(it)) and not behind


@claim("In the game, CELL then captured NUM stones?.")
def then_captured(it, reply, count):
    return it.moves[it.index + 1] == reply and len(it.taken_by(it.index + 1)) == count


@claim(
    "Looking ahead, the coach rates OTHER about (?:half a point|\\d+ points?) higher.",
    "The coach rates the next best move, OTHER, about (?:half a point|\\d+ points?) lower.",
    "The coach finds nothing clearly better.",
)
def opinion(it):
    """This sentence is the coach's opinion, so the only check is that the move it names is legal."""
    return it.move in it.after.mine


@claim("The striped cells are not territory, because of the stones? marked ! at CELLS.")
def intruded(it, cells):
    def voids(stone):
        board = it.after if stone in it.after.theirs else it.after.turned
        without = board._replace(theirs=board.theirs - {stone})
        return board.group(stone) == {stone} and without.enclosed() - board.enclosed() > {stone}

    return all(map(voids, _named(cells)))


def verify_reason(it, title):
    """A reason that fits needs an effect of that kind, and one that does not needs there to be none."""
    said, verdict = re.fullmatch("“(\\w+) .*” (fits|partly fits|does not fit) this move", title).groups()
    shown, absent = {
        "Expand": (not built_nothing(it) or _untouched(it), built_nothing(it)),
        "Block": (_may_block(it), blocked_nothing(it)),
        "Prepare": (not pressed_nothing(it), pressed_nothing(it)),
        "Protect": (not strengthened_nothing(it), strengthened_nothing(it)),
    }[said]
    assert absent if verdict == "does not fit" else shown, f"After {it.moves[: it.index + 1]}: {title}"


def verify_prediction(it, title, text):
    mine = _taken(it, 0) + _growth(it.before, it.end)
    theirs = _taken(it, 1) + _growth(it.before.turned, it.end.turned)
    protected = not _taken(it, 1) and not all(map(strengthened_nothing, it.each()))
    true, false = {
        "I will gain": (not did_not_grow(it), did_not_grow(it)),
        "I will set": (not did_not_attack(it), did_not_attack(it)),
        "I will protect": (protected, _taken(it, 1) or did_not_defend(it)),
        "The computer will": (theirs > mine, theirs <= mine),
    }[re.search(r"“(\w+ \w+ \w+)", text)[1]]
    assert title.startswith(f"Prediction at {it.move} ")
    assert title.endswith("is not scored") == ("None of the four" in text)
    assert true if title.endswith("came true") else false, f"After {it.moves[: it.index + 5]}: {text}"
