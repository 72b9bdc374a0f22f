from dataclasses import replace

import pytest

from game.core.work import finish
from game.territory.coach import answers, enclosures, metrics, mistakes, quality, review
from game.territory.coach.answers import Support
from game.territory.coach.effects import BoardChange, EffectKind, effects, highlights
from game.territory.coach.mistakes import MistakeKind
from game.territory.coach.notes import catch_up
from game.territory.coach.report import LearningGoal, report
from game.territory.rules import board
from game.territory.rules.model import Colour, Prediction, Reason
from game.territory.view.words import moves
from game.territory.view.words import report as words
from game.territory.view.words.effects import describe
from tests.territory.positions import change, crowded_game, game_of, names, position

FAR = " / . / . / . / . . . . . . R . / . . . . B . . ."
"""Stones far from the fight, so that neither side encloses the whole board."""

EVIDENCE = [
    (". B . R" + FAR, "A2", Reason.EXPAND, "A2 enclosed A1."),
    ("." + FAR, "B1", Reason.EXPAND, "After B1, one more stone would enclose A1."),
    (". . . B" + FAR, "D2", Reason.EXPAND, "D2 made your wall from the edge 2 stones long."),
    (". R" + FAR, "A2", Reason.BLOCK, "A2 kept A1 from becoming your opponent’s territory."),
    (". . R / . R / R" + FAR, "A1", Reason.BLOCK, "A1 took 3 cells from your opponent’s territory."),
    ("B R ." + FAR, "B2", Reason.CAPTURE, "B2 left your opponent’s stone at B1 with 1 liberty."),
    ("R R B / B ." + FAR, "B2", Reason.CAPTURE, "B2 captured 2 stones: A1, B1. B2 enclosed 2 cells: A1, B1."),
    (". R . / R B R" + FAR, "B3", Reason.PROTECT, "With B3, your group at B2 went from 1 to 3 liberties."),
]


def what_it_did(cell, found):
    return describe(cell, highlights(found))


def notes_of(game, side=Colour.BLUE):
    return finish(catch_up([], game, side))


@pytest.mark.parametrize(("diagram", "name", "reason", "said"), EVIDENCE)
def test_a_reason_is_borne_out_by_named_evidence(diagram, name, reason, said):
    found = effects(change(diagram, name))
    assert what_it_did(board.named(name), found).startswith(said)
    assert answers.support(found, 10)[reason] is Support.FULLY


def test_a_side_effect_earns_half_and_no_effect_earns_nothing():
    support = answers.support(effects(change(". B . / . . . / R . ." + FAR, "A2")), 10)
    assert [support[reason] for reason in (Reason.EXPAND, Reason.CAPTURE, Reason.PROTECT)] == [2, 1, 0]


def test_reaching_open_ground_is_a_main_effect_only_in_the_opening():
    found = effects(change("", "D4", played=0))
    assert [answers.support(found, index)[Reason.EXPAND] for index in (0, 4)] == [
        Support.FULLY,
        Support.PARTLY,
    ]


def test_a_drawback_is_named():
    diagram = ". . . . . / . . R R . / . R B B R / . . R . R / . . . . ."
    assert what_it_did(27, effects(change(diagram, "D4"))).endswith(
        "left your 3 stones at C3 with one liberty."
    )
    assert what_it_did(0, effects(change(". B / B ." + FAR, "A1"))).endswith("already your territory.")


def said_to(cells, reason):
    game = game_of(cells)
    game.moves[-1] = replace(game.moves[-1], reason=reason)
    return moves.on_move(notes_of(game)[-1])


@pytest.mark.parametrize(
    ("cells", "mark", "undone"),
    [
        ("D4 C1 E5 A2 B2", "partly", "After B2, your opponent could enclose A1 with B1."),
        ("D4 A7 A8", "no", "After A8, your opponent could capture A8 with B8."),
    ],
)
def test_a_block_that_one_stone_undoes_is_no_block(cells, mark, undone):
    remark = said_to(cells, Reason.BLOCK)
    assert remark.mark == mark and undone in remark.text and "stopped" not in remark.text


def test_stones_that_touch_only_at_corners_are_not_one_group():
    found = effects(change(". / . / . . . R / . . . R / . . . . R / . . . . . R / . / B", "C3"))
    assert {names(effect.cells) for effect in found if effect.kind is EffectKind.APPROACH} == {"D3 D4"}


