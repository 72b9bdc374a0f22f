"""Every position of the course is proved, and shows what its lesson and its sentence say."""

import re
from copy import copy

import pytest

from game.core.work import finish
from game.territory.content import lessons
from game.territory.content.lessons import LESSONS
from game.territory.content.model import Shows, TaskKind
from game.territory.course.view import ExerciseView, Hint
from game.territory.course.words import puzzles, task_words
from game.territory.course.worksheets import Item
from game.territory.measure.puzzle_commands import described
from game.territory.puzzles.attempt import AttemptResult
from game.territory.puzzles.model import Puzzle, PuzzleGoal, names
from game.territory.puzzles.solver import LadderSolver, Solver, decided
from game.territory.rules import board
from game.territory.view.drawing import draw_board
from tests.painter import Recorder
from tests.territory import naive

TASKS = {task.id: task for lesson in LESSONS for task in lessons.tasks(lesson)}


def of(*topics, ask=None):
    return [task for task in TASKS.values() if task.lesson in (topics or LESSONS) and ask in (None, task.ask)]


def begin(task):
    return Item(task.id, task).begin()


def right(task):
    """Every first choice that the page accepts."""
    if puzzle := task.puzzle:
        return finish((LadderSolver if task.ask is TaskKind.CHASE else Solver)(puzzle).answers(puzzle))
    exercise = begin(task)
    return sum(1 << choice for choice in range(64) if finish(copy(exercise).attempt(choice)).result.right)


def liberties(stones, layout):
    return (board.beside(stones) & layout.empty).bit_count()


def test_every_lesson_has_six_positions_each_with_one_short_sentence():
    for lesson in LESSONS:
        assert (
            len(lessons.tasks(lesson)) >= 6
            and lessons.title(lesson)
            and re.fullmatch(r"(\S{4} ?){4}", LESSONS[lesson].icon)
        )
    assert len({(task.ask, task.layout, task.line) for task in TASKS.values()}) == len(TASKS)
    for task in TASKS.values():
        sentence = task_words.sentence(task)
        assert len(sentence.split()) <= 10 and len(re.findall(r"[.?!]", sentence)) == 1, task.id
        assert all(
            liberties(group, task.layout) for side in task.layout.stones for group in board.groups(side)
        )


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_hints_lead_through_every_position(lesson):
    for task in lessons.tasks(lesson):
        view = ExerciseView(Item(task.id, task))
        assert task_words.hint(task)
        while not view.solved:
            before, answer = view.exercise.layout, finish(view.exercise.hint())
            while view.hint is not Hint.ANSWER:
                view.give_hint(answer)
                assert view.is_question or view.hint is Hint.IDEA or view.scene().pointed >> answer & 1
            verdict = finish(view.exercise.attempt(answer))
            assert verdict.result.right, task.id
            draw_board(Recorder(400, 400), view.take(before, answer, verdict)[-1])


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_wrong_try_is_answered_on_the_board_and_taken_back(lesson):
    for task in lessons.tasks(lesson):
        view = ExerciseView(Item(task.id, task))
        start = view.scene()
        tries = range(1, 5) if view.is_question else reversed(range(64))
        choice, verdict = next(
            (choice, verdict)
            for choice in tries
            if (verdict := finish(begin(task).attempt(choice))).result.wrong
        )
        frames = view.take(task.layout, choice, verdict)
        assert puzzles.on_attempt(verdict.result) and frames[-1] != start and view.scene() == start, task.id
        if puzzle := task.puzzle:
            for cell in verdict.line:
                puzzle = puzzle.after(cell)
            assert len(verdict.line) > 1 and decided(puzzle) != task.puzzle.goal.attacks, task.id


def test_a_naive_solver_accepts_the_same_moves():
    for task in TASKS.values():
        if task.puzzle and task.moves <= 2:
            assert naive.answers(described(task.puzzle)) == names(right(task)), task.id


def test_no_attack_can_be_done_sooner_than_it_says():
    for task in TASKS.values():
        if (
            (puzzle := task.puzzle)
            and puzzle.goal.attacks
            and task.moves > 1
            and task.ask is not TaskKind.CHASE
        ):
            assert not finish(Solver(puzzle).solvable(puzzle.within(task.moves - 1))), task.id


def test_a_number_in_a_sentence_is_the_number_of_cells_to_tap():
    for task in of("liberties") + of(ask=TaskKind.FIND_TERRITORY) + of("two-eyes", ask=TaskKind.FIND_ILLEGAL):
        for number in re.findall(r"\d", task_words.sentence(task)):
            assert right(task).bit_count() == int(number), task.id


def test_where_nothing_is_ringed_any_stone_will_do():
    for task in TASKS.values():
        if task.puzzle and task.shows is Shows.NOTHING:
            assert task.layout.targets == task.layout.stones[task.ask is TaskKind.CAPTURE], task.id


def test_only_a_sentence_that_says_so_refuses_an_unsafe_atari():
    for task in of(ask=TaskKind.ATARI):
        every_atari = board.beside(task.layout.targets) & task.layout.legal()
        assert (right(task) != every_atari) == ("safe" in task_words.sentence(task)), task.id


def test_a_double_atari_leaves_two_groups_one_liberty():
    for task in of("double-atari", ask=TaskKind.CAPTURE):
        after = task.layout.after(board.first(right(task)))
        assert sum(liberties(group, after) == 1 for group in board.groups(after.red)) == 2, task.id


def test_a_net_touches_nothing_and_no_ladder_would_do():
    for task in of("net"):
        assert not right(task) & board.beside(task.layout.targets), task.id
        assert not finish(LadderSolver(task.puzzle).solvable(task.puzzle.within(12))), task.id


def test_a_snapback_gives_a_stone_and_plays_there_again():
    for task in of("snapback", ask=TaskKind.CAPTURE)[1:]:
        attempt, cell = begin(task), board.first(right(task))
        assert [finish(attempt.attempt(cell)).result for _ in range(2)] == [
            AttemptResult.GO_ON,
            AttemptResult.SOLVED,
        ], task.id


def test_two_eyes_are_two_cells_where_red_cannot_play():
    for task in of("two-eyes", ask=TaskKind.SAVE):
        after = task.layout.after(finish(begin(task).hint()))
        assert (board.beside(after.targets) & after.empty & ~after.legal()).bit_count() == 2, task.id


def test_a_lesson_that_says_save_means_for_good():
    for task in of(ask=TaskKind.SAVE):
        if task.moves < 3:
            longer = Puzzle(PuzzleGoal.SAVE, 3, *task.layout)
            assert finish(Solver(longer).answers(longer)) == right(task), task.id


def test_every_answer_to_each_question_is_sometimes_right_and_none_always():
    for ask in (TaskKind.REASON, TaskKind.PREDICTION):
        rights = [right(task) for task in of(ask=ask)]
        assert all(0 < sum(some >> answer & 1 for some in rights) < len(rights) for answer in range(1, 5))
        assert all(1 <= some.bit_count() <= 2 for some in rights)
