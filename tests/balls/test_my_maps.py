"""Nothing made in the editor is lost, except by Delete."""

from dataclasses import replace
from pathlib import Path

import pytest

from game.balls.editor.saving import BLANK, OpenMap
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
from tests.samples import MemoryStorage, library_on

GOLDEN = Path(__file__).parents[1] / "golden/balls/maps-1.json"
START = LEVELS[1].map


@pytest.fixture
def storage():
    return MemoryStorage()


def new_tab(storage):
    OpenMap.last_editor = None
    return OpenMap(Stored(Store(storage), MAPS))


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
    assert names(storage) == ["C", "B"]


def test_an_import_adds_its_maps_once(storage):
    elsewhere = MemoryStorage()
    rename(new_tab(elsewhere), "Theirs")
    rename(new_tab(storage), "Mine")
    for _ in range(2):
        formats = {form.name: form for form in FORMATS}
        finish(backup.read(backup.export(Store(elsewhere)), {"balls": RULES}, formats)).restore(
            library_on(storage)
        )
    assert (sorted(names(storage)), new_tab(storage).editor.map.name) == (["Mine", "Theirs"], "Mine")


def test_a_link_past_a_limit_is_refused_and_the_open_map_stays(storage):
    tab = new_tab(storage)
    rename(tab, "Mine")
    with pytest.raises(BadData, match="at most 60 balls"):
        tab.load(links.pack(Map((MapBall(0, 0),) * 61)))
    assert tab.editor.map.name == new_tab(storage).editor.map.name == "Mine"


def test_released_maps_and_their_links_still_open():
    maps = MAPS.read(seals.unseal(GOLDEN.read_text("utf-8"), MAPS.name))
    map = read_map(maps.saved[0].token)
    assert (map.name, map.lanes, map.goal.kind) == ("Två öar", ((0, 5),), GoalKind.CAPITAL)
    assert (map.balls, map.roads) == (START.balls, START.roads)
