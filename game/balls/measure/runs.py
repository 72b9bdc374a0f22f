"""Recorded runs, which prove that each star of the World Tour can be earned at a person's pace.

A run holds only the player's actions, and is played back against the real opponents. If the mission changes,
the run fails, and `make content` searches for a new one.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from game.balls.bots import opponents
from game.balls.bots.turns import advance
from game.balls.rules import RULES, Game
from game.balls.rules.actions import HALF, Action, Send
from game.balls.rules.new_game import mission_setup
from game.balls.rules.stars import stars_earned
from game.balls.rules.state import SECOND
from game.balls.rules.tour import MISSIONS
from game.core.session import Session

RUNS_FILE = Path(__file__).with_name("tour_runs.json")
LONGEST_RUN = 5 * 60 * SECOND

GESTURE = 12
"""The ticks that a drag or a power takes. The steady stand-in has the same pace."""
EXTRA_PRESS = 3
"""The extra ticks for each further ball selected, and for a change of share."""

Run = list[tuple[int, int]]
"""Each action's tick and packed number."""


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
    bots = opponents(game.state)
    while game.tick < LONGEST_RUN:
        advance(game, bots)
        if game.finished:
            return
        yield game.tick


def play_back(mission: str, run: Run) -> Game:
    """Plays a run. It stops at an action that comes too soon for a person, or that the rules refuse."""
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


def proves_all(mission: str, runs: list[Run]) -> bool:
    return proved_stars(mission, runs) == len(MISSIONS[mission].stars)


def load_runs() -> dict[str, list[Run]]:
    runs: dict[str, list[Run]] = json.loads(RUNS_FILE.read_text())
    return runs
