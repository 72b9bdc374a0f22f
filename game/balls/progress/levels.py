"""The player's choices, and the quickest win of each level."""

from dataclasses import dataclass, field
from typing import Any

from game.balls.rules.levels import LEVELS
from game.balls.rules.nations import Nation
from game.balls.rules.setup import Difficulty, Setup
from game.core import codec
from game.core.errors import Impossible
from game.core.stored import Format


@dataclass(frozen=True)
class Win:
    difficulty: Difficulty
    level: int
    nation: Nation
    ticks: int

    def is_of(self, other: "Win | Setup") -> bool:
        return (self.difficulty, self.level, self.nation) == (other.difficulty, other.level, other.nation)


@dataclass
class Progress:
    muted: bool = False
    nation: Nation = Nation.USA
    difficulty: Difficulty = Difficulty.NORMAL
    wins: list[Win] = field(default_factory=list)

    def level_reached(self, difficulty: Difficulty) -> int:
        """The one after the highest that was won."""
        won = (win.level for win in self.wins if win.difficulty is difficulty)
        return min(max([0, *won]) + 1, len(LEVELS))

    def best(self, setup: Setup) -> int | None:
        return next((win.ticks for win in self.wins if win.is_of(setup)), None)

    def choose(self, setup: Setup) -> None:
        self.nation, self.difficulty = setup.nation, setup.difficulty

    def record(self, win: Win) -> None:
        if win.ticks > 0 and not any(old.is_of(win) and old.ticks <= win.ticks for old in self.wins):
            self.wins = [*(old for old in self.wins if not old.is_of(win)), win]

    def merge(self, other: "Progress") -> None:
        for win in other.wins:
            self.record(win)


@dataclass
class _FirstSchema:
    """It keyed times by English labels, as in "Normal 1 FRANCE". The level reached follows from them."""

    muted: bool = False
    nation: int = 0
    difficulty: int = 1
    reached: dict[str, int] = field(default_factory=dict)
    times: dict[str, int] = field(default_factory=dict)


def _from_labels(data: Any) -> Any:
    old = codec.read(_FirstSchema, data)
    wins = []
    for key, ticks in old.times.items():
        try:
            difficulty, level, nation = key.upper().split()
            wins.append(Win(Difficulty[difficulty], int(level), Nation[nation], ticks))
        except (KeyError, ValueError):
            raise Impossible("times") from None
    plain = codec.parse(codec.dumps([win for win in wins if win.ticks > 0]))
    return {"muted": old.muted, "nation": old.nation, "difficulty": old.difficulty, "wins": plain}


PROGRESS = Format("balls.progress", Progress, schema=2, migrations={1: _from_labels}, merge=Progress.merge)
