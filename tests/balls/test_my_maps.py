"""Nothing made in the editor is lost, except by Delete."""

from dataclasses import replace
from pathlib import Path

import pytest

from game.balls.editor.saving import BLANK, LAST_EDITORS, OpenMap
from game.balls.map_links import read_map
from game.balls.progress import FORMATS
from game.balls.progress.maps import MAPS
from game.balls.rules import RULES
from game.balls.rules.levels import LEVELS
from game.balls.rules.maps import GoalKind, Map, MapBall
from game.core import backup, links, seals
from game.core.errors import BadData
from game.core.store import Store
from game.core.stored import Stored
from game.core.work import finish
from tests.samples import MemoryStorage, export_of, library_on
from tests.slow_storage import SlowStorage

GOLDEN = Path(__file__).parents[1] / "golden/balls/maps-1.json"
START = LEVELS[1].map


@pytest.fixture
def storage():
    return MemoryStorage()


def new_tab(storage):
    LAST_EDITORS.clear()
    store = Store(storage)
    stored = Stored(store, MAPS)
    store.on_change.append(lambda _: stored.reload())
    return OpenMap(stored)


def rename(tab, name):
    tab.editor.change(replace(tab.editor.map, name=name))
    tab.save_changes()


def names(storage):
    return [read_map(entry.token).name for entry in new_tab(storage).stored.value.saved]


def test_a_map_is_saved_from_its_first_change_and_each_change_replaces_it(storage):
    tab = new_tab(storage)
    assert tab.editor.map == BLANK
    tab.start_from(START)
    tab.save_changes()
    assert (names(storage), new_tab(storage).editor.map) == ([], START)
    rename(tab, "A")
    rename(tab, "B")
    tab.start_from(START)
    rename(tab, "C")
    rename(new_tab(storage), "D")
    assert names(storage) == ["D", "B"]


def test_a_map_that_passes_through_another_s_state_does_not_replace_it(storage):
    tab = new_tab(storage)
    for steps in (["A"], ["A", "AB"]):
        tab.start_from(START)
        for name in steps:
            rename(tab, name)
    assert names(storage) == ["AB", "A"]


def test_two_tabs_on_one_map_keep_both_versions(storage):
    one = new_tab(storage)
    rename(one, "A")
    other = new_tab(storage)
    rename(one, "B")
    rename(other, "C")
    assert (names(storage), one.was_split, other.was_split) == (["C", "B"], False, True)


def test_saves_that_another_tab_overtakes_make_one_copy():
    storage = SlowStorage()
    one = new_tab(storage)
    rename(one, "A")
    other = new_tab(storage)
    with storage.held():
        rename(one, "B")
        for name in ("C", "CD", "CDE"):
            rename(other, name)
    assert (names(storage), one.follow(), other.follow(), other.was_split) == (["CDE", "B"], None, None, True)
    assert (one.editor.map.name, other.editor.map.name) == ("B", "CDE")


def test_a_tab_follows_an_edit_and_a_deletion_also_of_a_released_map(storage):
    storage[MAPS.name] = GOLDEN.read_text("utf-8")
    here, there = new_tab(storage), new_tab(storage)
    for tab in (here, there):
        LAST_EDITORS.clear()
        tab.load(tab.stored.value.saved[0].token)
    rename(there, "A")
    rename(there, "B")
    assert (here.follow(), here.editor.map.name) == (None, "B")
    rename(here, "C")
    assert (there.follow(), there.editor.map.name, names(storage)) == (None, "C", ["C"])
    there.delete(there.token)
    assert here.follow().name == "C"
    for tab in (here, there, new_tab(storage)):
        tab.save_changes()
        assert (tab.editor.map, names(storage)) == (BLANK, [])


@pytest.mark.parametrize(("name", "second"), [("Copy", "Copy 2"), ("x" * 45, "x" * 38 + " 2")])
def test_each_duplicate_is_a_new_map(storage, name, second):
    tab = new_tab(storage)
    for _ in range(2):
        tab.duplicate(START, name)
    assert names(storage) == [second, name[:40]]


def test_undo_outlives_the_screen_for_the_same_person_only(storage):
    def screen(pupil):
        opened = OpenMap(Stored(Store(storage), MAPS.of(pupil)))
        opened.load("")
        return opened

    ada = screen("Ada")
    rename(ada, "Secret")
    rename(ada, "")
    assert not screen("Ben").editor.history.past
    assert screen("Ada").editor.history.past[-1].name == "Secret"


def test_an_import_adds_its_maps_once(storage):
    elsewhere = MemoryStorage()
    rename(new_tab(elsewhere), "Theirs")
    rename(new_tab(storage), "Mine")
    for _ in range(2):
        formats = {form.name: form for form in FORMATS}
        finish(backup.read(export_of(Store(elsewhere)), {"balls": RULES}, formats)).restore(
            library_on(storage)
        )
    assert (sorted(names(storage)), new_tab(storage).editor.map.name) == (["Mine", "Theirs"], "Mine")


def test_a_link_past_a_limit_is_refused_and_the_open_map_stays(storage):
    tab = new_tab(storage)
    rename(tab, "Mine")
    with pytest.raises(BadData, match="at most 60 regions"):
        tab.load(links.pack(Map((MapBall(0, 0),) * 61)))
    assert tab.editor.map.name == new_tab(storage).editor.map.name == "Mine"


def test_released_maps_and_their_links_still_open():
    maps = MAPS.read(seals.unseal(GOLDEN.read_text("utf-8"), MAPS.name))
    map = read_map(maps.saved[0].token)
    assert (map.name, map.lanes, map.goal.kind) == ("Två öar", ((0, 5),), GoalKind.CAPITAL)
    assert (map.balls, map.roads) == (START.balls, START.roads)
