"""Who plays whom, and when: seeded games of one bot against one opponent."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.balls.bots import opponents
from game.balls.bots.seats import Seat
from game.balls.rules.grounds import SKIRMISH_RIVALS
from game.balls.rules.maps import PLAYER, Map
from game.balls.rules.nations import Nation
from game.balls.rules.new_game import map_setup, skirmish_setup
from game.balls.rules.setup import Difficulty, Setup
from game.balls.rules.state import SECOND, State
from game.core.dice import SEEDS
from game.lab.reports import BattleReport, Request

GAMES = 20
BALLS = 12
TURN_TICKS = SECOND
DRAW_SECONDS = 10 * 60
"""Seconds, on top of those that the map's goal asks for, after which a battle is drawn."""


@dataclass(frozen=True)
class BotMatch:
    source: str
    against: Difficulty | None = None
    """None for a map's own opponent, which in Skirmish is Normal's."""
    rival: str | None = None
    """Another bot's source, which plays instead."""
    map: Map | None = None
    """One with no faults; None for Skirmish."""
    balls: int = BALLS
    nation: Nation = Nation.NONE
    seed: int = 1
    """Of the first game. Each later one has the next."""
    games: int = GAMES

    def setup(self, seed: int) -> Setup:
        if self.rival is not None:
            return duel_setup(self.map, self.balls, self.nation, seed)
        if self.map is None:
            against = Difficulty.NORMAL if self.against is None else self.against
            return skirmish_setup(self.balls, 1, self.nation, against, seed)
        if self.against is None:
            return map_setup(self.map, self.nation, seed)
        powers, allied = self.against is Difficulty.HARD, self.map.opponent.allied
        opponent = replace(SKIRMISH_RIVALS[self.against], powers=powers, allied=allied)
        return map_setup(replace(self.map, opponent=opponent), self.nation, seed)

    @property
    def seeds(self) -> list[int]:
        return [seed % SEEDS for seed in range(self.seed, self.seed + self.games)]

    def request(self, seed: int, logged: bool = False) -> Request:
        return Request(self.source, self.setup(seed), self.rival, logged=logged)

    def requests(self, logged: bool = False) -> list[Request]:
        return [self.request(seed, logged) for seed in self.seeds]


def duel_setup(map: Map | None, balls: int = BALLS, nation: Nation = Nation.NONE, seed: int = 1) -> Setup:
    """For a learner's bot in the enemy's seat, which has the powers if the player has."""
    if map is None:
        return replace(skirmish_setup(balls, 1, nation, Difficulty.HARD, seed), duel=True)
    setup = replace(map_setup(map, nation, seed), duel=True)
    others = (side for side in setup.powers if side is not map.enemies[0])
    return replace(setup, powers=tuple(sorted({*others, *map.enemies[: PLAYER in setup.powers]})))


def has_turn(tick: int) -> bool:
    """Never before the General's first order: a strike on its full home would decide a small map."""
    return tick > 0 and tick % TURN_TICKS == 0


def other_seats(state: State) -> list[Seat]:
    """The built-in bots that play on when a learner's bot takes the first enemy's seat."""
    return [seat for seat in opponents(state) if seat.side is not state.enemies[0]]


def tally(battles: Iterable[BattleReport]) -> dict[str, int]:
    """A battle that a failure ended counts for nothing."""
    outcomes = [battle.outcome for battle in battles]
    return {outcome: outcomes.count(outcome) for outcome in ("won", "lost", "drawn")}
