"""Conquest's runs. A run holds only what happened in it, and its next offer follows from that."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.core.dice import SEEDS
from game.core.errors import Impossible
from game.core.speeds import FULL_SPEED, SLOW_SPEEDS
from game.core.stored import Format, Listing
from game.core.text import tr_n

WINS_NEEDED = 10
LIVES = 3
MOST_OF_A_REWARD = 2
TIERS = range(1, 6)
LAST_FRONT = "world"


class Reward(StrEnum):
    RECRUITS = "recruits"
    STEEL = "steel"
    SHIELDS = "shields"
    ROADS = "roads"
    ASSEMBLY_LINES = "assembly-lines"
    BARRACKS = "barracks"
    FUEL = "fuel"
    AIRFIELDS = "airfields"
    RESERVES = "reserves"
    SABOTAGE = "sabotage"
    ENVOYS = "envoys"
    ENGINEERS = "engineers"
    MASONS = "masons"


@dataclass(frozen=True)
class FoughtBattle:
    front: str
    reward: Reward | None
    """What a win brings. The last battle has none."""
    won: bool
    ticks: int
    """It is 0 if the battle was given up."""
    speed: int = FULL_SPEED
    """The slowest game speed at which it was played, in percent."""


@dataclass(frozen=True)
class OpenBattle:
    """The battle under way. Its position is in its save in My games."""

    front: str
    reward: Reward | None
    choice: int
    """Its place among the offers, from 0."""
    setup: int
    """The checksum of its set-up."""


@dataclass
class ConquestRun:
    id: int
    home: str
    """The code of the player's country."""
    seed: int
    tier: int
    battles: list[FoughtBattle] = field(default_factory=list)
    open: OpenBattle | None = None

    def __post_init__(self) -> None:
        """Raises BadData if the run is impossible, since it may come from a link or a file."""
        from game.balls.rules.tour import COUNTRIES, MISSIONS  # Only the Tour's maps load its content.

        fronts = [battle.front for battle in (*self.battles, self.open) if battle]
        if not (
            self.home in COUNTRIES
            and 0 <= self.seed < SEEDS
            and self.tier in TIERS
            and all(front in MISSIONS for front in fronts)
            and all(one.ticks >= 0 and one.speed in (*SLOW_SPEEDS, FULL_SPEED) for one in self.battles)
            and self.wins <= WINS_NEEDED
            and self.lives >= 0
            and (self.lives or not self.won)
            and all(self.rewards.count(reward) <= MOST_OF_A_REWARD for reward in self.rewards)
            and (self.open is None or (self.open.choice >= 0 and not self.over))
        ):
            raise Impossible("run")

    @property
    def wins(self) -> int:
        return sum(battle.won for battle in self.battles)

    @property
    def lives(self) -> int:
        return LIVES - (len(self.battles) - self.wins)

    @property
    def won(self) -> bool:
        return self.wins == WINS_NEEDED

    @property
    def over(self) -> bool:
        return self.won or not self.lives

    @property
    def rewards(self) -> list[Reward]:
        return [battle.reward for battle in self.battles if battle.won and battle.reward]

    @property
    def merge_rank(self) -> tuple[int, int, int]:
        """A merge keeps the copy of a run that ranks higher: the one with more battles, then more losses."""
        return len(self.battles), -self.lives, self.open is not None

    def close_battle(self, won: bool, ticks: int, speed: int = FULL_SPEED) -> None:
        if battle := self.open:
            self.battles.append(FoughtBattle(battle.front, battle.reward, won, ticks, speed))
            self.open = None


@dataclass
class Conquests:
    runs: list[ConquestRun] = field(default_factory=list)
    """The run that was played last comes last."""

    def find(self, id: int) -> ConquestRun | None:
        return next((run for run in self.runs if run.id == id), None)

    @property
    def top_tier(self) -> int:
        """The hardest tier that is open."""
        return min(TIERS[-1], 1 + max((run.tier for run in self.runs if run.won), default=0))

    def put_last(self, run: ConquestRun) -> None:
        self.runs = [*(other for other in self.runs if other.id != run.id), run]

    def merge(self, other: "Conquests") -> None:
        for theirs in other.runs:
            ours = self.find(theirs.id)
            if ours is None or theirs.merge_rank > ours.merge_rank:
                self.put_last(theirs)


CONQUESTS = Format(
    "balls.conquest",
    Conquests,
    merge=Conquests.merge,
    listing=Listing(lambda n: tr_n("{n} Conquest run", "{n} Conquest runs", n), lambda mine: len(mine.runs)),
)
