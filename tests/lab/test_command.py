"""`python3 -m game balls match`."""

import json
import sys
from dataclasses import replace

import pytest

from game.__main__ import main
from game.balls.rules import RULES
from game.balls.rules.levels import LEVELS
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import map_setup
from game.balls.rules.setup import Difficulty
from game.core import links, routes
from game.lab.commands import inputs, processes
from game.lab.matches import BotMatch, tally
from game.lab.runner import play
from game.lab.solutions import solution
from tests.lab.bots import EXAMPLE, bot

MAP = LEVELS[1].map
SITE = "https://example.org/fronts/"


@pytest.fixture
def match(tmp_path, monkeypatch, capfd):
    def run(source, *flags):
        (tmp_path / "bot.py").write_bytes(source if isinstance(source, bytes) else source.encode())
        try:
            status = main(["balls", "match", "bot.py", *flags])
        except SystemExit as refused:
            status = refused.code
        return status, *capfd.readouterr()

    monkeypatch.chdir(tmp_path)
    return run


def test_it_plays_the_pages_matches_and_prints_only_json(match):
    source = solution(8) + "    print('hello')\n    view.send(None, None)\n"
    flags = "--against normal --balls 8 --nation USA --games 6 --seed 3 --json"
    status, out, err = match(source.replace("\n", "\r\n").encode("utf-8-sig"), *flags.split())
    expected = BotMatch(source, Difficulty.NORMAL, balls=8, nation=PlayerNation.USA, seed=3, games=6)
    assert (status, out) == (0, json.dumps(tally(map(play, expected.requests()))) + "\n")
    assert "Game 6 of 6, seed 8: " in err and "hello" in err
    assert err.count("The source must be a region") == 1


def test_a_link_replays_a_game_against_another_bot_on_a_map(match, tmp_path):
    (tmp_path / "other.py").write_text(EXAMPLE)
    link = SITE + links.fragment(links.invitation(RULES, map_setup(MAP)))
    _, out, _ = match(
        solution(8), "--against", "other.py", "--map", link, "--games=1", "--link", "--site", SITE
    )
    battle = play(BotMatch(solution(8), rival=EXAMPLE, map=MAP).request(1))
    assert out.splitlines()[0] == f"Seed 1, {battle.outcome}: {SITE}#/balls/replay/{battle.replay}"


def test_a_map_may_be_the_editors_address_or_a_file_with_a_link(tmp_path):
    address = SITE + routes.Route("balls", place="editor", rest=links.pack(MAP)).fragment
    (tmp_path / "map.txt").write_text(f"\ufeff{address}\r\n", encoding="utf-8")
    assert inputs.linked_map(address) == inputs.linked_map(str(tmp_path / "map.txt")) == MAP


@pytest.mark.parametrize(
    ("source", "flags", "said"),
    [
        (EXAMPLE.encode("utf-16"), [], "bot.py was not opened. It is not plain text in UTF-8"),
        pytest.param("#" * 400_001, [], "100,000 characters long at most", id="long"),
        (EXAMPLE, ["--against", "herd"], "is not easy, normal, hard"),
        (EXAMPLE, ["--against", "."], "cannot read ."),
        (EXAMPLE, ["--balls", "9"], "must be even"),
        (EXAMPLE, ["--games", "0"], "from 1 to"),
        (EXAMPLE, ["--seed", "999999999"], "must not pass"),
        (EXAMPLE, ["--map", "mine"], "no such file"),
        (EXAMPLE, ["--map", "#/balls"], "holds no map"),
        (EXAMPLE, ["--map", f"#/balls/editor/{links.pack(MAP)[:-9]}"], "cannot be read"),
        (EXAMPLE, ["--map", f"#/balls/editor/{links.pack(replace(MAP, roads=()))}"], "cut off"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_is_refused_with_its_cause(match, source, flags, said):
    status, out, err = match(source, *flags)
    assert (status, out) == (2, "") and said in err


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("1 / 0", 'File "bot.py", line 2, in turn\n    1 / 0\nZeroDivisionError'),
        ("sum(range(10**12))", "line 2. One turn took more than 5 seconds."),
        ("import os\nos._exit(0)", "crashed Python"),
        pytest.param(
            "bytearray(2 << 30)",
            "line 2. It ran out of memory",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit."),
        ),
    ],
)
def test_a_failure_ends_the_match(match, monkeypatch, body, said):
    monkeypatch.setattr(processes, "TURN_SECONDS", 1 if "sum" in body else 60)
    status, out, err = match(bot(body), "--json")
    assert (status, out) == (1, "") and "Game 1 of 20, seed 1: stopped at 0:01" in err and said in err
