"""A save: a snapshot of a session, with its log so that it can still be shared."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.core import codec, seals, setups
from game.core.errors import BadData, Impossible, NewerData
from game.core.migrations import link_1
from game.core.rules import AnyRules
from game.core.session import AnySession, Session


@dataclass(frozen=True)
class Snapshot:
    """A save as it is stored."""

    version: int
    setup: int | list[Any]
    """The first release stored a single number."""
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
            setup=json.loads(setups.pack(game.setup)),
            tick=game.tick,
            times=game.times,
            actions=game.actions,
            retried=game.retried,
            state=game.state,
            pending=self.pending,
        )

    def sealed(self) -> str:
        rules = self.session.rules
        return seals.seal(f"{rules.name}.save", rules.schema, self.snapshot())


def restore(rules: AnyRules, data: Any, schema: int) -> Save:
    """Returns the save in a snapshot's plain data. Raises BadData if the game could not have written it.

    A game's migrations take and return the whole snapshot, so they can change its log as well.
    """
    snapshot = codec.read(Snapshot, seals.migrate(data, schema, rules.schema, rules.migrations))
    if snapshot.version > rules.version:
        raise NewerData
    times = [0, *snapshot.times, snapshot.tick]
    in_order = len(snapshot.times) == len(snapshot.actions) and times == sorted(times)
    if not in_order or min(snapshot.version - 1, 0, *snapshot.actions) < 0:
        raise Impossible("log")
    form = snapshot.setup
    setup = setups.unpack(rules, link_1.setup_text(form) if isinstance(form, int) else codec.dumps(form))
    state = codec.read(rules.state_type, snapshot.state)
    rules.check(state)
    actions = {number: rules.unpack_action(number) for number in set(snapshot.actions)}
    if not rules.agrees(state, setup, snapshot.tick, [actions[number] for number in snapshot.actions]):
        raise Impossible("set-up, log")
    session = Session(rules, setup, state)
    session.version, session.tick, session.retried = snapshot.version, snapshot.tick, snapshot.retried
    session.times, session.actions = snapshot.times, snapshot.actions
    return Save(session, snapshot.pending)


def unsealed(rules: AnyRules, text: str) -> Save:
    sealed = seals.unseal(text)
    if sealed.name not in (f"{rules.name}.save", f"{rules.name}.visit"):
        raise Impossible("name")
    return restore(rules, sealed.data, sealed.schema)


def leads_to(earlier: str, later: str) -> bool:
    """Whether the second save is the first one, or the same game played further."""
    try:
        first, second = (codec.read(Snapshot, seals.unseal(text).data) for text in (earlier, later))
    except BadData:
        return earlier == later
    log = [*zip(second.times, second.actions, strict=False)]
    count = len(first.actions)
    return (
        (first.setup, first.retried) == (second.setup, second.retried)
        and [*zip(first.times, first.actions, strict=False)] == log[:count]
        and first.tick <= (log[count][0] if log[count:] else second.tick)
    )