def test_a_remark_carries_the_group_that_it_names():
    assert names(said_to("A8 D4 B8 D5 C4", Reason.CAPTURE).cells) == "D4 D5"


@pytest.mark.parametrize(
    ("cells", "true"),
    [
        ("B1 H5 A2 E5 D7", {Prediction.GAIN}),
        ("D4 B1 E5 A2 F3", {Prediction.FALL_BEHIND}),
        ("D4 D5 C5 H1 E5", {Prediction.CAPTURE}),
        ("D4 D5 D3 H1 F6", {Prediction.PROTECT}),
        ("D4 G7 F2 B7 B2", set()),
    ],
)
def test_a_prediction_is_settled_two_own_turns_later(cells, true):
    game = game_of(cells)
    assert notes_of(game.until(4))[0].outcomes is None
    note = notes_of(game)[0]
    assert {choice for choice, outcome in note.outcomes.items() if outcome.true} == true
    assert ("not scored" in moves.on_prediction(note, two_players=False).title) == (not true)


def test_notes_taken_move_by_move_equal_notes_taken_at_the_end():
    game, notes = crowded_game(7), []
    for played in range(31):
        finish(catch_up(notes, game.until(played), Colour.BLUE))
    assert notes == notes_of(game)


@pytest.mark.parametrize(
    ("diagram", "name", "kind", "cells", "instead"),
    [
        (". B . / B R B" + FAR, "H1", MistakeKind.MISSED_CAPTURE, "B2", "B3"),
        (". . R R . / . R B B R / . . R . ." + FAR, "G1", MistakeKind.IGNORED_THREAT, "C2 D2", "D3"),
        (". . . . R . R" + FAR, "F1", MistakeKind.INTO_DANGER, "F1", None),
        (". B / B ." + FAR, "A1", MistakeKind.FILLED_TERRITORY, "A1", None),
        (". B" + FAR, "F3", MistakeKind.MISSED_ENCLOSURE, "A1", "A2"),
        (". . R / . R / R" + FAR, "F3", MistakeKind.MISSED_INVASION, "A1 B1 A2", "A1"),
    ],
)
def test_a_costly_move_has_a_kind(diagram, name, kind, cells, instead):
    made = change(diagram, name)
    mistake = mistakes.find_mistake(made, finish(quality.grade(made.before, made.cell)))
    assert (mistake.kind, mistake.move, names(mistake.cells)) == (kind, 11, cells)
    assert mistake.instead == (instead and board.named(instead))


DEEP_CHOICES = [
    (". R . . B . B / B . . . . B . B / . / R / . / R / B B . . . R . R / . R . . R . R", 15, "B5"),
    (
        ". B . . . . B / R . . . . . . B / . / R / . / . . . . . . R / B . . . . R B B / . R . R . B R",
        14,
        "F6",
    ),
]


def test_a_second_look_rescues_best_moves_that_a_glance_calls_unsound():
    """A small sample of `python3 -m game territory marks`, with the deep search's choices written down."""
    for diagram, played, best in DEEP_CHOICES:
        at, cell = position(diagram, played), board.named(best)
        graded = finish(quality.grade(at, cell))
        assert quality.at_a_glance(at, 1 << cell)[cell].marks < quality.SOUND <= graded.marks
        assert mistakes.find_mistake(BoardChange.of(at, cell, Colour.BLUE), graded) is None


def test_a_second_look_pauses_for_the_page_and_is_not_taken_twice(monkeypatch):
    monkeypatch.setattr(quality, "_recent", {})
    pauses = []
    for diagram, played, best in DEEP_CHOICES:
        at, cell = position(diagram, played), board.named(best)
        pauses.append(len([*quality.grade(at, cell)]))
        assert [*quality.grade(at, cell)] == []
    assert max(pauses) > 5


def test_a_move_that_is_only_put_off_is_no_mistake():
    def kinds(cells):
        return [mistake.kind for mistake in finish(report(game_of(cells), Colour.BLUE)).mistakes]

    assert kinds("B1 E5 D7 E4 F2 E3 C5").count(MistakeKind.MISSED_ENCLOSURE) == 1
    assert MistakeKind.MISSED_ENCLOSURE not in kinds("B1 E5 D7 E4 A2")


