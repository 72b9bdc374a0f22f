"""The Bot Lab's page. The task and the code are on one side, and the battle and its log on the other."""

from dataclasses import replace
from functools import cached_property

from game.balls.rules import Game
from game.browser.dom import Element
from game.core import links, notation
from game.core.session import Record
from game.core.text import tr
from game.lab.page import reference
from game.lab.page.bots import BotsDialog
from game.lab.page.client import Client
from game.lab.page.code import CodePanel
from game.lab.page.duel import Duel
from game.lab.page.results import ResultsPanel
from game.lab.page.tasks import DUEL, Tasks
from game.lab.page.viewer import Viewer
from game.lab.reports import BattleReport, BotFailure, LogEntry
from game.shell import language
from game.shell.screen import Screen


def show(screen: Screen) -> None:
    screen.host = LabPage(screen, screen.mount("lab"))


class LabPage:
    def __init__(self, screen: Screen, root: Element) -> None:
        self._screen, self._root = screen, root
        self._scope = scope = screen.scope
        self._bench = bench = root.find(".lab-bench")
        self._reference_button, self._run_button = bench.find("[data-do=reference]"), bench.find(".lab-run")
        self._reading = False
        self._rival = ""
        """The name of the bot that was in the enemy's seat."""
        self.code = CodePanel(scope, bench, self._run, self._editor_arrived)
        self.viewer = Viewer(scope, bench, self.code.mark)
        self.results = ResultsPanel(scope, bench, self._watch)
        self.tasks = Tasks(scope, bench, self.code.saved, self._task_changed)
        BotsDialog(scope, bench, self.code, self.tasks.form.list_bots, self._task_changed)
        scope.on(bench.find("[name=bot]"), "change", self.tasks.form.list_bots)
        screen.on_save.append(self.code.save)
        screen.on_pause.append(self.viewer.pause)
        reference.fill(bench.find(".lab-reference"))
        scope.actions(
            bench,
            {
                "run": lambda _: self._run(),
                "stop": lambda _: self._stop(),
                "reference": lambda _: self._show_reference(not self._reading),
            },
        )
        self._clear(self.tasks.prompt())
        self._carried = language.carry(scope, "lab.run", lambda: (self.results, self._rival))

    @cached_property
    def client(self) -> Client:
        """Starts the worker on first use. That is after the editor has arrived, unless Run comes first."""
        return Client(self._scope)

    def _editor_arrived(self) -> None:
        _ = self.client  # This starts the worker.
        self._screen.ready(honour_early_choice=True)
        if self._carried and self._carried[0].battles:
            before, self._rival = self._carried
            self._clear("", before.games)
            for battle in before.battles:
                self._played(battle)
            if not before.battles[-1].failure:
                self._finished()
            self.results.choose(before.chosen)

    def _task_changed(self) -> None:
        self.client.stop()
        self._clear(self.tasks.prompt())

    def _clear(self, status: str, games: int = 0) -> None:
        self.results.begin(games)
        self.results.say(status, "busy" if games else "")
        self.code.show_failure(None)
        self.viewer.preview(self.tasks.first_setup())

    def _show_reference(self, reading: bool) -> None:
        self._reading = reading
        self._reference_button.set("aria-pressed", reading)
        self._bench.find(".lab-arena").show(not reading)
        (sheet := self._bench.find(".lab-reference")).show(reading)
        if reading:
            self.viewer.pause()
            sheet.reveal()

    def _run(self) -> None:
        if not self.tasks.is_complete():
            return
        source = self.code.take_for_run()
        self._show_reference(False)
        waiting = tr("Running your bot…") if self.client.ready else tr("Starting your bot’s Python…")
        self._bench.find(".lab-status").reveal()
        if self.tasks.open == DUEL:
            self._clear(waiting, 1)
            setup = self.tasks.first_setup()
            Duel(self._scope, self._root, self.client, source, setup, self._duel_ended)
            return
        requests = self.tasks.requests(source)
        self._rival = self.tasks.form.rival_name
        self._clear(waiting, len(requests))
        self.client.match(requests, self._played, self._finished, self._lost)

    def _played(self, battle: BattleReport) -> None:
        self.results.add(battle)
        if battle.failure:
            self.client.stop()
            self.results.say(tr("The battle ended with an error."), "bad")
        if battle.failure or len(self.results.battles) == 1:
            self.results.choose(len(self.results.battles) - 1)

    def _finished(self) -> None:
        if len(self.results.battles) == self.results.games:
            self.results.say(*self.tasks.judge(self.results.battles))
        else:
            self.results.say(notation.sentences([tr("Stopped."), self.results.so_far()]))

    def _watch(self, battle: BattleReport) -> None:
        record = links.decode(battle.replay)
        assert isinstance(record, Record)
        self._show_battle(record, battle.log, battle.failure, self.code.saved.bot.name)

    def _show_battle(
        self, record: Record, log: tuple[LogEntry, ...], failure: BotFailure | None, player: str = ""
    ) -> None:
        self.viewer.watch(record, log, from_the_end=bool(failure), player=player)
        self.code.show_failure(failure, self._rival)
        if not failure:
            self._bench.find(".lab-show").reveal()

    def _lost(self, failure: BotFailure | None) -> None:
        """Handles a worker that ended without an answer, which leaves no replay to show."""
        self.results.say(tr("The battle ended with an error.") if failure else tr("Stopped."), "bad")
        self.code.show_failure(failure, self._rival)

    def _stop(self) -> None:
        self.viewer.pause()
        if self.client.busy:
            self.client.stop()
            self._finished()

    def _duel_ended(self, game: Game, log: tuple[LogEntry, ...], failure: BotFailure | None) -> None:
        outcomes = {
            "victory": tr("You beat your bot. Its log is under the replay."),
            "defeat": tr("Your bot beat you. Its log is under the replay."),
            None: tr("Stopped."),
        }
        if failure:
            self.results.say(tr("The battle ended with an error."), "bad")
        else:
            self.results.say(outcomes[game.state.result])
        self._run_button.focus()
        self._show_battle(game.record(), log, failure and replace(failure, rival=False))
