"""A pupil's answers travel in a link, and are marked from the tries alone."""

from dataclasses import replace

import pytest

from game.core import codec, limits, links
from game.core.dice import Dice
from game.core.errors import BadData
from game.core.work import finish
from game.territory.content.lessons import LESSONS
from game.territory.course import worksheets
from game.territory.course.marking import WorksheetMarker
from game.territory.course.worksheets import Answers, Tries, Worksheet
from game.territory.measure.puzzle_commands import shipped
from game.territory.puzzles.attempt import AttemptResult
from game.territory.puzzles.catalogue import PuzzleGrade
from game.territory.puzzles.model import Puzzle, PuzzleGoal, cells
from game.territory.rules import board

CATALOGUE = shipped()
SNAPBACK = Puzzle(PuzzleGoal.CAPTURE, 2, cells("G1 D2 G2 E3 F3"), cells("C1 D1 E2 F2"), cells("E2"))
SHEET = Worksheet("Snapback", positions=(SNAPBACK,))


def mark_of(names, hinted=False):
    tries = Tries(tuple(map(board.named, names.split())), hinted)
    answers = links.unpack(Answers, links.pack(Answers(SHEET, "Ada", (tries.text,))))
    return finish(WorksheetMarker(CATALOGUE).mark(answers))[0]


def test_tries_are_judged_again_in_order():
    mark = mark_of("E1 D2 A8 E1 H8", hinted=True)
    assert (mark.solved, mark.hinted, mark.right_before_wrong) == (True, True, 1)
    assert [*map(board.name, mark.wrong)] == ["A8"]
    assert (mark_of("F1 E1").solved, mark_of("F1 E1").first_wrong) == (False, board.named("F1"))
    assert not mark_of("").tried


def solving(item):
    exercise, choices, told = item.begin(), [], None
    while told is not AttemptResult.SOLVED:
        choices.append(finish(exercise.hint()))
        told = finish(exercise.attempt(choices[-1])).result
    return choices


def test_the_answers_to_the_largest_worksheet_fit_in_a_link():
    dice = Dice(1, "answers")
    topics = ("liberties", "ladder", "net", "enclosing", "double-atari", "atari")
    hard = worksheets.choose(CATALOGUE, PuzzleGoal.CAPTURE, PuzzleGrade.HARD, 99)
    own = tuple(
        CATALOGUE[id].puzzle
        for id in CATALOGUE.ids(PuzzleGoal.CAPTURE, PuzzleGrade.MEDIUM)[: worksheets.MOST_POSITIONS]
    )
    title, name = ("".join(chr(0x410 + dice.below(64)) for _ in range(size)) for size in (80, 40))
    sheet = Worksheet(title, topics, hard, own)
    tries = tuple(
        Tries((*(dice.below(64) for _ in range(worksheets.WRONG_KEPT)), *solving(item)), dice.chance(50)).text
        for item in worksheets.items(sheet, CATALOGUE)
    )
    answers = Answers(sheet, name, tries)
    assert len(links.pack(answers)) < limits.LINK_CHARACTERS - 100 and len(codec.dumps(answers)) < 16_000


@pytest.mark.parametrize(
    "answers",
    [
        Answers(SHEET, "Ada", ()),
        Answers(SHEET, "Ada", ("é",)),
        Answers(SHEET, "Ada", ("0" * 17,)),
        Answers(Worksheet("Nothing"), "Ada", ()),
        Answers(Worksheet("Unknown", puzzles=("c-999",)), "Ada", ("",)),
        Answers(Worksheet("Twice", puzzles=("c-001", "c-001")), "Ada", ("", "")),
        Answers(Worksheet("Too many", lessons=tuple(LESSONS)), "Ada", ()),
        Answers(Worksheet("No mark", positions=(replace(SNAPBACK, targets=0),)), "Ada", ("",)),
    ],
)
def test_answers_that_no_pupil_could_send_are_refused_at_once(answers):
    with pytest.raises(BadData):
        WorksheetMarker(CATALOGUE).mark(answers)


def test_practice_is_the_lesson_or_other_puzzles_like_it():
    sheet = Worksheet("", ("net",), ("s-001",))
    first, *_, last = worksheets.items(sheet, CATALOGUE)
    assert worksheets.practice_for(first, CATALOGUE, "More") == Worksheet("More", ("net",))
    alike = set(worksheets.practice_for(last, CATALOGUE, "More").puzzles)
    assert len(alike) == 6 and alike <= set(CATALOGUE.ids(PuzzleGoal.SAVE, CATALOGUE.grade("s-001"))) - {
        "s-001"
    }


def test_only_a_position_that_works_can_be_set():
    assert finish(worksheets.read_position(links.pack(SNAPBACK))) == SNAPBACK
    assert finish(worksheets.read_position(links.pack(SNAPBACK.within(1)))) is None