def test_one_answer_given_every_time_earns_at_most_40_even_if_always_true():
    def beyond_chance(given):
        return metrics.score(metrics.beyond_chance(given, metrics.CostKind.WEAK_REASONS))

    fits_a, fits_b = {"a": 100, "b": 0}, {"a": 0, "b": 100}
    assert beyond_chance([("a", fits_a)] * 6) == 40
    assert beyond_chance([("a", fits_a), ("b", fits_b)] * 3) == 100
    assert beyond_chance([("b", fits_a), ("a", fits_b)] * 3) == 0
    assert beyond_chance([]) == 0


def test_a_wrong_reason_takes_one_from_justify():
    def justified(*reasons):
        game = game_of("B1 E5 A2 E4 G1")
        game.moves[::2] = [
            replace(move, reason=reason) for move, reason in zip(game.moves[::2], reasons, strict=True)
        ]
        return finish(report(game, Colour.BLUE)).objectives[LearningGoal.JUSTIFY].done

    assert justified(Reason.EXPAND, Reason.EXPAND, Reason.EXPAND) == 3
    assert justified(Reason.EXPAND, Reason.PROTECT, Reason.EXPAND) == 1
    assert justified(Reason.BLOCK, Reason.PROTECT, Reason.EXPAND) == 0


def test_only_three_previews_make_a_comparison():
    game = game_of("D4 E5 D3 E6")
    game.moves[0] = replace(game.moves[0], previewed=(0, 1, 2))
    game.moves[2] = replace(game.moves[2], previewed=(2, 3))
    done = {objective.aim: objective.done for objective in finish(report(game, Colour.BLUE)).objectives}
    assert (done[LearningGoal.ANALYZE], done[LearningGoal.COMPARE]) == (6, 1)


def test_the_review_finds_three_key_moves_with_a_better_choice():
    game = crowded_game(8)
    keys = finish(review.key_moves(game, Colour.BLUE))
    assert len({key.better for key in keys}) == 3
    for key in keys:
        assert game.moves[key.number - 1].cell == key.cell != key.better
        assert moves.on_key_move(game, key).title == f"Key move: {board.name(key.better)} was better"


def test_a_blunder_is_a_key_move():
    game = game_of("D4 D5 C5 E5 F5 H1 E4 H2 D6 H3 A8 E6")
    keys = {key.number: key for key in finish(review.key_moves(game, Colour.BLUE))}
    assert moves.on_key_move(game, keys[11]).text.startswith("E6 would have captured 2 stones: D5, E5.")


def test_a_game_with_no_costly_move_shows_its_most_valuable_ones():
    keys = finish(review.key_moves(game_of("B1 G5 A2"), Colour.BLUE))
    assert [(key.number, key.better) for key in keys] == [(1, None), (3, None)]


def test_a_failed_prediction_is_named_with_its_three_moves():
    coached = finish(report(game_of("D4 B1 E5 A2 F3"), Colour.BLUE))
    assert (
        words.cost(coached, coached.costs[1][0])
        == "1 scored prediction out of 1 did not come true (moves 1–5)."
    )
    assert "for moves 1, 3 and 5." in words.details(coached, two_players=False)[1][0].remark.text


def test_an_intruder_is_found_with_what_it_voids():
    ((cell, voided),) = review.intruders(position("R . B . R / . B . . . / B . . . ."))
    assert (board.name(cell), names(voided)) == ("A1", "B1 A2")
    assert review.intruders(position("B . . R")) == []


def test_no_move_that_encloses_is_passed_over():
    eye = position("R R R B / R . R B / R R R B / B B B ." + " / . . . . . . . R")
    games = map(crowded_game, range(40))
    for before in [eye, *(game.seen_by(Colour.BLUE, at) for game in games for at in range(2, 30))]:
        for seen in (before, before.turned):
            gains = {
                cell: seen.after(cell).enclosed() & ~seen.enclosed() for cell in board.each(seen.legal())
            }
            assert enclosures.threats(seen) == {cell: gained for cell, gained in gains.items() if gained}
    assert board.named("B2") in enclosures.threats(eye)
