"""The evaluation of version 2 of the opponent, which depends on these exact values.

It has the terms of `evaluation`, and three more for where the stones stand. The weights were tuned by
self-play, and are in hundredths of a point.
"""

from game.territory.bots.evaluation import LARGEST_ROOM, POINT, lead, open_sides, weak
from game.territory.rules.board import ALL, EDGE, beside, flood

# Each pair is (for the side to move, for the other side).
EYE = 145
ROOM = (45, 40)
ONE_SHORT = (50, 35)
TWO_SHORT = (18, 3)
THREE_SHORT = 3
IN_DANGER = (100, 180)
ANY_IN_DANGER = (0, 60)
TRAPPED = 135
PRESSED = (18, 35)
ON_EDGE = 28
"""The cost of a stone on the edge, where it has fewer liberties."""
IN_CONTACT = 13
JOINED = 5


def evaluate(mine: int, theirs: int, left: int) -> int:
    """Returns the lead that I can expect at the end, when I move next and `left` moves remain."""
    if not left:
        return POINT * lead(mine, theirs)
    empty = ALL ^ mine ^ theirs
    one, two, three = open_sides(empty)
    near_mine, near_theirs = beside(mine), beside(theirs)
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
        if claimed & ~three and near_foe and (room := empty & one & ~flood(near_foe & empty, empty)):
            worth += ROOM[waits] * min(room.bit_count(), LARGEST_ROOM)
        if own_moves:
            worth += ONE_SHORT[waits] * (claimed & ~two).bit_count()
        if own_moves > 1:
            worth += (
                TWO_SHORT[waits] * (claimed & two & ~three).bit_count()
                + THREE_SHORT * (claimed & three).bit_count()
                - ON_EDGE * (stones & EDGE).bit_count()
                + IN_CONTACT * (stones & near_foe).bit_count()
                + JOINED * (stones & near).bit_count()
            )
        if foe_moves:
            in_danger, pressed = weak(stones, near, empty, two, three)
            if in_danger:
                ways_out = empty & (two | beside(stones ^ in_danger))
                trapped = in_danger ^ flood(in_danger & beside(ways_out), in_danger)
                worth -= TRAPPED * trapped.bit_count() + IN_DANGER[waits] * (in_danger ^ trapped).bit_count()
                worth -= ANY_IN_DANGER[waits]
            if pressed and foe_moves > 1:
                worth -= PRESSED[waits] * pressed.bit_count()
        value += sign * worth
    return value
