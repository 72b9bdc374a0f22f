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
        """Returns the limit that refuses it, if one does. Changes in one `run` are undone together."""
        if refusal := past_limits(map):
            return refusal
        if map != self.map:
            if run is None or run != self._run:
                self.past.append(self.map)
            self.map, self._run, self.future = map, run, []
        return None

    def take_back(self, run: Hashable) -> None:
        """As if the run under way had not begun: on the way to 1000, nobody meant 100."""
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
