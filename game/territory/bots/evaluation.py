"""Estimates what a position is worth without looking ahead, in hundredths of a point.

This is the search's inner loop, so it works on whole sets of cells at once. Each version of the opponent
depends on the exact values of its evaluation, so add a new one and never change these.
"""

from collections.abc import Callable

from game.territory.rules.board import ALL, EDGE, NOT_LEFT, NOT_RIGHT, beside, enclosed, flood

POINT = 100
LARGEST_ROOM = 8
"""One intruder cancels a region of any size, so a larger region counts for no more until the game ends."""

Evaluation = Callable[[int, int, int], int]
"""Takes my stones, theirs and the number of moves left. Returns the lead that I expect, if I move next."""
ByTurn = tuple[int, int]
"""A weight for the side to move and one for the other, since a threat is worth more to whoever is next."""


def open_sides(empty: int) -> tuple[int, int, int]:
    """Returns three sets: the cells with at least one, at least two and at least three empty neighbours."""
    up, down = empty >> 8, empty << 8 & ALL
    left, right = empty >> 1 & NOT_RIGHT, empty << 1 & NOT_LEFT
    upright, level = up | down, left | right
    both_upright, both_level = up & down, left & right
    return (
        upright | level,
        both_upright | both_level | upright & level,
        both_upright & level | both_level & upright,
    )


def weak(stones: int, near: int, empty: int, two: int, three: int) -> tuple[int, int]:
    """Returns the stones whose group has one liberty, and those whose group has two."""
    joined = stones & near
    alone = stones ^ joined
    in_danger, pressed = alone & ~two, alone & two & ~three
    if joined:
        joined ^= flood(joined & three, joined)
        while joined:
            group = flood(joined & -joined, joined)
            joined ^= group
            count = (beside(group) & empty).bit_count()
            if count == 1:
                in_danger |= group
            elif count == 2:
                pressed |= group
    return in_danger, pressed


def lead(mine: int, theirs: int) -> int:
    """Returns my lead if the game ended now."""
    return (mine | enclosed(mine, theirs)).bit_count() - (theirs | enclosed(theirs, mine)).bit_count()


def weighted(
    *,
    eye: int,
    room: ByTurn,
    one_short: ByTurn,
    two_short: ByTurn,
    three_short: int,
    in_danger: ByTurn,
    trapped: int,
    pressed: ByTurn,
    any_in_danger: ByTurn = (0, 0),
    placement: tuple[int, int, int] | None = None,
) -> Evaluation:
    """Returns an evaluation with these weights.

    The first five reward an empty cell that is enclosed alone, is in a larger enclosed region, or is one, two
    or three stones short of being enclosed. The next three are the cost of a stone with one liberty, of one
    that also cannot gain another, and of a stone with two. `any_in_danger` is a cost that counts only once.
    `placement` adds its three values for each stone on the edge, beside a foe, and beside a friend.
    """

    def evaluate(mine: int, theirs: int, left: int) -> int:
        if not left:
            return POINT * lead(mine, theirs)
        empty = ALL ^ mine ^ theirs
        one, two, three = open_sides(empty)
        near_mine, near_theirs = beside(mine), beside(theirs)
        # With an odd number of moves left I have one more stone to play.
        value = POINT * (mine.bit_count() - theirs.bit_count() + left % 2)
        for waits, stones, near, near_foe, sign in (
            (0, mine, near_mine, near_theirs, 1),
            (1, theirs, near_theirs, near_mine, -1),
        ):
            own_moves = (left + 1 - waits) >> 1
            foe_moves = left - own_moves
            claimed = empty & near & ~near_foe
            worth = eye * (claimed & ~one).bit_count()
            claimed &= one
            # Every region has a cell with at most two empty neighbours, so without one the search is skipped.
            if claimed & ~three and near_foe and (region := empty & one & ~flood(near_foe & empty, empty)):
                worth += room[waits] * min(region.bit_count(), LARGEST_ROOM)
            if own_moves:
                worth += one_short[waits] * (claimed & ~two).bit_count()
            if own_moves > 1:
                worth += two_short[waits] * (claimed & two & ~three).bit_count()
                worth += three_short * (claimed & three).bit_count()
                if placement:
                    on_edge, beside_foe, beside_friend = placement
                    worth += on_edge * (stones & EDGE).bit_count()
                    worth += beside_foe * (stones & near_foe).bit_count()
                    worth += beside_friend * (stones & near).bit_count()
            if foe_moves:
                one_liberty, two_liberties = weak(stones, near, empty, two, three)
                if one_liberty:
                    ways_out = empty & (two | beside(stones ^ one_liberty))
                    can_escape = flood(one_liberty & beside(ways_out), one_liberty)
                    worth -= trapped * (one_liberty ^ can_escape).bit_count()
                    worth -= in_danger[waits] * can_escape.bit_count() + any_in_danger[waits]
                if two_liberties and foe_moves > 1:
                    worth -= pressed[waits] * two_liberties.bit_count()
            value += sign * worth
        return value

    return evaluate


evaluate = weighted(
    eye=100,
    room=(55, 40),
    one_short=(45, 25),
    two_short=(14, 10),
    three_short=2,
    in_danger=(55, 150),
    trapped=160,
    pressed=(14, 24),
)
"""The evaluation of version 1 of the opponent."""

evaluate_2 = weighted(
    eye=145,
    room=(45, 40),
    one_short=(50, 35),
    two_short=(18, 3),
    three_short=3,
    in_danger=(100, 180),
    trapped=135,
    pressed=(18, 35),
    any_in_danger=(0, 60),
    placement=(-28, 13, 5),
)
"""The evaluation of version 2's Expert. Its weights were tuned by self-play."""


def candidate_moves(mine: int, theirs: int) -> int:
    """Returns the empty cells where a stone would attack or defend a group or an enclosure."""
    empty = ALL ^ mine ^ theirs
    _, two, three = open_sides(empty)
    near_mine, near_theirs = beside(mine), beside(theirs)
    my_danger, my_pressed = weak(mine, near_mine, empty, two, three)
    their_danger, their_pressed = weak(theirs, near_theirs, empty, two, three)
    my_claims = empty & near_mine & ~near_theirs & ~three
    their_claims = empty & near_theirs & ~near_mine & ~two
    targets = my_danger | my_pressed | their_danger | their_pressed | my_claims | their_claims
    intrusions = enclosed(theirs, mine) & near_theirs & two
    return empty & beside(targets) | intrusions or empty & near_theirs or empty
