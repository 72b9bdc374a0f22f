"""What closed pages and older releases leave in localStorage."""

import json

from game.core import progress_summary
from game.core.library import SaveId
from game.core.store import Store
from game.core.stored import Stored
from tests.core.counting import begin, games_in, play, seat_on
from tests.core.tabs import Browser
from tests.core.test_store import PROGRESS, win
from tests.samples import MemoryStorage, library_on
from tests.test_golden import GOLDEN


def golden(name):
    return json.loads((GOLDEN / name).read_text("utf-8"))


def test_the_sample_of_unsaved_writes_is_finished():
    browser, sample = Browser(), golden("unsaved-1.json")
    browser.disk.update(sample["database"])
    browser.local.update(sample["localStorage"])
    browser.open()
    library = library_on(browser.disk)
    assert (games_in(library), [info.pupil for info in library.infos().values()]) == ([[5, 6]], ["Zoë"])
    assert (Stored(library.store, PROGRESS).value.wins, browser.local) == ([2], {})


def test_the_sample_of_a_summary_is_read_until_its_progress_changes():
    storage = MemoryStorage(golden("summary-1.json"))
    assert progress_summary.read(Store(storage), "balls", "") == {"levels": 1, "tour": 0}
    del storage["balls.progress"]
    assert progress_summary.read(Store(storage), "balls", "") is None


def test_a_game_that_an_old_tab_plays_on_differently_makes_one_copy():
    browser, old = Browser(), seat_on(MemoryStorage())
    begin(old, 1, 5)
    browser.disk.update({key: old.library.store.get(key) for key in old.save_id.keys})
    new = seat_on(browser.disk)
    new.resume(visiting=False)
    play(new, 900)
    for move in (6, 7, 8):
        play(old, move)
        browser.local.update({key: old.library.store.get(key) for key in old.save_id.keys})
        browser.open()
    assert sorted(games_in(library_on(browser.disk))) == [[5, 6, 7, 8], [5, 900]]


def test_a_game_that_was_deleted_unread_as_the_page_closed_stays_deleted():
    browser = Browser()
    save_id = begin(seat_on(browser.disk), 1, 5)
    tab = browser.open()
    tab.library.delete(save_id)
    tab.close()
    browser.open()
    assert not any(map(SaveId.of_part, browser.disk))


def test_a_change_that_another_tab_finished_is_not_made_twice():
    browser = Browser()
    hidden = browser.open()
    browser.tabs.remove(hidden)  # It is frozen before its write has begun.
    win(Stored(hidden.store, PROGRESS), 1)
    hidden.incoming.leave_unsaved()
    other = browser.open()
    win(Stored(hidden.store, PROGRESS), 2)
    hidden.changed({PROGRESS.name: True})
    hidden.requests.popleft()()
    hidden.answers.popleft()()
    win(Stored(other.store, PROGRESS), 3)
    other.run()
    hidden.run()
    assert Stored(Store(browser.disk), PROGRESS).value.wins == [1, 3, 2]
