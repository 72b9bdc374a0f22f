"""Every kind of sentence that the coach says, checked against the board by code that shares none with it."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from game.core.work import finish
from game.territory.coach import metrics, review
from game.territory.coach.effects import EffectKind
from game.territory.coach.metrics import CostKind
from game.territory.coach.mistakes import MistakeKind, find_mistake
from game.territory.coach.quality import MoveGrade
from game.territory.coach.report import report
from game.territory.measure import ladder, learners
from game.territory.rules import board
from game.territory.rules.model import Colour, Level, Prediction, Reason, Setup
from game.territory.view import scene
from game.territory.view.words import WORDS, moves
from game.territory.view.words import report as report_words
from game.territory.view.words.effects import did, spoken_preview, would
from tests.territory import claims, plain_go
from tests.territory.positions import crowded_game, game_of

GAMES = 12
RARE = ("D4 C1 E5 B2 F6 A3 H4", "B1 G5 A2", "D4 B1 F5")
"""Short games for sentences that the sample may lack: a missed invasion, no better move, a missed block."""


def sample(seed):
    setup = Setup(Level(1 + seed % 2), seed=seed)
    if seed % 3 == 0:
        return crowded_game(seed, setup)
    player = ladder.level(Level.INTERMEDIATE) if seed % 3 == 1 else learners.NOVICE
    return learners.answered(
        learners.LEARNERS["Good moves, random answers"], learners.stones_only(player, setup)
    )


def subject(game, index):
    names = [board.name(move.cell) for move in game.moves]
    return claims.Subject(names, _boards(tuple(names)), index)


_boards = cache(plain_go.boards)


def with_reason(note, reason):
    return moves.on_move(replace(note, move=replace(note.move, reason=reason)))


def with_prediction(note, prediction):
    return moves.on_prediction(replace(note, move=replace(note.move, prediction=prediction)), False)


def said_of_moves(game, coached):
    """The coach's remark on every possible answer, whichever one was given."""
    for note in coached.notes:
        it = subject(game, note.number - 1)
        texts = {spoken_preview(note.change), *map(did, note.effects), *map(would, note.effects)}
        for reason in Reason:
            remark = with_reason(note, reason)
            claims.verify_reason(it, remark.title)
            texts.add(remark.text)
        if intruders := scene.with_intruders(scene.of_game(game.until(note.number))).intruders:
            texts.add(moves.on_intruders(intruders).text)
        yield it, texts
        for prediction in Prediction if note.outcomes else ():
            remark = with_prediction(note, prediction)
            claims.verify_prediction(it._replace(span=3), remark.title, remark.text)
            yield it._replace(span=3), {remark.text}
    for slip in coached.mistakes:
        if slip.cells:
            yield subject(game, slip.move - 1), {report_words.evidence(coached, slip)}


def check_game(game, seen):
    for side in Colour:
        coached = finish(report(game, side))
        seen.update(effect.kind for note in coached.notes for effect in note.effects)
        seen.update(slip.kind for slip in coached.mistakes)
        for it, texts in said_of_moves(game, coached):
            for sentence in {part for text in texts if text for part in re.split(r"(?<=\.) (?=[A-Z])", text)}:
                seen.update(claims.verify(it, sentence))
    for key in finish(review.key_moves(game, Colour.BLUE)):
        seen.update(claims.verify(subject(game, key.number - 1), moves.on_key_move(game, key).text))


def test_every_sentence_about_a_move_is_true_and_every_kind_is_met():
    seen = Counter()
    for game in [*map(sample, range(GAMES)), *map(game_of, RARE)]:
        check_game(game, seen)
    assert {*claims.CHECKS, *EffectKind, *MistakeKind} - set(seen) == set()


@pytest.mark.parametrize(
    ("cells", "sentence"),
    [
        ("D4 C1 E5 A2 B2", "B2 kept A1, B1 from becoming your opponent’s territory."),
        ("D4 A7 A8", "A8 kept A8 from becoming your opponent’s territory."),
        ("D4 B4 E5 C5 B5", "B5 is next to your opponent’s group of 2 stones at B4."),
        ("A1 B1 H8", "But H8 left your stone at A1 with one liberty."),
        ("B1 A1 A2", "A2 would have enclosed A1."),
        ("D4 B4 E5 C5 B5", "B5 did something new."),
    ],
)
def test_the_checker_refuses_what_is_false_or_unknown(cells, sentence):
    game = game_of(cells)
    with pytest.raises(AssertionError, match=re.escape(sentence)):
        claims.verify(subject(game, len(game.moves) - 1), sentence)


def test_the_report_counts_predictions_as_the_coach_named_them():
    kinds = Counter()
    for seed in range(4):
        pupil = learners.LEARNERS["Random moves, random answers"]
        game = learners.answered(pupil, learners.stones_only(pupil.moves, Setup(seed=seed)))
        coached = finish(report(game, Colour.BLUE))
        titles = [remark.title for note in coached.notes if (remark := moves.on_prediction(note, False))]
        for cost in coached.costs[1]:
            kinds[cost.kind] += 1
            if cost.kind is CostKind.FAILED_PREDICTIONS:
                failed = sum("did not come true" in title for title in titles)
                assert cost.figures == (failed, sum("not scored" not in title for title in titles))
    assert kinds[CostKind.FAILED_PREDICTIONS]


def test_predictions_are_not_called_all_the_same_when_an_unscored_one_differed():
    notes = finish(report(game_of("D4 G7 F2 B7 B2 G5 A1 G3 C1 E7 A3"), Colour.BLUE)).notes
    assert not notes[0].foreseeable
    assert CostKind.ONE_ANSWER in {cost.kind for cost in metrics.costs(notes, True)[1]}
    notes[0].move = replace(notes[0].move, prediction=Prediction.PROTECT)
    kinds = {cost.kind for cost in metrics.costs(notes, True)[1]}
    assert CostKind.ONE_SCORED_PREDICTION in kinds and CostKind.ONE_ANSWER not in kinds


def test_capturing_the_smaller_of_two_groups_is_a_missed_capture():
    game = game_of("B1 A1 C4 D4 D3 E4 E3 H8 D5 H6 E5 F8 A2", Setup(two_players=True))
    coached = finish(report(game, Colour.BLUE))
    mistake = find_mistake(coached.notes[-1].change, MoveGrade(marks=0, loss=200, best=board.named("F4")))
    assert mistake.kind is MistakeKind.MISSED_CAPTURE
    assert report_words.evidence(coached, mistake) == "F4 would have captured 2 stones: D4, E4."


def test_the_set_up_says_who_is_red():
    assert WORDS.setup(Setup(Level.EXPERT, side=Colour.RED)) == "Expert computer, Player 1 is red"
