"""Sets up the seeded games of one bot against one opponent."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from game.balls.bots import opponents
from game.balls.bots.turns import ScheduledBot
from game.balls.rules.maps import PLAYER, Map
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import map_setup, skirmish_setup
from game.balls.rules.setup import Difficulty, Setup
from game.balls.rules.setup_maps import SKIRMISH_RIVALS, rival_opponent
from game.balls.rules.state import SECOND, State
from game.core.dice import SEEDS
from game.lab.progress import RunScore
from game.lab.reports import BattleReport, BattleRequest

GAMES = 20
BALLS = 12
TURN_TICKS = SECOND
DRAW_SECONDS = 10 * 60
"""A battle is a draw after this long, plus any time that the map's goal asks for."""


@dataclass(frozen=True)
class BotMatch:
    source: str
    against: Difficulty | None = None
    """None means the map's own opponent, or Normal in a Skirmish."""
    rival: str | None = None
    """The source of another bot, which then replaces the built-in opponent."""
    map: Map | None = None
    """A map that has no faults, or None for a Skirmish."""
    balls: int = BALLS
    nation: PlayerNation = PlayerNation.NONE
    seed: int = 1
    """The seed of the first game. Each later game adds 1."""
    games: int = GAMES
    rung: int = 0
    """One of the eight built-in rivals, which then replaces `against`."""

    def setup(self, seed: int) -> Setup:
        if self.rival is not None:
            return duel_setup(self.map, self.balls, self.nation, seed)
        if self.map is None:
            against = Difficulty.NORMAL if self.against is None else self.against
            return skirmish_setup(self.balls, 1, self.nation, against, seed, self.rung)
        if self.rung:
            opponent = rival_opponent(self.rung, self.map.opponent.allied)
            return map_setup(replace(self.map, opponent=opponent), self.nation, seed)
        if self.against is None:
            return map_setup(self.map, self.nation, seed)
        powers, allied = self.against is Difficulty.HARD, self.map.opponent.allied
        opponent = replace(SKIRMISH_RIVALS[self.against], powers=powers, allied=allied)
        return map_setup(replace(self.map, opponent=opponent), self.nation, seed)

    @property
    def seeds(self) -> list[int]:
        return [seed % SEEDS for seed in range(self.seed, self.seed + self.games)]

    def request(self, seed: int, logged: bool = False) -> BattleRequest:
        return BattleRequest(self.source, self.setup(seed), self.rival, logged=logged)

    def requests(self, logged: bool = False) -> list[BattleRequest]:
        return [self.request(seed, logged) for seed in self.seeds]


def duel_setup(
    map: Map | None, balls: int = BALLS, nation: PlayerNation = PlayerNation.NONE, seed: int = 1
) -> Setup:
    """Returns a set-up in which a learner's bot plays the enemy, with powers if the player has them."""
    if map is None:
        return replace(skirmish_setup(balls, 1, nation, Difficulty.HARD, seed), duel=True)
    setup = replace(map_setup(map, nation, seed), duel=True)
    others = (side for side in setup.powers if side is not map.enemies[0])
    return replace(setup, powers=tuple(sorted({*others, *map.enemies[: PLAYER in setup.powers]})))


def has_turn(tick: int) -> bool:
    """Bots move once a second. They skip tick 0, where an Air Strike would decide a small map at once."""
    return tick > 0 and tick % TURN_TICKS == 0


def other_seats(state: State) -> list[ScheduledBot]:
    """Returns the built-in bots that still play when a learner's bot replaces the first enemy."""
    return [seat for seat in opponents(state) if seat.side is not state.enemies[0]]


def tally(battles: Iterable[BattleReport]) -> dict[str, int]:
    """Counts the wins, losses and draws. A battle that ended in a failure is left out."""
    outcomes = [battle.outcome for battle in battles]
    return {outcome: outcomes.count(outcome) for outcome in ("won", "lost", "drawn")}


def score_of(battles: Sequence[BattleReport]) -> RunScore:
    return RunScore(battles[-1].outcome, battles[-1].ticks, tally(battles)["won"], len(battles))
