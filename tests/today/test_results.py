"""The first and the best result, a run through the puzzles, and a result as a link."""

import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from game.balls.bots.matches import playing
from game.balls.bots.stand_ins import STEADY
from game.core import backup, challenges, limits, routes
from game.core.challenges import TryOutcome, TryResult
from game.core.daily import DailyChallenge
from game.core.errors import BadData
from game.core.library import Origin
from game.core.save_slot import FixedSetup, SaveSlot
from game.core.session import Session
from game.core.store import Store
from game.core.stored import Stored
from game.core.work import finish
from game.territory.daily import HINT, PuzzleRun, items
from game.territory.daily import measure as bots
from game.territory.rules import board
from game.today import days, measure, offers, progress, result_links, words
from game.today.days import read_challenge
from game.today.progress import FinishedTry, MonthResults, MonthTries
from tests.balls.unopposed import unopposed
from tests.samples import MemoryStorage, all_formats, all_rules, export_of, library_on, rules_of
from tests.today.samples import CHRISTMAS, DAYS, par_run, played

GOLDEN = Path(__file__).parents[1] / "golden" / "today"
BALLS, WORLD, PUZZLES = CHRISTMAS
ON, GIVEN_UP, LOST = (
    TryResult(outcome) for outcome in (TryOutcome.UNDER_WAY, TryOutcome.ABANDONED, TryOutcome.LOST)
)


def won(score):
    return TryResult(TryOutcome.WON, score)


def month_after(challenge, *tries, now=0):
    month = MonthResults()
    for id, result in tries:
        month.record(challenge, id, result, now)
    return month


@pytest.mark.parametrize(
    ("challenge", "tries", "first", "best"),
    [
        (BALLS, [("a", ON)], ON, None),
        (BALLS, [("a", ON), ("a", won(700)), ("b", won(600)), ("c", won(650))], won(700), won(600)),
        (WORLD, [("a", won(200)), ("b", won(230)), ("c", LOST)], won(200), won(230)),
        (BALLS, [("a", LOST), ("b", won(600))], LOST, won(600)),
        (BALLS, [("a", ON), ("b", ON), ("b", won(600))], GIVEN_UP, won(600)),
        # Practice in a second game, and then the first taken up again from My games.
        (BALLS, [("a", ON), ("b", ON), ("a", won(500))], GIVEN_UP, won(500)),
    ],
)
def test_no_later_try_can_become_the_first(challenge, tries, first, best):
    entry = month_after(challenge, *tries).of(challenge)
    assert (entry.first, entry.best) == (first, best)


@pytest.mark.parametrize(
    ("here", "there", "first", "best"),
    [
        ([("a", ON)], [("a", won(600))], won(600), won(600)),
        ([("a", LOST)], [("b", won(600))], LOST, won(600)),
        ([("a", ON)], [("b", won(600))], GIVEN_UP, won(600)),
        ([("a", ON), ("b", LOST)], [("a", ON)], GIVEN_UP, LOST),
    ],
)
def test_two_devices_agree_whichever_imports_the_other(here, there, first, best):
    for order in (1, -1):
        ours, theirs = [month_after(BALLS, *here, now=1), month_after(BALLS, *there, now=2)][::order]
        ours.merge(theirs)
        assert (ours.of(BALLS).first, ours.of(BALLS).best) == (first, best)


def test_a_link_with_another_par_for_the_same_day_leaves_the_day_s_result_alone():
    month = month_after(BALLS, ("a", LOST))
    month.record(replace(BALLS, par=9999), "b", won(600), 0)
    assert month.of(BALLS).best == LOST


def imported(text):
    read, library = finish(backup.read(text, all_rules(), all_formats())), library_on(MemoryStorage())
    assert read.skipped == []
    read.restore(library)
    return library


def test_results_travel_with_the_player_s_data():
    storage = played(CHRISTMAS)
    store = imported(export_of(Store(storage))).store
    assert {key: store.get(key) for key in store.names()} == storage
    assert progress.months_in(store.names()) == {date(2026, 12, 1)}
    assert progress.months_in(store.names(), "Ada") == set()


def test_every_challenge_s_replay_is_kept_and_of_one_s_own_the_best():
    runs = MonthTries()
    for score in (700, 600, 650):
        runs.keep(FinishedTry(BALLS, won(score)))
        runs.keep(FinishedTry(BALLS, won(score)), friend=True)
    assert (runs.own, runs.friends) == ([FinishedTry(BALLS, won(600))], [FinishedTry(BALLS, won(650))])
    for par in range(92):
        runs.keep(FinishedTry(replace(BALLS, par=par), LOST))
    assert len(runs.own) == 93 and progress.run_at(runs.own, BALLS)


