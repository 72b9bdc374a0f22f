"""Each side's troops and regions through a battle, and the moment at which it turned."""

from enum import Enum, auto
from typing import NamedTuple

from game.balls.rules.actions import Action, Event
from game.balls.rules.setup import Setup
from game.balls.rules.state import ALLY, PLAYER, Result, Side, State
from game.core.replay import Replay
from game.core.work import Work

MOST_SAMPLES = 300


class BattleSample(NamedTuple):
    tick: int
    troops: dict[Side, int]
    """They include the troops on the road."""
    regions: dict[Side, int]


class LeadPattern(Enum):
    """How the winner's troops compared with the loser's. In an unfinished battle, the leader counts."""

    OVERTOOK = auto()
    PULLED_AWAY = auto()
    """It always had more, but the loser gained on it for a while."""
    ALWAYS_AHEAD = auto()
    NOT_AHEAD = auto()
    """It did not have more at the end."""


class TurningMoment(NamedTuple):
    pattern: LeadPattern
    for_player: bool
    """Whether the winner is the player's team."""
    tick: int | None = None
    """None if the battle never turned."""


class BattleHistory(NamedTuple):
    setup: Setup
    samples: list[BattleSample]
    turn: TurningMoment

    @property
    def sides(self) -> list[Side]:
        return [*self.samples[0].troops]


def history_of(replay: Replay[Setup, State, Action, Event]) -> Work[BattleHistory]:
    """Plays the replay through and returns its history. It raises BadData where `replay.verify` would."""
    stride, samples = replay.length // MOST_SAMPLES + 1, {}
    state = replay.session.state
    for _ in replay.verify():
        if state.tick % stride == 0:
            samples[state.tick] = sample(state)
        yield
    in_order = [*(samples | {state.tick: sample(state)}).values()]
    return BattleHistory(state.setup, in_order, turning_moment(in_order, state.teams, state.result))


def sample(state: State) -> BattleSample:
    sides = [side for side in (PLAYER, ALLY, *state.enemies) if state.map.balls_of(side)]
    troops = {side: sum(map(state.troops, state.balls_of(side))) for side in sides}
    for swarm in state.swarms:
        troops[swarm.side] += swarm.troops
    return BattleSample(state.tick, troops, {side: state.owners.count(side) for side in sides})


def turning_moment(
    samples: list[BattleSample], teams: tuple[Side, ...], result: Result | None
) -> TurningMoment:
    """Finds when the winner last took the lead in troops or, if it always led, when the loser was nearest.

    It compares the player's team with the strongest team against it.
    """
    forces = [_forces(one, teams) for one in samples]
    for_player = result == "victory" if result else forces[-1][0] > forces[-1][1]
    shares = [(ours if for_player else theirs) / (ours + theirs or 1) for ours, theirs in forces]
    if shares[-1] <= 0.5:
        return TurningMoment(LeadPattern.NOT_AHEAD, for_player)
    if behind := [index for index, share in enumerate(shares) if share <= 0.5]:
        return TurningMoment(LeadPattern.OVERTOOK, for_player, samples[behind[-1] + 1].tick)
    if (nearest := shares.index(min(shares))) in (0, len(shares) - 1):
        return TurningMoment(LeadPattern.ALWAYS_AHEAD, for_player)
    return TurningMoment(LeadPattern.PULLED_AWAY, for_player, samples[nearest].tick)


def _forces(one: BattleSample, teams: tuple[Side, ...]) -> tuple[int, int]:
    by_team = dict.fromkeys(teams, 0)
    for side, troops in one.troops.items():
        by_team[teams[side]] += troops
    return by_team.pop(PLAYER), max(by_team.values())
