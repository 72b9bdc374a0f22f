import re
from dataclasses import replace
from functools import cache

import pytest

from game.core.work import finish
from game.territory.coach import alternatives, answers, feedback, quality, review, words
from game.territory.coach.answers import Support
from game.territory.coach.effects import effects, what_it_did, what_it_would_do
from game.territory.coach.notes import catch_up
from game.territory.coach.quality import Kind
from game.territory.coach.report import beyond_chance, report
from game.territory.measure import learners
from game.territory.rules import board
from game.territory.rules.model import Prediction, Reason, Setup, Side
from tests.territory.positions import change, crowded_game, game_of, names, position

FAR = " / . / . / . / . . . . . . R . / . . . . B . . ."
"""Stones far from the fight, so that neither side encloses the whole board."""

EVIDENCE = [
    (". B . R" + FAR, "A2", Reason.EXPAND, "A2 enclosed A1."),
    ("." + FAR, "B1", Reason.EXPAND, "B1 brought A1 within one stone of being enclosed."),
    (". . . B" + FAR, "D2", Reason.EXPAND, "D2 extended your boundary from the edge to two stones."),
    (". R" + FAR, "A2", Reason.BLOCK, "A2 stopped red enclosing A1."),
    (". . R / . R / R" + FAR, "A1", Reason.BLOCK, "A1 took three cells from red’s territory."),
    ("B R ." + FAR, "B2", Reason.CAPTURE, "B2 left red’s stone at B1 with one liberty and"),
    ("R R B / B ." + FAR, "B2", Reason.CAPTURE, "B2 captured red’s two stones at A1 and enclosed A1 and B1."),
    (". R . / R B R" + FAR, "B3", Reason.PROTECT, "B3 raised your stone at B2 from one liberty to three"),
]


def notes_of(game, side=Side.BLUE):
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
        "left your three stones at C3 with one liberty."
    )
    assert what_it_would_do(effects(change(". B / B ." + FAR, "A1"))).endswith("already your territory.")


def test_every_count_of_liberties_in_the_feedback_is_on_the_board():
    claims = 0
    for seed in range(40):
        game = crowded_game(seed, Setup(two_players=True))
        for note in notes_of(game) + notes_of(game, Side.RED):
            after, text = note.change.after, feedback.on_move(note).text
            for owner, name, said in re.findall(r"left (\S+) [a-z0-9 ]*?at (\w\d) with (\w+) libert", text):
                stones = after.mine if owner == "your" else after.theirs
                group = board.flood(1 << board.named(name) & stones, stones)
                count = board.liberties(group, after.stones).bit_count()
                assert said == words.number(count)
                claims += 1
    assert claims > 300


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
    assert ("not scored" in feedback.on_prediction(note, two_players=False).text) == (not true)


def test_notes_taken_move_by_move_equal_notes_taken_at_the_end():
    game, notes = crowded_game(7), []
    for played in range(31):
        finish(catch_up(notes, game.until(played), Side.BLUE))
    assert notes == notes_of(game)


@pytest.mark.parametrize(
    ("diagram", "name", "kind", "evidence"),
    [
        (". B . / B R B" + FAR, "H1", Kind.MISSED_CAPTURE, "B3 would have captured one stone."),
        (
            ". . R R . / . R B B R / . . R . ." + FAR,
            "G1",
            Kind.IGNORED_THREAT,
            "D3 would have given it more.",
        ),
        (". . . . R . R" + FAR, "F1", Kind.INTO_DANGER, "F1 left your new stone with one liberty."),
        (". B / B ." + FAR, "A1", Kind.FILLED_TERRITORY, "A1 was already your territory."),
        (". B" + FAR, "F3", Kind.MISSED_ENCLOSURE, "A2 would have enclosed A1."),
        (". . R / . R / R" + FAR, "F3", Kind.MISSED_BLOCK, "from red’s territory."),
    ],
)
def test_a_costly_move_has_a_kind(diagram, name, kind, evidence):
    made = change(diagram, name)
    slip = quality.mistake(made, quality.grade(made))
    assert (slip.kind, slip.move) == (kind, 11)
    assert slip.evidence.endswith(evidence)


