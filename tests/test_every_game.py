"""What saves, links and replays promise, for each game."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import GAMES
from game.core import codec, links, saves, setups
from game.core.dice import Dice
from game.core.errors import BadData, NewerData
from game.core.migrations import link_1
from game.core.replay import Replay
from game.core.work import finish
from tests.samples import mid_game, rules_of, sessions

pytestmark = pytest.mark.parametrize("game", GAMES)


def replayed(record):
    replay = Replay(rules_of(record.game), record)
    finish(replay.verify())
    return replay


def test_a_save_comes_back_whole_and_plays_on_alike(game):
    for session in sessions(game):
        save = saves.unsealed(session.rules, saves.Save(session, {"cell": 3}).sealed())
        assert (save.session.record(), save.pending) == (session.record(), {"cell": 3})
        unsaved = session.retry_from(len(session.actions))
        while unsaved.tick < session.tick:
            unsaved.step()
        for _ in range(30):
            assert save.session.step() == unsaved.step()
        assert save.session.checksum() == unsaved.checksum()


def test_a_link_replays_to_the_same_state(game):
    for session in sessions(game):
        assert replayed(links.decode(links.encode(session.record()))).session.state == session.state


def test_seeking_in_any_order_matches_playing_through(game):
    replay = replayed(mid_game(game).record())
    finish(replay.seek(0))
    wanted = {Dice(1, "seek", n).between(0, replay.length) for n in range(8)} | {0, replay.length}
    expected = {}
    for position in range(replay.length + 1):
        if position in wanted:
            expected[position] = replay.session.record()
        replay.advance()
    for position in Dice(1, "order").shuffled(sorted(wanted)):
        finish(replay.seek(position))
        assert replay.session.record() == expected[position]


def test_only_a_newer_release_s_game_is_called_newer(game):
    record = mid_game(game).record()
    for newer in ({"version": rules_of(game).version + 1}, {"setup": '[2,{"dragons":1}]'}, {"setup": "[3]"}):
        with pytest.raises(NewerData):
            replayed(replace(record, **newer))
    with pytest.raises(BadData, match="do not lead"):
        replayed(replace(record, checksum=record.checksum ^ 1))


def test_too_many_ticks_are_refused_at_once(game):
    with pytest.raises(BadData, match="limit"):
        Replay(rules_of(game), replace(mid_game(game).record(), ticks=rules_of(game).max_ticks + 1))


def played_plainly(record):
    """The state that a record's log leads to, by other code than Replay's; None if it is illegal."""
    rules = rules_of(record.game)
    try:
        state, tick = rules.start(setups.unpack(rules, record.setup)), 0
        for time, action in [*zip(record.times, record.actions, strict=True), (record.ticks, None)]:
            for _ in range(tick, time):
                rules.step(state)
            tick = time
            if action is not None:
                if rules.refusal(state, rules.unpack_action(action)):
                    return None
                rules.apply(state, rules.unpack_action(action))
    except BadData:
        return None
    return state


@settings(max_examples=30)
@given(st.data())
def test_a_forged_record_replays_only_if_its_moves_lead_to_the_same_state(game, data):
    record = mid_game(game).record()
    number = data.draw(st.integers(0, 5000) | st.integers(0, 2**100) | st.sampled_from(record.actions))
    at = data.draw(st.integers(0, len(record.actions)))
    actions = tuple(number if index == at else action for index, action in enumerate(record.actions))
    forged = replace(
        record, actions=actions, setup=link_1.setup_text(number) if at == len(actions) else record.setup
    )
    if played_plainly(forged) == mid_game(game).state:
        replayed(forged)
    else:
        with pytest.raises(BadData):
            replayed(forged)


@settings(max_examples=40)
@given(st.data())
def test_a_damaged_save_loads_rightly_or_is_refused(game, data):
    session = mid_game(game)
    text = saves.Save(session).sealed()
    at = data.draw(st.integers(0, len(text)))
    damaged = text[:at] + data.draw(st.text(max_size=2)) + text[at + data.draw(st.integers(0, 9)) :]
    try:
        save = saves.unsealed(session.rules, damaged)
    except BadData:
        assert damaged != text
    else:
        assert save.session.record() == session.record()


def test_a_save_whose_set_up_or_log_is_another_game_s_is_refused(game):
    rules, mine = rules_of(game), mid_game(game)
    data = json.loads(codec.dumps(saves.Save(mine).snapshot()))
    for other in sessions(game)[1:]:
        theirs = json.loads(codec.dumps(saves.Save(other).snapshot()))
        for keys in (["setup"], ["tick", "times", "actions"]):
            if any(theirs[key] != data[key] for key in keys):
                with pytest.raises(BadData):
                    saves.restore(rules, data | {key: theirs[key] for key in keys}, rules.schema)


def test_a_forged_save_is_refused_or_can_be_played_and_shared(game):
    """One value is changed behind a right checksum, so only the rules' own check stands in the way."""
    rules, text = rules_of(game), codec.dumps(saves.Save(mid_game(game)).snapshot())
    refused = 0
    for trial in range(250):
        dice = Dice(trial, "forgery")
        data = holder = json.loads(text)
        key = "state" if dice.chance(90) else dice.pick(list(holder))
        while isinstance(holder[key], dict | list) and holder[key] and dice.chance(90):
            holder = holder[key]
            key = dice.pick(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = dice.pick([-1, 0, 1, 63, 999, 10**30, None, [], "", True])
        try:
            session = saves.restore(rules, data, rules.schema).session
        except BadData:
            refused += 1
            continue
        for _ in range(10):
            session.step()
        assert links.decode(links.encode(session.record())).ticks == session.tick
    assert refused > 100
