"""The list of days: what is released never changes, and every day can be won but not lazily."""

from collections import Counter
from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise

import pytest

from game.__main__ import main
from game.balls import daily as battles
from game.core import setups
from game.core.daily import DailyChallenge, in_turn
from game.core.errors import BadData
from game.territory.daily import measure as puzzles
from game.territory.puzzles.catalogue import PuzzleGrade
from game.today import days, measure, offers
from game.today.days import FIRST_DAY, FIRST_RELEASED, DayLists
from game.world import daily as terms
from tests.today.samples import CHRISTMAS, DAYS
from tools.content import today as content

LINES = ["|".join(day) for day in zip(*DAYS.days.values(), strict=True)]
ALL = [DAYS.on(FIRST_DAY + timedelta(number)) for number in range(len(LINES))]
FOUR_MONTHS = 123


def digest(texts):
    return sha256("\n".join(texts).encode()).hexdigest()[:16]


def test_the_released_days_and_the_games_that_they_make_never_change():
    assert FIRST_DAY.isoformat() == "2026-11-01"
    assert digest(LINES[:FIRST_RELEASED]) == "41592bd9b2f840bb"
    made = (setups.pack(offers.setup(one)) for day in ALL[:FIRST_RELEASED] for one in day[:2])
    as_released = (text.replace('"opponent_version":1', '"mended":true') for text in made)
    assert digest(as_released) == "f93f39f1c53ffbc8"


def test_no_challenge_repeats_another():
    for game in zip(*ALL, strict=True):
        assert len({challenge.plan for challenge in game}) == len(LINES) >= 730


def test_each_day_differs_in_kind_from_the_day_before():
    maps, years = (
        [plan_of(day[at]) for day in ALL] for at, plan_of in enumerate([battles.plan_of, terms.plan_of])
    )
    assert all(a.goal != b.goal and a.nation != b.nation for a, b in pairwise(maps))
    assert all(a.story != b.story for a, b in pairwise(years))
    assert len({plan.nation for plan in years}) == 16
    assert min(Counter(plan.lineup for plan in maps).values()) > len(maps) // 8
    assert {in_turn(day, 6, "any") for day in range(12, 18)} == {*range(6)}


def test_the_puzzles_go_from_easy_to_hard_and_rest_four_months_even_where_the_list_cycles():
    last = {}
    for number, (_, _, three) in enumerate(ALL * 2):
        assert [*map(puzzles.catalogue().grade, three.plan.split())] == [*PuzzleGrade]
        for id in three.plan.split():
            assert number - last.get(id, -1000) > FOUR_MONTHS
            last[id] = number


def test_a_new_puzzle_changes_no_day(monkeypatch):
    ids = type(puzzles.catalogue()).ids
    monkeypatch.setattr(
        type(puzzles.catalogue()), "ids", lambda self, grade: ["c-999", *ids(self, grade=grade)]
    )
    dealt = puzzles.deal.__wrapped__(0, frozenset())
    assert [*map(" ".join, dealt)] == [day[2].plan for day in ALL[: puzzles.ROUND]]


@pytest.mark.parametrize("day", [date(1970, 1, 1), date(2099, 12, 31), FIRST_DAY + timedelta(len(LINES))])
def test_outside_the_list_it_cycles(day):
    same = ALL[(day - FIRST_DAY).days % len(LINES)]
    assert [(one.plan, one.par, one.day) for one in DAYS.on(day)] == [(c.plan, c.par, day) for c in same]


def test_a_sample_of_days_still_have_their_pars_and_defeat_the_lazy_recipes():
    assert [fault for challenge in measure.sample(5, seed=17) for fault in measure.faults(challenge)] == []


def test_the_check_finds_a_wrong_par_and_a_map_that_a_recipe_wins():
    easy = DailyChallenge("2026-12-25", "balls", "0 0 0 12 100 50 1 1 0 1", 600)
    assert [fault.split(": ")[1].split()[0] for fault in measure.faults(easy)] == ["par", "falls"]


def test_make_content_only_appends_and_makes_the_same_days_again(tmp_path, monkeypatch):
    assert {game: content.list_text(listed) for game, listed in DAYS.days.items()} == measure.list_texts()
    monkeypatch.setattr(puzzles, "BOTS", puzzles.BOTS._replace(length_step=1))
    for game, listed in DAYS.days.items():
        monkeypatch.setitem(measure.LISTS, game, tmp_path / game)
        measure.LISTS[game].write_text(content.list_text(["left alone 1", *listed[1:2]]))
    assert content.main(["--days", "3"]) == 0
    expected = {game: ["left alone 1", *listed[1:3]] for game, listed in DAYS.days.items()}
    assert DayLists(measure.list_texts()).days == expected


def test_the_command_shows_a_day_and_refuses_a_length_that_would_break_the_cycle(capsys):
    assert main(["today", "show", "2026-12-25"]) == 0
    assert [line.split()[-1] for line in capsys.readouterr().out.splitlines()] == [
        challenge.route.fragment for challenge in CHRISTMAS
    ]
    with pytest.raises(SystemExit):
        main(["today", "make", "--days", "800"])
    assert "not a multiple of 146" in capsys.readouterr().err


@pytest.mark.parametrize(
    "challenge",
    [
        ("2026-02-30", "balls", CHRISTMAS[0].plan, 1),
        ("2026-2-3", "balls", CHRISTMAS[0].plan, 1),
        ("2026-12-25", "chess", "1", 1),
        ("2026-12-25", "balls", "1 2 3", 1),
        ("2026-12-25", "balls", "0 0 1 13 40 90 20 40 0 1", 1),
        ("2026-12-25", "balls", "9 0 0 12 40 90 20 40 0 1", 1),
        ("2026-12-25", "balls", "0 0 0 12 0 90 20 40 0 1", 1),
        ("2026-12-25", "world", "0 16 1 50 60 1", 1),
        ("2026-12-25", "world", "0 1 1 999999 60 1", 1),
        ("2026-12-25", "world", "0 1 1 50 60 -1", 1),
        ("2026-12-25", "world", "0 1 1 50 60 1", -1),
    ],
)
def test_an_impossible_challenge_is_refused(challenge):
    with pytest.raises(BadData):
        offers.setup(days.read_challenge(DailyChallenge(*challenge).route.token))


def test_a_date_is_read_from_an_address_as_people_type_it():
    assert [*map(days.date_in, ["#/today/2026-12-5.", "#/today", "#/today/2026-13-01"])] == [
        date(2026, 12, 5),
        None,
        None,
    ]
