"""Decides what the board shows for a task: before a try, during one, and after each hint."""

from enum import IntEnum

from game.core.dice import Dice
from game.core.work import Work
from game.territory.content import lessons
from game.territory.content.model import Shows, TaskKind
from game.territory.course.finding import FindingExercise
from game.territory.course.marking import TaskMark, resumed
from game.territory.course.worksheets import Item
from game.territory.puzzles.attempt import AttemptResult, Exercise, Feedback, PuzzleAttempt
from game.territory.puzzles.model import MarkedBoard
from game.territory.rules import board
from game.territory.view.scene import BoardScene


class Hint(IntEnum):
    NONE = 0
    IDEA = 1
    THREE_CELLS = 2
    ANSWER = 3


def marked(layout: MarkedBoard, on_stones: bool, tinted: bool = True) -> BoardScene:
    """Returns the board with a ring on each target stone, or a star on each target cell."""
    blue, red = layout.blue, layout.red
    territory = (board.enclosed(blue, red), board.enclosed(red, blue)) if tinted and blue and red else (0, 0)
    ringed, starred = (layout.targets, 0) if on_stones else (0, layout.targets & layout.empty)
    return BoardScene((blue, red), territory, mover=layout.to_move, ringed=ringed, starred=starred)


class ExerciseView:
    def __init__(self, item: Item, exercise: Exercise | None = None) -> None:
        """Pass `exercise` to continue earlier work on the item."""
        self.exercise, task = exercise or item.begin(), item.task
        self.ask = task.ask if task else None
        self.side = item.source.layout.to_move
        self._moves = item.source.moves
        self.solved = False
        self.hint = Hint.NONE
        self._task, self._start = task, item.source.layout
        self._shows = task.shows if task else Shows.TARGETS
        self.pointed = self._last = self._captured = 0

    @property
    def is_question(self) -> bool:
        return self.ask in (TaskKind.REASON, TaskKind.PREDICTION)

    @property
    def finds(self) -> bool:
        """Whether the learner taps cells, and plays no stone."""
        return isinstance(self.exercise, FindingExercise)

    @property
    def moves_left(self) -> int | None:
        """How many moves are left, or None if the task does not count them."""
        counted = self._moves > 1 and self.ask in (None, TaskKind.CAPTURE, TaskKind.ENCLOSE)
        if counted and isinstance(self.exercise, PuzzleAttempt):
            return 0 if self.solved else self.exercise.puzzle.moves
        return None

    def scene(self) -> BoardScene:
        """Returns the board as it is shown between tries."""
        shown = self._of(self.exercise.layout)._replace(
            ticked=self.exercise.found, pointed=self.pointed, last=self._last, captured=self._captured
        )
        if self._task and self._task.line and not self.solved:
            return shown._replace(ghost=1 << self._task.line[0])
        return shown

    def take(self, before: MarkedBoard, choice: int, feedback: Feedback) -> list[BoardScene]:
        """Records a try, and returns the pictures that show it, in order."""
        right = feedback.result.right
        self.solved = feedback.result is AttemptResult.SOLVED
        if right:
            self.hint, self.pointed = Hint.NONE, 0
        crossed = (
            0 if right or self.is_question or feedback.result is AttemptResult.FOUND_ALREADY else 1 << choice
        )
        numbered = len(feedback.line) > 1 and (self.is_question or not right)
        layout, frames = before, []
        for count, cell in enumerate(feedback.line, 1):
            earlier, layout = layout, layout.after(cell)
            frames.append(
                self._of(layout, refuting=not right)._replace(
                    last=1 << cell,
                    captured=layout.empty & ~earlier.empty,
                    numbered=feedback.line[:count] if numbered else (),
                )
            )
        if right:
            self._last, self._captured = (frames[-1].last, frames[-1].captured) if frames else (0, 0)
            return frames or [self.scene()]
        frames = frames or [self.scene()]
        frames[-1] = _looking_at(
            frames[-1], layout, feedback.look_at, hatch=feedback.result is AttemptResult.NOT_TERRITORY
        )
        return [frame._replace(crossed=crossed, ticked=self.exercise.found) for frame in frames]

    def give_hint(self, answer: int) -> None:
        """Moves on to the next hint. A question has no cells to choose from, so it skips THREE_CELLS."""
        self.hint = Hint(min(self.hint + (2 if self.is_question and self.hint else 1), Hint.ANSWER))
        if not self.is_question and self.hint > Hint.IDEA:
            self.pointed = 1 << answer | (self._decoys(answer) if self.hint is Hint.THREE_CELLS else 0)

    def _decoys(self, answer: int) -> int:
        """Returns two wrong cells near the answer, which are empty only if the answer's cell is."""
        layout = self.exercise.layout
        alike = layout.empty if layout.empty >> answer & 1 else board.ALL ^ layout.empty
        others, near = alike & ~self.exercise.found & ~(1 << answer), 1 << answer
        while (near & others).bit_count() < 4 and near != board.ALL:
            near = board.around(near)
        chosen = Dice(answer, "decoys", layout.empty.bit_count()).shuffled(board.each(near & others))
        return sum(1 << cell for cell in chosen[:2])

    def _of(self, layout: MarkedBoard, refuting: bool = False) -> BoardScene:
        start, shows = self._start, self._shows
        if (self.hint or refuting) and self.ask not in _DOTS_DO_NOT_HELP:
            shows = Shows.LIBERTIES
        owner = layout.red if start.targets & start.red else layout.blue
        on_stones = bool(start.targets & ~start.empty)
        targets = start.targets & owner if on_stones else start.targets
        if on_stones and self.ask is not TaskKind.FIND_GROUP:
            targets = board.flood(targets, owner)
        shown = marked(layout._replace(targets=targets if self._shows else 0), on_stones, self._tinted)
        if self._task:
            shown = shown._replace(territory=(_local(shown.territory[0]), _local(shown.territory[1])))
        if self.is_question and self.hint:
            targets = _near(layout, self._task.line[0]) if self._task else 0
            return shown._replace(liberties=board.beside(targets) & layout.empty)
        if shows is not Shows.LIBERTIES:
            return shown
        return shown._replace(liberties=board.beside(targets) & layout.empty & ~targets)

    @property
    def _tinted(self) -> bool:
        """Whether territory is tinted: only from the lesson that explains it, and not if it is the answer."""
        if self._task is None:
            return True
        explained = lessons.number(self._task.lesson) >= lessons.number("enclosing")
        return explained and (self.solved or self.ask not in (TaskKind.FIND_TERRITORY, TaskKind.FIND_ILLEGAL))


