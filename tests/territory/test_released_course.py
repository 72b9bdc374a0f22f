"""Released lessons, puzzles, links and progress keep their meaning."""

import json
from pathlib import Path

from game.core import codec, links, seals
from game.core.work import finish
from game.territory.content import lessons
from game.territory.course.marking import TaskResult, WorksheetMarker
from game.territory.course.worksheets import Answers, Worksheet
from game.territory.measure.puzzle_commands import shipped
from game.territory.progress.course import COURSE, DRAFT, WORKSHEETS, Worksheets
from game.territory.puzzles import addresses

GOLDEN = Path(__file__).parents[1] / "golden/territory"
RELEASED = json.loads((GOLDEN / "study-1.json").read_text())


def test_every_id_still_names_the_same_position():
    catalogue, puzzles = shipped(), RELEASED["puzzles"]
    ids = [f"{letter}-{n:03}" for letter, last in puzzles["last"].items() for n in range(1, last + 1)]
    assert codec.checksum([catalogue[id].puzzle for id in ids]) == puzzles["checksum"]
    for id, checksum in RELEASED["lessons"].items():
        tasks = [(task.ask, task.moves, task.layout, task.line) for task in lessons.tasks(id)]
        assert codec.checksum(tasks) == checksum, id


def test_released_links_open_and_get_the_same_marks():
    answers = links.unpack(Answers, RELEASED["answers"])
    assert answers.worksheet == links.unpack(Worksheet, RELEASED["worksheet"])
    assert answers.worksheet.positions == (addresses.read_puzzle(RELEASED["position"]),)
    results = [mark.result for mark in finish(WorksheetMarker(shipped()).mark(answers))]
    assert results == [TaskResult.HELPED, *[TaskResult.UNTRIED] * 6, TaskResult.SOLVED]


def test_released_progress_opens():
    course = COURSE.read(seals.unseal((GOLDEN / "course-1.json").read_text()))
    assert course.positions == ["net/1"] and course.solved("c-001") and course.to_retry("s-002")
    assert WORKSHEETS.read(seals.unseal((GOLDEN / "worksheets-1.json").read_text())).tries == {
        "7": ["?34", ""]
    }
    draft = DRAFT.read(seals.unseal((GOLDEN / "draft-1.json").read_text()))
    assert addresses.read_puzzle(draft.token) == addresses.read_puzzle(RELEASED["position"])


def test_every_worksheet_is_kept_and_a_tab_that_is_behind_undoes_no_try():
    kept = Worksheets()
    for sheet in range(60):
        kept.keep_one(str(sheet), 2, 0, "?34")
    kept.keep_one("0", 2, 0, "5")
    kept.keep_one("0", 2, 1, "6")
    assert (len(kept.tries), kept.tries["0"]) == (60, ["?34", "6"])
