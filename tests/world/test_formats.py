import csv
import io
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.__main__ import main
from game.core import codec, setups
from game.core.errors import BadData
from game.core.session import Session
from game.world.content.scenarios import SCENARIOS
from game.world.rules.order_types import TEAM_ORDERS, WHAT_IFS, Order, OrderType
from game.world.rules.scenario import TermDifficulty
from game.world.rules.state import Setup, World
from game.world.simulation import RULES
from game.world.view import history_csv
from tests.world.test_words import look_at_everything
from tests.world.worlds import meddle, meddled, run

TARGETS = (None, *range(16))
LATER_TYPES = [verb for verb in list(OrderType)[7:] if verb not in TEAM_ORDERS]
FIRST_ORDERS = [
    Order(OrderType(verb), to, paid) for paid in (False, True) for to in TARGETS for verb in range(7)
]
LATER_ORDERS = [Order(verb, to, number=n) for verb in LATER_TYPES for to in TARGETS for n in (0, 6, 999)]
ORDERS = FIRST_ORDERS + LATER_ORDERS


def with_an_envoy_waiting():
    session = Session(RULES, SCENARIOS[1])
    session.act(Order(OrderType.NO_WAR, 1, number=2))
    for _ in range(3):
        session.step()
    return session


PLAYED = [
    meddled(5, 120),
    meddled(6, 120, mandate=5),
    with_an_envoy_waiting(),
    meddle(Session(RULES, Setup(6, 5, TermDifficulty.NORMAL, influence=True)), 85),
]


def test_orders_and_setups_pack_and_unpack():
    assert [RULES.unpack_action(RULES.pack_action(order)) for order in ORDERS] == ORDERS
    for setup in (Setup(0), Setup(999_999_999, 15), Setup(7, 0)):
        assert setups.unpack(RULES, setups.pack(setup)) == setup
    assert [RULES.pack_action(order) for order in FIRST_ORDERS] == list(range(238))
    for code in (238 + 15, 238 + 16 * 17 * 1000):
        with pytest.raises(BadData):
            RULES.unpack_action(code)
    with pytest.raises(BadData):
        RULES.numbered_setup(17 * 10**9)


@pytest.mark.parametrize("start", [RULES.start(Setup(1)), *(session.state for session in PLAYED)])
def test_any_order_is_refused_or_leaves_a_sound_world_and_news(start):
    world = deepcopy(start)
    for order in ORDERS[::-1]:
        if not RULES.refusal(world, order):
            assert RULES.apply(world, order) or order.verb in WHAT_IFS
            RULES.check(world)


@pytest.mark.parametrize("session", PLAYED)
def test_a_restored_world_lives_on_alike(session):
    original = deepcopy(session.state)
    restored = codec.read(World, codec.parse(codec.dumps(original)))
    assert run(restored, 100) == run(original, 100)
    assert codec.checksum(restored) == codec.checksum(original)


@settings(max_examples=250)
@given(st.sampled_from([codec.dumps(session.state) for session in PLAYED]), st.data())
def test_a_damaged_world_is_refused_or_runs_and_shows(text, data):
    plain = parent = codec.parse(text)
    while True:
        key = data.draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
        if not (isinstance(parent[key], dict | list) and parent[key] and data.draw(st.integers(0, 9)) < 9):
            break
        parent = parent[key]
    parent[key] = data.draw(st.sampled_from([None, -1, 0, 1, 3, 16, 1095, 10**9, 10**30, [], [1]]))
    with suppress(BadData):
        world = codec.read(World, plain)
        RULES.check(world)
        run(world, 8)
        assert look_at_everything(world, nations=[5])


def history(capsys, *arguments):
    assert main(["world", "history", *arguments]) == 0
    return capsys.readouterr().out


def test_the_command_prints_a_row_per_day_and_nation(capsys):
    text = history(capsys, "--seed", "9", "--days", "400")
    assert text.startswith(
        "day,nation,army,economy,stability,gold,materials,territory,wars,alliances\n1,Asteria,"
    )
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [int(row["day"]) for row in rows] == [day for day in range(1, 401) for _ in range(16)]
    world = RULES.start(Setup(9))
    run(world, 399)
    assert [int(row["army"]) for row in rows[-16:]] == [nation.army // 1000 for nation in world.nations]
    for column, relation in (("wars", 1), ("alliances", 3)):
        assert sum(int(row[column]) for row in rows[-16:]) == 2 * world.count(relation)
        assert any(int(row[column]) for row in rows)


@pytest.mark.parametrize("arguments", [["--days", "0"], ["--seed", "-1"], ["--seed", "x"]])
def test_the_command_names_a_bad_argument(capsys, arguments):
    with pytest.raises(SystemExit):
        history(capsys, *arguments)
    assert f"{arguments[0]}: '{arguments[1]}' is not a whole number" in capsys.readouterr().err


def test_the_measuring_commands_print_their_tables(capsys):
    main(["world", "alive", "--seeds", "1", "--years", "1"])
    assert "Captures per year" in capsys.readouterr().out
    assert main(["world", "balance", "--seeds", "1", "--difficulty", "hard", "--bot", "only invest"]) == 0
    assert "only invest" in capsys.readouterr().out
    assert main(["world", "envoys", "--seeds", "1"]) == 0
    assert "tribute" in capsys.readouterr().out


@pytest.mark.parametrize("session", PLAYED)
def test_a_state_agrees_with_its_own_setup_and_log_only(session):
    orders = [RULES.unpack_action(action) for action in session.actions]
    assert RULES.agrees(session.state, session.setup, session.tick, orders)
    assert not RULES.agrees(session.state, session.setup, session.tick + 1, orders)
    assert not RULES.agrees(session.state, replace(session.setup, seed=99), session.tick, orders)
    assert not RULES.agrees(session.state, replace(session.setup, mandate=9), session.tick, orders)


def test_a_played_game_is_retraced_with_its_orders():
    session = PLAYED[0]
    days = list(history_csv.daily_rows(session, session.state.day))
    assert days[-1] == history_csv.rows(session.state)
    assert days != list(history_csv.daily_rows(Session(RULES, session.setup), session.state.day))


def test_a_log_that_leads_elsewhere_gives_no_history():
    session = deepcopy(PLAYED[0])
    session.state.nations[0].gold += 5000
    with pytest.raises(BadData, match="log"):
        list(history_csv.daily_rows(session, session.state.day))
