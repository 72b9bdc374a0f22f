"""Games between friends: their links, what a link may change, and points in advance."""

import json
from dataclasses import replace

import pytest

from game.core import backup, links, tokens
from game.core.errors import BadData, NewerData
from game.core.replay import Replay
from game.core.session import Session
from game.core.work import finish
from game.territory.friend import link, words
from game.territory.friend.games import FriendGames
from game.territory.measure import session_of
from game.territory.rules import RULES, board
from game.territory.rules.model import Colour, Move, Setup
from game.territory.view.sgf import sgf
from game.territory.view.words import WORDS
from game.territory.view.words.game import headline
from tests.samples import MemoryStorage, all_formats, all_rules, library_on
from tests.territory.positions import crowded_game, game_of
from tools.site import ROOT

SETUP = link.setup_of(999_999_999, Colour.BLUE, 1, ("Ana", "Zoë"))


def new_library():
    return library_on(MemoryStorage())


def token(game):
    return link.place_of(game).partition("/")[2]


def sent(cells, setup=SETUP):
    return link.read(token(game_of(cells, setup)))


def cells_of(one):
    return " ".join(board.name(move.cell) for move in one.game.moves)


@pytest.mark.parametrize("seed", range(4))
def test_two_friends_play_a_whole_game_by_short_links(seed):
    whole, libraries = crowded_game(seed, SETUP), (new_library(), new_library())
    friends = [*map(FriendGames, libraries)]
    one = friends[0].add(Session(RULES, SETUP), Colour.BLUE)
    for index, move in enumerate(whole.moves):
        assert one.your_move and len(friends[index % 2].ids(your_move=True)) == 1
        one.session.act(move)
        assert words.must_send(friends[index % 2].keep(one)) and not friends[index % 2].ids(your_move=True)
        assert len(f"https://someone.github.io/three-fronts/#/territory/{link.place_of(one.game)}") < 140
        one = friends[1 - index % 2].receive(link.read(token(one.game))).known
    for side, games in zip(Colour, friends, strict=True):
        (kept,) = games.load(games.ids(finished=True))
        assert (kept.game, kept.side) == (whole, side)


def test_an_old_link_opens_the_latest_position_and_one_that_differs_changes_nothing():
    games = FriendGames(new_library())
    games.receive(sent("D4 E5 C3"))
    old = games.receive(sent("D4"))
    assert cells_of(old.known) == "D4 E5 C3" and "older link" in words.about(old)
    other = games.receive(changed := sent("D4 E5 C4 F6 A1"))
    assert (cells_of(other.known), other.differs_at, len(games.ids())) == ("D4 E5 C3", 2, 1)
    assert words.difference(other.known.game, changed.state, 2).startswith(
        "Move 3 is C3 in your game, but C4"
    )

    games.add(changed, other.known.side)
    assert "added 2 moves" in words.about(games.receive(sent("D4 E5 C3 A1 A2")))
    assert sorted(map(cells_of, games.load(games.ids()))) == ["D4 E5 C3 A1 A2", "D4 E5 C4 F6 A1"]


def test_games_are_told_apart_and_belong_to_who_is_playing():
    games = FriendGames(library := new_library())
    for seed in (1, 2):
        games.receive(sent("D4", replace(SETUP, seed=seed)))
    library.pupil = "Cy"
    assert games.ids() == []
    assert games.receive(sent("D4 E5", replace(SETUP, seed=1))).known.side is Colour.BLUE
    library.pupil = ""
    assert [*map(cells_of, games.load(games.ids(your_move=True)))] == ["D4", "D4"]


def test_a_rematch_swaps_colours_and_is_one_game_whoever_asks():
    again = link.rematch(SETUP)
    assert (again.name_of(Colour.BLUE), again.advance) == ("Zoë", 1)
    assert [replace(SETUP, advance=points).swapped().advance for points in (0, 5, -3)] == [0, -5, 3]
    games = FriendGames(new_library())
    assert not games.receive(Session(RULES, again), Colour.RED).known.your_move
    assert games.receive(sent("D4", again)).known.your_move and len(games.ids()) == 1


@pytest.mark.parametrize(
    "game",
    [
        replace(game_of("D4", SETUP), moves=[Move(27), Move(27)]),
        replace(game_of("D4", SETUP), moves=[Move(64)]),
        replace(game_of("D4", SETUP), moves=[*map(Move, range(31))]),
        game_of("D4", replace(SETUP, advance=9)),
        game_of("D4", replace(SETUP, names=("A" * 21, ""))),
        game_of("D4", replace(SETUP, names=("A\nB", ""))),
    ],
)
def test_a_link_that_breaks_the_rules_is_refused(game):
    with pytest.raises(BadData, match="not possible"):
        link.read(token(game))


def test_a_damaged_or_foreign_link_is_refused():
    good = token(game_of("D4 E5", SETUP))
    for bad in (good[:-8], good[:9] + "x" + good[10:], links.pack(1), links.encode(sent("D4").record())):
        with pytest.raises(BadData, match=r"cut short|damaged"):
            link.read(bad)
    with pytest.raises(NewerData):
        link.read(tokens.frame(32, bytes([2])))


def test_points_in_advance_decide_the_result_everywhere():
    even = " ".join(f"{column}{row}" for column in "ABCDEFGH" for row in (3, 6, 4, 5))[: 30 * 3]
    games = [game_of(even, replace(SETUP, advance=points)) for points in (0, 1, -8)]
    assert [*map(headline, games)] == [
        "Territory shared",
        "Territory secured by Ana",
        "Territory secured by Zoë",
    ]
    assert [WORDS.standing(RULES.standing(game)) for game in games] == [
        "Draw 31-31",
        "Blue 32-31",
        "Red 39-31",
    ]
    assert "KM[8]" in sgf(games[2]) and "RE[W+8]" in sgf(games[2])
    replay = Replay(RULES, links.decode(links.encode(session_of(games[1]).record())))
    finish(replay.verify())
    assert replay.session.state == games[1]
    with pytest.raises(BadData):
        RULES.check_setup(Setup(advance=1))


def test_the_sample_link_and_export_open():
    sample = json.loads((ROOT / "tests/golden/territory/friend-1.json").read_text("utf-8"))
    assert link.read(sample["token"]).state == game_of("D4 E5 C3", SETUP)
    finish(backup.read(sample["export"], all_rules(), all_formats())).restore(library := new_library())
    games = FriendGames(library)
    (one,) = games.load(games.ids(your_move=True))
    assert (cells_of(one), one.side) == ("D4 E5 C3", Colour.RED)
    assert games.receive(sent("D4 E5 C3 A1 A2")).known.save_id == one.save_id


def test_friends_without_names_are_you_and_your_friend():
    setup = link.setup_of(1, Colour.BLUE, 0, ("", ""))
    blue, red = (FriendGames(new_library()).add(sent("B1 A1 A2", setup), side) for side in Colour)
    assert words.players(blue) == words.players(red)[::-1] == ["You", "Your friend"]
    assert words.next_step(blue).startswith("You played A2, capturing A1.")
    assert words.next_step(red) == "Your friend played A2, capturing A1."

    even = " ".join(f"{column}{row}" for column in "ABCDEFGH" for row in (3, 6, 4, 5))[: 30 * 3]
    whole = sent(even, replace(setup, advance=1))
    assert [words.status(FriendGames(new_library()).add(whole, side)) for side in Colour] == [
        "You won",
        "Your friend won",
    ]
