"""The screen `#/lab/answers/<token>`: a hand-in's code beside its battle. Only Run starts the code."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from game.browser import address
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core import class_codes, hand_in, names, notation, people
from game.core.errors import BadData
from game.core.text import tr, tr_n
from game.lab import hand_ins
from game.lab.hand_ins import HandIn
from game.lab.marking import trials
from game.lab.marking.page.runner import PLAYED
from game.lab.marking.trials import Trial, Verdict
from game.lab.matches import GAMES
from game.lab.page.client import Client
from game.lab.page.results import ResultsPanel
from game.lab.page.viewer import Viewer
from game.lab.progress import BOTS, STEP_WORK, STEPS_DONE, Bot, StepsDone
from game.lab.reports import BattleReport
from game.lab.saving import new_bot
from game.lab.steps import STEPS, step_by_id
from game.lab.words import assignments as words
from game.lab.words import failures
from game.lab.words.steps import heading, step_text
from game.shell import data, language, pupils, updates
from game.shell.screen import Screen
from game.shell.who_dialog import Asking, WhoDialog


def show(screen: Screen, token: str) -> None:
    try:
        handed, work = hand_ins.read_hand_in(token), hand_ins.assignment_address(token)
    except BadData as error:
        updates.explain_newer(text=str(error))
        return
    screen.host = ReviewPage(screen, screen.mount("lab-answers"), handed, work, token)
    screen.ready()


@dataclass
class _ReviewState:
    """The part of the screen's state that is kept through a change of language."""

    scope: Scope
    chosen: int = 0
    battles: list[BattleReport] = field(default_factory=list)
    is_running: bool = False
    page: "ReviewPage" = field(init=False)

    @cached_property
    def client(self) -> Client:
        return Client(self.scope)


