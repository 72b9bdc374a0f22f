"""Every sentence of the report and the review, checked by code that shares none with them."""

import ast
import gettext
import inspect
import re
from dataclasses import replace

import pytest

from game.core import text
from game.core.work import finish
from game.territory.coach.report import report
from game.territory.coach.review import key_moves
from game.territory.content.lessons import LESSONS
from game.territory.course.flaws import flaw
from game.territory.measure import learners, previewers
from game.territory.puzzles.model import Puzzle, PuzzleGoal
from game.territory.puzzles.solver import settled_answers
from game.territory.rules import board
from game.territory.rules.model import Colour, Level, Prediction, Reason, Setup
from game.territory.view import practice, review
from game.territory.view.words import game as game_words
from game.territory.view.words import moves, names, screens
from game.territory.view.words import report as report_words
from tests.territory import report_claims
from tests.territory.positions import crowded_game, game_of
from tests.territory.report_claims import Turn
from tests.territory.test_sentences import RARE, subject, with_prediction, with_reason


def played(learner, setup):
    pupil = learners.LEARNERS[learner]
    return learners.answered(pupil, learners.stones_only(pupil.moves, setup))


def predicting(cells, *predictions):
    game = game_of(cells)
    for index, prediction in enumerate(predictions):
        game.moves[2 * index] = replace(game.moves[2 * index], prediction=prediction)
    return game


def sample():
    comparer = previewers.PREVIEWERS[previewers.COMPARER]
    yield learners.play_game(Setup(Level.BASIC, seed=3), lambda game: previewers.turn(comparer, game))
    yield played("Attentive beginner", Setup(Level.BASIC, seed=1, side=Colour.RED))
    yield played("Random moves, random answers", Setup(Level.BASIC, seed=2, previews=False))
    yield crowded_game(3, Setup(two_players=True, side=Colour.RED, advance=-2))
    yield crowded_game(8, Setup(two_players=True, free=True, advance=1, names=("Ana", "Ben")))
    yield from map(game_of, (*RARE, "B1 E5 A2 E4 A1", "A7 H1 D4 G2 E5 F3", "D4 B1 E5 A2 F3"))
    yield game_of("D4 D5 C5 H1 E5 H2 D6")
    yield game_of("D4 E2", Setup(side=Colour.RED))
    apart = "D4 G7 F2 B7 B2 G5 A1 G3 C1 E7 A3"
    yield predicting(apart, Prediction.PROTECT)
    yield predicting(apart[:20], Prediction.PROTECT)


def turns_of(game, coached):
    return [
        Turn(
            subject(game, note.number - 1),
            {*map(board.name, note.move.previewed)},
            note.move.reason,
            note.move.prediction,
            {reason: with_reason(note, reason).title for reason in Reason},
            {one: with_prediction(note, one).title for one in Prediction if note.outcomes},
            moves.on_move(note).text,
            note.grade.marks,
        )
        for note in coached.notes
    ]


def labels(setup):
    second = setup.names[1] or ("Player 2" if setup.two_players else "Computer")
    return [setup.names[0] or "Player 1", second][:: -1 if setup.side else 1]


def check_remark(game, number, remark):
    previewed = {*map(board.name, game.moves[number - 1].previewed)}
    player = labels(game.setup)[(number - 1) % 2]
    # The checker knows the fourth prediction by its wording against the computer.
    said = remark.text.replace("“My opponent", "“The computer")
    report_claims.verify_remark(subject(game, number - 1), player, previewed, remark.title, said)


def check_report(game, coached):
    turns = turns_of(game, coached)
    for name, score, costs in zip(names.short_metrics(), coached.metrics, coached.costs, strict=True):
        assert score + sum(cost.points for cost in costs) == 100
        for cost in costs:
            report_claims.verify_cost(turns, name, report_words.cost(coached, cost))
    for remark in map(report_words.objective, coached.objectives):
        report_claims.verify_objective(turns, game.setup.previews, remark.title, remark.text)
    for details in report_words.details(coached, game.setup.two_players):
        for detail in details:
            check_remark(game, detail.move, detail.remark)
    for missed in finish(practice.missed(coached)):
        kind, number = re.fullmatch(r"Puzzle: (\w+) at move (\d+)", screens.own_puzzle(missed)).groups()
        before, target = subject(game, int(number) - 1).before, board.name(board.first(missed.puzzle.targets))
        assert (
            target in (before.theirs if kind == "capture" else before.mine) and before.liberties(target) == 1
        )


