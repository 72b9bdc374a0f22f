"""A tournament's table, knockout, stored results and command."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from game.__main__ import main
from game.core import seals
from game.core.errors import BadData
from game.core.store import Store
from game.core.stored import Stored
from game.core.text import isolated
from game.lab import command_lines
from game.lab.hand_ins import HandIn, LabAssignment
from game.lab.matches import BotMatch
from game.lab.progress import RESULTS, TOURNAMENTS, Bot, Entrant, Tournament
from game.lab.runner import play
from game.lab.solutions import solution
from game.lab.tournament import entries, results, words
from game.lab.tournament.knockout import bracket
from game.lab.tournament.league import League
from game.lab.tournament.results import FixtureResult, result_of
from tests.lab.bots import bot
from tests.lab.samples import CHEAT, PATCHER, VICTIM
from tests.samples import MemoryStorage
from tools.site import ROOT

GOLDEN = Path(__file__).parents[1] / "golden/lab"


def league_of(bots, games=2, rungs=()):
    entrants = [Entrant(f"{number:02}", "") for number in range(bots)] + [*map(entries.rival, rungs)]
    return League(Tournament("id", entrants=entrants, games=games), {})


def by_name(league, fixture):
    """The bot whose name comes first wins."""
    return FixtureResult(
        2 * (league.entrants[fixture.first].name < league.entrants[fixture.second].name), 1, 0
    )


def test_every_pair_plays_both_seats_of_the_same_seeds_and_the_table_adds_up():
    assert len(league_of(28).fixtures) == 756
    league, random = league_of(7, games=4), Random(1)
    assert {(b, a, seed) for a, b, seed in league.fixtures} == {*league.fixtures}
    assert len({*league.fixtures}) == 7 * 6 * 2
    while fixture := league.next_fixture():
        league.record(fixture, FixtureResult(random.randrange(3), 1, 0))
    table = league.table()
    assert {row.won + row.drawn + row.lost for row in table} == {24}
    assert sum(row.points for row in table) == 2 * len(league.fixtures)
    assert [row.points for row in table] == sorted((row.points for row in table), reverse=True)

    stored = "\n".join(results.written(*game) for game in league.results.items()) + "\ndamaged"
    assert League(league.tournament, results.read(stored)).table() == table
    entries.enter(league.tournament, Entrant("late"))
    later = League(league.tournament, results.read(stored))
    assert (later.played, len(later.fixtures)) == (84, 112)


@pytest.mark.parametrize("bots", [2, 3, 5, 8, 11])
def test_the_best_eight_play_until_one_is_left_and_the_best_two_meet_last(bots):
    league = league_of(bots, rungs=[8])
    while fixture := league.next_fixture():
        league.record(fixture, by_name(league, fixture))
    table = league.as_csv()
    while tie := next((tie for tie in bracket(league) if not tie.winner), None):
        league.record(tie.fixture, by_name(league, tie.fixture))
    *_, final = ties = bracket(league)
    assert (final.round, final.winner.name, final.second.name) == (2, "00", "01")
    assert {one.name for tie in ties for one in tie[1:3]} == {f"{n:02}" for n in range(min(bots, 8))}
    assert len(ties) == min(bots, 8) - 1 and league.as_csv() == table
    at = {(tie.round, tie.slot): tie for tie in ties}
    assert len(at) == len(ties)
    assert all(tie.winner in at[tie.round + 1, tie.slot // 2][1:3] for tie in ties[:-1])
    assert words.progress(league, running=False).endswith(f"{isolated('00')} won the knockout.")


@pytest.mark.parametrize(("lead", "winner"), [(1, "00"), (0, "00"), (-1, "01")])
def test_a_drawn_tie_goes_to_more_regions_and_then_to_the_higher_place(lead, winner):
    league = league_of(2)
    league.record(bracket(league)[0].fixture, FixtureResult(1, 6000, lead))
    assert bracket(league)[0].winner.name == winner


def test_a_class_is_stored_once_with_every_namesake_and_a_name_stays_text():
    stored = Stored(Store(MemoryStorage()), TOURNAMENTS)
    for _ in range(2):
        entries.start(stored, "7B", [Bot("=1+1", "a"), Bot("Ana", "b"), Bot("Ana", "b")])
    (tournament,) = stored.value.tournaments
    assert stored.value.open == tournament.id
    rows = League(tournament, {}).as_csv().splitlines()[1:]
    assert rows == [f'"{name}",1,0,0,0,0,0' for name in ("'=1+1", "Ana", "Ana #2")]
    with pytest.raises(BadData, match="room for 40"):
        entries.start(stored, "", [Bot("Ana", "")] * 41)


def test_a_released_tournament_opens_with_its_table():
    mine = TOURNAMENTS.read(seals.unseal((GOLDEN / "tournaments-1.json").read_text()))
    kept = RESULTS.read(seals.unseal((GOLDEN / "tournament-results-1.json").read_text()))
    table = League(mine.find(mine.open), results.read(kept.lines[mine.open])).table()
    assert [(row.entrant.name, row.points, row.forfeits) for row in table] == [("Zoë", 4, 0), ("Ben", 0, 2)]
    assert (table[1].failure.line, table[1].failure.error) == (2, "ZeroDivisionError: division by zero")


def test_the_shown_command_names_every_default_and_runs_no_part_of_a_name():
    shown = command_lines.for_match(BotMatch("", rival="", balls=8, seed=5), "My bot", "$(x)")
    assert (
        shown == """three-fronts balls match "My bot.py" --against '$(x).py' --balls 8 --games 20 --seed 5"""
    )


def test_the_command_gives_the_table_and_no_bot_touches_another(tmp_path, capfd):
    honest = {"cheat": bot("1 / 0"), "patcher": bot("pass"), "victim": VICTIM, "Zoë": solution(8)}
    files = {"cheat": CHEAT, "patcher": PATCHER, "victim": VICTIM + "import part\n", "part": "SIZE = 1"}
    for name, source in files.items():
        (tmp_path / f"{name}.py").write_text(source)
    handed = HandIn(LabAssignment(""), "Zoë", Bot("mine", solution(8)))
    (tmp_path / "zoe.txt").write_text(f"https://example.org/{handed.fragment()}")
    assert main(["balls", "tournament", str(tmp_path), "rival1", "--json", "--seed", "3", "--jobs", "2"]) == 0
    out, err = capfd.readouterr()

    entrants = [*(Entrant(*one) for one in honest.items()), entries.rival(1)]
    league = League(Tournament("", entrants=entrants, seed=3), {})
    for fixture in league.fixtures:
        league.record(fixture, result_of(play(league.request(fixture))))
    assert json.loads(out) == [{"bot": row.entrant.name, **row.figures()} for row in league.table()]
    assert "Played 20 of 20 games." in err and err.count("forfeited") == 1
    assert "cheat forfeited a game. It tried to change the rules" in err


@pytest.mark.parametrize(
    ("words", "said"),
    [(["rival1"], "at least two"), (["rival1", "rival2", "--games=3"], "even"), (["no.py"], "cannot read")],
)
def test_the_command_refuses_bad_input_with_its_cause(capfd, words, said):
    with pytest.raises(SystemExit):
        main(["balls", "tournament", *words])
    assert said in capfd.readouterr().err


def test_a_bot_can_stop_at_a_breakpoint(tmp_path):
    (tmp_path / "a.py").write_text(bot("if view.seconds == 2: breakpoint()\nreturn"))
    command = [sys.executable, "-m", "game", "balls", "tournament", tmp_path / "a.py", "rival1", "--json"]
    keys = "p view.seconds * 1111\nc\nc\n"
    ran = subprocess.run(command, input=keys, capture_output=True, text=True, cwd=ROOT, check=True)
    assert "2222" in ran.stderr
    assert [row["forfeits"] for row in json.loads(ran.stdout)] == [0, 0]
