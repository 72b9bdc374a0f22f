"""A lab assignment, from the teacher's form through a hand-in to its mark, and the lab's stored work."""

import csv
import io
from dataclasses import replace

import pytest

from game.classroom import tables
from game.classroom.marking import LinkMarker
from game.core import codec, seals
from game.core.errors import BadData, NewerData
from game.core.work import finish
from game.lab import hand_ins, progress, runner
from game.lab.for_classroom import OFFER
from game.lab.hand_ins import LabAssignment
from game.lab.marking import trials
from game.lab.progress import Bot, CodeVersion, CodeVersions, RunScore, StepWork
from game.lab.solutions import solution
from game.lab.steps import STEPS
from game.lab.teaching import LabMarker
from game.lab.words.steps import step_text
from tests.classroom.pupils import MARKER, SITE, Teacher
from tools.site import ROOT

ASSIGNED = LabAssignment("Week 1", ("send", "target"), solutions=False)
WORK = StepWork({"send": solution(1), "target": solution(1)}, {"send": 2})
"""The code for the second step is forged: it does not pass."""
HANDED = hand_ins.made_from(ASSIGNED, "Ana", Bot("Mine", solution(2)), WORK)


def findings(handed):
    verdicts = [one.verdict([*map(runner.play, one.requests())]) for one in trials.to_mark(handed)]
    return codec.dumps(verdicts)


def cells(teacher):
    (results,) = teacher.report.results
    return [column.cell(results.rows[0]).text for column in tables.of_results(results)]


def test_a_hand_in_is_marked_only_from_running_its_code_again(monkeypatch):
    monkeypatch.setitem(MARKER.games, "lab", LabMarker())
    link = HANDED.fragment()
    before = Teacher(SITE + link)
    assert cells(before) == ["Ana", "–", "Handed in · 2 hints", "Handed in · no hints", "Not marked yet"]
    unmarked = finish(MARKER.to_store([link], "en"))

    MARKER.take_findings(link, findings(HANDED))
    finish(MARKER.mark(MARKER.unread([link]), lambda *_: None))
    after = Teacher(SITE + link)
    assert cells(after) == ["Ana", "50", "✓ 2 hints", "Fails when run · no hints", ""]
    (row,) = csv.DictReader(io.StringIO(after.csv()[1:]))
    assert (row["Gradebook"], row["Hints"]) == ("50", "2")

    other_tab = LinkMarker()
    other_tab.games["lab"] = LabMarker()
    for stored in (unmarked, finish(MARKER.to_store([link], "en"))):
        finish(other_tab.recall(stored, [link], "en"))
    finish(other_tab.mark(other_tab.unread([link]), lambda *_: None))
    assert other_tab.read[link].seats[0].percent == 50


def test_a_hand_in_gives_its_work_back():
    (token,) = hand_ins.tokens_in(f"Here: {SITE}{HANDED.fragment()}.")
    assert hand_ins.read_hand_in(token).work() == WORK
    assert hand_ins.assignment_address(token) == ASSIGNED.fragment


def test_a_step_that_this_release_lacks_asks_for_a_newer_one():
    with pytest.raises(NewerData):
        hand_ins.read_assignment(replace(ASSIGNED, steps=("fly",)).fragment.rpartition("/")[2])


def test_the_form_and_the_unit_name_the_lab_s_own_steps():
    titles = {step.id: f"{number}. {step_text(step).title}" for number, step in enumerate(STEPS, 1)}
    assert OFFER.kinds()[0].fields[0].options == titles
    (unit,) = OFFER.units()
    assert [lesson.minutes for lesson in unit.lessons] == [45] * 4
    ready = [step.assignment for lesson in unit.lessons for step in lesson.steps if step.assignment]
    made = [finish(LabMarker().make(one.kind, one.title, one.values, [])) for one in ready]
    assert [len(one.columns) for one in made] == [4, 3, 4, 2]
    with pytest.raises(BadData, match="at least one step"):
        finish(LabMarker().make("lab-steps", "", {"steps": "", "solutions": ""}, []))


def test_a_score_is_compared_only_with_one_from_the_same_games():
    kept, scores = CodeVersions(), [RunScore("lost", 10, won, 20) for won in range(3)]
    kept.add(CodeVersion(1, "A", "one", "match", 7, scores[0]))
    kept.add(CodeVersion(2, "A", "two", "match", 8, scores[1]))
    kept.add(CodeVersion(3, "A", "three", "match", 7, RunScore("failed", 0, 0, 1)))
    assert kept.last_score(CodeVersion(4, "A", "four", "match", 7)) == scores[0]
    kept.add(CodeVersion(5, "A", "one", "match", 7))
    assert [(one.code, one.date) for one in kept.versions] == [("two", 2), ("three", 3), ("one", 5)]
    assert kept.versions[-1].score == scores[0]


def test_the_samples_of_the_formats_open_whole():
    def read(form, name):
        return form.read(seals.unseal((ROOT / f"tests/golden/lab/{name}-1.json").read_text("utf-8")))

    assert read(progress.STEP_WORK, "step-work") == StepWork({"send": "pass"}, {"send": 2}, "token")
    assert read(progress.MATCH_CHOICE, "match") == progress.MatchChoice("bot Ζωή", "24", 7)
    version = CodeVersion(1, "Ζωή", "pass", "match", 7, RunScore("lost", 10, 3, 20))
    assert read(progress.VERSIONS, "versions").versions == [version]
    (token,) = hand_ins.tokens_in((ROOT / "tests/golden/lab/hand-in-1.txt").read_text("utf-8"))
    work = StepWork({"send": "pass"}, {"send": 2})
    assert hand_ins.read_hand_in(token) == hand_ins.made_from(ASSIGNED, "Ζωή", Bot("Mine", "pass"), work)
