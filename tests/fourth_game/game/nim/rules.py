"""The rules. An action is the number of sticks that the player takes, and the computer answers with one."""

from dataclasses import dataclass

from game.core.errors import Impossible
from game.core.facts import Fact
from game.core.rules import Rules

MOST_STICKS = 30


@dataclass(frozen=True)
class Setup:
    sticks: int = 10


@dataclass
class State:
    sticks: int
    turns: int = 0
    won: bool = False


def _check(value: Setup | State) -> None:
    if not 0 <= value.sticks <= MOST_STICKS:
        raise Impossible("sticks")


def _take(state: State, count: int) -> list[None]:
    state.turns += 1
    state.won = count == state.sticks
    state.sticks = max(0, state.sticks - count - 1)
    return []


RULES = Rules[Setup, State, int, None](
    name="nim",
    version=1,
    tick_ms=0,
    max_ticks=0,
    setup_type=Setup,
    check_setup=_check,
    state_type=State,
    check=_check,
    agrees=lambda state, _setup, _ticks, actions: state.turns == len(actions),
    start=lambda setup: State(setup.sticks),
    refusal=lambda state, count: None if 1 <= count <= min(3, state.sticks) else Fact("too-many"),
    apply=_take,
    step=lambda _state: [],
    finished=lambda state: state.sticks == 0,
    standing=lambda state: Fact("won" if state.won else "left", (state.sticks,)),
    pack_action=int,
    unpack_action=int,
)
