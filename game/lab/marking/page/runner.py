"""Runs pupils' code for the teacher's page, in the lab's own worker."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.browser.scope import Scope
from game.core import codec
from game.core.routes import Route
from game.core.store import Store
from game.lab import hand_ins
from game.lab.marking import trials
from game.lab.marking.trials import Trial, Verdict
from game.lab.page.client import Client
from game.lab.progress import CLASS_TOURNAMENTS, Bot
from game.lab.reports import BattleReport
from game.lab.tournament import entries
from game.shell import data


class TrialResult(NamedTuple):
    verdict: Verdict
    battle: BattleReport
    """The battle to show: the first that failed, or else the first."""


PLAYED: dict[Trial, TrialResult] = {}
"""What Mark has run in this tab. Equal code runs once, and a hand-in's screen shows its battle at once."""
data.on_clear.append(PLAYED.clear)
data.on_change_of_person.append(PLAYED.clear)


class HandInRunner:
    """The lab's `CodeRunner`."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._client: Client | None = None

    def run(self, route: Route, done: Callable[[str], object], lost: Callable[[], object]) -> None:
        wanted = trials.to_mark(hand_ins.read_hand_in(route.token))
        if trial := next((one for one in wanted if one not in PLAYED), None):
            self._play(trial, lambda: self.run(route, done, lost), lost)
        else:
            done(codec.dumps([PLAYED[one].verdict for one in wanted]))

    def _play(self, trial: Trial, done: Callable[[], object], lost: Callable[[], object]) -> None:
        client = self._client = self._client or Client(self._scope)
        battles: list[BattleReport] = []

        def finish() -> None:
            shown = next((battle for battle in battles if battle.failure), battles[0])
            PLAYED[trial] = TrialResult(trial.verdict(battles), shown)
            done()

        def played(battle: BattleReport) -> None:
            battles.append(battle)
            if trial.is_cut_short(battle):
                client.stop()
                finish()

        client.match(trial.requests(), played, finish, lambda _: lost())

    def tournament(self, title: str, results: Sequence[tuple[str, Route]], store: Store) -> str:
        bots = [Bot(name, hand_ins.read_hand_in(route.token).bot.code) for name, route in results]
        entries.start(data.stored(self._scope, CLASS_TOURNAMENTS, store=store), title, bots)
        return entries.ADDRESS
