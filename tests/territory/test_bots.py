from dataclasses import replace
from pathlib import Path

import pytest

from game.core import setups
from game.core.dice import Dice
from game.core.errors import NewerData
from game.core.work import finish
from game.territory.bots import mirror, opponent, strategy, version_1, version_2
from game.territory.measure import ladder, learners, recipes
from game.territory.rules import RULES, board
from game.territory.rules.model import LATEST_OPPONENT, Level, Setup, Stage
from tests.territory.positions import crowded_game, game_of, position

RELEASED = Path(__file__).with_name("released_games.txt").read_text("utf-8").splitlines()[1:]
SECOND = Path(__file__).with_name("released_games_2.txt").read_text("utf-8").splitlines()[1:]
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


GROUPS_TO_TAKE = """
    R B . . . . B R
    . . . . . . B R
    . . . B B B . .
    . . B R R R B .
    . . . B B . . .
    B B B B . . . .
    R R R R . . . R
    B B B B . . . .
"""


@pytest.mark.parametrize(("level", "top"), [(Level.BASIC, 5), (Level.INTERMEDIATE, 3), (Level.ADVANCED, 2)])
def test_a_level_draws_from_its_top_moves(level, top):
    """On the last move, the best are simply those that leave the largest lead."""
    at = position(GROUPS_TO_TAKE, played=29)
    leads = {board.name(cell): at.after(cell).lead() for cell in board.each(at.legal())}
    drawn = {leads[choice(at, level, seed)] for seed in range(40)}
    assert drawn == set(sorted(leads.values())[-top:])
    assert len(drawn) == top


def test_beginner_plays_any_legal_move():
    at = position(". R / R B")
    assert {choice(at, Level.BEGINNER, seed) for seed in range(1200)} == {
        *map(board.name, board.each(at.legal()))
    }


def test_expert_varies_its_games():
    assert len({choice(position("", played=0), seed=seed) for seed in range(12)}) >= 4


def test_between_equal_moves_it_avoids_an_earlier_position():
    at, skill = position(QUIET, played=2), version_1.Skill(top=1, judges=False)
    for seed in range(10):
        (usual,) = finish(version_1.best_moves(at, skill, Dice(seed, "")))
        assert finish(version_1.best_moves(at, skill, Dice(seed, ""), {at.after(usual)[:2]})) != [usual]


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


@pytest.mark.parametrize(
    ("diagram", "with_it", "without", "gains"),
    [
        (QUIET, "D3", "C7", [0, 16, 2]),
        (QUIET, "A6", "C7", [0, 0, 6]),
    ],
    ids=["proximity", "edge"],
)
def test_a_term_enters_the_score_by_stage(diagram, with_it, without, gains):
    at, cells = position(diagram), (board.named(with_it), board.named(without))
    scores = [[strategy.fit(at, cell, weights) for cell in cells] for weights in strategy.STRATEGIES.values()]
    assert [one - other for one, other in scores] == gains


def test_future_legal_moves_count_only_in_the_last_stage():
    """A2 encloses A1, where red may then not play: blue has one more legal move than red."""
    at, cell = position(". B . . . . . . / . / . / . . . R"), board.named("A2")
    stages = strategy.STRATEGIES.values()
    added = [strategy.fit(at, cell, one) - strategy.fit(at, cell, one._replace(mobility=0)) for one in stages]
    assert added == [0, 0, 3]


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


@pytest.mark.parametrize("level", ["Intermediate", "Advanced", "Expert"])
def test_mirroring_loses(level):
    assert recipes.mirrored(ladder.PLAYERS[level], games=3, seed=1).lost == 3


@pytest.mark.parametrize("cells", ["B1 A2 C4 D3 H2 B8", "G1 H2 F4 E3 A2 G8"])
def test_mirroring_across_a_diagonal_is_met_with_the_best_move(cells):
    at = game_of(cells).position
    assert mirror.across_a_diagonal(at) and not mirror.across_a_diagonal(game_of(cells[:-2] + "D7").position)
    for seed in range(4):
        best = finish(version_1.best_moves(at, version_2.ALERT, Dice(seed, "computer", at.played)))
        assert choice(at, Level.INTERMEDIATE, seed) == board.name(best[0])


def test_expert_answers_one_opening_in_many_ways():
    at = game_of("D4 E5 C3").position
    assert len({choice(at, seed=seed) for seed in range(10)}) >= 3


@pytest.mark.parametrize("seed", range(2))
def test_expert_plays_the_last_moves_exactly(seed):
    def result(at):
        afters = (at.after(cell).turned for cell in board.each(at.legal()))
        return max((-result(after) for after in afters), default=at.lead())

    at = crowded_game(seed).until(27).position
    assert -result(at.after(board.named(choice(at))).turned) == result(at)


@pytest.mark.parametrize("line", SECOND, ids=lambda line: line.split()[0])
def test_the_second_version_still_plays_as_it_was_released(line):
    level, seed, cells = line.split(maxsplit=2)
    game = game_of(cells, Setup(Level[level], seed=int(seed), opponent_version=2))
    assert all(finish(opponent.played_by_computer(game, index)) for index in range(1, 30, 2))


@pytest.mark.parametrize("line", RELEASED, ids=lambda line: "-".join(line.split()[:2]))
def test_the_computer_still_plays_as_it_was_released(line):
    """Handed-in games are checked against it."""
    level, seed, cells = line.split(maxsplit=2)
    game = game_of(cells, Setup(Level[level], seed=int(seed)))
    assert all(finish(opponent.played_by_computer(game, index)) for index in range(1, 30, 2))


def test_a_game_is_played_and_checked_by_its_own_version_of_the_computer(monkeypatch):
    def first_legal_cell(position, level, seed, earlier):
        yield
        return board.first(position.legal())

    monkeypatch.setitem(opponent.VERSIONS, 2, first_legal_cell)
    level, seed, cells = RELEASED[-1].split(maxsplit=2)
    old = game_of(cells, Setup(Level[level], seed=int(seed)))
    new = replace(old, setup=replace(old.setup, opponent_version=2))
    assert [finish(opponent.played_by_computer(game, 1)) for game in (old, new)] == [True, False]
    assert finish(opponent.reply(new.until(1))).cell == 0


def test_a_set_up_may_name_only_a_version_that_this_release_has():
    assert [*opponent.VERSIONS] == [*range(1, LATEST_OPPONENT + 1)]
    with pytest.raises(NewerData):
        setups.unpack(RULES, setups.pack(Setup(opponent_version=LATEST_OPPONENT + 1)))


def test_a_legal_game_with_a_forged_computer_move_is_found_out():
    level, seed, *cells = RELEASED[-1].split()
    forged = next(name for name in ("H8", "H7", "G8", "A8", "A7") if name not in cells[:8])
    game = game_of(" ".join([*cells[:7], forged]), Setup(Level[level], seed=int(seed)))
    assert [finish(opponent.played_by_computer(game, index)) for index in (1, 3, 5, 7)] == [True] * 3 + [
        False
    ]
