"""Pointer and key events as plain Python values."""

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
    """The result of `key_name`, such as "a", "1", "ArrowLeft", "Escape", " "."""
    shift: bool = False
    arg: str | None = None
    """The `data-arg` of the element that has focus."""
    do: str | None = None
    """The `data-do` of the element that has focus."""


ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
MOVEMENT = {*ARROWS, "Home", "End", "PageUp", "PageDown"}

_SIGNS = {"Period": ".", "Comma": ",", "Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]"}
_NO_CHARACTER = ("Dead", "Process", "Unidentified")


def key_name(key: str, code: str) -> str:
    """Returns a key's name for shortcuts, from the character that it types and its place on the keyboard.

    A Latin letter keeps its own name, also on AZERTY or Dvorak. A letter of another script is named by
    its place on a US keyboard. So is a key in the row of digits, which types signs on AZERTY.
    """
    if code.startswith("Digit") and not key.isdecimal():
        return code[-1]
    if key.isascii() and key not in _NO_CHARACTER:
        return key.lower() if len(key) == 1 else key
    if code.startswith(("Key", "Digit")):
        return code[-1].lower()
    return _SIGNS.get(code, key)
