from dataclasses import dataclass, field

import pytest

from game.core import backup, store
from game.core.errors import BadData
from game.core.store import Conflict, Kept, Slot
from tests.samples import MemoryShelf


def slot(shelf, name="game.save"):
    opened = Slot(shelf, name, 1, lambda data, schema: store.migrate(data, schema, 1, {}))
    opened.load()
    return opened


@dataclass
class Progress:
    wins: list[int] = field(default_factory=list)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (store.seal("game.save", 1, [1, 2])[:-5], "cut short"),
        (store.seal("game.save", 1, [1, 2]).replace("[1,2]", "[1,3]"), "checksum"),
        (store.seal("game.save", 2, [1, 2]), "newer version"),
        ('{"format":"three-fronts","version":2,"anything":0}', "newer version"),
        (store.seal("other.save", 1, [1]), "something else"),
        ("", "cut short"),
        ("null", "not Three Fronts"),
    ],
)
def test_what_cannot_be_read_is_named_and_kept_while_saving_goes_on(text, reason):
    shelf = MemoryShelf({"game.save": text})
    first = slot(shelf)
    assert reason in first.unreadable[0].reason
    first.write([9])
    assert slot(shelf).load() == [9]
    first.write(None)
    assert shelf == {"game.save": text}


def test_a_save_beside_a_deleted_one_is_still_found():
    shelf = MemoryShelf({"game.save": "junk"})
    slot(shelf).write([9])
    del shelf["game.save"]
    assert slot(shelf).load() == [9]


@pytest.mark.parametrize("change", [[2], None])
def test_the_second_tab_to_write_is_stopped(change):
    shelf = MemoryShelf()
    one, two = slot(shelf), slot(shelf)
    one.write([1])
    with pytest.raises(Conflict):
        two.write(change)
    assert slot(shelf).load() == [1]


def test_progress_from_two_tabs_adds_up():
    shelf = MemoryShelf()
    one, two = Kept(shelf, "p", Progress), Kept(shelf, "p", Progress)
    one.update(lambda progress: progress.wins.append(1))
    two.update(lambda progress: progress.wins.append(2))
    assert Kept(shelf, "p", Progress).value.wins == [1, 2]


def test_migrations_run_in_order():
    shelf = MemoryShelf({"p": store.seal("p", 1, 4)})
    migrations = {1: lambda win: [win], 2: lambda wins: {"wins": wins}}
    assert Kept(shelf, "p", Progress, 3, migrations).value.wins == [4]


def test_an_export_imports_whole_and_names_what_is_damaged():
    old = MemoryShelf({"a": store.seal("a", 1, [1]), "b": "junk", "b~2": store.seal("b", 1, [2])})
    new = MemoryShelf({"a": "mine, damaged"})
    read = backup.read(backup.export(old), lambda name: slot(new, name))
    backup.restore(read, lambda name: slot(new, name))
    assert (slot(new, "a").load(), slot(new, "b").load()) == ([1], [2])
    assert new["a"] == "mine, damaged"
    assert [reason[:2] for reason in read.skipped] == ["b:"]


def test_an_export_cut_short_is_refused():
    with pytest.raises(BadData, match="cut short"):
        backup.read(backup.export(MemoryShelf(a="1"))[:-3], lambda name: slot(MemoryShelf(), name))
