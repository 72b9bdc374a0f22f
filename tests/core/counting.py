"""The smallest game that the core can play: each action is a number, and the state is their list."""

from dataclasses import dataclass, field

from game.core.facts import Fact
from game.core.rules import Rules
from game.core.save_slot import SaveSlot
from game.core.session import Session
from tests.samples import library_on

LAST = 0
"""The action that ends a game."""


@dataclass(frozen=True)
class Setup:
    seed: int = 0


@dataclass
class State:
    seed: int
    moves: list[int] = field(default_factory=list)


RULES = Rules(
    name="balls",
    version=1,
    tick_ms=1000,
    max_ticks=1000,
    setup_type=Setup,
    check_setup=lambda setup: None,
    numbered_setup=Setup,
    state_type=State,
    check=lambda state: None,
    agrees=lambda state, setup, ticks, moves: (state.seed, state.moves) == (setup.seed, moves),
    start=lambda setup: State(setup.seed),
    refusal=lambda state, move: Fact("over") if LAST in state.moves else None,
    apply=lambda state, move: state.moves.append(move) or [],
    step=lambda state: [],
    finished=lambda state: LAST in state.moves,
    standing=lambda state: Fact("moves", (len(state.moves),)),
    pack_action=int,
    unpack_action=int,
)


def seat_on(storage):
    return SaveSlot(library_on(storage), RULES)


def begin(seat, seed=0, *moves):
    seat.begin(Session(RULES, Setup(seed)))
    play(seat, *moves)
    return seat.save_id


def play(seat, *moves):
    for move in moves:
        seat.session.act(move)
    seat.save(None)


def games_in(library):
    """The moves of each game, the newest first."""
    return [library.load(RULES, save_id).session.actions for save_id in library.infos()]
