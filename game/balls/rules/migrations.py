"""Everything that reads an older format of Country Balls: set-ups, saves, checksums and progress.

In version 1 of the rules, a set-up was one number, and only the player had powers. In version 2, a set-up
had the flag `mended` in place of `opponent_version`: true is now 1, and false is 0.
"""

from dataclasses import dataclass, field
from typing import Any

from game.balls.rules.nations import PlayerNation
from game.balls.rules.setup import Difficulty, Setup, SetupMode
from game.balls.rules.state import PLAYER, Powers, Side, State
from game.core import codec, digits
from game.core.errors import Impossible

_BASES = (5, 9, 3, 1_000_000_000, 61, 4)
"""How many levels, nations, difficulties, seeds, balls and rivals a set-up number had room for."""
_SKIRMISH = 0
"""The level number that stood for a Skirmish in version 1."""
_CHOICES = ("nation", "difficulty", "seed", "balls", "rivals")
_CLOCKS = ("blitz_ends", "blitz_ready", "strike_ready")


def numbered_setup(number: int) -> Setup:
    """Returns the set-up that a number stood for in version 1."""
    level, nation, difficulty, seed, balls, rivals = digits.split(number, _BASES)
    mode, level = (SetupMode.SKIRMISH, Setup.level) if level == _SKIRMISH else (SetupMode.LEVEL, level)
    return Setup(mode, level, PlayerNation(nation), Difficulty(difficulty), seed, balls, rivals)


def upgrade_setup(values: dict[str, Any]) -> dict[str, Any]:
    """Returns a set-up's fields under today's names."""
    if "mended" not in values:
        return values
    values = dict(values)
    values["opponent_version"] = int(codec.read(bool, values.pop("mended")))
    return values


def former_setup_text(text: str) -> str:
    """Returns a packed set-up as version 2 wrote it."""
    return text.replace('"opponent_version":1', '"mended":true')


def checksum(state: State, version: int) -> int:
    """Returns the checksum of the state as that version of the rules wrote it."""
    if version > 2:
        return codec.checksum(state)
    return codec.checksum(_as_version_2(state) if version == 2 else _as_version_1(state))


def _as_version_1(state: State) -> dict[str, object]:
    setup = state.setup
    return (
        {"setup": {"level": _SKIRMISH if setup.skirmish else setup.level} | _pick(setup, *_CHOICES)}
        | _pick(state, "board", "owners", "garrisons", "swarms", "tick")
        | _pick(state.powers[PLAYER], *_CLOCKS)
        | _pick(state, "orders", "result")
    )


def _as_version_2(state: State) -> dict[str, object]:
    setup = _pick(state.setup, "mode", "level", *_CHOICES, "mission", "map", "powers")
    setup["mended"] = state.setup.opponent_version > 0
    if state.setup.duel:
        setup["duel"] = True
    rest = ("board", "owners", "garrisons", "swarms", "tick", "powers", "orders", "losses", "held", "result")
    return {"setup": setup} | _pick(state, *rest)


def _pick(value: object, *names: str) -> dict[str, object]:
    return {name: getattr(value, name) for name in names}


def _save_from_1(snapshot: Any) -> Any:
    match snapshot:
        case {"state": {"setup": dict(setup), **state}}:
            if setup.get("level") == _SKIRMISH:
                setup = setup | {"mode": SetupMode.SKIRMISH.value, "level": Setup.level}
            clocks = {name: state.pop(name, getattr(Powers, name)) for name in _CLOCKS}
            powers = [clocks if side is PLAYER else {} for side in Side]
            return snapshot | {"state": state | {"setup": setup, "powers": powers}}
    raise Impossible("state")


def _save_from_2(snapshot: Any) -> Any:
    match snapshot:
        case {"state": {"setup": dict(setup), **state}}:
            return snapshot | {"state": state | {"setup": upgrade_setup(setup)}}
    raise Impossible("state")


SAVE_MIGRATIONS = {1: _save_from_1, 2: _save_from_2}


@dataclass
class _LevelProgress1:
    """Schema 1 of the levels' progress. It keyed times by English labels, as in "Normal 1 FRANCE"."""

    muted: bool = False
    nation: int = 0
    difficulty: int = 1
    reached: dict[str, int] = field(default_factory=dict)
    """Not carried over, because the level reached follows from the times."""
    times: dict[str, int] = field(default_factory=dict)


def _level_progress_from_1(data: Any) -> Any:
    old = codec.read(_LevelProgress1, data)
    wins = []
    for key, ticks in old.times.items():
        try:
            difficulty, level, nation = key.upper().split()
            win = {
                "difficulty": Difficulty[difficulty].value,
                "level": int(level),
                "nation": PlayerNation[nation].value,
            }
        except (KeyError, ValueError):
            raise Impossible("times") from None
        if ticks > 0:
            wins.append(win | {"ticks": ticks})
    return _pick(old, "muted", "nation", "difficulty") | {"wins": wins}


LEVEL_PROGRESS_MIGRATIONS = {1: _level_progress_from_1}
