from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sgfmill import boards

from game.core import links, setups
from game.core.dice import SEEDS
from game.core.errors import BadData
from game.territory.measure import session_of
from game.territory.rules import RULES, board, play
from game.territory.rules.model import Colour, Level, Move, Position, Prediction, Reason, Setup, Stage
from game.territory.rules.play import MoveRefusal
from game.territory.view.words.game import refusal
from tests.territory.positions import crowded_game, game_of, names, position

MOVES = {
    "a stone in the middle": (". B . / B R B / . . .", "B3", ". B . / B . B / . B ."),
    "a stone on the edge": ("B R . / . B .", "C1", "B . B / . B ."),
    "a stone in the corner": ("R B", "A2", ". B / B ."),
    "a whole group": ("R R B / R B .", "A3", ". . B / . B . / B . ."),
    "two groups at once": ("R . R B / B . B .", "B1", ". B . B / B . B ."),
    "no liberties, but it captures": (". R B / R B .", "A1", "B . B / R B ."),
    "a group with another liberty stays": ("R R . / B . .", "B2", "R R . / B B ."),
    "a diagonal is no liberty": ("R B / . R", "A2", ". B / B R"),
    "the board does not wrap round": (
        ". . . . . . . R / . . . . . . . B",
        "G1",
        ". . . . . . B . / . . . . . . . B",
    ),
    "my own group lends a liberty": (". B . / R R .", "A1", "B B . / R R ."),
}
REFUSED = {
    "occupied by me": ("B", "A1", "occupied"),
    "occupied by them": ("R", "A1", "occupied"),
    "no liberties": (". R / R .", "A1", "no liberties"),
    "my group's last liberty": (". B R / R R .", "A1", "no liberties"),
}
ENCLOSED = {
    "a corner": (". B . R / B . . .", "A1", ""),
    "a diagonal wall": (". . B . R / . B . . . / B . . . .", "A1 B1 A2", ""),
    "a gap": (". . B . R / . . . . . / B . . . .", "", ""),
    "one intruder voids it": ("R . B . R / . B . . . / B . . . .", "", ""),
    "one each": (". B . R . R / B . . . R .", "A1", "E1"),
}


@pytest.mark.parametrize("case", MOVES)
def test_a_move(case):
    before, name, after = MOVES[case]
    assert play.illegal(position(before), board.named(name)) is None
    assert position(before).after(board.named(name)) == position(after, played=11)


@pytest.mark.parametrize("case", REFUSED)
def test_an_illegal_move_says_why(case):
    diagram, name, why = REFUSED[case]
    assert why in refusal(play.illegal(position(diagram), board.named(name)))


@pytest.mark.parametrize("case", ENCLOSED)
def test_enclosure(case):
    diagram, blue, red = ENCLOSED[case]
    assert (names(position(diagram).enclosed()), names(position(diagram).turned.enclosed())) == (blue, red)


def test_the_first_stone_encloses_nothing():
    assert game_of("D4").seen_by(Colour.BLUE).score() == (1, 0)


def test_there_is_no_ko():
    game = game_of("B1 C1 A2 D2 B3 C3 C2 B2 C2")
    assert [names(game.captured_by(index)) for index in (7, 8)] == ["C2", "B2"]


def test_stages_advance_after_moves_10_and_20_and_the_game_ends_at_30():
    game = crowded_game(1)
    stages = [game.until(played).position.stage for played in (9, 10, 19, 20, 30)]
    assert stages == [Stage.BASIC, Stage.INTERMEDIATE, Stage.INTERMEDIATE, Stage.ADVANCED, Stage.ADVANCED]
    assert len(game.moves) == 30
    assert play.refusal(game, Move(63)).kind is MoveRefusal.GAME_OVER


def test_a_side_with_no_legal_move_ends_the_game():
    two_eyes = Position(0, board.ALL ^ 0b101, played=20)
    assert play.illegal(two_eyes, 0).kind is MoveRefusal.GAME_OVER


def test_random_games_agree_with_sgfmill():
    captures = refusals = 0
    for seed in range(150):
        game, theirs = crowded_game(seed), boards.Board(8)
        for index, move in enumerate(game.moves):
            colour, before = "bw"[index % 2], game.until(index).position
            for cell in board.each(~before.stones & ~board.beside(board.ALL ^ before.stones) & board.ALL):
                trial = theirs.copy()
                trial.play(*divmod(cell, 8), colour)
                self_captured = trial.get(*divmod(cell, 8)) is None
                assert bool(play.illegal(before, cell)) == self_captured
                refusals += self_captured
            theirs.play(*divmod(move.cell, 8), colour)
            stones = {"b": 0, "w": 0}
            for found, (row, column) in theirs.list_occupied_points():
                stones[found] |= 1 << row * 8 + column
            assert game.boards[index + 1] == (stones["b"], stones["w"])
            assert index == 0 or game.seen_by(Colour.BLUE, index + 1).lead() == theirs.area_score()
            captures += bool(game.captured_by(index))
    assert captures > 200 and refusals > 200


