"""One game in progress: its state, and the log of how it got there."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from game.core import setups
from game.core.errors import Refused
from game.core.facts import Fact
from game.core.rules import Action, Event, Rules, Setup, State


@dataclass(frozen=True)
class Record:
    """All that a replay needs: the set-up, the actions, and the checksum of the final state."""

    game: str
    version: int
    setup: str
    """The text that `setups.pack` writes."""
    ticks: int
    times: tuple[int, ...]
    """The tick after which each action was applied."""
    actions: tuple[int, ...]
    checksum: int
    standing: Fact | str
    """The result. It is an English sentence in a link of version 1."""
    retried: bool = False
    player: str = ""
    assignment: str | None = None
    """The title of the assignment that it answers, which may be empty."""


class Session(Generic[Setup, State, Action, Event]):
    """Applies actions between ticks and logs them. Players, bots and replays all go through it."""

    def __init__(
        self, rules: Rules[Setup, State, Action, Event], setup: Setup, state: State | None = None
    ) -> None:
        self.rules = rules
        self.setup = setup
        self.state = rules.start(setup) if state is None else state
        self.version = rules.version
        """The version of the rules under which the game began, which may be older than this release's."""
        self.tick = 0
        self.times: list[int] = []
        self.actions: list[int] = []
        self.retried = False
        """Whether play was taken up again from an earlier position."""
        self.on_change: Callable[[], None] = lambda: None

    @property
    def finished(self) -> bool:
        return self.rules.finished(self.state)

    def refusal(self, action: Action) -> Fact | None:
        return self.rules.refusal(self.state, action)

    def act(self, action: Action) -> list[Event]:
        """Applies and logs the action, or raises Refused and changes nothing."""
        if reason := self.refusal(action):
            raise Refused(reason)
        self.actions.append(self.rules.pack_action(action))
        self.times.append(self.tick)
        self.on_change()
        return self.rules.apply(self.state, action)

    def step(self) -> list[Event]:
        self.tick += 1
        self.on_change()
        return self.rules.step(self.state)

    def checksum(self) -> int:
        return self.rules.checksum(self.state, self.version)

    def record(self, player: str = "", assignment: str | None = None) -> Record:
        return Record(
            game=self.rules.name,
            version=self.version,
            setup=setups.pack(self.setup),
            ticks=self.tick,
            times=tuple(self.times),
            actions=tuple(self.actions),
            checksum=self.checksum(),
            standing=self.rules.standing(self.state),
            retried=self.retried,
            player=player,
            assignment=assignment,
        )

    def retry_from(self, actions: int) -> "Session[Setup, State, Action, Event]":
        """Returns a new session, marked as retried, in the position after the first `actions` actions."""
        again = Session(self.rules, self.setup)
        again.version, again.retried = self.version, True
        for time, action in zip(self.times[:actions], self.actions, strict=False):
            while again.tick < time:
                again.step()
            again.act(self.rules.unpack_action(action))
        return again


AnySession = Session[Any, Any, Any, Any]
