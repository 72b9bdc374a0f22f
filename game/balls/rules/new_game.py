"""Makes the set-up of a new game in each mode."""

from game.balls.content.rivals import RIVALS
from game.balls.rules.maps import ENEMIES, PLAYER, GoalKind, Map, Side
from game.balls.rules.nations import PlayerNation
from game.balls.rules.setup import Difficulty, Setup, SetupMode


def level_setup(
    level: int,
    nation: PlayerNation = PlayerNation.NONE,
    difficulty: Difficulty = Difficulty.NORMAL,
    seed: int = 0,
) -> Setup:
    return Setup(SetupMode.LEVEL, level, nation, difficulty, seed)


def skirmish_setup(
    balls: int,
    rivals: int = 1,
    nation: PlayerNation = PlayerNation.NONE,
    difficulty: Difficulty = Difficulty.NORMAL,
    seed: int = 0,
    rung: int = 0,
) -> Setup:
    """A `rung` puts that rival in place of the difficulty's bot."""
    armed = RIVALS[rung].powers if rung in RIVALS else difficulty is Difficulty.HARD
    return Setup(
        SetupMode.SKIRMISH,
        nation=nation,
        difficulty=Setup.difficulty if rung else difficulty,
        rung=rung,
        seed=seed,
        balls=balls,
        rivals=rivals,
        powers=(PLAYER, *ENEMIES[:rivals]) if armed else (PLAYER,),
    )


def mission_setup(mission: str) -> Setup:
    """A mission has no perk and a fixed seed, so that everyone's times can be compared."""
    from game.balls.rules.tour import MISSIONS  # Only the World Tour loads its content.

    map, version = MISSIONS[mission].map, MISSIONS[mission].record.opponent_version
    return Setup(SetupMode.MISSION, mission=mission, powers=_powers(map), opponent_version=version)


def map_setup(
    map: Map, nation: PlayerNation = PlayerNation.NONE, seed: int = 0, opponent_version: int = 0
) -> Setup:
    return Setup(
        SetupMode.CUSTOM,
        nation=nation,
        seed=seed,
        map=map,
        powers=_powers(map),
        opponent_version=opponent_version,
    )


def _powers(map: Map) -> tuple[Side, ...]:
    player = () if map.goal.kind is GoalKind.NO_POWERS else (PLAYER,)
    return player + (map.enemies if map.opponent.powers else ())