def test_a_daily_game_is_found_again_by_its_own_address_alone():
    library, setup = library_on(MemoryStorage()), offers.setup(WORLD)
    invited, seat = (
        FixedSetup(setup, Origin.TODAY, challenge=WORLD.route.token),
        SaveSlot(library, rules_of("world")),
    )
    assert seat.accept(invited) is None
    seat.begin(Session(seat.rules, setup))
    other = SaveSlot(library, seat.rules)
    assert other.accept(invited._replace(challenge=replace(WORLD, date="2028-12-24").route.token)) is None
    assert other.accept(FixedSetup(setup, Origin.LINK)) is None
    # An earlier release wrote the same set-up with other field names, so it stored another checksum.
    library.put_info(seat.save_id, replace(library.info(seat.save_id), setup=1))
    assert other.accept(invited).session.setup == setup
    assert other.resume(visiting=True) and other.fixed == invited


def test_a_try_begins_after_five_seconds_whatever_the_enemy_has_ordered():
    early, later = (finish(playing(offers.setup(BALLS), [], ticks)) for ticks in (49, 50))
    assert [offers.is_begun(offers.play(BALLS), game) for game in (early, later)] == [False, True]
    assert early.actions


def test_results_for_a_game_of_a_newer_release_can_be_merged():
    chess = replace(BALLS, game="chess")
    month = month_after(chess, ("a", LOST))
    month.merge(month_after(chess, ("b", won(7)), now=1))
    assert month.of(chess).best == won(7)


def test_the_calendar_reaches_every_month_with_results_whatever_the_clock_says():
    december = date(2026, 12, 1)
    assert days.calendar_months(date(2027, 1, 9), set()) == [date(2026, 11, 1), december, date(2027, 1, 1)]
    assert days.calendar_months(date(1970, 1, 1), {december}) == [date(1970, 1, 1), december]
    menu = days.months_in_menu(days.calendar_months(date(2099, 5, 5), {december}), {december})
    assert (len(menu), menu[0], menu[-1]) == (25, date(2099, 5, 1), december)
    assert len(days.days_of(date(2028, 2, 1))) == 29


def test_each_wrong_move_and_hint_is_one_mistake_and_nothing_else_is():
    three = items(PUZZLES.plan, bots.catalogue())
    puzzle, book = three[0].source, three[0].book
    stone, right = next(board.each(puzzle.blue)), min(book)
    wrong = next(cell for cell in board.each(puzzle.legal()) if cell not in book)
    go = PuzzleRun(three, [stone, wrong, wrong, 99, -1, *[HINT] * 5, right])
    assert (go.tries, go.mistakes, go.solved) == ([wrong, HINT, HINT, HINT, right], [4, 0, 0], 1)
    assert PuzzleRun(three, go.tries).mistakes == go.mistakes


def opened(fragment):
    route = routes.read(fragment)
    assert (route.kind, route.place) == (routes.TODAY, result_links.BEAT)
    return result_links.read(read_challenge(route.token), route.rest)


@pytest.mark.parametrize("challenge", CHRISTMAS, ids=lambda challenge: challenge.game)
def test_a_link_holds_the_challenge_the_result_and_a_replay_that_proves_it(challenge):
    run = par_run(challenge)
    assert (
        opened(result_links.fragment(run) + ").")
        == run
        == result_links.fitting("https://example.org/games/", run)
    )
    assert finish(offers.replayed(challenge, measure.setup(challenge), run.replay)) == won(challenge.par)


def test_a_replay_that_would_make_the_link_too_long_is_left_out():
    assert result_links.fitting("", FinishedTry(BALLS, LOST, "x" * limits.LINK_CHARACTERS)) == FinishedTry(
        BALLS, LOST
    )


@pytest.mark.parametrize("result", [ON, GIVEN_UP, won(-1), won(10**9), TryResult(TryOutcome.LOST, 5)])
def test_an_impossible_result_is_refused(result):
    with pytest.raises(BadData):
        opened(result_links.fragment(FinishedTry(BALLS, result)))


