import pytest

from game.core import codec, seals
from game.core.facts import Fact
from game.core.work import finish
from game.territory.coach.report import report
from game.territory.progress import GameScores, PlayProgress, SoundSettings
from game.territory.puzzles.model import PuzzleGoal
from game.territory.puzzles.solver import Solver
from game.territory.rules import board, play
from game.territory.rules.model import Colour, Level, Prediction, Reason, Setup
from game.territory.view import drawing, practice, scene
from game.territory.view.draft import Draft
from game.territory.view.words import WORDS
from game.territory.view.words import game as words
from game.territory.view.words.cells import label
from game.territory.view.words.report import trend
from tests.painter import Recorder
from tests.territory.positions import crowded_game, game_of, names
from tools.site import ROOT


def test_cells_are_labelled_by_what_they_hold():
    shown = scene.of_game(game_of("B1 G8 A2 H7"))
    labels = [label(shown, board.named(name)) for name in ("D4", "B1", "G8", "A1", "H8")]
    assert labels == [
        "D4, empty",
        "B1, blue",
        "G8, red",
        "A1, empty, blue territory",
        "H8, empty, red territory",
    ]
    assert names(shown.last) == "H7"


def test_a_preview_shows_what_red_would_capture_and_enclose():
    game = game_of("A1 B1 H8")
    shown = scene.of_game(game).previewing(game.position, board.named("A2"))
    assert (names(shown.captured), names(shown.ghost_territory[1])) == ("A1", "A1")
    assert label(shown, 0) == "A1, blue"


def test_the_history_logs_captures_and_both_shifts():
    assert words.history(game_of("A1 B1 H8 A2"))[-1] == ("red", "4. Computer A2, captured 1")
    entries = words.history(crowded_game(1))
    shifts = {at: text for at, (kind, text) in enumerate(entries) if kind == "shift"}
    assert list(shifts) == [10, 21]
    assert "blocking and captures" in shifts[10] and "territory expansion" in shifts[21]


@pytest.mark.parametrize(
    ("cells", "two_players", "headline"),
    [
        ("B1 H8 A2 D4", False, "Territory secured"),
        ("D4 B1 E4 A2", False, "Red holds more ground"),
        ("D4 B1 E4 A2", True, "Territory secured by Player 2"),
        ("D4 E5", False, "Territory shared"),
    ],
)
def test_headlines(cells, two_players, headline):
    assert words.headline(game_of(cells, Setup(two_players=two_players))) == headline


def test_previews_outlast_a_change_of_mind():
    game, draft = game_of(""), Draft()
    draft.ask_about(game, 27)
    first, second, third = draft.options
    for cell in draft.options:
        draft.look_at(cell)
    draft.reason = Reason.BLOCK
    draft.switch_to(first)
    assert draft.reason is None
    draft.reason, draft.prediction = Reason.EXPAND, Prediction.GAIN
    assert draft.move(first).previewed == tuple(sorted((27, second, third)))
    assert play.refusal(game, draft.move(first)) is None


@pytest.mark.parametrize(
    "damage",
    [
        {"cell": 27},
        {"cell": 99},
        {"options": [-1]},
        {"looked_at": [27]},
        {"reason": None},
        {"reason": 9},
        {"x": 1},
    ],
)
def test_a_pending_question_comes_back_only_if_it_fits(damage):
    game, draft = game_of("D4 E5"), Draft(0, [1, 2, 3], [2], Reason.BLOCK, predicting=True)
    saved = codec.parse(codec.dumps(draft))
    assert Draft.restored(saved, game) == draft
    assert Draft.restored(saved | damage, game) == Draft()


@pytest.mark.parametrize("kind", play.MoveRefusal)
def test_every_refusal_is_a_sentence(kind):
    assert words.refusal(Fact(kind, (27,))).endswith(".")


def test_the_red_player_is_player_1_and_is_told_their_own_result():
    setup = Setup(Level.BASIC, side=Colour.RED, free=True)
    game = game_of("D4 B1 E4 A2", setup)
    assert [text for _, text in words.history(game)[:2]] == ["1. Computer D4", "2. Player 1 B1"]
    assert words.headline(game) == "Territory secured"
    assert WORDS.setup(setup) == "Basic computer, Player 1 is red, Free play"


def missed(cells, setup=None):
    game = game_of(cells, setup)
    found = finish(practice.missed(finish(report(game, game.setup.side))))
    return [
        (move, puzzle.goal, names(puzzle.targets), names(finish(Solver(puzzle).answers(puzzle))))
        for move, puzzle in found
    ]


def test_a_missed_capture_or_rescue_becomes_one_puzzle_from_that_board():
    assert missed("B1 A1 H8 E5 H6") == [(3, PuzzleGoal.CAPTURE, "A1", "A2")]
    assert missed("D4 D3 H8 C4 H6 E4 A8 D5") == [(7, PuzzleGoal.SAVE, "D4", "D5")]
    assert missed("A1 B1 E5 H8", Setup(side=Colour.RED)) == [(4, PuzzleGoal.CAPTURE, "A1", "A2")]


def test_a_capture_that_is_only_put_off_and_a_stone_that_cannot_be_saved_make_no_puzzle():
    assert missed("B1 A1 H8 E5 A2") == []
    assert missed("A1 B2 H8 B1 H6 A3 H4") == [] == missed("A1 B2 H8 B1 H6")


def test_every_metric_that_lost_points_to_play_or_answers_links_to_a_lesson():
    coached = finish(report(game_of("B1 A1 H8 E5 H6"), Colour.BLUE))
    strategic, *others = practice.lessons(coached)
    assert strategic[0] == "capture"
    assert others == [["predictions"], ["escape", "intruder"], ["reasons"]]


def test_the_small_picture_draws_each_stone():
    painter = Recorder(160, 100)
    drawing.draw_picture(painter, game_of("B1 G8 A2"))
    assert len(painter.drawn("sprite")) == 1 + 3


def test_imported_progress_adds_to_this_computers():
    here = PlayProgress([GameScores(1, (1, 1, 1, 1))], [Level.BASIC])
    here.merge(PlayProgress([GameScores(2, (2, 2, 2, 2)), GameScores(1, (1, 1, 1, 1))], [Level.EXPERT], True))
    assert [result.game for result in here.results] == [2, 1]
    assert (here.beaten, here.lessons_offered) == ([Level.BASIC, Level.EXPERT], True)


def test_the_trend_shows_ten_games_of_all_that_are_kept_and_counts_none_twice():
    kept = PlayProgress()
    for game in (*range(12), 11):
        kept.add(GameScores(game, (game, 0, 0, 0)))
    assert [result.game for result in kept.up_to(11)] == list(range(2, 12))
    kept.merge(PlayProgress([GameScores(99, (0, 0, 0, 0))]))
    assert [result.game for result in kept.results] == [99, *range(12)]
    assert kept.up_to(50) == []
    assert trend([50, 30, 42]) == "12 higher than your last game"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("settings-1", SoundSettings(35)),
        ("progress-1", PlayProgress([GameScores(7, (20, 40, 58, 75)), GameScores(9, (45, 0, 70, 90))])),
        (
            "progress-with-levels-1",
            PlayProgress([GameScores(7, (20, 40, 58, 75))], [Level.BEGINNER, Level.ADVANCED], True),
        ),
    ],
)
def test_released_stored_values_still_open(name, value):
    sealed = seals.unseal((ROOT / f"tests/golden/territory/{name}.json").read_text("utf-8"))
    assert codec.read(type(value), sealed.data) == value
