"""Mirror mode, in which each ball has a twin at the reflected position."""

from enum import StrEnum

from game.balls.rules.maps import ALLY, CLOSEST, PLAYER, RED, YELLOW, Map, Side

Spot = tuple[int, int]

_OPPOSITES = {PLAYER: RED, RED: PLAYER, ALLY: YELLOW, YELLOW: ALLY}


class Mirror(StrEnum):
    OFF = "off"
    END_TO_END = "end-to-end"
    SIDE_TO_SIDE = "side-to-side"
    HALF_TURN = "half-turn"

    def reflect(self, map: Map, spot: Spot) -> Spot:
        x, y = spot
        return (
            map.width - x if self in (Mirror.END_TO_END, Mirror.HALF_TURN) else x,
            map.height - y if self in (Mirror.SIDE_TO_SIDE, Mirror.HALF_TURN) else y,
        )

    def twin(self, map: Map, ball: int) -> int | None:
        """Returns the ball's twin, or None. A ball on the mirror, or with mirroring off, is its own twin."""
        if self is Mirror.OFF:
            return ball
        there = self.reflect(map, spot_of(map, ball))
        far, _, twin = min(
            (apart(there, spot_of(map, other)), other == ball, other) for other in range(len(map.balls))
        )
        return twin if far <= CLOSEST // 2 else None


def opposite(owner: Side) -> Side:
    """Returns the side that owns the twin of one of `owner`'s balls."""
    return _OPPOSITES.get(owner, owner)


def spot_of(map: Map, ball: int) -> Spot:
    return map.balls[ball].x, map.balls[ball].y


def apart(one: Spot, other: Spot) -> int:
    """Returns the larger of the x and y distances, which is how the rules decide that balls overlap."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
