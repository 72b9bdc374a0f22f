"""The battles in which a hand-in's code is run again, and what they show."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.balls.rules.setup import Difficulty
from game.lab.hand_ins import HandIn
from game.lab.matches import BotMatch, tally
from game.lab.reports import BattleReport, BattleRequest, Failed
from game.lab.steps import step_by_id
from game.lab.tournament.league import THINKING_SECONDS


@dataclass(frozen=True)
class Verdict:
    passed: bool
    won: int
    failed: bool
    """Whether the bot stopped with an error in any battle."""


class Trial(NamedTuple):
    """One piece of code on one task."""

    code: str
    step: str = ""
    """The step's id, or "" for a match."""
    against: int = 0

    def requests(self) -> list[BattleRequest]:
        match = BotMatch(self.code, Difficulty(self.against))
        requests = step_by_id(self.step).requests(self.code) if self.step else match.requests()
        return [replace(one, logged=True, thinking_seconds=THINKING_SECONDS) for one in requests]

    def is_cut_short(self, battle: BattleReport) -> bool:
        """Whether to skip the trial's remaining battles after this one.

        In a match, an exception loses only one game. Any other failure would repeat, and may be slow.
        """
        return battle.failure is not None and (bool(self.step) or battle.failure.kind is not Failed.ERROR)

    def verdict(self, battles: Sequence[BattleReport]) -> Verdict:
        passed = bool(self.step) and step_by_id(self.step).passed(battles)
        return Verdict(passed, tally(battles)["won"], any(battle.failure for battle in battles))


def of_bot(handed: HandIn) -> Trial:
    return Trial(handed.bot.code, against=handed.assigned.against)


def to_mark(handed: HandIn) -> list[Trial]:
    """Returns a trial for the best bot, or for each assigned step that has code."""
    if not handed.assigned.steps:
        return [of_bot(handed)]
    return [Trial(code, id) for id in handed.assigned.steps if (code := handed.step(id).code)]
