"""The Bot Lab's page. The task and the code are on one side, and the battle and its log on the other."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from game.balls.rules import Game
from game.browser import address
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core import notation, routes
from game.core.description import later
from game.core.text import tr
from game.lab import hand_ins
from game.lab.matches import score_of
from game.lab.page import assignment, reference
from game.lab.page.bots import BotsDialog
from game.lab.page.client import Client
from game.lab.page.code import CodePanel
from game.lab.page.duel import Duel
from game.lab.page.failure import FailureBox
from game.lab.page.results import EndingButton, ResultsPanel
from game.lab.page.tasks import DUEL, Tasks
from game.lab.page.versions import Versions
from game.lab.page.viewer import Viewer
from game.lab.progress import CodeVersion, RunScore
from game.lab.reports import BattleReport, BotFailure, LogEntry
from game.lab.words import runs
from game.shell import language
from game.shell.screen import Screen


def show(screen: Screen) -> None:
    route = routes.read(address.fragment())
    if route.place == "tournament":
        later("game.lab.tournament.page:show")()(screen)
    elif route.place == hand_ins.ANSWERS:
        later("game.lab.marking.page:show")()(screen, route.rest)
    elif route.place == hand_ins.WORK:
        assignment.enter(screen, route.rest, lambda root: _open(screen, root, route.rest))
    else:
        _open(screen, screen.mount("lab"), assignment.under_way(screen))


def _open(screen: Screen, root: Element, token: str) -> None:
    screen.host = LabPage(screen, root, token)


class LabState:
    """What goes on through a change of language: the worker, and the run that it plays or has played."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self.page: LabPage
        """The page on show, to which the worker's answers go."""
        self.results: ResultsPanel | None = None
        self.duel: Duel | None = None
        self.ending: Callable[[LabPage], None] | None = None
        """Shows how the run ended, if its results do not say."""
        self.reading = False
        self.version = CodeVersion(0, "", "")
        """The code of the run."""
        self.previous: RunScore | None = None
        self.rival = ""
        """The name of the bot that was in the enemy's seat."""

    @cached_property
    def client(self) -> Client:
        """Starts the worker on first use. That is after the editor has arrived, unless Run comes first."""
        return Client(self._scope)


