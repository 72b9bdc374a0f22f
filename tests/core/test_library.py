"""What is saved, opened and replaced, without a browser."""

from dataclasses import dataclass

import pytest

from game.core import backup, seals
from game.core.errors import BadData
from game.core.library import Origin
from game.core.save_slot import FixedSetup, SaveSlot
from game.core.saves import Save
from game.core.session import Session
from game.core.stored import Format, Stored
from game.core.work import finish
from tests.core.counting import LAST, RULES, Setup, begin, games_in, play, seat_on
from tests.core.test_store import PROGRESS, Progress, win
from tests.samples import MemoryStorage, export_of, library_on

ASSIGNED = FixedSetup(Setup(7), Origin.ASSIGNMENT)


@dataclass
class Settings:
    volume: int = 60


SETTINGS = Format("s", Settings)


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def seat(storage):
    return seat_on(storage)


def follow(seat, fixed=ASSIGNED):
    if not seat.accept(fixed):
        seat.begin(Session(RULES, fixed.setup))
    return seat


def read(text):
    return finish(backup.read(text, {"balls": RULES}, {"p": PROGRESS, "s": SETTINGS}))


def test_a_new_game_keeps_the_played_one_and_drops_one_only_glanced_at(seat, storage):
    first = begin(seat, 1, 5)
    assert seat.begin(Session(RULES, Setup(2))) == first
    assert seat.begin(Session(RULES, Setup(3))) is None
    assert games_in(seat.library) == [[], [5]]
    assert seat_on(storage).resume(visiting=False).session.setup == Setup(3)


def test_continue_is_the_unfinished_game_that_was_played_last_whatever_its_origin(seat):
    def offered():
        return seat.library.games_to_continue(RULES.name)

    begin(seat, 1, 5)
    own = begin(seat, 2, 5)
    seat.leave()
    assert offered() == [own]
    follow(seat)
    assert offered() == [own, seat.save_id]  # The link was only looked at.
    seat.begin(Session(RULES, Setup(3)), Origin.FORK)
    play(seat, 5)
    fork = seat.save_id
    seat.leave()
    assert offered() == [fork, own]
    seat.load(own)
    assert offered() == [own, fork]
    begin(seat, 4, LAST)  # Finishing a game does not bring back those that were given up before it.
    assert offered() == [fork]
    seat.leave()
    assert offered() == [fork]
    seat.library.pupil = "Ada"
    assert offered() == []


@pytest.mark.parametrize(("ticks", "kept"), [(4, 1), (5, 2)])
def test_watching_counts_as_playing_after_five_seconds(seat, ticks, kept):
    begin(seat)
    for _ in range(ticks):
        seat.session.step()
    seat.save(None)
    begin(seat)
    assert len(games_in(seat.library)) == kept


def test_a_game_that_was_left_is_kept_and_resumes_only_when_opened(seat, storage):
    save_id = begin(seat, 1, 5)
    seat.leave()
    assert seat_on(storage).resume(visiting=False) is None
    seat_on(storage).load(save_id)
    assert seat_on(storage).resume(visiting=False).session.actions == [5]


def test_a_link_s_game_stands_beside_one_s_own_and_each_link_finds_its_game(seat, storage):
    begin(seat, 1, 5)
    play(follow(seat_on(storage)), 6)
    play(follow(seat_on(storage), FixedSetup(Setup(8), Origin.LINK)), 7)
    assert follow(seat_on(storage)).session.actions == [6]
    assert seat_on(storage).resume(visiting=False).session.actions == [5]


def test_play_again_keeps_the_result_and_the_assignment(seat):
    play(follow(seat), 5, LAST)
    seat.leave(keep_invitation=True)
    assert (seat.accept(ASSIGNED), seat.fixed) == (None, ASSIGNED)
    begin(seat, 7, 6)
    assert games_in(seat.library) == [[6], [5, LAST]]
    assert [info.origin for info in seat.library.infos().values()] == [Origin.ASSIGNMENT] * 2


def test_one_s_own_game_after_a_link_is_one_s_own_even_with_the_same_set_up(seat, storage):
    follow(seat).leave()
    begin(seat, 7, 5)
    later = seat_on(storage)
    assert later.resume(visiting=True) is None
    assert (later.resume(visiting=False).session.actions, later.origin, later.fixed) == (
        [5],
        Origin.OWN,
        None,
    )


