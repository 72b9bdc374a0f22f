"""A battle's history, the moment at which it turned, and what the chart says of it."""

from dataclasses import replace

import pytest

from game.balls.bots.stand_ins import STEADY
from game.balls.measure.matches import play
from game.balls.rules import RULES
from game.balls.rules.history import MOST_SAMPLES, BattleHistory, BattleSample, history_of, turning_moment
from game.balls.rules.new_game import level_setup, skirmish_setup
from game.balls.rules.state import ALLY, PLAYER, RED, YELLOW
from game.balls.view.words import chart as words
from game.core.errors import BadData
from game.core.replay import Replay
from game.core.work import finish


@pytest.mark.parametrize("seed", range(4))
def test_the_history_holds_what_the_battle_held_at_each_moment(seed):
    game = play(skirmish_setup(12, rivals=1 + seed % 3, seed=seed), STEADY.bots)
    replay = Replay(RULES, game.record())
    samples = finish(history_of(replay)).samples
    assert (samples[0].tick, samples[-1].tick) == (0, game.tick) and len(samples) <= MOST_SAMPLES + 1
    for one in [*samples[::17], samples[-1]]:
        finish(replay.seek(one.tick))
        state = replay.session.state
        assert [*one.troops] == [PLAYER, *state.enemies]
        for side in one.troops:
            marching = sum(swarm.troops for swarm in state.swarms if swarm.side is side)
            assert one.troops[side] == marching + sum(map(state.troops, state.balls_of(side)))
            assert one.regions[side] == len(state.balls_of(side))


def test_a_record_that_does_not_replay_has_no_history():
    record = play(level_setup(1), STEADY.bots).record()
    with pytest.raises(BadData):
        finish(history_of(Replay(RULES, replace(record, checksum=record.checksum ^ 1))))


ALLIED, EACH_ALONE = level_setup(1), skirmish_setup(12, 2)


@pytest.mark.parametrize(
    ("setup", "troops", "result", "said"),
    [
        (
            ALLIED,
            "5,0,9,0 10,0,9,0 9,0,9,0 12,0,9,0 20,0,0,0",
            "victory",
            "turned at 0:03. From then on, your",
        ),
        (ALLIED, "9,0,5,5 9,2,5,5 9,2,6,6 0,2,9,9", "defeat", "turned at 0:02. From then on, the enemy"),
        (EACH_ALONE, "9,0,5,5 9,0,6,6 20,0,0,0", "victory", "turned at 0:01. The side with fewer"),
        (EACH_ALONE, "9,0,5,5 12,0,6,6 20,0,0,0", "victory", "never turned: your side"),
        (ALLIED, "9,0,5,5 5,0,6,6", None, "never turned: the enemy"),
        (ALLIED, "9,0,5,0 5,0,9,0", "victory", "did not decide"),
    ],
)
def test_the_turning_moment(setup, troops, result, said):
    samples = [
        BattleSample(
            10 * second, dict(zip((PLAYER, ALLY, RED, YELLOW), map(int, row.split(",")), strict=True)), {}
        )
        for second, row in enumerate(troops.split())
    ]
    turn = turning_moment(samples, RULES.start(setup).teams, result)
    assert said in words.turn(BattleHistory(setup, samples, turn))
