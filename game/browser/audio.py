"""Synthesised sound. Where there is no audio, every call is silent."""

from contextlib import suppress
from typing import Any

from game.browser.bridge import JsException, document, window
from game.browser.scope import Scope
from game.ui.sound import Sound, Tone

_ATTACK_SECONDS = 0.008
_SILENT = 0.0001

_context: Any = None
_allowed = False


def unlock_on_gesture(scope: Scope) -> None:
    """Browsers start audio only after a gesture, and iOS interrupts it again at will."""

    def unlock(_event: Any) -> None:
        global _allowed
        _allowed = True
        if _context is not None and _context.state != "running":
            scope.when(_context.resume(), lambda _: None, lambda: None)

    for event in ("pointerup", "keydown"):
        scope.listen(document, event, unlock, capture=True)


def play(sound: Sound, volume: float = 1) -> None:
    global _context
    if volume <= 0 or not _allowed:
        return
    with suppress(JsException, AttributeError):
        if _context is None:
            _context = window.AudioContext.new()
        elif _context.state != "running":
            return  # Queued tones would all sound at once when it resumes.
        for tone in sound:
            _start(tone, volume)


def _start(tone: Tone, volume: float) -> None:
    start = _context.currentTime + tone.delay
    end = start + tone.seconds
    oscillator, envelope = _context.createOscillator(), _context.createGain()
    oscillator.type = tone.wave
    oscillator.frequency.setValueAtTime(tone.hertz, start)
    if tone.slide_to:
        oscillator.frequency.exponentialRampToValueAtTime(tone.slide_to, end)
    gain = envelope.gain
    gain.setValueAtTime(0, start)
    gain.linearRampToValueAtTime(tone.gain * volume, start + _ATTACK_SECONDS)
    gain.exponentialRampToValueAtTime(_SILENT, end)
    oscillator.connect(envelope).connect(_context.destination)
    oscillator.start(start)
    oscillator.stop(end)