def test_decision_points_are_the_listed_turns_and_captures():
    game = crowded_game(4)
    capturing = {index // 2 + 1 for index in range(0, 30, 2) if game.captured_by(index)}
    assert capturing - {1, 2, 3, 6, 9, 12, 15}
    blue = dict(enumerate(game.moves[::2], 1))
    assert {turn for turn, move in blue.items() if move.reason} == {1, 2, 3, 6, 9, 12, 15} | capturing
    assert {turn for turn, move in blue.items() if move.prediction} == {1, 2, 3, 6, 9, 12}


@pytest.mark.parametrize(
    ("played", "move", "why"),
    [
        ("", Move(0), "reason"),
        ("", Move(0, Reason.BLOCK), "prediction"),
        ("", Move(0, Reason.BLOCK, Prediction.GAIN, (0, 1)), "alternatives"),
        ("", Move(0, Reason.BLOCK, Prediction.GAIN, (2, 1)), "alternatives"),
        ("", Move(0, Reason.BLOCK, Prediction.GAIN, (1, 2, 3, 4)), "alternatives"),
        ("", Move(64), "not on the board"),
        ("D4", Move(0, Reason.BLOCK), "does not need that answer"),
        ("D4 E5", Move(0, Reason.BLOCK, Prediction.GAIN, (27,)), "alternatives"),
        ("D4 E5 D3 E6 D2 E7", Move(0, None, Prediction.GAIN), "does not need that answer"),
    ],
)
def test_a_move_must_carry_what_was_asked_and_no_more(played, move, why):
    assert why in refusal(play.refusal(game_of(played), move))


def test_both_of_two_players_are_asked():
    assert play.refusal(game_of("D4", Setup(two_players=True)), Move(0)).kind is MoveRefusal.NEEDS_REASON


def test_the_red_player_is_asked_and_must_wait_for_the_computer():
    setup = Setup(side=Colour.RED)
    assert play.refusal(game_of("", setup), Move(0)) is None
    assert play.refusal_to_person(game_of("", setup), Move(0)).kind is MoveRefusal.COMPUTERS_TURN
    assert play.refusal_to_person(game_of("D4", setup), Move(0)).kind is MoveRefusal.NEEDS_REASON


def test_free_play_asks_nothing_and_takes_no_answers():
    game = game_of("B1 A1 A2", Setup(two_players=True, free=True))
    assert game.moves == [Move(1), Move(0), Move(8)] and game.captured_by(2)
    assert play.refusal(game, Move(27, Reason.EXPAND)).kind is MoveRefusal.NOT_ASKED


def test_in_a_rematch_player_1_is_red():
    play.check_setup(again := Setup(two_players=True).swapped())
    assert again.learners == (Colour.RED, Colour.BLUE)


@pytest.mark.parametrize(
    "damage",
    [
        lambda game: game.boards.pop(),
        lambda game: game.boards.__setitem__(3, (-1, 0)),
        lambda game: game.moves.append(Move(-5)),
        lambda game: game.moves.__setitem__(1, game.moves[0]),
        lambda game: setattr(game, "setup", Setup(seed=-1)),
    ],
)
def test_check_refuses_a_state_that_its_moves_do_not_lead_to(damage):
    game = crowded_game(2).until(12)
    play.check(game)
    damage(game)
    with pytest.raises(BadData):
        play.check(game)


cells = st.integers(0, 63)
previews = st.sets(cells, max_size=3).map(lambda found: tuple(sorted(found)))
moves = st.builds(
    Move, cells, st.none() | st.sampled_from(Reason), st.none() | st.sampled_from(Prediction), previews
)


@settings(derandomize=True, deadline=None)
@given(moves, st.builds(Setup, st.sampled_from(Level), st.booleans(), st.integers(0, SEEDS - 1)))
def test_moves_and_setups_pack_and_unpack(move, setup):
    assert RULES.pack_action(move) < 2**28
    assert RULES.unpack_action(RULES.pack_action(move)) == move
    assert setups.unpack(RULES, setups.pack(setup)) == setup


def test_the_largest_move_is_the_last_number_that_unpacks():
    largest = RULES.pack_action(Move(63, Reason.PROTECT, Prediction.FALL_BEHIND, (61, 62, 63)))
    assert RULES.pack_action(Move(63)) == 63
    with pytest.raises(BadData):
        RULES.unpack_action(largest + 1)


def test_the_wordiest_game_fits_a_short_link():
    game = crowded_game(3, Setup(two_players=True, seed=SEEDS - 1))
    game.moves = [replace(move, reason=Reason.PROTECT, previewed=(61, 62, 63)) for move in game.moves]
    assert len("https://a-school.github.io/three-fronts/" + links.fragment(session_of(game).record())) <= 300
