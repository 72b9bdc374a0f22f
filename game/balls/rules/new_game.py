"""Makes the set-up of a new game in each mode."""

from dataclasses import replace

from game.balls.content.rivals import RIVALS
from game.balls.rules.advantages import Advantage, TraitName
from game.balls.rules.maps import ENEMIES, PLAYER, GoalKind, Map, Side
from game.balls.rules.nations import PlayerNation
from game.balls.rules.setup import Difficulty, Match, Setup, SetupMode
from game.balls.rules.setup_maps import map_of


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


def together_setup(
    ground: int | str | Map, seed: int = 0, rung: int = 0, production: tuple[int, int] = (100, 100)
) -> Setup:
    """Returns the first battle of two people. `ground` is a Skirmish's size, a mission's id or a map."""
    setup = Setup(
        SetupMode.TOGETHER,
        seed=seed,
        balls=ground if isinstance(ground, int) else 0,
        mission=ground if isinstance(ground, str) else "",
        map=ground if isinstance(ground, Map) else None,
        rung=rung,
        match=Match(),
    )
    armed = rung and RIVALS[rung].powers
    more = zip(setup.people, production, strict=True)
    return replace(
        setup,
        powers=tuple(sorted((*setup.people, *(map_of(setup).enemies if armed else ())))),
        advantages=tuple(
            Advantage(side, TraitName.PRODUCTION, share) for side, share in more if share != 100
        ),
    )


def next_battle(setup: Setup, won: bool) -> Setup:
    """Returns the battle after one that Blue's team `won` or lost. After a whole match, it starts another."""
    match = (setup.match or Match()).after(won)
    return replace(setup, match=Match(swapped=match.swapped) if match.over else match)


def _powers(map: Map) -> tuple[Side, ...]:
    player = () if map.goal.kind is GoalKind.NO_POWERS else (PLAYER,)
    return player + (map.enemies if map.opponent.powers else ())
