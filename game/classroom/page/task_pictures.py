"""Shows an assignment's tasks by picture and title. Close the scope when the pictures leave the page."""

from collections.abc import Callable
from functools import lru_cache

from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.scope import Scope
from game.classroom.entry import route_of
from game.classroom.marking import AssignmentOutline
from game.classroom.page.downloads import with_games
from game.classroom.page.state import STATE
from game.core.game_marker import BoardPicture, GameMarker
from game.core.marks import Assignment
from game.core.text import tr_n

MOST_UNFOLDED = 6


def show_tasks(scope: Scope, holder: Element, assignment: Assignment | AssignmentOutline) -> None:
    def show(pictures: list[BoardPicture], square: bool) -> None:
        parent = holder
        if len(pictures) > MOST_UNFOLDED:
            parent = holder.add("details", "class-tasks")
            parent.add("summary", text=tr_n("See the {n} task", "See the {n} tasks", len(pictures)))
        tasks = parent.add("ol", "class-task-list" + " square" * square)
        tasks.set("data-list", "")
        for picture in pictures:
            task = tasks.add("li")
            _draw(scope, _add_canvas(task), picture, square)
            task.add("span", text=picture.words)

    holder.clear()
    _with_pictures(scope, assignment, show)


def add_picture(scope: Scope, parent: Element, assignment: Assignment, index: int) -> None:
    """Adds a small picture of one task."""
    if assignment.fragment:
        canvas = _add_canvas(parent)
        _with_pictures(
            scope, assignment, lambda pictures, square: _draw(scope, canvas, pictures[index], square)
        )


def _with_pictures(
    scope: Scope,
    assignment: Assignment | AssignmentOutline,
    then: Callable[[list[BoardPicture], bool], object],
) -> None:
    def arrived() -> None:
        marker = STATE.marker.games[assignment.game]
        then(_pictures(marker, assignment.fragment), marker.has_square_board)

    if assignment.fragment:
        with_games(scope, [assignment.game], arrived, lambda: None)


@lru_cache(maxsize=1)
def _pictures(marker: GameMarker, link: str) -> list[BoardPicture]:
    return marker.pictures(route_of(link))


def _add_canvas(parent: Element) -> Element:
    element = parent.add("canvas", "class-picture")
    element.set("aria-hidden", "true")
    return element


def _draw(scope: Scope, element: Element, picture: BoardPicture, square: bool) -> None:
    def draw() -> None:
        if canvas.width:
            picture.draw(canvas.begin())

    element.toggle("square", square)
    canvas = Canvas(scope, element, draw)
