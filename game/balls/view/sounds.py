"""The six sounds, and which event makes which."""

from collections.abc import Container

from game.balls.rules.actions import Event, Landed, Launched
from game.balls.rules.state import Side
from game.ui.sound import Sound, Tone

SEND: Sound = (Tone(330, 0.13, "triangle", 0.16, slide_to=660),)
HIT: Sound = (Tone(190, 0.11, "square", 0.07, slide_to=70),)
CAPTURE: Sound = (Tone(523, 0.1, "triangle"), Tone(784, 0.22, "triangle", delay=0.08))
POWER: Sound = (Tone(140, 0.4, "sawtooth", 0.09, slide_to=900), Tone(110, 0.45, gain=0.25, slide_to=40))
DEFEAT: Sound = tuple(
    Tone(hertz, 0.45, "sawtooth", 0.08, delay=0.26 * beat) for beat, hertz in enumerate((311, 262, 233, 156))
)
VICTORY: Sound = tuple(
    Tone(hertz, 0.4, "triangle", delay=0.13 * beat) for beat, hertz in enumerate((523, 659, 784, 1047, 1319))
)


def sound_of(event: Event, sides: Container[Side]) -> Sound | None:
    """Powers are always heard. Troops are heard only if they involve one of `sides`."""
    if isinstance(event, Launched):
        return SEND if event.swarm.side in sides else None
    if not isinstance(event, Landed):
        return POWER
    if event.outcome == "joined" or not (event.swarm.side in sides or event.met in sides):
        return None
    return CAPTURE if event.outcome == "captured" and event.swarm.side in sides else HIT
