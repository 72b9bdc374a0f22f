"""What released versions wrote must open in this one. Add samples here; never change or remove one."""

import json
from pathlib import Path

import pytest

from game import GAMES
from game.core import backup, links, saves, store
from game.core.replay import Replay
from game.core.work import finish
from tests.samples import MemoryShelf, rules_of

GOLDEN = Path(__file__).parent / "golden"
LINKS = json.loads((GOLDEN / "links-1.json").read_text("utf-8"))
SAVES = sorted((GOLDEN / "saves").glob("*.json"))


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_released_save_opens_whole(path):
    sealed = store.unseal(path.read_text())
    rules = rules_of(sealed.name.partition(".")[0])
    save = saves.save_slot(MemoryShelf({sealed.name: path.read_text()}), rules).load()
    migrated = store.migrate(sealed.data, sealed.schema, rules.schema, rules.migrations)
    assert holds(store.unseal(store.seal("", 0, save.snapshot())).data, migrated)


def holds(now, then):
    """Whether all that was stored is still there. A later release may add fields."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("name", LINKS)
def test_a_released_link_reads_and_under_its_own_rules_replays(name):
    sample = LINKS[name]
    link = next(links.find(sample["link"])).read()
    rules = rules_of(link.game)
    assert rules.describe(rules.unpack_setup(link.setup)) == sample["setup"]
    if "checksum" in sample:
        assert (link.checksum, link.summary) == (sample["checksum"], sample["summary"])
        if link.version == rules.version:
            finish(Replay(rules, link).verify())


@pytest.mark.parametrize("game", GAMES)
def test_today_s_formats_have_samples(game):
    rules = rules_of(game)
    assert (f"{game}.save", rules.schema) in {
        (s.name, s.schema) for s in (store.unseal(p.read_text()) for p in SAVES)
    }
    read = [next(links.find(sample["link"])).read() for sample in LINKS.values() if "checksum" in sample]
    assert (game, rules.version) in {(link.game, link.version) for link in read}


def test_a_released_export_imports():
    shelf = MemoryShelf()
    read = backup.read(
        (GOLDEN / "export-1.json").read_text(), lambda name: store.Slot(shelf, name, 1, lambda data, _: data)
    )
    assert (sorted(read.items), read.skipped) == (["class.assignment", "territory.save"], [])