class ReviewPage:
    def __init__(self, screen: Screen, root: Element, handed: HandIn, work: str, token: str) -> None:
        """`work` is the address of the assignment, and `token` the hand-in's own."""
        self._screen, self._root, self._handed, self._work = screen, root, handed, work
        self._note = class_codes.note_of(token)
        scope = screen.scope
        self._state = language.keep(scope, "hand-in", _ReviewState)
        self._state.page = self
        self._marks, self._failure = root.find(".lab-listing div"), root.find(".lab-failure")
        self._failed_line = 0
        self._marked: Mapping[int, str] = {}
        self._viewer = Viewer(scope, root, self._mark)
        self.results = ResultsPanel(scope, root, self._watch)
        ids = [*handed.assigned.steps, *(step.id for step in STEPS if handed.step(step.id).code)]
        steps = [Trial(handed.step(id).code, id) for id in dict.fromkeys(ids)]
        bot = trials.of_bot(handed)
        self._trials = [*steps, bot] if handed.assigned.steps else [bot, *steps]
        self._buttons = [self._add_button(index, trial) for index, trial in enumerate(self._trials)]
        who, about = root.all(".lab-assignment :is(b, span)")
        who.text(people.shown(handed.player))
        about.text(handed.assigned.title or words.task(handed.assigned))
        is_from_report = address.came_from().startswith("#/class")
        back = (tr("Class report"), "#/class") if is_from_report else (tr("Bot Lab"), "#/lab")
        screen.header.show(tr("Hand-in"), back)
        root.find("[data-do=go-on]").show(not is_from_report)
        screen.on_pause.append(self._viewer.pause)
        scope.actions(
            root,
            {
                "task": lambda index: self._choose(int(index)),
                "run": lambda _: self._run(),
                "stop": lambda _: self._stop(),
                "go-on": lambda _: self._ask_who(),
            },
        )
        self._show()

    @property
    def _trial(self) -> Trial:
        return self._trials[self._state.chosen]

    def _add_button(self, index: int, trial: Trial) -> Element:
        row = self._root.find(".lab-steps")
        if trial.step:
            step = step_by_id(trial.step)
            button = row.add("button", "shell-button", str(STEPS.index(step) + 1))
            button.set("translate", "no")
            button.set("aria-label", heading(step))
            button.toggle("assigned", trial.step in self._handed.assigned.steps)
        else:
            # Translators: The bot that was in the pupil's editor.
            button = row.add("button", "shell-button lab-rivals", tr("Latest bot"))
        button.set("data-do", "task")
        button.set("data-arg", str(index))
        return button

    def _choose(self, index: int) -> None:
        self._stop()
        self._state.chosen, self._state.battles = index, []
        self._show()

    def _show(self) -> None:
        trial, state, root = self._trial, self._state, self._root
        for index, button in enumerate(self._buttons):
            button.set("aria-current", index == state.chosen)
        title, about = root.all(".lab-task h2, .lab-idea")
        if trial.step:
            step = step_by_id(trial.step)
            title.text(heading(step))
            hints = words.hints_used(step, self._handed.step(trial.step).hints)
            # Translators: {hints} is like "2 hints", "no hints" or "saw the solution".
            about.text(notation.sentences([step_text(step).goal, tr("Help used: {hints}.", hints=hints)]))
        else:
            title.text(self._handed.bot.name)
            about.text(words.match(trial.against))
        numbers, code = root.all(".lab-listing pre")
        lines = trial.code.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n")
        code.text("\n".join(lines))
        numbers.text("\n".join(map(str, range(1, len(lines) + 1))) if trial.code else "")
        root.find("[data-do=run]").enable(bool(trial.code))
        self._show_run()

    def _show_run(self) -> None:
        trial, state = self._trial, self._state
        requests = trial.requests()
        self._failure.show(False)
        self._failed_line = 0
        self._viewer.preview(requests[0].setup)
        self.results.begin(len(requests) if state.is_running or state.battles else 0)
        if state.is_running:
            self.results.say(tr("Running the code…"), "busy")
        elif played := PLAYED.get(trial):
            self._say(played.verdict)
            if not state.battles:
                self._watch(played.battle)
        elif trial.code:
            self.results.say(tr("This code came in a link. It runs only when you press Run."))
        else:
            self.results.say(tr("No code was handed in for this step."))
        for battle in state.battles:
            self.results.add(battle)
        if state.battles and not state.is_running:
            self._finished()

    def _run(self) -> None:
        state = self._state
        state.battles, state.is_running = [], True
        self._show_run()
        self._root.find(".lab-status").reveal()
        state.client.match(
            self._trial.requests(),
            lambda battle: state.page._played(battle),
            lambda: state.page._stop(),
            lambda _: state.page._stop(),
        )

    def _played(self, battle: BattleReport) -> None:
        self._state.battles.append(battle)
        self.results.add(battle)
        if self._trial.is_cut_short(battle):
            self._stop()

    def _stop(self) -> None:
        self._viewer.pause()
        if self._state.is_running:
            self._state.is_running = False
            self._state.client.stop()
            self._finished()

    def _finished(self) -> None:
        battles, trial = self._state.battles, self._trial
        if len(battles) == self.results.games or any(map(trial.is_cut_short, battles)):
            self._say(trial.verdict(battles))
        else:
            self.results.say(notation.sentences([tr("Stopped."), self.results.so_far()]))
        if failed := [at for at, battle in enumerate(battles) if battle.failure]:
            self.results.choose(failed[0])
        self.results.choose_first(prefer_a_loss=False)

    def _say(self, verdict: Verdict) -> None:
        if not self._trial.step:
            won = tr_n(
                "This bot won {won} of {n} game.", "This bot won {won} of {n} games.", GAMES, won=verdict.won
            )
            self.results.say(won)
        elif verdict.passed:
            self.results.say(tr("This code passes the step."), "good")
        else:
            self.results.say(tr("This code does not pass the step."), "bad")

    def _watch(self, battle: BattleReport) -> None:
        failure = battle.failure
        self._failed_line = failure.marked if failure else 0
        self._viewer.watch_battle(battle, self._handed.bot.name, self.results.games > 1)
        self._failure.show(failure is not None)
        if failure:
            self._failure.find("p").text(failures.of_handed_in(failure))
            self._failure.find("pre").text(failures.traceback(failure))

    def _mark(self, lines: Mapping[int, str]) -> None:
        marks = {line: kind for line, kind in {**lines, self._failed_line: "failed"}.items() if line > 0}
        if marks != self._marked:
            self._marked = marks
            self._marks.clear()
            for line, kind in marks.items():
                self._marks.add("i", kind).style("--line", str(line - 1))

    def _ask_who(self) -> None:
        asking = Asking(self._handed.assigned.title, self._note.class_id, pair=False)
        WhoDialog(self._screen.scope, asking, self._go_on).name_fields[0].value = self._handed.player

    def _go_on(self, pupil: str) -> None:
        """Adds the hand-in to what this pupil has here, and opens its assignment."""
        handed, screen, token = self._handed, self._screen, class_codes.token_of(self._work)
        pupils.begin_assignment(pupil, token, handed.assigned.title, self._work)
        work, bot = handed.work(), Bot(names.tidy(handed.bot.name) or new_bot().name, handed.bot.code)
        data.stored(screen.scope, STEP_WORK).take_in(work)
        data.stored(screen.scope, STEPS_DONE).take_in(StepsDone(sorted(work.code)))
        data.stored(screen.scope, BOTS).update(lambda bots: bots.take_over(bot))
        if self._note.answer:
            answers = hand_in.WrittenAnswers({hand_in.answer_key(token): self._note.answer})
            data.stored(screen.scope, hand_in.ANSWERS).take_in(answers)
        screen.go(self._work, replace=True)
