"""The shipped puzzles, their commands, and what is kept of a learner's work on them."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from game.core import links
from game.core.dice import Dice
from game.core.errors import BadData
from game.core.work import finish
from game.territory import commands
from game.territory.course import series
from game.territory.course.flaws import flaw
from game.territory.measure import mining, puzzle_commands
from game.territory.measure.shapes import whole_board
from game.territory.progress.course import Course
from game.territory.puzzles import addresses, catalogue
from game.territory.puzzles.attempt import AttemptResult, PuzzleAttempt
from game.territory.puzzles.catalogue import Catalogue, PuzzleGrade
from game.territory.puzzles.model import PuzzleGoal
from game.territory.puzzles.solver import Solver, decided
from game.territory.rules import board
from tests.territory import naive

CATALOGUE = puzzle_commands.shipped()
ENTRIES = CATALOGUE.entries()


def sample(count, moves, goals=tuple(PuzzleGoal)):
    some = [one for one in ENTRIES if one.puzzle.moves == moves and one.puzzle.goal in goals]
    return Dice(1, "sample", moves).shuffled(some)[:count]


def test_there_are_enough_of_every_kind_in_order_of_difficulty():
    assert len(ENTRIES) >= 400
    assert min(Counter(entry.puzzle.goal for entry in ENTRIES)[goal] for goal in PuzzleGoal) >= 70
    assert sum(entry.puzzle.moves >= 3 and entry.puzzle.goal.attacks for entry in ENTRIES) >= 100
    assert all(1 <= len(entry.book) <= 2 and not flaw(entry.puzzle) for entry in ENTRIES)
    assert [entry.difficulty for entry in ENTRIES] == sorted(entry.difficulty for entry in ENTRIES)
    assert catalogue.written(ENTRIES) == puzzle_commands.SHIPPED.read_text()


def test_no_two_are_the_same_turned_mirrored_or_with_colours_swapped():
    assert len({whole_board(entry.puzzle) for entry in ENTRIES}) == len(ENTRIES)
    one = ENTRIES[0].puzzle
    blue, red = (sum(1 << (7 - at % 8) * 8 + at // 8 for at in board.each(side)) for side in one.stones)
    assert whole_board(replace(one, blue=red, red=blue)) == whole_board(one)


def test_a_naive_solver_proves_a_sample_from_the_json(capsys):
    assert commands.main(["puzzles", "--json"]) == 0
    printed = {row["id"]: row for row in json.loads(capsys.readouterr().out)}
    assert list(printed["c-001"]) == ["id", "goal", "moves", "to_move", "blue", "red", "targets", "answers"]
    for entry in sample(20, 1) + sample(20, 2) + sample(3, 3):
        row = printed[entry.id]
        assert naive.answers(row) == row["answers"], entry.id
        if row["moves"] > 1:
            sooner = naive.answers({**row, "moves": row["moves"] - 1})
            assert sooner == [] if entry.puzzle.goal.attacks else sooner != row["answers"], entry.id


def test_a_naive_solver_agrees_with_the_later_turns_of_the_deepest_books():
    for _, puzzle, _, book, _ in sample(6, 4):
        while book:
            if puzzle.moves <= 2:
                assert naive.answers(puzzle_commands.described(puzzle)) == [*map(board.name, book)]
            cell, (reply, book) = next(iter(book.items()))
            puzzle = puzzle if reply is None else puzzle.after(cell).after(reply)


def test_the_solver_still_gives_the_shipped_books():
    for entry in sample(10, 2) + sample(6, 3) + sample(3, 4, [PuzzleGoal.CAPTURE]):
        assert mining.proved(entry.puzzle) == entry.book, entry.id


def ends(puzzle, book):
    for cell, (reply, then) in book.items():
        after = puzzle.after(cell)
        yield from [after] if reply is None else ends(after.after(reply), then)


def test_every_line_of_every_book_ends_at_its_goal():
    for id, puzzle, _, book, _ in ENTRIES:
        assert {decided(end) for end in ends(puzzle, book)} == {puzzle.goal.attacks}, id


def test_a_right_move_needs_no_search_and_a_wrong_one_is_refuted(monkeypatch):
    for id, puzzle, _, book, _ in sample(8, 2) + sample(8, 3):
        wrong = next(cell for cell in board.each(puzzle.legal()) if cell not in book)
        verdict = finish(PuzzleAttempt(puzzle, book).attempt(wrong))
        left = puzzle.after(wrong).after(verdict.line[1])
        assert verdict.result.wrong, id
        assert (decided(left) and not puzzle.goal.attacks) or not finish(Solver(left).solvable(left)), id
    monkeypatch.delattr(Solver, "_count")
    for id, puzzle, _, book, _ in ENTRIES:
        attempt = PuzzleAttempt(puzzle, book)
        while (told := finish(attempt.attempt(finish(attempt.hint()))).result) is AttemptResult.GO_ON:
            pass
        assert told is AttemptResult.SOLVED, id


def test_mining_adds_proved_puzzles_and_keeps_the_ids_it_finds(tmp_path, monkeypatch):
    monkeypatch.setattr(mining, "WANTED", {PuzzleGoal.CAPTURE: (0, 9)})
    file, known = tmp_path / "puzzles.json", CATALOGUE["c-001"]
    file.write_text(catalogue.written([known]))
    assert commands.main(["mine", str(file), "--games", "2", "--seed", "5"]) == 0
    mined = Catalogue(file.read_text())
    assert mined["c-001"] == known
    assert naive.answers(puzzle_commands.described(mined["c-002"].puzzle)) == [
        *map(board.name, mined["c-002"].book)
    ]


def test_prove_names_a_puzzle_whose_answer_is_wrong(tmp_path, monkeypatch, capsys):
    good, bad = sample(2, 1)
    wrong = {board.first(bad.puzzle.legal() & ~(1 << min(bad.book))): bad.book[min(bad.book)]}
    monkeypatch.setattr(puzzle_commands, "SHIPPED", tmp_path / "puzzles.json")
    puzzle_commands.SHIPPED.write_text(catalogue.written([good, bad._replace(book=wrong)]))
    assert commands.main(["prove"]) == 1
    printed = capsys.readouterr().out
    assert f"{bad.id}: the search does not give" in printed and good.id not in printed


def test_a_position_travels_in_a_link_and_an_impossible_one_is_refused():
    puzzle = ENTRIES[-1].puzzle
    assert addresses.read_puzzle(addresses.of_puzzle(puzzle).rpartition("/")[2]) == puzzle
    for change in ({"moves": 0}, {"moves": 5}, {"blue": puzzle.red}, {"red": -1}, {"targets": 1 << 64}):
        with pytest.raises(BadData):
            addresses.read_puzzle(links.pack(replace(puzzle, **change)))


def test_a_mistake_stays_until_the_puzzle_is_solved_without_one():
    progress = Course()
    progress.miss("c-001")
    assert series.puzzle_ids(CATALOGUE, "mistakes", progress.to_retry) == ["c-001"] and not progress.solved(
        "c-001"
    )
    progress.solve("c-001", cleanly=False)
    assert progress.to_retry("c-001") and progress.solved("c-001")
    progress.solve("c-001", cleanly=True)
    assert series.puzzle_ids(CATALOGUE, "mistakes", progress.to_retry) == []


def test_an_import_adds_to_progress_and_takes_nothing_away():
    here, there = Course(["net/1"]), Course(["net/1", "net/2"])
    here.solve("c-001", cleanly=True)
    there.miss("c-001")
    there.miss("c-002")
    here.merge(there)
    assert here.positions == ["net/1", "net/2"]
    assert here.solved("c-001") and not here.to_retry("c-001") and here.to_retry("c-002")


def test_a_run_is_a_theme_or_a_third_of_it():
    thirds = [series.puzzle_ids(CATALOGUE, f"save-{grade}", bool) for grade in PuzzleGrade]
    assert [id for third in thirds for id in third] == series.puzzle_ids(CATALOGUE, "save", bool)
    assert series.puzzle_ids(CATALOGUE, "save-silly", bool) == series.puzzle_ids(CATALOGUE, "", bool) == []


@pytest.mark.parametrize(("id", "move"), [("c-136", "H7"), ("c-137", "G6")])
def test_a_wrong_move_that_leaves_the_target_in_atari_says_that_the_moves_ran_out(id, move):
    entry = puzzle_commands.shipped()[id]
    feedback = finish(PuzzleAttempt(entry.puzzle, entry.book).attempt(board.named(move)))
    assert feedback.result is AttemptResult.OUT_OF_MOVES