def check_scores(game):
    parts = report_claims.scores(subject(game, 0).boards[: len(game.moves) + 1], game.setup.advance)
    blue, red = map(sum, parts)
    assert game_words.score_line(game) == f"Blue {blue}, red {red}"
    for side, figures in zip(Colour, parts, strict=True):
        said = [*map(int, re.findall(r"\d+", game_words.score_parts(game, side)))]
        assert said == [*figures[: 3 if figures[2] else 2]]
    report_claims.verify_headline((blue, red), labels(game.setup), game_words.headline(game))


def check_review(game, reports):
    keys = {key.number: key for side in reports for key in finish(key_moves(game, side))}
    for at in range(len(game.moves) + 1):
        remarks = review.step(game, at, reports, key := keys.get(at)).remarks
        for remark in remarks:
            check_remark(game, at, remark)
        if key:
            better = re.search(r"(\w+) was better", remarks[0].title)
            verdict = f"Better: {better[1]}" if better else "Well chosen"
            assert screens.key_move(key) == (f"Move {at}: {subject(game, at - 1).move}", verdict)
        if at:
            check_scores(game.until(at))
        if at and (coached := reports.get(Colour((at - 1) % 2))):
            check_practice(remarks, finish(practice.for_move(coached, at, key and key.better)))


def check_practice(remarks, found):
    """Whatever the review faults leads to a lesson, and a faulted stone leads to a puzzle too."""
    faults = [one.title for one in remarks if one.mark == "no" or one.title.endswith("was better")]
    of_the_stone = [title for title in faults if not title.endswith(("this move", "come true"))]
    assert (bool(found.lessons), bool(found.puzzle)) == (bool(faults), bool(of_the_stone))
    assert not (of_the_stone and remarks[0].title == "Key move: well chosen")
    assert {*found.lessons} <= {*LESSONS}
    if isinstance(found.puzzle, Puzzle):
        assert flaw(found.puzzle) is None and finish(settled_answers(found.puzzle))


class Recorder(gettext.NullTranslations):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return message

    def ngettext(self, one, many, n):
        self.asked.add(one)
        return one if n == 1 else many


def sentences_in(module, but=()):
    functions = [
        node for node in ast.parse(inspect.getsource(module)).body if getattr(node, "name", "") not in but
    ]
    calls = (node for one in functions for node in ast.walk(one) if isinstance(node, ast.Call))
    return {call.args[0].value for call in calls if getattr(call.func, "id", "") in ("tr", "tr_n")}


def test_every_sentence_of_the_report_and_the_review_is_true_and_is_met(monkeypatch):
    monkeypatch.setattr(text, "_catalogue", recorder := Recorder())
    for game in sample():
        reports = {side: finish(report(game, side)) for side in game.setup.learners}
        check_review(game, reports)
        for coached in reports.values() if not game.setup.free else ():
            check_report(game, coached)
    for last, now in ((40, 55), (55, 40), (7, 7)):
        report_claims.verify_trend(last, now, report_words.trend([0, last, now]))
    assert sentences_in(report_words, but=("advice",)) | sentences_in(moves, but=("aloud",)) <= recorder.asked


@pytest.mark.parametrize(
    "sentence",
    [
        "You gave the same answer every time. Choose the answer that fits each move.",
        "1 scored prediction out of 5 did not come true (moves 1–5).",
        "You played with flair.",
    ],
)
def test_the_checker_refuses_a_false_or_unknown_cost(sentence):
    game = predicting("D4 G7 F2 B7 B2 G5 A1 G3 C1 E7 A3", Prediction.PROTECT)
    with pytest.raises(AssertionError, match="False or unknown"):
        report_claims.verify_cost(turns_of(game, finish(report(game, Colour.BLUE))), "Planning", sentence)


def test_a_mistake_leads_to_its_own_position_if_that_makes_a_puzzle():
    def after(cells):
        game = game_of(cells, Setup(free=True))
        return finish(practice.for_move(finish(report(game, Colour.BLUE)), len(game.moves), None))

    lessons, puzzle = after("B1 E5 F3")
    assert (lessons, puzzle.goal, finish(settled_answers(puzzle))) == (["enclosing"], "enclose", 1 << 8)
    assert after("B1 E5 A2 E4 A1") == (["enclosing"], PuzzleGoal.ENCLOSE)
