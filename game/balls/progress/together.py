"""What two players last chose."""

from dataclasses import dataclass

from game.core.stored import Format


@dataclass(frozen=True)
class MatchChoice:
    allied: bool = False
    rung: int = 1
    map: str = ""
    """Empty for a Skirmish map, or "tour:" and a mission's id, or "own:" and the id of one of My maps."""
    balls: int = 12
    seed: int = 0
    production: tuple[int, int] = (100, 100)


@dataclass
class Together:
    last: MatchChoice | None = None
    facing: bool = False
    """Whether each person's buttons are turned toward their own edge."""
    first_has_keys: bool = False


TOGETHER = Format("balls.together", Together)
