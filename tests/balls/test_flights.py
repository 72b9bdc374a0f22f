"""Swarms are laid out once a tick and glide in between, which must not show."""

from math import dist

from game.balls.bots import opponents
from game.balls.bots.turns import advance
from game.balls.measure import big_skirmish
from game.balls.view.layout import lay_out
from game.balls.view.swarms import Flights
from tests.balls.positions import row, send
from tests.painter import Recorder


def squads(painter):
    return [call[2:4] for call in painter.calls if callable(call[1])]


def test_squads_move_evenly_from_the_first_frame_of_a_march_to_the_last():
    game = row("P60 N4", road=640)
    (swarm,) = (event.swarm for event in send(game, 0, 1))
    flights = Flights(game.state.board, lay_out(game.state.board, game.state.setup, 1000, 625))
    painter, frames = Recorder(), []
    for frame in range(6 * swarm.left, 6 * swarm.lands):
        painter.calls.clear()
        flights.draw(painter, [swarm], frame / 6)
        frames.append(squads(painter))
    steps = [
        [dist(*pair) for pair in zip(*frames[at : at + 2], strict=False)] for at in range(len(frames) - 1)
    ]
    assert max(map(len, frames)) == 3
    assert max(step[0] for step in steps) - min(step[0] for step in steps) < 1e-6
    assert all(0 < moved < 3 * step[0] for step in steps for moved in step)


def test_a_crowd_laid_out_ahead_is_drawn_as_one_laid_out_afresh():
    game = big_skirmish()
    state, bots = game.state, opponents(game.state)
    layout = lay_out(state.board, state.setup, 1000, 625)
    flights, orders = Flights(state.board, layout), len(game.actions)
    for _ in range(12):
        flights.draw(Recorder(), state.swarms, state.tick + 0.9)
        advance(game, bots)
        ahead, afresh = Recorder(), Recorder()
        flights.draw(ahead, state.swarms, state.tick + 0.2)
        Flights(state.board, layout).draw(afresh, state.swarms, state.tick + 0.2)
        assert ahead.calls == afresh.calls
    assert len(game.actions) > orders
