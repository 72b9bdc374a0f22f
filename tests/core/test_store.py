"""Settings and progress: unreadable values, two tabs, and storage that refuses."""

from dataclasses import dataclass, field

import pytest

from game.core import seals
from game.core.store import Store, Trouble
from game.core.stored import Format, Stored
from tests.samples import MemoryStorage


@dataclass
class Progress:
    wins: list[int] = field(default_factory=list)


def add_wins(mine, theirs):
    mine.wins = sorted({*mine.wins, *theirs.wins})


PROGRESS = Format("p", Progress, merge=add_wins)


def tab(storage):
    return Stored(Store(storage), PROGRESS)


def win(stored, number):
    stored.update(lambda progress: progress.wins.append(number))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (seals.seal("p", 1, Progress([1, 2]))[:-5], "cut short"),
        (seals.seal("p", 1, Progress([1, 2])).replace("[1,2]", "[1,3]"), "has been changed"),
        (seals.seal("p", 2, Progress()), "newer version"),
        (seals.seal("p", 1, {"wins": "all"}), "wrong type"),
        ('{"format":"three-fronts","version":2,"anything":0}', "newer version"),
        (seals.seal("other", 1, Progress()), "different kind"),
        ("", "cut short"),
        ("null", "not Three Fronts"),
    ],
)
def test_what_cannot_be_read_is_named_and_kept_while_saving_goes_on(text, reason):
    storage = MemoryStorage(p=text)
    first = tab(storage)
    assert reason in first.unreadable[0].reason
    win(first, 9)
    assert (tab(storage).value.wins, storage["p"]) == ([9], text)
    del storage["p"]
    assert tab(storage).value.wins == [9]


def test_progress_from_two_tabs_adds_up():
    storage = MemoryStorage()
    one, two = tab(storage), tab(storage)
    win(one, 1)
    win(two, 2)
    assert tab(storage).value.wins == [1, 2]


def test_migrations_run_in_order_and_a_failing_one_loses_nothing():
    form = Format("p", Progress, 3, {1: lambda win: [win + 0], 2: lambda wins: {"wins": wins}})
    assert Stored(Store(MemoryStorage(p=seals.seal("p", 1, 4))), form).value.wins == [4]
    assert len(Stored(Store(MemoryStorage(p=seals.seal("p", 1, "four"))), form).unreadable) == 1


def test_a_refused_value_is_tried_again_and_trouble_ends_with_it():
    storage, said = MemoryStorage(), []
    store = Store(storage)
    store.on_trouble = said.append
    storage.full = True
    win(Stored(store, PROGRESS), 1)
    assert (Stored(store, PROGRESS).value.wins, storage) == ([1], {})
    storage.full = False
    store.retry()
    assert (tab(storage).value.wins, said) == ([1], [Trouble.FULL, None])


def test_a_refused_value_joins_what_another_tab_wrote_meanwhile():
    storage = MemoryStorage()
    store = Store(storage)
    storage.full = True
    win(Stored(store, PROGRESS), 1)
    storage.full = False
    win(tab(storage), 2)
    store.retry()
    assert tab(storage).value.wins == [2, 1]
