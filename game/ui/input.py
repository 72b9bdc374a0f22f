"""Input as plain values."""

from typing import Literal, NamedTuple

Phase = Literal["down", "move", "up", "cancel", "hover", "leave"]


class Pointer(NamedTuple):
    """A mouse, pen or finger, in CSS pixels from the top left of the tracked element."""

    phase: Phase
    x: float
    y: float
    touch: bool = False
    shift: bool = False


class Key(NamedTuple):
    name: str
    """As the browser names it, with letters in lower case: "a", "ArrowLeft", "Escape", " "."""
    shift: bool = False
    arg: str | None = None
    """The `data-arg` of the element that has focus."""
    do: str | None = None
    """Its `data-do`."""


ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
