"""Plays synthesized sounds. If the browser has no audio, every call does nothing."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from game.browser.bridge import JsException, document, window
from game.browser.scope import Scope
from game.ui.sound import Sound, Tone

if TYPE_CHECKING:
    from js import AudioContext

_ATTACK_SECONDS = 0.008
_SILENT = 0.0001

_context: AudioContext | None = None


def unlock_on_gesture(scope: Scope) -> None:
    """Starts audio on every tap or key press, since browsers allow it only then and iOS may stop it again.

    Chromium blocks the page for 100 ms if it must start its audio service to make a context. Asking
    for the list of devices starts it in the background; that needs no permission, and the list is dropped.
    """
    if _context is None:
        with suppress(JsException, AttributeError):
            scope.when(window.navigator.mediaDevices.enumerateDevices(), lambda _: None, lambda: None)

    def unlock(_event: object) -> None:
        global _context
        with suppress(JsException, AttributeError):
            _context = _context or window.AudioContext.new()
            if _context.state != "running":
                scope.when(_context.resume(), lambda _: None, lambda: None)

    for event in ("pointerup", "keydown"):
        scope.listen(document, event, unlock, capture=True)


def play(sound: Sound, volume: float = 1) -> None:
    # Tones queued while the audio context is suspended would all sound at once when it resumes.
    if volume > 0 and _context is not None and _context.state == "running":
        with suppress(JsException):
            for tone in sound:
                _start(_context, tone, volume)


def _start(context: AudioContext, tone: Tone, volume: float) -> None:
    start = context.currentTime + tone.delay
    end = start + tone.seconds
    oscillator, envelope = context.createOscillator(), context.createGain()
    oscillator.type = tone.wave
    oscillator.frequency.setValueAtTime(tone.hertz, start)
    if tone.slide_to:
        oscillator.frequency.exponentialRampToValueAtTime(tone.slide_to, end)
    gain = envelope.gain
    gain.setValueAtTime(0, start)
    gain.linearRampToValueAtTime(tone.gain * volume, start + _ATTACK_SECONDS)
    gain.exponentialRampToValueAtTime(_SILENT, end)
    oscillator.connect(envelope).connect(context.destination)
    oscillator.start(start)
    oscillator.stop(end)
