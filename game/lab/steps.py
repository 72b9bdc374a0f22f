"""The lab's steps, each of which teaches one idea, and its ladder of rivals. Their text is in `words`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.balls.content.levels import LevelRecord
from game.balls.content.rivals import RIVALS
from game.balls.rules.levels import read_level
from game.balls.rules.maps import BotKind, GoalKind, MapGoal, Opponent
from game.balls.rules.new_game import map_setup
from game.balls.rules.setup import Difficulty, Setup
from game.lab.matches import DRAW_SECONDS, BotMatch
from game.lab.reports import BattleReport, BattleRequest


class LabStep(NamedTuple):
    id: str
    """Progress is stored under this id, so it must never change."""
    setups: tuple[Setup, ...]
    seconds: int
    """A battle that is not won by then is called off."""
    wins: int = 1
    """How many of its battles must be won."""
    flawless: bool = False
    """Whether a win counts only if no ball was lost on the way."""

    def requests(self, source: str) -> list[BattleRequest]:
        return [BattleRequest(source, setup, seconds=self.seconds) for setup in self.setups]

    def passed(self, battles: Sequence[BattleReport]) -> bool:
        won = sum(battle.outcome == "won" and not (self.flawless and battle.losses) for battle in battles)
        return won >= self.wins and not any(battle.failure for battle in battles)


_SLEEPY = Opponent(interval=100, production=50)
_NO_ENEMY_LEFT = MapGoal(GoalKind.ENEMIES)


def _step(
    id: str,
    seconds: int,
    *,
    spots: str,
    roads: str,
    forces: str,
    goal: MapGoal = _NO_ENEMY_LEFT,
    opponent: Opponent = _SLEEPY,
) -> LabStep:
    """Returns a step with one battle. `spots`, `roads` and `forces` use the notation of the levels."""
    map = read_level(LevelRecord(spots, roads, forces, opponent.interval, opponent.interval)).map
    return LabStep(id, (map_setup(replace(map, goal=goal, opponent=opponent), seed=1),), seconds)


def _series(id: str, match: BotMatch) -> LabStep:
    """Returns a step that is passed by winning more than half of a match."""
    return LabStep(id, tuple(map(match.setup, match.seeds)), DRAW_SECONDS, wins=match.games // 2 + 1)


STEPS = (
    _step(
        "send",
        60,
        spots="22,50 42,28 56,68 76,44",
        roads="0-1 0-2 1-2 1-3 2-3",
        forces="P30+ N4 N3 R4",
    ),
    _step(
        "target",
        60,
        spots="24,50 44,16 44,52 62,38 66,68 44,86",
        roads="0-1 0-2 0-5 1-2 2-5 2-3 2-4 3-4",
        forces="P50+ N300# N3 R4 R5 N300#",
    ),
    _step(
        "loop",
        40,
        spots="18,50 36,20 36,80 40,50 62,50 80,50",
        roads="0-1 0-2 0-3 1-3 2-3 1-4 2-4 3-4 4-5",
        forces="P12 P50 P50 P50 R45 R20",
    ),
    _step(
        "in-flight",
        45,
        spots="22,22 14,50 22,78 38,50 76,12 84,31 86,50 84,69 76,88",
        roads="0-3 1-3 2-3 3-4 3-5 3-6 3-7 3-8",
        forces="P60 P60 P60 P60 R3 R4 R5 R6 R7",
        goal=MapGoal(GoalKind.FEW_ORDERS, orders=6),
    ),
    _step(
        "defend",
        30,
        spots="14,50 26,24 26,76 42,50 80,24 86,50 80,76",
        roads="0-1 0-2 0-3 1-3 2-3 3-4 3-5 3-6",
        forces="P40+ P40 P40 P5# R20 R20 R20",
        goal=MapGoal(GoalKind.HOLD_OUT, ball=3, seconds=30),
        opponent=Opponent(BotKind.GENERAL, interval=30, production=50),
    )._replace(flawless=True),
    _step(
        "combine",
        20,
        spots="20,50 30,20 30,80 50,12 50,88 70,20 70,80 80,50 50,50",
        roads="0-8 1-8 2-8 3-8 4-8 5-8 6-8 7-8",
        forces="P30 P30 P30 P30 P30 P30 P30 P30 R55#",
        goal=MapGoal(GoalKind.FEW_ORDERS, orders=1),
    ),
    _step(
        "powers",
        10,
        spots="30,50 40,22 40,78 48,50 68,50",
        roads="0-1 0-2 0-3 1-3 2-3 3-4 1-4 2-4",
        forces="P40+ P40 P40 P40 R220",
        goal=MapGoal(GoalKind.CAPITAL, ball=4, seconds=10),
    ),
    _series("general", BotMatch("", Difficulty.NORMAL)),
    _step(
        "forecast",
        40,
        spots="18,50 50,50 82,50",
        roads="0-1 1-2",
        forces="P12+ N300# R20",
        goal=MapGoal(GoalKind.FEW_ORDERS, orders=1),
        opponent=Opponent(interval=100, production=75),
    ),
    _step(
        "surplus",
        12,
        spots="39,30 34,70 64,30 76,70",
        roads="0-1 0-2 1-3 2-3",
        forces="P72 P26 R52 R22",
        opponent=Opponent(BotKind.GENERAL, interval=50),
    )._replace(flawless=True),
    _step(
        "timing",
        12,
        spots="24,50 39,50 84,50",
        roads="0-1 1-2",
        forces="P18# N29+ R44#",
        goal=MapGoal(GoalKind.FACTORIES, seconds=5),
        opponent=Opponent(BotKind.RIVAL1),
    ),
    _series("value", BotMatch("", rung=5)),
)
LADDER = tuple(_series(f"rival{rung}", BotMatch("", rung=rung)) for rung in RIVALS)
"""A series against each rival. It is played, judged and stored like a step."""


def step_by_id(id: str) -> LabStep:
    return next(step for step in STEPS if step.id == id)
