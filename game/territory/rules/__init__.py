"""The rules of Territory."""

from game.core.rules import Rules
from game.territory.rules import migrations, packing, play
from game.territory.rules.model import Game, Move, Played, Setup

RULES: Rules[Setup, Game, Move, Played] = Rules(
    name="territory",
    version=2,
    tick_ms=0,
    max_ticks=0,
    state_type=Game,
    check=play.check,
    start=play.start,
    refusal=play.refusal,
    apply=play.apply,
    step=lambda game: [],
    finished=lambda game: game.finished,
    standing=play.standing,
    players=lambda setup: len(setup.learners),
    setup_type=Setup,
    check_setup=play.check_setup,
    numbered_setup=migrations.numbered_setup,
    agrees=lambda game, setup, ticks, moves: (game.setup, game.moves, ticks) == (setup, moves, 0),
    pack_action=packing.pack_move,
    unpack_action=packing.unpack_move,
)
