"""Drops accidental clicks, taps and key presses, on every screen.

A press is dropped when it was meant for what was there before: the second half of a double click
or tap whose first half brought up another control, a press on a control that has just appeared
by itself, and the repeats of a held Enter. Any other press goes through at once.
"""

from dataclasses import dataclass
from math import dist

from game.browser import focus
from game.browser.bridge import Event, Node, document, optional, options, window
from game.browser.controls import PRESSABLE, Control, Point, control_at, control_of
from game.browser.scope import Scope
from game.ui.multi_touch import LONGEST_TAP_MS, TAP_PIXELS

DOUBLE_TAP_MS = 400
DOUBLE_TAP_PIXELS = 24
REACTION_MS = 500
"""A person needs at least this long to see a new control and decide to press it."""

_TYPES_SPACES = "textarea, input:not([type=checkbox], [type=radio], [type=file])"


def install(app: Scope) -> None:
    _Pointers(app)
    app.listen(window, "keydown", _key, capture=True)
    app.listen(window, "click", _report_if_unanswered)


@dataclass
class _Press:
    pointer: int
    control: Control | None
    point: Point
    touch: bool
    began: float
    ended: float = 0
    dropped: bool = False
    multi_touch: bool = False
    """Another finger was down too, so the browser may send no click."""
    resting: bool = False
    """It stayed down while another finger came and went, so it is not a tap."""
    clicked: bool = False
    slider_was: str | None = None

    def lost_its_control(self) -> bool:
        return control_at(self.point) != self.control


class _Pointers:
    def __init__(self, app: Scope) -> None:
        self._fingers: dict[int, _Press] = {}
        self._latest: _Press | None = None
        """The press that the browser's next mousedown, click or slider input belongs to."""
        self._previous: _Press | None = None
        """The last press that was released and not dropped."""
        handlers = {
            "pointerdown": self._down,
            "mousedown": self._mouse_down,
            "pointerup": self._up,
            "pointercancel": lambda event: self._fingers.pop(event.pointerId, None),
            "click": self._click,
            "input": self._slide,
            "change": self._slide,
            "keydown": self._forget,
        }
        for name, handler in handlers.items():
            app.listen(window, name, handler, capture=True)
        app.listen(window, "click", self._after_click)

    def _down(self, event: Event) -> None:
        control, touch = control_of(event.target), event.pointerType != "mouse"
        press = self._latest = _Press(event.pointerId, control, _point(event), touch, event.timeStamp)
        if control and control.node.matches("[type=range]"):
            press.slider_was = control.node.value
        if touch:
            if event.isPrimary:
                self._fingers.clear()
            self._fingers[press.pointer] = press
            for finger in self._fingers.values():
                finger.multi_touch |= len(self._fingers) > 1
        if _hits_unexpected_button(press) or (self._is_double_tap(press) and self._is_on_new_control(press)):
            press.dropped = True
            event.stopImmediatePropagation()

    def _is_double_tap(self, press: _Press) -> bool:
        """Double taps are detected here, because not every browser counts taps as it counts clicks."""
        first = self._previous
        if not (first and first.touch and press.touch) or press.began - first.ended > DOUBLE_TAP_MS:
            return False
        apart = dist(first.point, press.point)
        return apart < 1 or (apart < DOUBLE_TAP_PIXELS and not _is_exact_centre(press))

    def _is_on_new_control(self, press: _Press) -> bool:
        first = self._previous
        return first is not None and press.control != first.control and first.lost_its_control()

    def _mouse_down(self, event: Event) -> None:
        if (press := self._latest) is None:
            return
        # Only `mousedown` reveals a double click. A board has had its `pointerdown` by then, so cancel it.
        if not press.touch and event.detail > 1 and self._is_on_new_control(press):
            press.dropped = True
            cancel = window.PointerEvent.new("pointercancel", options(bubbles=True, pointerId=press.pointer))
            event.target.dispatchEvent(cancel)
        if press.dropped:
            _drop(event)

    def _up(self, event: Event) -> None:
        press = self._latest = self._fingers.pop(event.pointerId, self._latest)
        if press is None:
            return
        press.ended = event.timeStamp
        if not press.dropped:
            self._previous = press
        for finger in self._fingers.values():
            finger.resting |= finger.began <= press.began
        if press.multi_touch and not press.dropped and _is_a_tap(press, event):
            _click_for(press)

    def _click(self, event: Event) -> None:
        press = self._latest
        if press is None or not event.isTrusted or not event.detail:
            return
        # A tap's click goes to whatever is there when the finger lifts.
        strayed = press.touch and press.control and control_of(event.target) != press.control
        if press.dropped or press.clicked or (strayed and press.lost_its_control()):
            _drop(event)
        self._latest = None

    def _after_click(self, _event: Event) -> None:
        """Times a double tap from the end of the click's handlers, since a slow one shows its result late."""
        if self._previous:
            self._previous.ended = window.performance.now()

    def _slide(self, event: Event) -> None:
        """Puts a slider back after a dropped press. A finger moves it even if `pointerdown` is stopped."""
        press = self._latest
        if (
            press
            and press.dropped
            and press.slider_was is not None
            and control_of(event.target) == press.control
        ):
            event.target.value = press.slider_was
            event.stopImmediatePropagation()

    def _forget(self, _event: Event) -> None:
        self._latest = self._previous = None


def _is_a_tap(press: _Press, lift: Event) -> bool:
    brief = not press.resting and press.ended - press.began < LONGEST_TAP_MS
    return brief and dist(press.point, _point(lift)) <= TAP_PIXELS and not press.lost_its_control()


def _click_for(press: _Press) -> None:
    if press.control and not press.control.is_board:
        press.clicked = True
        if press.control.node.matches("input, select, textarea"):
            focus.give(press.control.node)
        press.control.node.click()


def _hits_unexpected_button(press: _Press) -> bool:
    node = press.control and press.control.node
    return bool(
        node and node.matches("button") and _is_unexpected(node, press.began) and not _is_exact_centre(press)
    )


def _is_unexpected(node: Node, now: float) -> bool:
    unexpected = focus.last_unexpected
    return unexpected is not None and now - unexpected.at < REACTION_MS and unexpected.node.contains(node)


def _is_exact_centre(press: _Press) -> bool:
    """Voice control, switch access and other programs press a control by name, in its very middle."""
    if press.control is None:
        return False
    box = press.control.node.getBoundingClientRect()
    return dist(press.point, (box.left + box.width / 2, box.top + box.height / 2)) < 1.5


def _key(event: Event) -> None:
    key, target = getattr(event, "key", ""), event.target  # Autofill sends a keydown with no key.
    if key == "Escape":
        accidental = event.repeat
    elif key in ("Enter", " ") and target.matches(PRESSABLE):
        typing = target.matches("textarea" if key == "Enter" else _TYPES_SPACES)
        accidental = not typing and (event.repeat or _is_unexpected(target, event.timeStamp))
    else:
        accidental = False
    if accidental:
        _drop(event)


def _report_if_unanswered(event: Event) -> None:
    button = optional(event.target.closest("button[data-do]"))
    if button and not hasattr(event, "answered") and document.documentElement.hasAttribute("data-ready"):
        window.console.error(f'no handler for data-do="{button.getAttribute("data-do")}"')


def _point(event: Event) -> Point:
    return event.clientX, event.clientY


def _drop(event: Event) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()
