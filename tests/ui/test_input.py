import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.input import Pointer, key_name
from game.ui.multi_touch import MultiTouch


@pytest.mark.parametrize(
    ("key", "code", "name"),
    [
        ("B", "KeyB", "b"),
        ("и", "KeyB", "b"),  # Russian
        ("ю", "Period", "."),
        ("a", "KeyQ", "a"),  # AZERTY
        ("m", "Semicolon", "m"),
        ("&", "Digit1", "1"),
        ("é", "Digit2", "2"),
        ("p", "KeyR", "p"),  # Dvorak
        (".", "KeyE", "."),
        ("١", "Digit1", "1"),  # Arabic
        ("Process", "KeyT", "t"),  # Korean
        ("3", "Numpad3", "3"),
        ("ArrowUp", "Numpad8", "ArrowUp"),
    ],
)
def test_a_key_has_one_name_on_every_layout(key, code, name):
    assert key_name(key, code) == name


def follow(script):
    """Each step is (verb, finger, x), 20 ms after the last."""
    heard = []
    fingers = MultiTouch(heard.append)
    for step, (verb, finger, x) in enumerate(script):
        if verb == "press":
            fingers.press(finger, Pointer("down", x, 0), 20 * step)
        elif finger in fingers and verb == "cancel":
            fingers.cancel(finger)
        elif finger in fingers:
            getattr(fingers, verb)(finger, Pointer("move" if verb == "move" else "up", x, 0), 20 * step)
    fingers.cancel_all()
    return heard


def gestures(script):
    """Where each finished one began and ended."""
    ends = [event for event in follow(script) if event.phase != "move"]
    return [(down.x, end.x) for down, end in zip(ends[::2], ends[1::2], strict=True) if end.phase == "up"]


def test_a_resting_thumb_neither_blocks_a_drag_nor_taps():
    drag = [("press", 1, 100), ("move", 1, 150), ("lift", 1, 200)]
    assert gestures([("press", 0, 5), ("move", 0, 7), *drag, ("lift", 0, 7)]) == [(100, 200)]
    assert gestures([*drag[:2], ("press", 0, 5), drag[2]]) == [(100, 200)]


def test_two_drags_at_once_and_a_tap_in_mid_drag_all_arrive():
    both = [("press", 0, 0), ("press", 1, 500), ("move", 0, 50), ("move", 1, 550)]
    assert gestures([*both, ("lift", 1, 600), ("lift", 0, 100)]) == [(500, 600), (0, 100)]
    tap = [("press", 1, 500), ("lift", 1, 500)]
    assert gestures([("press", 0, 0), ("move", 0, 50), *tap, ("lift", 0, 100)]) == [(500, 500), (0, 100)]


verbs = st.sampled_from(["press", "move", "lift", "cancel"])


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(verbs, st.integers(0, 2), st.sampled_from([0, 5, 100])), max_size=30))
def test_gestures_are_never_mixed(script):
    held = False
    for event in follow(script):
        assert held == (event.phase != "down")
        held = event.phase in ("down", "move")
    assert not held
