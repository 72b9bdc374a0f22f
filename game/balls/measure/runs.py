"""A recorded run for every star of the World Tour: the proof that a person's pace can earn it.

A run holds only the player's actions. It is played back against today's opponents, so it stops proving
anything as soon as they or the mission change.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from game.balls.bots import opponents
from game.balls.bots.seats import advance
from game.balls.rules import RULES, Game
from game.balls.rules.actions import HALF, Action, Send
from game.balls.rules.new_game import mission_setup
from game.balls.rules.state import SECOND
from game.balls.rules.tour import stars_earned
from game.core.session import Session

RUNS_FILE = Path(__file__).with_name("tour_runs.json")
LONGEST_RUN = 5 * 60 * SECOND

GESTURE = 12
"""Ticks for a drag or a power, as the steady stand-in takes."""
EXTRA_PRESS = 3
"""Ticks more for each further ball selected, and for a change of share."""

Run = list[tuple[int, int]]
"""Each action's tick and number."""


class Pace:
    """How soon a person's hands could make the next action."""

    def __init__(self) -> None:
        self.last, self.share = 0, HALF

    def earliest(self, action: Action) -> int:
        presses = len(action.sources) - 1 + (action.share != self.share) if isinstance(action, Send) else 0
        return self.last + GESTURE + EXTRA_PRESS * presses

    def note(self, tick: int, action: Action) -> None:
        self.last = tick
        if isinstance(action, Send):
            self.share = action.share


def ticking(game: Game) -> Iterator[int]:
    """Runs the clock and the opponents, with a pause after each tick for the player."""
    seats = opponents(game.state)
    while game.tick < LONGEST_RUN:
        advance(game, seats)
        if game.finished:
            return
        yield game.tick


def play_back(mission: str, run: Run) -> Game:
    """It stops at an action that comes too soon for a person, or that the rules refuse."""
    game, pace, due = Session(RULES, mission_setup(mission)), Pace(), dict(run)
    for tick in ticking(game):
        if tick in due:
            action = RULES.unpack_action(due[tick])
            if tick < pace.earliest(action) or game.refusal(action):
                break
            pace.note(tick, action)
            game.act(action)
    return game


def proved_stars(mission: str, runs: list[Run]) -> int:
    earned = [stars_earned(play_back(mission, run).state) for run in runs]
    return sum(map(any, zip(*earned, strict=True)))


def load_runs() -> dict[str, list[Run]]:
    runs: dict[str, list[Run]] = json.loads(RUNS_FILE.read_text())
    return runs


def save_runs(runs: dict[str, list[Run]]) -> None:
    lines = (
        f"{json.dumps(mission)}:{json.dumps(found, separators=(',', ':'))}" for mission, found in runs.items()
    )
    RUNS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