def test_a_move_that_is_only_put_off_is_no_mistake():
    def kinds(cells):
        return [slip.kind for slip in finish(report(game_of(cells), Side.BLUE)).mistakes]

    assert kinds("B1 E5 D7 E4 F2 E3 C5").count(Kind.MISSED_ENCLOSURE) == 1
    assert Kind.MISSED_ENCLOSURE not in kinds("B1 E5 D7 E4 A2")


def test_one_answer_given_every_time_earns_at_most_40_even_if_always_true():
    fits_a, fits_b = {"a": 100, "b": 0}, {"a": 0, "b": 100}
    assert beyond_chance([("a", fits_a)] * 6) == 40
    assert beyond_chance([("a", fits_a), ("b", fits_b)] * 3) == 100
    assert beyond_chance([("b", fits_a), ("a", fits_b)] * 3) == 0
    assert beyond_chance([]) == 0


@cache
def scripted():
    return learners.reports(games=10, seed=1)


def means(name):
    return [sum(scores) / 10 for scores in zip(*(found.metrics for found in scripted()[name]), strict=True)]


def all_five(name):
    return sum(all(objective.met for objective in found.objectives) for found in scripted()[name])


def test_random_play_scores_low_and_truthful_good_play_high():
    assert max(means("Random moves, random answers")) <= 30
    assert min(means("Good moves, truthful answers")) >= 75


@pytest.mark.parametrize("name", [name for name in learners.LEARNERS if "always" in name])
def test_clicking_through_earns_little(name):
    _, planning, _, reasoning = means(name)
    assert max(planning, reasoning) <= 45
    assert all_five(name) == 0


def test_an_attentive_beginner_can_meet_all_five_objectives():
    assert all_five("Attentive beginner") >= 4


def test_only_three_previews_make_a_comparison():
    game = game_of("D4 E5 D3 E6")
    game.moves[0] = replace(game.moves[0], previewed=(0, 1, 2))
    game.moves[2] = replace(game.moves[2], previewed=(2, 3))
    done = {objective.short: objective.done for objective in finish(report(game, Side.BLUE)).objectives}
    assert (done["Analyze"], done["Compare"]) == (6, 1)


def test_three_other_legal_moves_are_offered_in_reading_order():
    whole = crowded_game(6)
    for played in range(0, 30, 2):
        game, chosen = whole.until(played), whole.moves[played].cell
        offered = alternatives.offered(game, chosen)
        assert len({chosen, *offered}) == 4 and offered == sorted(offered)
        assert all(game.position.legal() >> cell & 1 for cell in offered)


def test_the_review_finds_three_key_moves_with_a_better_choice():
    game = crowded_game(8)
    keys = finish(review.key_moves(game, Side.BLUE))
    assert len({key.better for key in keys}) == 3
    for key in keys:
        assert game.moves[key.number - 1].cell == key.cell != key.better
        assert key.consequence.startswith(f"{board.name(key.better)} would ")


def test_a_blunder_is_a_key_move():
    game = game_of("D4 D5 C5 E5 F5 H1 E4 H2 D6 H3 A8 E6")
    keys = {key.number: key for key in finish(review.key_moves(game, Side.BLUE))}
    assert keys[11].consequence.startswith("E6 would capture red’s two stones at D5")


def test_a_game_with_no_costly_move_shows_its_most_valuable_ones():
    keys = finish(review.key_moves(game_of("B1 G5 A2"), Side.BLUE))
    assert [(key.number, key.better) for key in keys] == [(1, None), (3, None)]


def test_the_final_feedback_has_a_whole_paragraph_for_each_metric():
    for found in (found for reports in scripted().values() for found in reports):
        paragraphs = feedback.on_game(found)
        assert len(paragraphs) == len(found.metrics)
        assert all(text.endswith(".") and "None" not in text and ".." not in text for text in paragraphs)
        assert all(0 <= score <= 100 for score in found.metrics)


def test_an_intruder_is_found_with_what_it_voids():
    ((cell, voided),) = review.intruders(position("R . B . R / . B . . . / B . . . ."))
    assert (board.name(cell), names(voided)) == ("A1", "B1 A2")
    assert review.intruders(position("B . . R")) == []
