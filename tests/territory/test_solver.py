"""The four goals by example, and the solver against a naive one where its short cuts are most at risk."""

from dataclasses import replace

import pytest

from game.core.dice import Dice
from game.core.work import finish
from game.territory.course import editing
from game.territory.course.editing import PositionTool
from game.territory.course.flaws import Flaw, flaw, markable
from game.territory.measure.puzzle_commands import described
from game.territory.puzzles.attempt import AttemptResult, PuzzleAttempt
from game.territory.puzzles.model import MarkedBoard, Puzzle, PuzzleGoal, cells, names
from game.territory.puzzles.solver import NotSettled, Solver, decided, settled_answers
from game.territory.rules import board
from game.territory.rules.model import Colour
from tests.territory import naive

NET = ("C4 D3 E3 C5", "D4 F6", "D4")
SNAPBACK = ("G1 D2 G2 E3 F3", "C1 D1 E2 F2", "E2")


def puzzle(goal, moves, blue, red, targets):
    return Puzzle(goal, moves, cells(blue), cells(red), cells(targets))


def answers(of):
    return " ".join(names(finish(Solver(of).answers(of))))


@pytest.mark.parametrize(
    ("of", "right"),
    [
        (puzzle(PuzzleGoal.CAPTURE, 1, "B1", "A1", "A1"), "A2"),
        (puzzle(PuzzleGoal.CAPTURE, 2, *NET), ""),
        (puzzle(PuzzleGoal.CAPTURE, 3, *NET), "E5"),
        (puzzle(PuzzleGoal.CAPTURE, 2, *SNAPBACK), "E1"),
        (puzzle(PuzzleGoal.SAVE, 1, "D4", "C4 D3 E4", "D4"), "D5"),
        (puzzle(PuzzleGoal.SAVE, 1, "C1", "B1 C2", "C1"), "D1"),
        (puzzle(PuzzleGoal.SAVE, 2, "G1", "F1 G2", "G1"), ""),
        (puzzle(PuzzleGoal.ENCLOSE, 1, "C1 A3", "H8", "A1 B1 A2"), "B2"),
        (puzzle(PuzzleGoal.ENCLOSE, 4, "C1", "H8", "A1 B1 A2"), ""),
        (puzzle(PuzzleGoal.ENCLOSE, 2, "B1 F1", "H8", "C1 E1"), "D1"),
        (puzzle(PuzzleGoal.SPOIL, 1, "H8", "A2 C1", "A1"), "B1"),
    ],
)
def test_the_goals_by_example(of, right):
    assert answers(of) == right
    assert answers(replace(of, blue=of.red, red=of.blue, to_move=Colour.RED)) == right


def test_with_no_pass_a_side_can_be_forced_to_fill_its_own_eye():
    red = cells("B1 D1 A2 B2 C2 D2")
    blue = board.ALL ^ red ^ cells("A1 C1 H8 F8 D8 B8")
    assert answers(Puzzle(PuzzleGoal.CAPTURE, 2, blue, red, red)) == "B8 D8 F8 H8"


def random_puzzle(dice, empty_cells):
    layout = MarkedBoard(0, 0)
    for _ in range(200):
        if layout.empty.bit_count() > empty_cells and layout.legal():
            layout = layout.after(dice.pick([*board.each(layout.legal())]))
    unmarked = Puzzle(dice.pick(list(PuzzleGoal)), 1, *layout)
    chosen = dice.shuffled(board.each(markable(unmarked)))[: dice.between(1, 3)]
    return replace(unmarked, targets=sum(1 << cell for cell in chosen))


@pytest.mark.parametrize(("empty_cells", "moves", "count"), [(6, 4, 30), (11, 3, 30), (24, 2, 30)])
def test_it_agrees_with_the_naive_solver_on_crowded_boards(empty_cells, moves, count):
    drawn = (random_puzzle(Dice(seed, "crowded", moves), empty_cells).within(moves) for seed in range(count))
    sound = [one for one in drawn if not flaw(one)]
    found = [answers(one).split() for one in sound]
    assert found == [naive.answers(described(one)) for one in sound]
    assert sum(map(bool, found)) >= 8 and [] in found


def test_past_its_budget_it_gives_no_verdict():
    net = puzzle(PuzzleGoal.CAPTURE, 3, *NET)
    with pytest.raises(NotSettled):
        finish(Solver(net, budget=100).answers(net))


def test_a_wrong_defence_is_played_out_to_the_capture():
    attempt = PuzzleAttempt(puzzle(PuzzleGoal.SAVE, 2, "C2 C3 E3", "B2 D2 B3 D3 C4", "C2"))
    before = attempt.puzzle
    verdict = finish(attempt.attempt(board.named("H8")))
    assert verdict.result is AttemptResult.CAPTURED and attempt.puzzle == before
    for cell in verdict.line:
        before = before.after(cell)
    assert decided(before)


@pytest.mark.parametrize(
    ("of", "kind"),
    [
        (puzzle(PuzzleGoal.CAPTURE, 1, "B1 A2", "A1", "A1"), Flaw.NO_LIBERTY),
        (puzzle(PuzzleGoal.CAPTURE, 1, "", "A1", "A1"), Flaw.ONE_COLOUR),
        (puzzle(PuzzleGoal.CAPTURE, 1, "B1", "A1", ""), Flaw.NO_MARK),
        (puzzle(PuzzleGoal.SAVE, 1, "B1", "A1", "A1"), Flaw.NO_MARK),
        (puzzle(PuzzleGoal.ENCLOSE, 1, "B1 A2", "H8", "A1"), Flaw.ENCLOSED_ALREADY),
        (puzzle(PuzzleGoal.SPOIL, 1, "H8", "B1 A2", "A1"), Flaw.ENCLOSED_ALREADY),
    ],
)
def test_a_position_that_makes_no_sense_says_why(of, kind):
    assert flaw(of).kind == kind


def test_a_position_past_the_budget_is_not_settled_and_a_try_at_it_is_no_mistake(monkeypatch):
    monkeypatch.setattr(Solver.__init__, "__defaults__", (20,))
    net = puzzle(PuzzleGoal.CAPTURE, 3, *NET)
    assert finish(settled_answers(net)) is None and finish(PuzzleAttempt(net).hint()) is None
    assert finish(PuzzleAttempt(net).attempt(board.named("E5"))).result is AttemptResult.NOT_SETTLED


def test_setting_a_position_keeps_marks_through_a_change_of_goal():
    made = editing.EMPTY
    for tool in (PositionTool.RED, PositionTool.RED, PositionTool.MARK, PositionTool.MARK, PositionTool.RED):
        made = editing.tapped(made, tool, 0)
    assert (
        made.red,
        editing.tidy(made).targets,
        editing.tidy(replace(made, goal=PuzzleGoal.SAVE)).targets,
    ) == (
        1,
        1,
        0,
    )
    unmarked = editing.tapped(made, PositionTool.ERASE, 0)
    assert (unmarked.red, unmarked.targets, editing.tapped(unmarked, PositionTool.ERASE, 0)) == (
        1,
        0,
        editing.EMPTY,
    )