def test_a_retry_keeps_the_origin_of_its_game(seat):
    for origin in set(Origin) - {Origin.FRIEND}:  # A game by link has its own screen, and is never in play.
        seat.begin(Session(RULES, Setup()), origin)
        play(seat, 1, 2)
        seat.begin(seat.session.retry_from(1))
        assert seat.library.info(seat.save_id).origin is origin
        seat.leave()


def test_two_tabs_on_one_game_keep_both_and_the_second_is_told(seat, storage):
    save_id, other, told = begin(seat, 1, 5), seat_on(storage), []
    other.resume(visiting=False)
    other.on_split = told.append
    play(seat, 6)
    play(other, 7)
    play(other, 8)
    assert (games_in(seat.library), told) == ([[5, 7, 8], [5, 6]], [save_id])


@pytest.mark.parametrize("then", [lambda seat: play(seat, 51), lambda seat: seat.library.store.retry()])
def test_a_refused_save_never_overwrites_what_another_tab_saved_meanwhile(seat, storage, then):
    begin(seat, 1, 5)
    told = []
    seat.on_split = told.append
    storage.full = True
    play(seat, 50)
    storage.full = False
    other = seat_on(storage)
    other.resume(visiting=False)
    play(other, 900)
    then(seat)
    assert games_in(library_on(storage)) == [seat.session.actions, [5, 900]]
    assert len(told) == 1


def test_no_number_of_later_games_deletes_an_earlier_one(seat):
    for move in range(1, 80):
        begin(seat, 0, move)
    assert games_in(seat.library) == [[move] for move in range(79, 0, -1)]


def test_an_assignment_is_owed_until_its_last_move_has_been_sent(seat):
    play(follow(seat), 1)
    seat.library.mark_sent(seat.save_id)
    assert not seat.library.info(seat.save_id).owed
    play(seat, 2)
    assert seat.library.info(seat.save_id).owed


def test_a_game_whose_card_is_damaged_is_still_listed(seat, storage):
    storage[begin(seat, 1, 5).info_key] = "junk"
    assert games_in(library_on(storage)) == [[5]]


def test_an_unreadable_game_is_set_aside_as_it_is(seat, storage):
    key = begin(seat, 1, 5).key
    storage[key] = text = storage[key][:-9]
    later = seat_on(storage)
    assert later.resume(visiting=False) is None
    begin(later, 2, 6)
    assert ([item.key for item in later.unreadable], storage[key]) == ([key], text)


def first_release(*moves, retried=False):
    session = Session(RULES, Setup(3))
    session.retried = retried
    for move in moves:
        session.act(move)
    return vars(Save(session).snapshot()) | {"setup": 3}


@pytest.mark.parametrize(("retried", "origin"), [(False, Origin.LINK), (True, Origin.FORK)])
def test_the_first_release_s_two_games_resume_where_they_did(storage, retried, origin):
    storage["balls.save"] = "junk"
    storage["balls.save~2"] = seals.seal("balls.save", 1, first_release(1))
    storage["balls.visit"] = seals.seal("balls.visit", 1, first_release(2, retried=retried))
    seat = seat_on(storage)
    assert seat.resume(visiting=False).session.actions == [1]
    assert (seat.resume(visiting=True).session.actions, seat.origin) == ([2], origin)
    assert [key for key in storage if ".card." not in key and ".game." not in key] == ["balls.save"]


def test_the_first_release_s_game_stays_put_while_storage_is_full(storage):
    storage["balls.save"] = text = seals.seal("balls.save", 1, first_release(1))
    storage.full = True
    seat = seat_on(storage)
    seat.resume(visiting=False)
    play(seat, 2)
    assert storage == {"balls.save": text}
    storage.full = False
    seat.library.store.retry()
    assert seat_on(storage).resume(visiting=False).session.actions == [1, 2]
    assert games_in(library_on(storage)) == [[1, 2]]


def test_an_export_comes_back_whole_and_twice_is_once(seat, storage):
    seat.library.pin(begin(seat, 1, 5), True)
    play(follow(seat), 6)
    win(Stored(seat.library.store, PROGRESS), 1)
    elsewhere = MemoryStorage()
    for _ in range(2):
        read(export_of(seat.library.store)).restore(library_on(elsewhere))
    assert elsewhere == storage


