"""The advice on a beginner's slip marks the line to change, and correct bots get none."""

import pytest

from game.lab.advice import look_alikes, quiet
from game.lab.reports import Slip
from game.lab.solutions import solution
from game.lab.steps import STEPS
from tests.lab.samples import SCHOLAR
from tests.lab.slips import SLIPS, shown

ODD = [made for made in SLIPS if not made.wrong.isascii() or "```" in made.wrong]


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr("game.lab.program.STEPS_A_TURN", 20_000)


@pytest.mark.parametrize("made", SLIPS, ids=lambda made: made.name)
def test_a_slip_is_marked_on_its_own_line(made):
    line, said = shown(made)
    assert line == made.line and made.said in said


def test_a_correct_bot_gets_no_advice():
    assert {quiet.slip(source) for source in (*map(solution, range(len(STEPS) + 1)), SCHOLAR)} == {Slip()}


@pytest.mark.parametrize("made", ODD, ids=lambda made: made.name)
def test_fixing_the_marked_characters_gives_the_bot_back(made):
    assert look_alikes.with_plain_characters(made.source).strip() == solution(made.step).strip()


def test_strings_and_comments_keep_their_characters():
    source = 'print("“你好”，\u3000x")  # “a”（b）\n'
    assert look_alikes.find(source) == []
    assert look_alikes.with_plain_characters(source + "print（“你好，”）") == source + 'print("你好，")'
