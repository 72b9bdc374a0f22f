"""My bots lose nothing: not to another tab, a name in use, an import or a file's form."""

from pathlib import Path

import pytest

from game.core import backup
from game.core.errors import BadData
from game.core.store import Store
from game.core.stored import Stored
from game.core.work import finish
from game.lab import saving
from game.lab.progress import BOTS, STEPS_DONE, Bot
from game.lab.reports import SOURCE_CHARACTERS
from game.lab.saving import OpenBot
from game.lab.steps import STEPS
from game.lab.words.steps import starter
from tests.samples import MemoryStorage, all_formats, all_rules, library_on
from tests.slow_storage import SlowStorage

GOLDEN = Path(__file__).parents[1] / "golden/lab-export-1.json"


def tab(storage, pupil=""):
    store = Store(storage)
    stored = Stored(store, BOTS.of(pupil))
    store.on_change.append(lambda _: stored.reload())
    return OpenBot(stored)


def kept(storage):
    return {bot.name: bot.code for bot in tab(storage).kept.bots}


def take_in(storage, text):
    read = finish(backup.read(text, all_rules(), all_formats()))
    assert read.skipped == []
    read.restore(library_on(storage))


def test_the_starter_is_stored_once_it_is_changed_and_then_comes_back():
    storage = MemoryStorage()
    first = tab(storage)
    assert not first.change("My bot", starter()) and kept(storage) == {}
    assert not first.change("  Zoë’s   bot ", "one")
    assert not first.change("", "two")
    assert tab(storage).bot == Bot("Zoë’s bot", "two")
    assert kept(storage) == {"Zoë’s bot": "two"}


def test_two_tabs_that_edit_one_bot_keep_both_versions():
    storage = MemoryStorage()
    tab(storage).change("Ada", "start")
    left, right = tab(storage), tab(storage)
    assert not left.change("Ada", "left")
    assert not right.change("Ada", "start")
    assert right.change("Ada", "right")
    assert not left.change("Ada", "left again") and not right.change("Ada 2", "right again")
    assert kept(storage) == {"Ada": "left again", "Ada 2": "right again"}


def test_a_tab_with_no_changes_follows_an_edit_a_new_name_and_a_deletion():
    storage = MemoryStorage()
    here = tab(storage)
    here.add(Bot("Ben", "b"))
    here.add(Bot("Ada", "a"))
    there = tab(storage)
    for name, code in (("Ada", "better"), ("Eve", "better"), ("Zoë", "best")):
        there.change(name, code)
        assert (here.follow(), here.bot) == (False, Bot(name, code))
    there.add(Bot("New", "n"))
    assert (here.follow(), here.bot.name) == (False, "Zoë")
    there.delete(here.bot)
    assert (here.follow(), here.bot.name) == (True, "New")
    here.keep()
    assert kept(storage) == {"Ben": "b", "New": "n"}


def test_saves_that_another_tab_overtakes_make_one_copy():
    storage = SlowStorage()
    tab(storage).change("Ada", "start")
    left, right = tab(storage), tab(storage)
    with storage.held():
        left.change("Ada", "left")
        for code in ("r", "ri", "right"):
            right.change("Ada", code)
    assert (right.bot, kept(storage)) == (Bot("Ada 2", "right"), {"Ada": "left", "Ada 2": "right"})
    assert not left.is_outdated and not right.is_outdated


def test_each_person_has_their_own_bots():
    storage = MemoryStorage()
    tab(storage, "Ada").change("Hers", "a")
    assert (tab(storage, "ada").bot.name, tab(storage, "Ben").kept.bots, kept(storage)) == ("Hers", [], {})


def test_a_name_in_use_replaces_nothing():
    storage = MemoryStorage()
    here = tab(storage)
    here.add(Bot("Ada", "a"))
    here.add(Bot("Ben", "b"))
    assert here.change("Ada", "b")
    here.add(here.bot)
    assert kept(storage) == {"Ada": "a", "Ada 2": "b", "Ada 2 2": "b"}


def test_deleting_spares_what_another_tab_has_written_since_and_opens_the_next_bot():
    storage = MemoryStorage()
    here = tab(storage)
    here.add(Bot("Ada", "a"))
    here.add(Bot("Ben", "b"))
    tab(storage).change("Ben", "better")
    here.delete(Bot("Ben", "b"))
    assert here.bot == Bot("Ben", "better")
    here.delete(here.bot)
    assert (here.bot, kept(storage)) == (Bot("Ada", "a"), {"Ada": "a"})
    here.delete(here.bot)
    assert (here.bot.code, kept(storage)) == (starter(), {})


def test_a_released_export_adds_its_bots_and_steps_once():
    storage = MemoryStorage()
    tab(storage).change("My bot", "mine")
    Stored(Store(storage), STEPS_DONE).update(lambda steps: steps.add("loop"))
    for _ in range(2):
        take_in(storage, GOLDEN.read_text("utf-8"))
    assert kept(storage) == {
        "My bot": "mine",
        "My bot 2": "def turn(view):\n    view.blitzkrieg()\n",
        "Zoë’s 将軍": 'def turn(view):\n\tprint("¡hola!")\n',
    }
    assert Stored(Store(storage), BOTS).value.open == "My bot"
    assert {*Stored(Store(storage), STEPS_DONE).value.done} == {step.id for step in STEPS[:3]}


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("name", ["rush.py", "rush.PY", "rush.py.txt"])
def test_a_file_gives_the_same_bot_however_it_was_saved(name, end):
    assert saving.read_file(name, f"a = 1{end}b = 2{end}".encode()) == Bot("rush", "a = 1\nb = 2\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"PK\x03\x04\0", "not plain text"),
        (b"caf\xe9", "UTF-8"),
        ("a".encode("utf-16"), "UTF-8"),
        (b"# coding: rot13", "UTF-8"),
        (b"#" * (SOURCE_CHARACTERS + 1), "100,000"),
    ],
    ids=["binary", "latin-1", "utf-16", "no-text-codec", "long"],
)
def test_a_file_that_is_no_bot_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadData, match=cause):
        saving.read_file("bot.py", text)


def test_any_name_makes_a_file_name():
    assert [saving.file_name(Bot(name, "")) for name in ("a/b: c?", "..")] == ["a_b_ c_.py", "bot.py"]
