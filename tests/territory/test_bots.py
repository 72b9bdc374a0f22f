import pytest

from game.core.dice import Dice
from game.core.work import finish
from game.territory.bots import opponent, strategy
from game.territory.measure import ladder, learners
from game.territory.rules import board
from game.territory.rules.model import Level, Move, Setup, Stage
from tests.territory.positions import crowded_game, position

QUIET = ". . . . . . . . / . B . . . . R . / . . . . . . . . / . . . R . . . . / . . . . B . . ."


def choice(at, level=Level.EXPERT, seed=0, earlier=()):
    return board.name(finish(opponent.choose(at, level, seed, earlier)))


@pytest.mark.parametrize(
    ("diagram", "played", "best"),
    [
        (". B B B . . . R / B R R R B . . . / . B B . . . . .", 10, {"D3"}),
        (". R R R . . . B / R B B B R . . . / . R R . . . . .", 10, {"D3"}),
        (". . R . . . . B / . R . . . . . . / R . . . . . . .", 29, {"A1", "B1", "A2"}),
    ],
    ids=["captures", "saves its group", "intrudes with the last move"],
)
def test_expert_finds_the_move(diagram, played, best):
    assert choice(position(diagram, played)) in best


@pytest.mark.parametrize(("level", "top"), [(Level.BASIC, 5), (Level.INTERMEDIATE, 3), (Level.ADVANCED, 2)])
def test_a_level_draws_from_its_top_moves(level, top):
    at, places = position(QUIET), set()
    for seed in range(25):
        best = finish(opponent.best_moves(at, opponent.SKILLS[level], Dice(seed, "computer", at.played)))
        places.add(best.index(board.named(choice(at, level, seed))))
    assert places == set(range(top))


def test_beginner_plays_any_legal_move():
    at = position(". R / R B")
    assert {choice(at, Level.BEGINNER, seed) for seed in range(1200)} == {
        *map(board.name, board.each(at.legal()))
    }


def test_expert_varies_its_games():
    assert len({choice(position("", played=0), seed=seed) for seed in range(12)}) >= 4


def test_between_equal_moves_it_avoids_an_earlier_position():
    at, skill = position(QUIET, played=2), opponent.Skill(top=1, judges=False)
    for seed in range(10):
        (usual,) = finish(opponent.best_moves(at, skill, Dice(seed, "")))
        assert finish(opponent.best_moves(at, skill, Dice(seed, ""), {at.after(usual)[:2]})) != [usual]


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.BASIC, Level.INTERMEDIATE, Level.ADVANCED])
def test_the_shifts_change_the_computers_play(level):
    """On the same boards, it touches opposing stones most in the blocking stage."""
    touching = dict.fromkeys(Stage, 0)
    for seed in range(120 if level is Level.BEGINNER else 24):
        at = learners.stones_only(ladder.random_mover, Setup(seed=seed)).until(6).position
        for stage in Stage:
            cell = board.named(choice(at._replace(played=stage * 10 + 2), level, seed))
            touching[stage] += bool(board.NEIGHBOURS[cell] & at.theirs)
    assert touching[Stage.INTERMEDIATE] > max(touching[Stage.BASIC], touching[Stage.ADVANCED])


def test_proximity_edge_and_mobility_enter_the_score_by_stage():
    early, middle, late = strategy.STRATEGIES.values()
    assert (early.proximity, early.edge, early.mobility, middle.edge, middle.mobility) == (0,) * 5
    at, beside_red, on_edge, adrift = position(QUIET), *map(board.named, ("D3", "A7", "C7"))
    assert strategy.taste(at, beside_red, middle) > strategy.taste(at, adrift, middle)
    assert strategy.taste(at, on_edge, late) > strategy.taste(at, adrift, late)


@pytest.mark.parametrize(
    ("player", "rival", "games", "least"),
    [
        ("Basic", "Beginner", 10, 60),
        ("Intermediate", "Basic", 10, 60),
        ("Advanced", "Intermediate", 10, 60),
        ("Expert", "Advanced", 2, 60),
        ("Expert", "Plain scorer", 2, 90),
        ("Expert", "Corner recipe", 2, 85),
    ],
)
def test_a_short_ladder(player, rival, games, least):
    assert ladder.match(ladder.PLAYERS[player], ladder.PLAYERS[rival], games, seed=1).percent >= least


def test_a_random_mover_scores_about_half_against_beginner():
    assert 42 <= ladder.match(ladder.random_mover, ladder.PLAYERS["Beginner"], 400, seed=1).percent <= 58


def test_thinking_yields_often():
    at = crowded_game(5).until(13).position
    assert sum(1 for _ in opponent.choose(at, Level.EXPERT, 0)) > 100


def test_a_forged_computer_move_is_found_out():
    game = learners.stones_only(ladder.random_mover, Setup(Level.INTERMEDIATE, seed=9))
    assert all(finish(opponent.played_by_computer(game, index)) for index in range(1, 30, 2))
    game.moves[7] = Move(game.moves[9].cell)
    assert not finish(opponent.played_by_computer(game, 7))
