"""Refuses a saved state that is well typed but that play could not have reached."""

from game.balls.rules.board import MOST_BALLS, Board
from game.balls.rules.play import BLITZ_COOLDOWN, BLITZ_LASTS, MOST_SWARMS, STRIKE_COOLDOWN
from game.balls.rules.setup import check_setup
from game.balls.rules.state import NEUTRAL, PLAYER, TROOP, State, Swarm
from game.core.errors import BadData

_LARGEST = 10**8
"""Beyond any count of ticks, orders or troops."""
_BOARD_SIDES = range(500, 5001)
_CLOSEST = 100
"""Between two balls, along one axis or the other."""


def check(state: State) -> None:
    check_setup(state.setup)
    _require(_sound_board(state.board), "map")
    _require(_sound_balls(state), "list of balls")
    _require(_sound_clocks(state), "clock")
    landings = [swarm.lands for swarm in state.swarms]
    _require(len(landings) <= 4 * MOST_SWARMS and landings == sorted(landings), "list of swarms")
    _require(all(_sound_swarm(state, swarm) for swarm in state.swarms), "list of swarms")


def _require(sound: bool, part: str) -> None:
    if not sound:
        raise BadData(f"Its {part} is not one that this game could have.")


def _sound_board(board: Board) -> bool:
    spots, balls = board.spots, range(len(board.spots))
    return (
        2 <= len(spots) == len(board.kinds) <= MOST_BALLS
        and board.width in _BOARD_SIDES
        and board.height in _BOARD_SIDES
        and all(0 <= x <= board.width and 0 <= y <= board.height for x, y in spots)
        and all(
            abs(x - u) >= _CLOSEST or abs(y - v) >= _CLOSEST
            for ball, (x, y) in enumerate(spots)
            for u, v in spots[:ball]
        )
        and len(board.roads) <= 3 * len(spots)
        and all(a in balls and b in balls and a != b and 0 < far < 10_000 for a, b, far in board.roads)
        and board.connected
    )


def _sound_balls(state: State) -> bool:
    return (
        len(state.owners) == len(state.garrisons) == len(state.board.spots)
        and all(0 <= garrison < _LARGEST * TROOP for garrison in state.garrisons)
        and all(owner in (PLAYER, NEUTRAL, *state.enemies) for owner in state.owners)
        and (PLAYER in state.owners) != (state.result == "defeat")
    )


def _sound_clocks(state: State) -> bool:
    return (
        0 <= state.tick < _LARGEST
        and 0 <= state.orders < _LARGEST
        and 0 <= state.blitz_ends <= state.tick + BLITZ_LASTS
        and 0 <= state.blitz_ready <= state.tick + BLITZ_COOLDOWN
        and 0 <= state.strike_ready <= state.tick + STRIKE_COOLDOWN
    )


def _sound_swarm(state: State, swarm: Swarm) -> bool:
    balls = range(len(state.owners))
    return (
        swarm.side in (PLAYER, *state.enemies)
        and swarm.source in balls
        and swarm.target in balls
        and swarm.source != swarm.target
        and 0 < swarm.troops < _LARGEST
        and 0 <= swarm.left <= state.tick < swarm.lands < _LARGEST
    )
