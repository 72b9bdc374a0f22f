"""The board and panel on which a learner tries a task. Lessons, puzzles and worksheets all use it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.browser import audio
from game.browser.dom import Element
from game.shell import language, notices
from game.shell.host import Host
from game.territory.content.model import TaskKind
from game.territory.course.view import ExerciseView, Hint
from game.territory.course.words import puzzles, study
from game.territory.course.worksheets import Item
from game.territory.page.board import BoardWidget
from game.territory.progress import SETTINGS
from game.territory.puzzles.attempt import AttemptResult, Exercise, Feedback
from game.territory.puzzles.model import MarkedBoard
from game.territory.rules.model import Colour, Prediction, Reason
from game.territory.view import sounds
from game.territory.view.scene import BoardScene
from game.ui.sound import Sound

MOVE_MS = 600
LINE_MS = 4200
"""A long line is played faster, to take no more than this."""
WRONG_STAYS_MS = 1700


@dataclass
class _TaskState:
    """All that the panel is drawn from, so that a change of language can draw it again."""

    id: str
    view: ExerciseView
    reply: Callable[[], str] = str
    mark: str | None = None
    choice_marks: dict[int, str] = field(default_factory=dict)
    working_on: Callable[["TaskPanel"], None] | None = None
    """Begins again the try or the hint that is being worked out."""


class TaskPanel:
    def __init__(
        self,
        host: Host,
        element: Element,
        tried: Callable[[int, AttemptResult], None],
        hinted: Callable[[Hint], None] = lambda _: None,
    ) -> None:
        self._scope, self._report_try, self._report_hint = host.scope, tried, hinted
        self._board = BoardWidget(host.scope, element.find(".board"), self._on_cell)
        self._settings = host.stored(SETTINGS)
        self.where, self.next = element.find(".task-where"), element.find("[data-do=next]")
        self._task, self._marks = element.find(".task-sentence"), element.find(".task-marks")
        self._reply, self._choices = element.find(".task-reply"), element.find(".task-choices")
        self._element = element
        self._hint = element.find("[data-do=hint]")
        self._left = element.find(".task-left")
        self._busy = host.scope.child()
        """The scope of the search or the animation that is running."""
        self._state: _TaskState
        self._showing: int | None = None
        """The try that is being animated. It is kept so that a double click does not make the try twice."""
        audio.unlock_on_gesture(host.scope)
        host.scope.actions(element, {"hint": self._on_hint, "choose": lambda choice: self.play(int(choice))})

    def set(self, item: Item, exercise: Exercise | None = None) -> None:
        state = language.carry(self._scope, "task", lambda: self._state)
        if state is None or state.id != item.id:
            state = _TaskState(item.id, ExerciseView(item, exercise))
        self._state, self._item, self._view = state, item, state.view
        view, working_on = state.view, state.working_on
        self._task.text(study.sentence(item))
        self._offer_choices()
        self._reset_board()
        self.say(state.reply, state.mark)
        shown = view.scene()
        self._marks.text(study.marked(shown.ringed | shown.starred | shown.ghost))
        self._task.focus()
        self._task.reveal()
        if working_on:
            working_on(self)

    @property
    def solved(self) -> bool:
        return self._view.solved

    def say(self, words: Callable[[], str], mark: str | None = None) -> None:
        """`words` is called again when the language changes."""
        self._state.reply, self._state.mark = words, mark
        self._reply.text(words())
        self._reply.set("data-says", mark)

    def _say_thinking(self) -> None:
        self._reply.text(study.thinking())
        self._reply.set("data-says", None)

    def _mark_choice(self, choice: int, mark: str) -> None:
        self._state.choice_marks[choice] = mark
        self._buttons[choice].set("data-says", mark)

    def _offer_choices(self) -> None:
        view = self._view
        kind = "reason" if view.ask is TaskKind.REASON else "prediction"
        self._choices.clear()
        self._choices.show(view.is_question)
        self._element.toggle("asks", view.is_question)
        self._buttons: dict[int, Element] = {}
        for number in (Reason if view.ask is TaskKind.REASON else Prediction) if view.is_question else ():
            button = self._buttons[number] = self._choices.add("button", "shell-button")
            button.set("data-do", "choose")
            button.set("data-arg", f"{number:d}")
            button.set("data-says", self._state.choice_marks.get(number))
            icon = button.add("i", "icon")
            icon.set("data-icon", f"{kind}-{number:d}")
            icon.set("aria-hidden", True)
            button.add("span", text=study.choice_name(view.ask, number))

    def _reset_board(self) -> None:
        """Stops any search or animation, and shows the board as it was before any wrong try."""
        self._busy.close()
        self._showing = self._state.working_on = None
        view = self._view
        self._show(view.scene())
        self._hint.enable(not view.solved)
        self.next.toggle("primary", view.solved)

    def _show(self, scene: BoardScene) -> None:
        view = self._view
        self._left.text(study.moves_left(view.moves_left) if view.moves_left else "")
        places_stones = not (view.solved or view.is_question or view.finds)
        self._board.show(scene._replace(mover=view.side), places_stones)

    def _on_cell(self, cell: int) -> None:
        if self._view.is_question:
            if not self._view.solved:
                self.say(study.choose_an_answer, "hint")
        elif cell != self._showing:
            self.play(cell)

    def play(self, choice: int) -> None:
        if self._view.solved:
            return
        self._reset_board()
        exercise = self._view.exercise
        before = exercise.layout
        self._state.working_on = lambda panel: panel.play(choice)
        self._busy = self._scope.work(
            exercise.attempt(choice), lambda said: self._tried(before, choice, said)
        )
        self._busy.after(MOVE_MS // 2, self._say_thinking)

    def _tried(self, before: MarkedBoard, choice: int, feedback: Feedback) -> None:
        result = feedback.result
        frames = self._view.take(before, choice, feedback)
        self._showing, self._state.working_on = choice, None
        self.say(
            lambda: puzzles.on_attempt(result), "yes" if result.right else "no" if result.wrong else "hint"
        )
        if len(feedback.line) > 1:
            notices.announce(study.moves(feedback.line))
        if self._view.is_question:
            self._mark_choice(choice, "yes" if result.right else "no")
        if result in _TO_WATCH:  # A redraw takes the try back at once.
            self._state.reply, self._state.mark = study.taken_back, "hint"
        self._run(frames, feedback)
        self._report_try(choice, result)
        if result is AttemptResult.SOLVED:
            self.next.toggle("primary", True)
            self._hint.enable(False)
        self._reply.reveal()

    def _run(self, frames: list[BoardScene], feedback: Feedback) -> None:
        frame, *later = frames
        self._show(frame)
        volume = min(max(self._settings.value.volume, 0), 100) / 100
        audio.play(_sound(frame, feedback, last=not later), volume)
        if later:
            self._busy = self._scope.after(
                min(MOVE_MS, LINE_MS // len(feedback.line)), lambda: self._run(later, feedback)
            )
        elif feedback.result.right:
            self._showing = None
        else:
            self._busy = self._scope.after(WRONG_STAYS_MS, lambda: self._take_back(feedback))

    def _take_back(self, feedback: Feedback) -> None:
        self._reset_board()
        if feedback.result in _TO_WATCH:
            self.say(study.taken_back, "hint")

    def _on_hint(self, _arg: str) -> None:
        self._reset_board()
        self._state.working_on = lambda panel: panel._on_hint("")
        self._busy = self._scope.work(self._view.exercise.hint(), self._hinted)
        self._busy.after(MOVE_MS // 2, self._say_thinking)

    def _hinted(self, answer: int | None) -> None:
        self._state.working_on = None
        if answer is None:
            self.say(study.no_hint, "hint")
            return
        view, item = self._view, self._item
        view.give_hint(answer)
        self._report_hint(view.hint)
        self._reset_board()
        if view.hint is Hint.IDEA:
            self.say(lambda: study.idea(item), "hint")
        elif view.hint is Hint.THREE_CELLS:
            self.say(lambda: study.look_at(view.pointed), "hint")
        else:
            if view.is_question:
                self._mark_choice(answer, "hint")
            self.say(lambda: study.try_this(study.choice_name(view.ask, answer)), "hint")


_TO_WATCH = (
    AttemptResult.ANSWERED,
    AttemptResult.CAPTURED,
    AttemptResult.ENCLOSED,
    AttemptResult.DID_NOT_HAPPEN,
)


def _sound(frame: BoardScene, feedback: Feedback, last: bool) -> Sound:
    if last and feedback.result is AttemptResult.SOLVED:
        return sounds.CAPTURE[Colour.BLUE]
    if not feedback.line:
        return sounds.STONE[Colour.BLUE] if feedback.result.right else sounds.REFUSED
    return (sounds.CAPTURE if frame.captured else sounds.STONE)[frame.mover.other]
