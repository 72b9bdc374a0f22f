"""Estimates what a position is worth without looking ahead, in hundredths of a point.

This is the search's inner loop, so it works on whole sets of cells at once. Version 1 of the opponent depends
on these exact values.
"""

from game.territory.rules.board import ALL, NOT_LEFT, NOT_RIGHT, beside, enclosed, flood

POINT = 100

# Each pair is (for the side to move, for the other side), since a threat is worth more to whoever is next.
EYE = 100
ROOM = (55, 40)
ONE_SHORT = (45, 25)
TWO_SHORT = (14, 10)
THREE_SHORT = 2
IN_DANGER = (55, 150)
TRAPPED = 160
"""The cost of a stone that has one liberty and no way to gain another, whoever moves next."""
PRESSED = (14, 24)
LARGEST_ROOM = 8
"""One intruder cancels a region of any size, so a larger region counts for no more until the game ends."""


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


def evaluate(mine: int, theirs: int, left: int) -> int:
    """Returns the lead that I can expect at the end, when I move next and `left` moves remain."""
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
        worth = EYE * (claimed & ~one).bit_count()
        claimed &= one
        # Every region has a cell with at most two empty neighbours, so without one the search is skipped.
        if claimed & ~three and near_foe:
            room = empty & one & ~flood(near_foe & empty, empty)
            if room:
                worth += ROOM[waits] * min(room.bit_count(), LARGEST_ROOM)
        if own_moves:
            worth += ONE_SHORT[waits] * (claimed & ~two).bit_count()
            if own_moves > 1:
                worth += TWO_SHORT[waits] * (claimed & two & ~three).bit_count()
                worth += THREE_SHORT * (claimed & three).bit_count()
        if foe_moves:
            in_danger, pressed = weak(stones, near, empty, two, three)
            if in_danger:
                ways_out = empty & (two | beside(stones ^ in_danger))
                trapped = in_danger ^ flood(in_danger & beside(ways_out), in_danger)
                worth -= TRAPPED * trapped.bit_count() + IN_DANGER[waits] * (in_danger ^ trapped).bit_count()
            if pressed and foe_moves > 1:
                worth -= PRESSED[waits] * pressed.bit_count()
        value += sign * worth
    return value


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
