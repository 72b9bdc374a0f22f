"""The first release's games go on as they would have, whatever is added."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.balls.bots import opponents
from game.balls.bots.seats import advance
from game.balls.measure.matches import play
from game.balls.rules import RULES
from game.core import saves
from game.core.errors import BadData

ROOT = Path(__file__).parents[2]
GOLDEN = ROOT / "tests" / "golden"


# The checksums in the next two tests were printed by release 660c11b.
@pytest.mark.parametrize(("name", "checksum"), [("skirmish", 3259356458), ("level-4", 2743971046)])
def test_a_released_save_plays_on_against_the_opponent_that_it_had(name, checksum):
    game = saves.unsealed(RULES, (GOLDEN / "saves" / f"balls-{name}-1.json").read_text()).session
    for _ in range(200):
        advance(game, opponents(game.state))
    assert game.checksum() == checksum


@pytest.mark.parametrize(
    ("number", "checksum"),
    [(797, 3301032479), (818, 3322039559), (18090000000995, 464406333), (26325000001110, 2657885685)],
)
def test_a_released_set_up_meets_the_opponent_that_it_named(number, checksum):
    assert RULES.checksum(play(RULES.numbered_setup(number), [], 300).state, 1) == checksum


@pytest.mark.parametrize("snapshot", [None, [], {}, {"state": 3}, {"state": {"setup": []}}])
def test_a_damaged_released_save_is_refused(snapshot):
    with pytest.raises(BadData):
        saves.restore(RULES, snapshot, 1)


APPENDED = {
    "content/levels.py": (
        "hard_interval=62,\n    ),\n",
        '    LevelPlan("10,50 90,50", "0-1", "P9 R9", 20, 30),\n',
    ),
    "rules/nations.py": ("    NONE = 8\n", "    ITALY = 9\n"),
    "rules/setup.py": ("    HARD = 2\n", "    BRUTAL = 3\n"),
}
READ_LINKS = """
import json, sys
from game.balls.rules import RULES
from game.balls.rules.levels import LEVELS
from game.balls.rules.nations import Nation
from game.balls.rules.setup import Difficulty
from game.core import links, replay, routes, session, setups, work

read = []
for text in json.load(sys.stdin):
    link = links.decode(routes.read(text).token)
    read.append(setups.pack(setups.unpack(RULES, link.setup)))
    if isinstance(link, session.Record):
        work.finish(replay.Replay(RULES, link).verify())
print(json.dumps([len(LEVELS) + len(Nation) + len(Difficulty), read]))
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
