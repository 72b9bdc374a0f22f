"""What saves, links and replays promise, for each game."""

import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import GAMES
from game.core import codec, links, saves
from game.core.dice import Dice
from game.core.errors import BadData
from game.core.replay import OtherRules, Replay
from game.core.work import finish
from tests.samples import MemoryShelf, mid_game, rules_of, sessions

pytestmark = pytest.mark.parametrize("game", GAMES)


def stored(session):
    shelf = MemoryShelf()
    saves.save_slot(shelf, session.rules).write(saves.Save(session, {"cell": 3}).snapshot())
    return shelf


def replayed(record):
    replay = Replay(rules_of(record.game), record)
    finish(replay.verify())
    return replay


def test_a_save_comes_back_whole_and_plays_on_alike(game):
    for session in sessions(game):
        save = saves.save_slot(stored(session), session.rules).load()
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


def test_other_rules_are_never_replayed_wrongly(game):
    record = mid_game(game).record()
    for changed in (
        replace(record, version=record.version + 1),
        replace(record, checksum=record.checksum ^ 1),
    ):
        with pytest.raises(OtherRules):
            replayed(changed)


def test_too_many_ticks_are_refused_at_once(game):
    with pytest.raises(BadData, match="limit"):
        Replay(rules_of(game), replace(mid_game(game).record(), ticks=rules_of(game).max_ticks + 1))


@settings(max_examples=40)
@given(st.data())
def test_a_forged_record_replays_rightly_or_is_refused(game, data):
    record = mid_game(game).record()
    number = data.draw(st.integers(0, 5000) | st.integers(0, 2**100))
    at = data.draw(st.integers(0, len(record.actions)))
    actions = tuple(number if index == at else action for index, action in enumerate(record.actions))
    forged = replace(record, actions=actions, setup=number if at == len(actions) else record.setup)
    with suppress(BadData):
        assert replayed(forged).session.checksum() == record.checksum


@settings(max_examples=40)
@given(st.data())
def test_a_damaged_save_loads_rightly_or_is_kept(game, data):
    session = mid_game(game)
    shelf = stored(session)
    ((key, text),) = shelf.items()
    at = data.draw(st.integers(0, len(text)))
    shelf[key] = text[:at] + data.draw(st.text(max_size=2)) + text[at + data.draw(st.integers(0, 9)) :]
    slot = saves.save_slot(shelf, session.rules)
    save = slot.load()
    assert save.session.record() == session.record() if save else slot.unreadable[0].text == shelf[key]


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
