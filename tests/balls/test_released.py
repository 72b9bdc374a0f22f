"""Released games, missions and opponents stay as they were, whatever is added."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import date
from pathlib import Path
from zlib import crc32

import pytest

from game.balls import daily
from game.balls.bots import opponents
from game.balls.bots.stand_ins import STEADY
from game.balls.bots.turns import advance
from game.balls.content.generals import GENERALS
from game.balls.daily.measure import run
from game.balls.measure import runs
from game.balls.measure.matches import play
from game.balls.rules import RULES
from game.balls.rules.new_game import mission_setup, skirmish_setup
from game.balls.rules.tour import MISSIONS
from game.core import codec, links, saves, setups
from game.core.errors import BadData
from game.core.library import Origin
from game.core.replay import Replay
from game.core.save_slot import FixedSetup, SaveSlot
from game.core.work import finish
from tests.samples import MemoryStorage, library_on
from tests.today.samples import DAYS

ROOT = Path(__file__).parents[2]
GOLDEN = ROOT / "tests" / "golden"


@pytest.mark.parametrize("name", ["skirmish-1", "skirmish-2"])
def test_a_released_save_plays_on_against_today_s_general_and_still_replays(name):
    game = saves.unsealed(RULES, (GOLDEN / "saves" / f"balls-{name}.json").read_text()).session
    orders = len(game.actions)
    for _ in range(200):
        advance(game, opponents(game.state))
    assert len(game.actions) > orders
    finish(Replay(RULES, links.decode(links.encode(game.record()))).verify())


# Release 660c11b printed these checksums. Both set-ups have the classic enemy.
@pytest.mark.parametrize(("number", "checksum"), [(818, 3322039559), (26325000001110, 2657885685)])
def test_a_released_set_up_number_starts_the_same_game(number, checksum):
    assert RULES.checksum(play(RULES.numbered_setup(number), [], 300).state, 1) == checksum


def test_a_released_mission_link_is_today_s_mission():
    assert setups.unpack(RULES, '[2,{"mode":"mission","mission":"alps","mended":true}]') == mission_setup(
        "alps"
    )


def test_a_released_set_up_link_finds_the_game_that_was_begun_from_it():
    released = '[2,{"mode":"skirmish","balls":12,"rivals":1,"mended":true}]'
    fixed, library = FixedSetup(setups.unpack(RULES, released), Origin.LINK), library_on(MemoryStorage())
    slot = SaveSlot(library, RULES)
    assert slot.accept(fixed) is None
    slot.begin(game := play(fixed.setup, STEADY.bots, 50))
    slot.save(None)
    [(save_id, info)] = library.infos().items()
    library.put_info(save_id, replace(info, setup=crc32(released.encode())))
    assert SaveSlot(library, RULES).accept(fixed).session.actions == game.actions


def test_released_missions_keep_their_maps_stars_and_opponent():
    for name, then in json.loads((GOLDEN / "balls" / "missions-1.json").read_text()).items():
        mission = MISSIONS[name]
        assert {"map": codec.checksum(mission.map), "stars": [*map(list, mission.stars)]} == then, name
        assert mission_setup(name).opponent_version == 1


def test_a_new_version_of_the_general_plays_only_where_no_version_is_named(monkeypatch):
    def orders():
        newest = skirmish_setup(12, seed=2)
        return [play(one, STEADY.bots, 600).actions for one in (newest, replace(newest, opponent_version=1))]

    newest, named = orders()
    monkeypatch.setitem(GENERALS, max(GENERALS) + 1, GENERALS[1]._replace(horizon=GENERALS[1].horizon + 10))
    newest_after, named_after = orders()
    assert newest_after != newest and named_after == named
    assert runs.proves_all("world", runs.load_runs()["world"])


def test_released_pars_hold_after_a_new_version_of_the_general(monkeypatch):
    challenges = [DAYS.on(date(2026, 11, day))[0] for day in range(1, 5)]

    def pars_hold():
        return [run(daily.plan_of(one)).state.tick == one.par for one in challenges]

    changed = GENERALS[1]._replace(horizon=GENERALS[1].horizon + 10)
    monkeypatch.setitem(GENERALS, max(GENERALS) + 1, changed)
    assert all(pars_hold())
    monkeypatch.setitem(GENERALS, 1, changed)  # The same change, made to the released version.
    assert not all(pars_hold())


@pytest.mark.parametrize("schema", [1, 2])
@pytest.mark.parametrize("snapshot", [None, [], {}, {"state": 3}, {"state": {"setup": []}}])
def test_a_damaged_released_save_is_refused(snapshot, schema):
    with pytest.raises(BadData):
        saves.restore(RULES, snapshot, schema)


APPENDED = {
    "content/levels.py": (
        "hard_interval=62,\n    ),\n",
        '    LevelRecord("10,50 90,50", "0-1", "P9 R9", 20, 30),\n',
    ),
    "rules/nations.py": ("    NONE = 8\n", "    ITALY = 9\n"),
    "rules/setup.py": ("    HARD = 2\n", "    BRUTAL = 3\n"),
}
READ_LINKS = """
import json, sys
from game.balls.rules import RULES
from game.balls.rules.levels import LEVELS
from game.balls.rules.nations import PlayerNation
from game.balls.rules.setup import Difficulty
from game.core import links, replay, routes, session, setups, work

read = []
for text in json.load(sys.stdin):
    link = links.decode(routes.read(text).token)
    read.append(setups.pack(setups.unpack(RULES, link.setup)))
    if isinstance(link, session.Record):
        work.finish(replay.Replay(RULES, link).verify())
print(json.dumps([len(LEVELS) + len(PlayerNation) + len(Difficulty), read]))
"""


def test_appending_a_level_a_nation_and_a_difficulty_changes_no_golden_link(tmp_path):
    shutil.copytree(ROOT / "game", tmp_path / "game", ignore=shutil.ignore_patterns("world", "territory"))
    for name, (last, more) in APPENDED.items():
        source = tmp_path / "game" / "balls" / name
        source.write_text(source.read_text().replace(last, last + more))
    samples = [
        sample for path in GOLDEN.glob("links-*.json") for sample in json.loads(path.read_text()).values()
    ]
    texts = [sample["link"] for sample in samples if "#/balls/" in sample["link"]]

    def read_in(folder):
        command = [sys.executable, "-c", READ_LINKS]
        return json.loads(subprocess.check_output(command, cwd=folder, input=json.dumps(texts), text=True))

    (choices, before), (more_choices, after) = read_in(ROOT), read_in(tmp_path)
    assert more_choices == choices + 3
    assert len(before) >= 2 and after == before
