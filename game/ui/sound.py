"""A sound as data: a few tones for the browser to synthesise."""

from typing import Literal, NamedTuple


class Tone(NamedTuple):
    hertz: float
    seconds: float
    wave: Literal["sine", "triangle", "square", "sawtooth"] = "sine"
    gain: float = 0.2
    slide_to: float | None = None
    delay: float = 0


Sound = tuple[Tone, ...]