class LabPage:
    def __init__(self, screen: Screen, root: Element, token: str) -> None:
        """`token` is that of the assignment that is under way, if there is one."""
        self._screen, self._root = screen, root
        self._scope = scope = screen.scope
        self._bench = bench = root.find(".lab-bench")
        self._reference_button, self._run_button = bench.find("[data-do=reference]"), bench.find(".lab-run")
        self._state = state = language.keep(scope, "lab", LabState)
        self.code = CodePanel(scope, bench, self._run, self._editor_arrived)
        self.viewer = Viewer(scope, bench, self.code.mark)
        self.results = ResultsPanel(scope, bench, self._watch)
        self._failure = FailureBox(scope, bench, self.code)
        self._versions = Versions(scope, bench, self.code, self._task_changed)
        bar = assignment.AssignmentBar(scope, bench, token, self.code) if token else None
        self.tasks = Tasks(scope, bench, self.code.saved, self._task_changed, bar)
        BotsDialog(scope, bench, self.code, self.tasks.form.list_bots, self._task_changed)
        scope.on(bench.find("[name=bot]"), "change", self.tasks.form.list_bots)
        screen.on_save.append(self.code.save)
        screen.on_pause.append(self._pause)
        reference.fill(bench.find(".lab-reference"))
        scope.actions(
            bench,
            {
                "run": lambda _: self._run(),
                "stop": lambda _: self._stop(),
                "reference": lambda _: self._show_reference(not state.reading),
            },
        )
        before, state.results, state.page = state.results, self.results, self
        self._show_empty(self.tasks.prompt())
        if before:
            self._redraw(before)

    @property
    def client(self) -> Client:
        return self._state.client

    def _redraw(self, before: ResultsPanel) -> None:
        """Shows the run as it stands, in a new language."""
        state = self._state
        if before.games:
            self._show_empty(self._waiting(), before.games)
            if self.code.saved.bot.code == state.version.code:
                self.code.take_for_run()
        for battle in before.battles:
            self.results.add(battle)
        if before.has_chosen:
            self.results.choose(before.chosen)
        if state.duel:
            state.duel.draw_in(self._screen, self._root, self._duel_ended)
        elif state.ending:
            state.ending(self)
        elif before.games and not self.client.busy:
            self._finished()
        self._show_reference(state.reading)

    def _pause(self) -> None:
        self.viewer.pause()
        if self._state.duel:
            self._state.duel.pause()

    def _editor_arrived(self) -> None:
        _ = self.client  # This starts the worker.
        self._screen.ready(honour_early_choice=True)

    def _task_changed(self) -> None:
        self.client.stop()
        self._clear(self.tasks.prompt())

    def _clear(self, status: str, games: int = 0) -> None:
        self._state.duel = self._state.ending = None
        self._show_empty(status, games)

    def _show_empty(self, status: str, games: int = 0) -> None:
        self.results.begin(games)
        self.results.say(status, "busy" if games else "")
        self._failure.clear()
        self.viewer.preview(self.tasks.first_setup())

    def _show_reference(self, reading: bool) -> None:
        self._state.reading = reading
        self._reference_button.set("aria-pressed", reading)
        self._bench.find(".lab-arena").show(not reading)
        (sheet := self._bench.find(".lab-reference")).show(reading)
        if reading:
            self.viewer.pause()
            sheet.reveal()
            sheet.find("p").reveal()

    def _waiting(self) -> str:
        return tr("Running your bot…") if self.client.ready else tr("Starting Python for your bot…")

    def _run(self) -> None:
        if not self.tasks.is_complete():
            return
        state = self._state
        source, state.previous = self.code.take_for_run(), None
        state.version = self._versions.begin(
            self.tasks.open, self.tasks.checksum(), lambda score: setattr(state, "previous", score)
        )
        self._show_reference(False)
        waiting = self._waiting()
        self._bench.find(".lab-status").reveal()
        if self.tasks.open == DUEL:
            self._clear(waiting, 1)
            setup = self.tasks.first_setup()
            state.duel = Duel(self._screen, self._root, self.client, source, setup, self._duel_ended)
            return
        requests = self.tasks.requests(source)
        state.rival = self.tasks.form.rival_name
        self._clear(waiting, len(requests))
        self.client.match(
            requests,
            lambda battle: state.page._played(battle),
            lambda: state.page._played_all(),
            lambda _: state.page._lost(),
        )

    def _played(self, battle: BattleReport) -> None:
        self.results.add(battle)
        if battle.failure:
            self.client.stop()
            self.results.choose(len(self.results.battles) - 1)
            self._played_all()

    def _played_all(self) -> None:
        self._versions.end(self._state.version, score_of(self.results.battles))
        self._finished()

    def _finished(self) -> None:
        battles, state, tone = self.results.battles, self._state, ""
        if any(battle.failure for battle in battles):
            self.results.say(tr("The battle ended with an error."), "bad")
        elif len(battles) == self.results.games:
            said, tone, offered = self.tasks.judge(battles, state.version.code)
            if tone != "good" and self._failure.show_quiet_slip(state.version.code):
                offered = EndingButton(tr("See a likely mistake"), self._failure.reveal)
            self.results.say(said, tone, offered or self._editing())
            if state.previous:
                self.results.compare(runs.compared(score_of(battles), state.previous))
        else:
            self.results.say(notation.sentences([tr("Stopped."), self.results.so_far()]), "", self._editing())
        # No replay starts before this, because each answer of a bot would wait for a frame to be drawn.
        self.results.choose_first(prefer_a_loss=tone != "good")

    def _editing(self) -> EndingButton:
        return EndingButton(tr("Edit your bot"), self.code.edit)

    def _watch(self, battle: BattleReport) -> None:
        self.viewer.watch_battle(battle, self.code.saved.bot.name, self.results.games > 1)
        self._show_ending(battle.failure)

    def _show_ending(self, failure: BotFailure | None) -> None:
        if failure:
            self._failure.show(failure, self._state.version.code, self._state.rival)
        else:
            self._bench.find(".lab-show").reveal()

    def _lost(self) -> None:
        """Handles a worker that could not start."""
        self._state.ending = LabPage._lost
        self.results.say(tr("Stopped."), "bad")

    def _stop(self) -> None:
        self.viewer.pause()
        if self.client.busy:
            self.client.stop()
            self._state.duel = None
            self._finished()

    def _duel_ended(self, game: Game, log: tuple[LogEntry, ...], failure: BotFailure | None) -> None:
        self._state.duel, self._state.ending = None, lambda page: page._duel_ended(game, log, failure)
        outcomes = {
            "victory": tr("You beat your bot. Its log is under the replay."),
            "defeat": tr("Your bot beat you. Its log is under the replay."),
            None: tr("Stopped."),
        }
        if failure:
            self.results.say(tr("The battle ended with an error."), "bad")
        else:
            self.results.say(outcomes[game.state.result], "", self._editing())
        self._run_button.focus()
        self.viewer.watch(game.record(), log, bool(failure), "")
        self._show_ending(failure and replace(failure, rival=False))
