"""A map with its undo and redo."""

from collections import deque
from collections.abc import Hashable

from game.balls.rules.faults import past_limits
from game.balls.rules.maps import Map
from game.core.facts import Fact

STEPS_KEPT = 200


class MapHistory:
    def __init__(self, map: Map) -> None:
        self.map = map
        self.past: deque[Map] = deque(maxlen=STEPS_KEPT)
        self.future: list[Map] = []
        self._run: Hashable = None

    def change(self, map: Map, run: Hashable = None) -> Fact | None:
        """Applies a change, or returns the limit that it breaks. Changes in one `run` are one undo step."""
        if refusal := past_limits(map):
            return refusal
        if map != self.map:
            if run is None or run != self._run:
                self.past.append(self.map)
            self.map, self._run, self.future = map, run, []
        return None

    def cancel_run(self, run: Hashable) -> None:
        """Cancels this run, so that typing 1000 does not keep the effects of 1, 10 and 100."""
        if run == self._run:
            self.map, self._run = self.past.pop(), None

    def end_run(self) -> None:
        self._run = None

    def undo(self) -> None:
        if self.past:
            self.future.append(self.map)
            self.map, self._run = self.past.pop(), None

    def redo(self) -> None:
        if self.future:
            self.past.append(self.map)
            self.map, self._run = self.future.pop(), None
