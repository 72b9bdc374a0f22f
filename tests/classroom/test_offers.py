"""What games offer to the teacher's page, and a gradebook with the assignments of two games."""

import csv
import io
from dataclasses import replace

import pytest

from game.classroom import export, tables
from game.classroom.progress import ASSIGNMENTS
from game.core import catalogue, links, seals
from game.core.game_marker import replay_offer
from game.core.work import finish
from game.territory.content import lessons
from game.territory.course.words import puzzles
from game.territory.puzzles.catalogue import PuzzleGrade
from game.territory.puzzles.model import PuzzleGoal
from game.territory.rules.model import Level, Setup
from game.territory.view.words import names
from tests.classroom.pupils import ASSIGNED, MARKER, SITE, TERRITORY, Teacher, link
from tests.samples import mid_game
from tools.content import territory
from tools.site import ROOT

KINDS = [(game, kind) for game, offer in catalogue.offers().items() for kind in offer.kinds()]


def test_no_two_kinds_of_assignment_share_a_name():
    assert len({kind.name for _, kind in KINDS}) == len(KINDS)


def test_territory_s_form_lists_what_the_game_has():
    assert territory.CHOICES.read_text("utf-8") == territory.form_choices(), "Run `make content`."
    menus = {
        field.name: field.options for game, kind in KINDS if game == "territory" for field in kind.fields
    }
    assert menus["level"] == {str(level.value): names.level(level) for level in Level}
    assert menus["topics"] == {id: f"{lessons.number(id)}. {lessons.title(id)}" for id in lessons.LESSONS}
    assert menus["theme"] == {"": "Any"} | {goal: puzzles.theme(goal) for goal in PuzzleGoal}
    assert menus["grade"] == {"": "Any"} | {grade: puzzles.grade(grade) for grade in PuzzleGrade}


def test_a_second_game_is_marked_beside_territory_and_moves_no_released_column(monkeypatch):
    played = mid_game("world")
    marker = replay_offer("world", list, lambda _: played.setup, lambda _state, _seat: 40).marker()
    monkeypatch.setitem(MARKER.games, "world", marker)
    made = [TERRITORY.to_play("Week 1", ASSIGNED), finish(marker.make("world", "Week 1", {}, []))]
    record = played.record("Ana", "Week 1")
    results = (
        SITE + links.fragment(record),
        SITE + links.fragment(replace(record, player="Ben", assignment=None)),
    )
    teacher = Teacher(link(2, "Ana", assignment="Week 1"), link(4, "Cy"), *results, made=made)
    built = teacher.report
    assert [(one.name, [row.pupil for row in one.rows]) for one in built.results] == [
        (f"Week 1 · Territory · {made[0].about}", ["Ana", "Cy"]),
        (f"Week 1 · {catalogue.game('world').title()} · {made[1].about}", ["Ana", "Ben"]),
    ]
    assert [column.title for column in tables.of_results(built.results[1])] == [
        "Pupil",
        "Result",
        "Score",
        "Flags",
    ]
    figures = [column.cell(built.pupils[0]).text for column in tables.of_pupils(built)[1:3]]
    assert figures == [str(teacher.rows[0].mark.percent), "40"]
    rows = list(csv.DictReader(io.StringIO(teacher.csv()[1:])))
    assert list(rows[0]) == [*export.COLUMNS, "Game", "Result", "Score"]
    assert [(bool(row["Blue"]), row["Score"]) for row in rows] == [(True, "")] * 2 + [(False, "40")] * 2


@pytest.mark.parametrize(("pair", "setup"), [(False, ASSIGNED), (True, Setup(two_players=True, seed=7))])
def test_the_first_release_s_one_assignment_becomes_a_link(pair, setup):
    then = {"setup": {"level": 1, "two_players": pair, "seed": 7}}
    stored = ASSIGNMENTS.read(seals.unseal(seals.seal(ASSIGNMENTS.name, 1, then)))
    assert MARKER.assignments(stored.made) == [TERRITORY.to_play("", setup)]
    assert stored.remembered == {"game/level": "1", "game/seed": "7"}


def test_the_sample_of_stored_assignments_opens_whole():
    stored = ASSIGNMENTS.read(seals.unseal((ROOT / "tests/golden/classroom/assignments-2.json").read_text()))
    assert [one.title for one in MARKER.assignments(stored.made)] == ["Week 1", "Week 2"]
    assert (stored.remembered, stored.language) == ({"game/level": "1", "game/seed": "7"}, "fr")