def at_first_wrong(mark: TaskMark) -> Work[tuple[BoardScene, int | None]]:
    """Returns the board at the pupil's first wrong try, and a right choice there; or else the first board."""
    exercise = yield from resumed(mark.item, mark.right[: mark.right_before_wrong] if mark.wrong else ())
    view = ExerciseView(mark.item, exercise)
    if mark.first_wrong is None:
        return view.scene(), None
    right = yield from exercise.hint()
    if view.is_question or right is None:
        return view.scene(), right
    return view.scene()._replace(crossed=1 << mark.first_wrong, pointed=1 << right), right


_DOTS_DO_NOT_HELP = (TaskKind.FIND_LIBERTIES, TaskKind.FIND_GROUP, TaskKind.FIND_INTRUDERS, TaskKind.INTRUDE)


def _local(territory: int) -> int:
    """Leaves out any region of half the board or more, where a tint would only distract from the lesson."""
    return sum(region for region in board.groups(territory) if region.bit_count() < board.CELLS // 2)


def _near(layout: MarkedBoard, cell: int) -> int:
    """Returns the groups that a stone on this cell would touch."""
    return sum(board.flood(board.NEIGHBOURS[cell] & side, side) for side in layout.stones)


def _looking_at(shown: BoardScene, layout: MarkedBoard, cells: int, hatch: bool) -> BoardScene:
    if hatch:
        return shown._replace(voided=cells, ringed=board.beside(cells) & layout.red)
    stones = sum(board.flood(cells & side, side) for side in layout.stones)
    dots = board.beside(stones) & layout.empty
    return shown._replace(liberties=shown.liberties | dots, pointed=cells & layout.empty)
