"""Turns the real time between frames into whole ticks of a game."""

LONGEST_GAP_MS = 250.0
"""A longer gap between frames means a stall or a hidden tab, and the game does not catch up on it."""


class Pacer:
    def __init__(self, tick_ms: int) -> None:
        self._tick_ms = tick_ms
        self._owed_ms = 0.0

    def ticks(self, elapsed_ms: float, speed: float = 1) -> int:
        """How many ticks fall due after this much real time."""
        self._owed_ms += min(max(elapsed_ms, 0.0), LONGEST_GAP_MS) * speed
        due, self._owed_ms = divmod(self._owed_ms, self._tick_ms)
        return int(due)

    @property
    def blend(self) -> float:
        """How far real time is toward the next tick, from 0 to 1."""
        return self._owed_ms / self._tick_ms
