"""What the daily puzzles say, on their own screen and in their preview on the Today screen."""

from game.core.daily import DailyPreview
from game.core.text import tr
from game.territory.course.view import ExerciseView
from game.territory.course.words.puzzles import grade, theme
from game.territory.course.worksheets import Item
from game.territory.puzzles.catalogue import PuzzleGrade
from game.territory.puzzles.model import Puzzle
from game.territory.view.drawing import draw_board
from game.ui.painter import Painter


def preview(items: list[Item]) -> DailyPreview:
    def draw(painter: Painter) -> None:
        with painter.moved((painter.width - painter.height) / 2, 0):
            draw_board(painter, ExerciseView(items[0]).scene())

    goals = [item.source.goal for item in items if isinstance(item.source, Puzzle)]
    tags = [(grade(level), theme(goal)) for level, goal in zip(PuzzleGrade, goals, strict=True)]
    title, about = (
        tr("Three puzzles, from easy to hard"),
        tr("Each wrong move and each hint counts as a mistake."),
    )
    return DailyPreview(title, about, tags, draw)


def puzzle_name(index: int) -> str:
    level = grade([*PuzzleGrade][index])
    # Translators: {grade} is Easy, Medium or Hard.
    return tr("Puzzle {number} of {count} · {grade}", number=index + 1, count=len(PuzzleGrade), grade=level)


def after_puzzle(more: bool) -> str:
    return tr("Next puzzle") if more else tr("See the result")


def in_replay(more: bool) -> str:
    # Translators: Shows the next move, right or wrong, that a friend tried in a puzzle.
    return tr("Show the next try") if more else tr("Back to Today")


def friend_replay() -> str:
    return tr("Your friend’s replay")


def friend_took_hint() -> str:
    return tr("Your friend took a hint.")


def title() -> str:
    return tr("The day’s puzzles")


def way_back() -> str:
    return tr("Today")
