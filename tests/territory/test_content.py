"""`make content` adds a puzzle, and nothing that was released changes."""

import json
import re

import pytest

from game.core import codec, links
from game.territory.course import worksheets
from game.territory.course.worksheets import Worksheet
from game.territory.measure import puzzle_commands
from game.territory.puzzles.catalogue import PuzzleGrade
from tests.territory.test_released_course import RELEASED
from tools.content import territory
from tools.site import ROOT

NEW = {"id": "c-900", "goal": "capture", "moves": 1, "blue": "B1", "red": "A1", "targets": "A1"}
RELEASED_GRADES = 1991018153
"""The checksum of the first 450 puzzles' grades, in the order of their ids."""


@pytest.fixture
def add(tmp_path, monkeypatch):
    """Adds rows to a copy of the puzzles, and runs the command on it."""
    text = puzzle_commands.SHIPPED.read_text()

    def add(*rows):
        monkeypatch.setattr(puzzle_commands, "SHIPPED", tmp_path / "puzzles.json")
        puzzle_commands.SHIPPED.write_text(json.dumps([*json.loads(text), *rows]))
        assert territory.main([]) == 0
        return puzzle_commands.shipped()

    return add


def test_the_shipped_file_is_up_to_date(add):
    shipped = puzzle_commands.SHIPPED.read_text()
    add()
    assert puzzle_commands.SHIPPED.read_text() == shipped


def test_adding_puzzles_changes_no_released_grade_day_or_assignment(add):
    before = puzzle_commands.shipped()
    # Enough easy puzzles to move both boundaries, if the grades were still thirds.
    after = add(*({**NEW, "id": f"c-{number}"} for number in range(900, 930)))
    assert (after.grade("c-900"), [*after["c-900"].book]) == (PuzzleGrade.EASY, [8])

    last = RELEASED["puzzles"]["last"]
    ids = sorted(f"{letter}-{n:03}" for letter in last for n in range(1, last[letter] + 1))
    assert codec.checksum([after.grade(id) for id in ids]) == RELEASED_GRADES
    assert all(after[id] == before[id] for id in before.ids())

    days = re.findall(
        r"[cesp]-\d{3} [cesp]-\d{3} [cesp]-\d{3}", (ROOT / "game/territory/daily/days.txt").read_text()
    )
    assert len(days) > 100
    assert all([*map(after.grade, day.split())] == [*PuzzleGrade] for day in days)

    tokens = re.findall(r"#/territory/work/([\w-]+)", (ROOT / "docs/teachers.md").read_text("utf-8"))
    sheets = [links.unpack(Worksheet, token) for token in (RELEASED["worksheet"], *tokens)]
    assert any(sheet.puzzles for sheet in sheets)
    assert all(worksheets.items(sheet, after) == worksheets.items(sheet, before) for sheet in sheets)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"id": "c-001"}, "two puzzles have this id"),
        ({"blue": "Z9"}, "cannot be read"),
        ({"targets": "B1"}, "makes no sense"),
        ({"blue": "H8"}, "one or two right first moves"),
    ],
)
def test_a_bad_new_puzzle_is_refused_with_the_reason(add, change, why):
    with pytest.raises(SystemExit, match=why):
        add(NEW | change)
