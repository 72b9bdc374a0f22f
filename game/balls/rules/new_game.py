"""The set-up of a new game. `Setup`'s own defaults are those of the first release, for its links."""

from game.balls.rules.maps import ENEMIES, PLAYER, GoalKind, Map, Side
from game.balls.rules.nations import Nation
from game.balls.rules.setup import Difficulty, Mode, Setup


def level_setup(
    level: int, nation: Nation = Nation.NONE, difficulty: Difficulty = Difficulty.NORMAL, seed: int = 0
) -> Setup:
    return Setup(Mode.LEVEL, level, nation, difficulty, seed, mended=difficulty is Difficulty.HARD)


def skirmish_setup(
    balls: int,
    rivals: int = 1,
    nation: Nation = Nation.NONE,
    difficulty: Difficulty = Difficulty.NORMAL,
    seed: int = 0,
) -> Setup:
    return Setup(
        Mode.SKIRMISH,
        nation=nation,
        difficulty=difficulty,
        seed=seed,
        balls=balls,
        rivals=rivals,
        powers=(PLAYER, *ENEMIES[:rivals]) if difficulty is Difficulty.HARD else (PLAYER,),
        mended=difficulty is not Difficulty.EASY,
    )


def mission_setup(mission: str) -> Setup:
    """No perk and one seed, so that everyone's times compare."""
    from game.balls.rules.tour import MISSIONS  # Only the World Tour loads its content.

    return Setup(Mode.MISSION, mission=mission, powers=_powers(MISSIONS[mission].map), mended=True)


def map_setup(map: Map, nation: Nation = Nation.NONE, seed: int = 0) -> Setup:
    return Setup(Mode.CUSTOM, nation=nation, seed=seed, map=map, powers=_powers(map), mended=True)


def _powers(map: Map) -> tuple[Side, ...]:
    player = () if map.goal.kind is GoalKind.NO_POWERS else (PLAYER,)
    return player + (map.enemies if map.opponent.powers else ())
