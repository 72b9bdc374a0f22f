"""What the first release wrote: its set-up number, and the state that its saves and checksums hold."""

from typing import Any

from game.balls.rules.nations import Nation
from game.balls.rules.setup import Difficulty, Mode, Setup
from game.balls.rules.state import PLAYER, Powers, Side, State
from game.core import codec, digits
from game.core.errors import Impossible

_BASES = (5, 9, 3, 1_000_000_000, 61, 4)
"""Level, nation, difficulty, seed, balls and rivals, as many as there were then."""
_SKIRMISH = 0
"""The level that stood for a Skirmish."""
_CHOICES = ("nation", "difficulty", "seed", "balls", "rivals")
_CLOCKS = ("blitz_ends", "blitz_ready", "strike_ready")


def numbered_setup(number: int) -> Setup:
    level, nation, difficulty, seed, balls, rivals = digits.split(number, _BASES)
    mode, level = (Mode.SKIRMISH, Setup.level) if level == _SKIRMISH else (Mode.LEVEL, level)
    return Setup(mode, level, Nation(nation), Difficulty(difficulty), seed, balls, rivals)


def checksum(state: State, version: int) -> int:
    if version > 1:
        return codec.checksum(state)
    setup = state.setup
    level = _SKIRMISH if setup.skirmish else setup.level
    return codec.checksum(
        {"setup": {"level": level} | _fields(setup, *_CHOICES)}
        | _fields(state, "board", "owners", "garrisons", "swarms", "tick")
        | _fields(state.powers[PLAYER], *_CLOCKS)
        | _fields(state, "orders", "result")
    )


def _fields(value: object, *names: str) -> dict[str, object]:
    return {name: getattr(value, name) for name in names}


def migrate(snapshot: Any) -> Any:
    """From schema 1, where only the player had powers."""
    match snapshot:
        case {"state": {"setup": dict(setup), **state}}:
            if setup.get("level") == _SKIRMISH:
                setup = setup | {"mode": Mode.SKIRMISH.value, "level": Setup.level}
            clocks = {name: state.pop(name, getattr(Powers, name)) for name in _CLOCKS}
            powers = [clocks if side is PLAYER else {} for side in Side]
            return snapshot | {"state": state | {"setup": setup, "powers": powers}}
    raise Impossible("state")
