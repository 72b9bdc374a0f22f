"""The task that the Run button plays: a step, a rival of the ladder, a match, or a game by hand."""

from collections.abc import Callable

from game.balls.rules.setup import Difficulty, Setup
from game.balls.view.words.maps import goal
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core import codec, notation
from game.core.text import tr
from game.lab.hand_ins import LabAssignment
from game.lab.matches import duel_setup, tally
from game.lab.page.assignment import AssignmentBar
from game.lab.page.ladder import Ladder
from game.lab.page.match_form import MatchForm
from game.lab.page.results import EndingButton, Tone
from game.lab.progress import STEP_WORK, STEPS_DONE, StepWork
from game.lab.reports import BattleReport, BattleRequest
from game.lab.saving import OpenBot
from game.lab.steps import LADDER, STEPS, LabStep
from game.lab.words import steps as words
from game.shell import data, language, notices

MATCH, DUEL = "match", "by-hand"

_RIVALS = "rivals"

_IDS = [*(step.id for step in (*STEPS, *LADDER)), MATCH, DUEL]
"""The tasks' ids, in the order in which Continue opens them."""
_BUTTONS = [*(step.id for step in STEPS), _RIVALS, MATCH, DUEL]


class Tasks:
    def __init__(
        self,
        scope: Scope,
        root: Element,
        bot: OpenBot,
        changed: Callable[[], object],
        bar: AssignmentBar | None,
    ) -> None:
        self._changed, self._bar = changed, bar
        self._assigned = bar.assigned if bar else LabAssignment("")
        self._stored = data.stored(scope, STEPS_DONE, self._show_buttons)
        self._work = data.stored(scope, STEP_WORK, self._show_buttons)
        self._buttons = root.all("[data-do=task]")
        self._card = card = root.find(".lab-task")
        self._step_card, self._match_card = card.find(".lab-step"), card.find(".lab-match")
        self._hints, self._hint_button = card.find("ol"), card.find("[data-do=hint]")
        self._ladder = Ladder(scope, card.find(".lab-ladder"), self._turn_to)
        self._hide_button = card.find("[data-do=hide-hints]")
        self._hints_shown: dict[str, int] = (
            language.carry(scope, "lab.hints", lambda: self._hints_shown) or {}
        )
        self.form = MatchForm(scope, self._match_card, bot, changed)
        self.open = self._stored.value.open if self._stored.value.open in _IDS else _IDS[0]
        if bar and self._work.value.assignment != bar.token:
            self._begin_assignment(bar.token)
        scope.actions(
            root,
            {
                "task": lambda index: self._turn_to(_BUTTONS[int(index)]),
                "hint": lambda _: self._give_hint(),
                "hide-hints": lambda _: self._hide_hints(),
            },
        )
        self._show()
        self._reveal_button()

    def _begin_assignment(self, token: str) -> None:
        self._work.update(lambda work: setattr(work, "assignment", token))
        if not self._assigned.steps:
            self.form.choose(Difficulty(self._assigned.against))
        self.open = first = next(iter([*self._steps_left(), *self._assigned.steps]), MATCH)
        self._stored.update(lambda progress: setattr(progress, "open", first))

    def _steps_left(self) -> list[str]:
        return [id for id in self._assigned.steps if id not in self._work.value.code]

    @property
    def step(self) -> LabStep | None:
        return next((step for step in (*STEPS, *LADDER) if step.id == self.open), None)

    def prompt(self) -> str:
        if self.step:
            return tr("Press Run, and watch your bot fight.")
        match, map = self.open == MATCH, self.first_setup().map
        press = tr("Press Run to play the match.") if match else tr("Press Run to play against your bot.")
        return notation.sentences([press, goal(map) if map else ""])

    def is_complete(self) -> bool:
        return bool(self.step) or self.form.is_complete(by_hand=self.open == DUEL)

    def first_setup(self) -> Setup:
        if self.step:
            return self.step.setups[0]
        match = self.form.match("")
        if self.open == DUEL:
            return duel_setup(match.map, match.balls, seed=match.seed)
        return match.setup(match.seed)

    def requests(self, source: str) -> list[BattleRequest]:
        return self.step.requests(source) if self.step else self.form.match(source).requests(logged=True)

    def checksum(self) -> int:
        """Identifies the games that Run plays, so that only scores of the same games are compared."""
        return 0 if self.step else codec.checksum(self.form.match(""))

    def judge(self, battles: list[BattleReport], source: str) -> tuple[str, Tone, EndingButton | None]:
        """Returns the status line for these battles, its tone, and what to do next besides editing the bot.

        A passed step is stored as done, with the source that passed it.
        """
        if (step := self.step) is None:
            return self._judge_match(battles)
        # The result appears while the replay is still at its start, so point to the replay.
        replay = tr("The replay shows how it went.") if len(battles) == 1 else ""
        said = notation.sentences([words.result(step, battles), replay])
        if not step.passed(battles):
            return said, "", EndingButton(tr("Get a hint"), self._offer_hint) if self._hints_left() else None
        self._stored.update(lambda progress: progress.add(step.id))
        self._work.update(lambda work: work.code.update({step.id: source}))
        self._show_buttons()
        if self._bar and step.id in self._assigned.steps and not self._steps_left():
            return said, "good", EndingButton(tr("Hand in your work"), self._bar.hand_in)
        # Translators: goes to the next lesson.
        return said, "good", EndingButton(tr("Continue"), self._move_on)

    def _judge_match(self, battles: list[BattleReport]) -> tuple[str, Tone, EndingButton | None]:
        counts = tally(battles)
        # Translators: each placeholder is a count of games.
        said = tr("The match is over. Won: {won}. Lost: {lost}. Drawn: {drawn}.", **counts)
        if counts["won"] <= counts["lost"]:
            return said, "", None
        if self._bar and not self._assigned.steps:
            return said, "good", EndingButton(tr("Hand in your work"), self._bar.hand_in)
        if self.form.has_harder_opponent:
            return said, "good", EndingButton(tr("Try a harder opponent"), self._choose_harder_opponent)
        return said, "good", EndingButton(tr("Play against your bot"), self._move_on)

    def _choose_harder_opponent(self) -> None:
        self.form.choose_harder_opponent()
        self._changed()

    def _turn_to(self, task: str) -> None:
        if task == _RIVALS:
            task = self._ladder.next_rival(self._stored.value.done)
        if task != self.open:
            self.open = task
            self._stored.update(lambda progress: setattr(progress, "open", task))
            self._show()
            self._reveal_button()
            self._changed()

    @property
    def _open_button(self) -> Element:
        return self._buttons[_BUTTONS.index(self.open if self.open in _BUTTONS else _RIVALS)]

    def _reveal_button(self) -> None:
        """On a narrow screen the row of steps scrolls sideways."""
        self._open_button.reveal()

    def _move_on(self) -> None:
        left = self._steps_left() if self.open in self._assigned.steps else []
        self._turn_to(left[0] if left else _IDS[_IDS.index(self.open) + 1])
        self._card.focus(scroll=True)

    def _show(self) -> None:
        self._show_buttons()
        step = self.step
        self._step_card.show(step is not None)
        self._match_card.show(step is None)
        self._card.scroll_to_top()
        if step is None:
            self.form.open(by_hand=self.open == DUEL)
            return
        lesson = words.step_text(step)
        for part, text in zip(
            self._step_card.all("h2, .lab-idea, .lab-goal > span"),
            (words.heading(step), lesson.idea, lesson.goal),
            strict=True,
        ):
            _write(part, text)
        self._step_card.toggle("written", True)
        self._show_hints(self._offered_hints())
        if self._hints_shown.get(self.open):
            self._card.scroll_to_end()

    def _show_buttons(self) -> None:
        for button in self._buttons:
            button.set("aria-current", button is self._open_button)
        if self._bar:
            self._bar.show(len(self._steps_left()))
        self._ladder.show(self.open, self._stored.value.done)
        for button, step in zip(self._buttons, STEPS, strict=False):
            is_assigned = step.id in self._assigned.steps
            done = step.id in (self._work.value.code if is_assigned else self._stored.value.done)
            name = words.heading(step)
            if done:
                # Translators: {step} is a step's heading, such as "Step 2: Choose a target".
                name = tr("{step} (done)", step=name)
            elif is_assigned:
                # Translators: {step} is a step's heading. The teacher has set this step.
                name = tr("{step} (assigned)", step=name)
            button.toggle("assigned", is_assigned)
            button.toggle("done", done)
            button.set("aria-label", name)
            button.set("title", name)

    def _offered_hints(self) -> tuple[words.StepHint, ...]:
        assert self.step
        hints = words.step_text(self.step).hints
        return hints[:-1] if self.step in STEPS and not self._assigned.solutions else hints

    def _hints_left(self) -> bool:
        return self._hints_shown.get(self.open, 0) < len(self._offered_hints())

    def _offer_hint(self) -> None:
        """Leads from a battle back to the task, and shows one more hint if there is one."""
        self._hint_button.focus(scroll=True)
        if self._hints_left():
            self._give_hint()

    def _give_hint(self) -> None:
        """Shows the next hint. After the last one, it hides them all."""
        hints = self._offered_hints()
        shown = self._hints_shown[self.open] = (self._hints_shown.get(self.open, 0) + 1) % (len(hints) + 1)
        self._show_hints(hints)
        if shown:
            self._work.take_in(StepWork(hints={self.open: shown}))
            self._hints.find("li:last-child").reveal()
            notices.announce(" ".join(hints[shown - 1]).replace("`", ""))

    def _hide_hints(self) -> None:
        del self._hints_shown[self.open]
        self._show()
        self._hint_button.focus()

    def _show_hints(self, hints: tuple[words.StepHint, ...]) -> None:
        shown = self._hints_shown.get(self.open, 0)
        self._hints.clear()
        for hint in hints[:shown]:
            item = self._hints.add("li")
            _write(item, hint.text)
            if hint.code:
                code = item.add("pre", text=hint.code.rstrip())
                code.set("translate", "no")
                code.set("tabindex", "0")
        more = tr("Hint {number} of {hints}", number=shown + 1, hints=len(hints))
        self._hint_button.text(more if shown < len(hints) else tr("Hide the hints"))
        self._hide_button.show(0 < shown < len(hints))


def _write(element: Element, text: str) -> None:
    """Fills the element with the text, and formats whatever is between backticks as code."""
    element.clear()
    for index, run in enumerate(text.split("`")):
        part = element.add("code" if index % 2 else "span", text=run)
        part.set("translate", "no" if index % 2 else None)


def task_title(id: str) -> str:
    """Returns "" for an id that is no task's."""
    if step := next((step for step in (*STEPS, *LADDER) if step.id == id), None):
        return words.heading(step)
    return {MATCH: tr("Match"), DUEL: tr("You vs your bot")}.get(id, "")
