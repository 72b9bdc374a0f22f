"""A position that came in a link: from someone's game, or from Set a position."""

from game.core.errors import BadData, NewerData
from game.shell import notices, updates
from game.shell.host import Host
from game.territory.course.editing import EMPTY
from game.territory.course.flaws import flaw
from game.territory.course.page import sections
from game.territory.course.page.position_editor import PositionEditor
from game.territory.course.page.task_panel import TaskPanel
from game.territory.course.words import puzzles, study
from game.territory.course.worksheets import Item
from game.territory.progress.course import DRAFT
from game.territory.puzzles import addresses
from game.territory.puzzles.attempt import AttemptResult
from game.territory.puzzles.model import Puzzle
from game.territory.puzzles.solver import settled_answers


def show(host: Host, token: str, editing: bool) -> None:
    """Opens a position. If it cannot be played, it opens in the editor, which says why."""
    if editing and not token and (token := host.stored(DRAFT).value.token):
        host.show_place(addresses.PUZZLES, f"{addresses.SET}/{token}")
    try:
        puzzle = addresses.read_puzzle(token) if token or not editing else EMPTY
    except NewerData:
        updates.explain_newer(back=host.address(addresses.PUZZLES))
        return
    except BadData as error:
        notices.notice(host.scope, study.bad_position(error))
        PositionEditor(host, EMPTY)
        return

    def proved(answers: int | None) -> None:
        if answers:
            _play(host, puzzle, token)
        else:
            PositionEditor(host, puzzle).show_verdict(answers)

    if editing:
        PositionEditor(host, puzzle)
    elif flaw(puzzle):
        PositionEditor(host, puzzle).check()
    else:
        sections.open_section(host, "wait", addresses.PUZZLES)
        host.scope.work(settled_answers(puzzle), proved)


def _play(host: Host, puzzle: Puzzle, token: str) -> None:
    section = sections.open_section(host, "task", addresses.PUZZLES)
    panel = TaskPanel(
        host, section, lambda _, result: section.find(".task-play").show(result is AttemptResult.SOLVED)
    )
    panel.where.text(puzzles.theme(puzzle.goal))
    panel.next.text(study.more_puzzles())
    section.find(".task-about").text(puzzles.side(puzzle.to_move))
    edit = section.find(".task-edit")
    edit.set("href", host.address(addresses.PUZZLES, f"{addresses.SET}/{token}"))
    edit.show()
    panel.set(Item(token, puzzle))
    section.find(".task-play").show(panel.solved)
    host.scope.actions(section, {"next": lambda _: host.go(addresses.PUZZLES, puzzle.goal)})
