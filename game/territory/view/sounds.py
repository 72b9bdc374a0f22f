"""The game's sounds: a soft tone for a stone, and a fuller one for a capture."""

from game.territory.rules.model import Colour, Played
from game.ui.sound import Sound, Tone

STONE: dict[Colour, Sound] = {
    Colour.BLUE: (Tone(523.25, 0.16, gain=0.22), Tone(1046.5, 0.06, gain=0.05)),
    Colour.RED: (Tone(392.0, 0.16, gain=0.22), Tone(784.0, 0.06, gain=0.05)),
}
CAPTURE: dict[Colour, Sound] = {
    side: tuple(Tone(hertz, 0.3, "triangle", 0.3, delay=0.07 * at) for at, hertz in enumerate(notes))
    for side, notes in ((Colour.BLUE, (523.25, 659.25, 783.99)), (Colour.RED, (440.0, 349.23, 293.66)))
}
REFUSED: Sound = (Tone(196.0, 0.12, "triangle", 0.14),)
FINISHED: Sound = tuple(
    Tone(hertz, 0.7, gain=0.13, delay=0.11 * at) for at, hertz in enumerate((392.0, 523.25, 659.25, 783.99))
)


def of(played: Played) -> Sound:
    return (CAPTURE if played.captured else STONE)[played.side]
