"""A record played again, through the same session as live play.

Translators: Says why something was refused, and follows a sentence that names it. “It” may be a file, a link,
pasted text or a save, so choose wording that suits them all, such as “the data”.
"""

import json
from bisect import bisect_right
from typing import Generic

from game.core import codec, notation, setups
from game.core.errors import BadData, Impossible, NewerData, Refused
from game.core.rules import Action, Event, Rules, Setup, State
from game.core.session import Record, Session
from game.core.text import tr
from game.core.work import Work

KEYFRAMES = 24
_SHORTEST_STRIDE = 40


class Replay(Generic[Setup, State, Action, Event]):
    """Steps or seeks through a record. `position` counts ticks in a timed game, and actions in any other."""

    def __init__(self, rules: Rules[Setup, State, Action, Event], record: Record) -> None:
        if record.version > rules.version:
            raise NewerData
        if record.version < 1:
            raise Impossible("version")
        if record.ticks > rules.max_ticks:
            # Translators: A tick is one step of the game’s clock.
            raise BadData(
                tr(
                    "The game is longer than the limit of {most} ticks.",
                    most=notation.number(rules.max_ticks),
                )
            )
        self.record = record
        self.length = record.ticks if rules.tick_ms else len(record.actions)
        self.position = 0
        self.session = Session(rules, setups.unpack(rules, record.setup))
        self.session.version = record.version
        self._rules = rules
        self._stride = max(_SHORTEST_STRIDE, self.length // KEYFRAMES)
        self._keyframes: dict[int, str] = {}

    def verify(self) -> Work[None]:
        """Plays to the end, and raises BadData unless that is the recorded state. Call it first."""
        yield from self._catch_up([])
        while True:
            if self.position % self._stride == 0:
                self._keyframes[self.position] = codec.dumps(self.session.state)
            if self.position == self.length:
                break
            yield
            yield from self._advance([])
        if self.session.checksum() != self.record.checksum:
            raise BadData(tr("Its moves do not lead to the ending that was saved with them."))

    def advance(self) -> list[Event]:
        """Moves one position forward, and returns the events that this caused."""
        events: list[Event] = []
        if self.position < self.length:
            for _ in self._advance(events):
                pass
        return events

    def seek(self, position: int) -> Work[None]:
        position = min(max(position, 0), self.length)
        keyframe = position - position % self._stride
        if not keyframe <= self.position <= position:
            self._rewind(keyframe)
        while self.position < position:
            yield
            self.advance()

    def _actions_by(self, position: int) -> int:
        return bisect_right(self.record.times, position) if self._rules.tick_ms else position

    def _advance(self, events: list[Event]) -> Work[None]:
        self.position += 1
        if self._rules.tick_ms:
            events += self.session.step()
        yield from self._catch_up(events)

    def _catch_up(self, events: list[Event]) -> Work[None]:
        for index in range(len(self.session.actions), self._actions_by(self.position)):
            try:
                events += self.session.act(self._rules.unpack_action(self.record.actions[index]))
            except Refused:
                raise BadData(tr("Its move {number} is against the rules.", number=index + 1)) from None
            yield

    def _rewind(self, keyframe: int) -> None:
        state = codec.read(self._rules.state_type, json.loads(self._keyframes[keyframe]))
        done = self._actions_by(keyframe)
        self.position = keyframe
        self.session = Session(self._rules, self.session.setup, state)
        self.session.version = self.record.version
        self.session.tick = keyframe if self._rules.tick_ms else 0
        self.session.times = list(self.record.times[:done])
        self.session.actions = list(self.record.actions[:done])