def test_an_import_adds_games_and_merges_progress(seat):
    store = seat.library.store
    begin(seat, 1, 5)
    win(Stored(store, PROGRESS), 1)
    earlier = read(export_of(store))
    play(seat, 6)
    Stored(store, PROGRESS).update(lambda progress: setattr(progress, "wins", [2]))
    assert not earlier.replaces_settings(store)
    earlier.restore(seat.library)
    assert sorted(games_in(seat.library)) == [[5, 6]]
    assert SaveSlot(seat.library, RULES).resume(visiting=False).session.actions == [5, 6]
    assert Stored(store, PROGRESS).value.wins == [1, 2]


@pytest.mark.parametrize(
    ("here", "there", "kept"), [([], [7], [[5, 7]]), ([6], [], [[5, 6]]), ([6], [7], [[5, 6], [5, 7]])]
)
def test_a_game_that_comes_back_from_another_computer_keeps_every_move(seat, here, there, kept):
    begin(seat, 1, 5)
    other = seat_on(MemoryStorage())
    read(export_of(seat.library.store)).restore(other.library)
    other.resume(visiting=False)
    play(seat, *here)
    play(other, *there)
    for _ in range(2):
        read(export_of(other.library.store)).restore(seat.library)
    assert sorted(games_in(seat.library)) == kept


def test_an_import_says_beforehand_that_it_would_replace_settings(seat):
    other = seat_on(MemoryStorage())
    for player, volume in ((seat, 10), (other, 20)):
        Stored(player.library.store, SETTINGS).take_in(Settings(volume))
        begin(player, volume, 1)
        begin(player, volume, 2)
    theirs = read(export_of(other.library.store))
    assert theirs.replaces_settings(seat.library.store)
    assert not theirs.replaces_settings(other.library.store)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (seals.seal("p", 2, Progress([9])), "newer version"),
        (seals.seal("p", 1, {"wins": "many"}), "wrong type"),
        (seals.seal("p", 1, []), "wrong type"),
        (seals.seal("unheard.of", 1, {}), "newer version"),
        ("junk", "cut short"),
    ],
)
def test_what_an_import_cannot_read_is_named_and_destroys_nothing(seat, text, reason):
    win(Stored(seat.library.store, PROGRESS), 1)
    theirs = read(export_of(library_on(MemoryStorage(p=text)).store))
    theirs.restore(seat.library)
    assert (theirs.count, theirs.skipped[0][0]) == (0, "p")
    assert reason in theirs.skipped[0][1]
    assert Stored(seat.library.store, PROGRESS).value.wins == [1]


def test_an_export_cut_short_is_refused(seat):
    begin(seat, 1, 5)
    with pytest.raises(BadData, match="cut short"):
        read(export_of(seat.library.store)[:-3])


def sign_in(storage, pupil):
    seat = seat_on(storage)
    seat.library.pupil = pupil
    return seat


def test_each_pupil_has_their_own_assignment_and_lesson_progress(storage):
    personal = Format("p", Progress)
    for number, pupil in enumerate(["Zoë Lima", "Ben"], 1):
        seat = follow(sign_in(storage, pupil))
        assert seat.session.actions == Stored(seat.library.store, personal.of(pupil)).value.wins == []
        play(seat, number)
        win(Stored(seat.library.store, personal.of(pupil)), number)
    again = follow(sign_in(storage, "lima, zoe"))
    assert again.session.actions == Stored(again.library.store, personal.of("lima, zoe")).value.wins == [1]
    assert (len(again.library.visible()), library_on(storage).visible()) == (1, {})
    assert read(export_of(again.library.store)).count == 4


def test_two_assignments_with_one_set_up_are_told_apart_by_title(storage):
    play(follow(sign_in(storage, "Ana"), ASSIGNED._replace(title="Week 1")), 1)
    assert follow(sign_in(storage, "Ana"), ASSIGNED._replace(title="Week 2")).session.actions == []


def test_an_assignment_begun_without_a_name_goes_to_the_first_pupil_who_gives_one(storage):
    play(follow(seat_on(storage)), 1)
    assert [follow(sign_in(storage, name)).session.actions for name in ("Ana", "Ben")] == [[1], []]
