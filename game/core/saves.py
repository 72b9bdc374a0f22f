"""A save: a snapshot of a session, with its log so that it can still be shared."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from game.core import codec
from game.core.errors import BadData
from game.core.rules import AnyRules
from game.core.session import AnySession, Session
from game.core.store import Shelf, Slot, migrate


@dataclass(frozen=True)
class Snapshot:
    """A save as it is stored."""

    version: int
    setup: int
    tick: int
    times: list[int]
    actions: list[int]
    retried: bool
    state: Any
    pending: Any
    """What the page was in the middle of, such as a move that awaits its reason."""


class Save(NamedTuple):
    session: AnySession
    pending: Any = None

    def snapshot(self) -> Snapshot:
        game = self.session
        return Snapshot(
            version=game.version,
            setup=game.rules.pack_setup(game.setup),
            tick=game.tick,
            times=game.times,
            actions=game.actions,
            retried=game.retried,
            state=game.state,
            pending=self.pending,
        )


def restore(rules: AnyRules, data: Any, schema: int) -> Save:
    """A game's migrations get and return the whole snapshot, so they can mend its log as well."""
    snapshot = codec.read(Snapshot, migrate(data, schema, rules.schema, rules.migrations))
    times = [0, *snapshot.times, snapshot.tick]
    numbers = [snapshot.version, snapshot.setup, *snapshot.actions]
    if len(snapshot.times) != len(snapshot.actions) or times != sorted(times) or min(numbers) < 0:
        raise BadData("Its log of actions is out of order.")
    state = codec.read(rules.state_type, snapshot.state)
    rules.check(state)
    session = Session(rules, rules.unpack_setup(snapshot.setup), state)
    session.version, session.tick, session.retried = snapshot.version, snapshot.tick, snapshot.retried
    session.times, session.actions = snapshot.times, snapshot.actions
    return Save(session, snapshot.pending)


def slot_name(game: str, visiting: bool = False) -> str:
    """A game begun from a link has a slot of its own, so that it never costs the visitor theirs."""
    return f"{game}.{'visit' if visiting else 'save'}"


def save_slot(shelf: Shelf, rules: AnyRules, visiting: bool = False) -> Slot[Save]:
    name = slot_name(rules.name, visiting)
    return Slot(shelf, name, rules.schema, lambda data, schema: restore(rules, data, schema))