def test_the_message_is_two_lines_that_give_only_results():
    challenge = replace(BALLS, par=625)
    assert words.message(challenge, "25 Dec", won(583), first=True).splitlines() == [
        "Three Fronts · Country Balls · 25 Dec",
        "My first try: 0:58.3 ★ · Target: 1:02.5",
    ]
    assert words.message(challenge, "25 Dec", LOST, first=False).endswith("\nMy best: Lost · Target: 1:02.5")


@pytest.mark.parametrize(
    ("game", "got", "theirs", "lines"),
    [
        (
            "balls",
            won(90),
            won(95),
            ["Won in 0:09.0. You beat the target (0:10.0).", "You beat your friend’s"],
        ),
        (
            "world",
            won(90),
            won(95),
            ["Won with a Power of 90. The target is Power 100.", "Your friend is ahead"],
        ),
        (
            "world",
            won(100),
            LOST,
            ["Won with a Power of 100. You matched the target (Power 100).", "You beat your friend’s"],
        ),
        ("balls", LOST, LOST, ["You did not win. The target is 0:10.0.", "You tied"]),
        (
            "territory",
            won(1),
            won(0),
            ["Solved with 1 mistake. You beat the target (100 mistakes).", "Your friend is"],
        ),
    ],
)
def test_an_ending_says_who_is_ahead(game, got, theirs, lines):
    challenge = DailyChallenge("2026-12-25", game, "1", 100)
    said = words.verdict(
        month_after(challenge, ("a", got)).of(challenge), got, FinishedTry(challenge, theirs)
    )
    assert all(line.startswith(start) for line, start in zip(said, lines, strict=True))


def test_a_win_over_an_enemy_that_never_moves_is_refused():
    setup = offers.setup(BALLS)
    replay = challenges.pack_replay(unopposed(setup, STEADY.bots), with_setup=False)
    with pytest.raises(BadData, match="computer’s moves"):
        finish(offers.replayed(BALLS, setup, replay))


def test_a_result_without_a_replay_and_an_edited_par_are_only_the_sender_s_word():
    edited = replace(BALLS, par=50)
    assert [DAYS.has(one) for one in (*CHRISTMAS, edited)] == [True, True, True, False]
    assert words.to_beat(par_run(BALLS)) == "To beat: 0:52.7"
    entry = month_after(edited, ("a", won(90))).of(edited)
    assert words.verdict(entry, won(90), FinishedTry(edited, won(10)), listed=False) == [
        "Won in 0:09.0. The target is 0:05.0, says the sender.",
        "Your friend is ahead (0:01.0, says the sender).",
    ]


def test_in_the_puzzles_the_first_try_counts_against_a_friend():
    entry = month_after(PUZZLES, ("a", won(5)), ("b", won(0))).of(PUZZLES)
    assert words.verdict(entry, won(0), par_run(PUZZLES))[1] == (
        "Against a friend, your first try counts. Your friend is ahead (2 mistakes)."
    )


def test_one_s_own_link_is_known_even_from_a_friend_s_with_the_same_moves():
    run = par_run(PUZZLES)
    mine, theirs = (month_after(PUZZLES, (id, run.result)).of(PUZZLES) for id in ("0000000a", "0000000b"))
    link = json.loads((GOLDEN / "links-2.json").read_text())[0]["link"]
    assert opened(link) == opened(result_links.fragment(run, mine)) == run
    for sent in (link, result_links.fragment(run, mine)):
        rest = routes.read(sent).rest
        assert [result_links.is_own(rest, entry) for entry in (mine, theirs, None)] == [True, False, False]
    assert not result_links.is_own(routes.read(result_links.fragment(run)).rest, mine)


def test_released_links_and_stored_results_still_open():
    for sample in json.loads((GOLDEN / "links-1.json").read_text()):
        run = opened(sample["link"])
        challenge = run.challenge
        assert [challenge.date, challenge.game, challenge.par, run.result.score] == sample["holds"]
        assert finish(offers.replayed(challenge, measure.setup(challenge), run.replay)) == run.result
    library = imported((GOLDEN / "export-1.json").read_text())
    month = Stored(library.store, progress.month_of(BALLS.day)).value
    assert [(month.of(one).first, month.of(one).best) for one in CHRISTMAS] == [
        (GIVEN_UP, won(challenge.par)) for challenge in CHRISTMAS
    ]
    assert PuzzleRun(items(PUZZLES.plan, bots.catalogue()), month.of(PUZZLES).tries).finished
    assert [run.challenge for run in Stored(library.store, progress.RUNS).value.friends] == CHRISTMAS
    assert [read_challenge(card.challenge) for card in library.infos().values()] == [WORLD]
