"""A Scope owns a screen's listeners, timers and proxies. Closing it frees them all."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from time import monotonic
from typing import TYPE_CHECKING, ClassVar, TypeVar

from game.browser.bridge import create_proxy, document, optional, window
from game.browser.dom import Element
from game.core.work import Work
from game.ui.input import MOVEMENT, Key, key_name

if TYPE_CHECKING:
    from asyncio import Future

    from js import Event, EventTarget
    from pyodide.ffi import JsCallback

T = TypeVar("T")

SLICE_SECONDS = 0.008
_TAKES_KEYS = "input, select, textarea, #shell *"
_TYPED_IN = "input:not([type=radio], [type=checkbox], [type=range]), textarea, dialog *"


class Scope:
    live_proxies: ClassVar[int] = 0

    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._cleanups: dict[Callable[[], object], None] = {}
        self.closed = False

    def child(self, on_error: Callable[[Exception], None] | None = None) -> Scope:
        """Returns a new scope that closes when this one does. It can also be closed earlier."""
        child = Scope(on_error or self._on_error)
        child.on_close(lambda: self._cleanups.pop(child.close, None))
        self.on_close(child.close)
        return child

    def on_close(self, cleanup: Callable[[], object]) -> None:
        if self.closed:
            cleanup()
        else:
            self._cleanups[cleanup] = None

    def close(self) -> None:
        self.closed = True
        while self._cleanups:
            self._cleanups.popitem()[0]()

    def run(self, action: Callable[..., object], *args: object) -> None:
        """Calls `action` unless the scope has closed. An exception goes to the scope's error handler."""
        if self.closed:
            return
        try:
            action(*args)
        except Exception as error:
            self._on_error(error)

    def proxy(self, action: Callable[..., object]) -> JsCallback:
        """Wraps `action` as a JavaScript function that lives as long as the scope. For this package only."""
        proxy = create_proxy(lambda *args: self.run(action, *args))
        Scope.live_proxies += 1

        def destroy() -> None:
            Scope.live_proxies -= 1
            proxy.destroy()

        self.on_close(destroy)
        return proxy

    def listen(
        self, target: EventTarget, event: str, handler: Callable[[Event], object], capture: bool = False
    ) -> None:
        """Like `on`, but the handler gets the JavaScript event. For this package only."""
        if self.closed:
            return
        proxy = self.proxy(handler)
        target.addEventListener(event, proxy, capture)
        self.on_close(lambda: target.removeEventListener(event, proxy, capture))

    def on(self, element: Element, event: str, handler: Callable[[], object], prevent: bool = False) -> None:
        def handle(raw: Event) -> None:
            if prevent:
                raw.preventDefault()
            raw.answered = True
            handler()

        self.listen(element._node, event, handle)

    def actions(
        self, root: Element, handlers: Mapping[str, Callable[[str], object]], event: str = "click"
    ) -> None:
        """Handles every `data-do="name"` element under `root`, including those that are added later.

        A handler gets the element's `data-arg`, or "". The event must be one that bubbles.
        """

        def handle(raw: Event) -> None:
            node = optional(raw.target.closest("[data-do]"))
            if node is not None and (handler := handlers.get(str(node.getAttribute("data-do")))):
                raw.answered = True
                handler(optional(node.getAttribute("data-arg")) or "")

        self.listen(root._node, event, handle)

    def keys(self, handler: Callable[[Key], bool]) -> None:
        """Handles keys pressed outside a field, without Ctrl, Alt or ⌘. `handler` says if it used the key.

        A held key repeats only if it is one of `MOVEMENT`.
        """
        used = False

        def handle(raw: Event) -> None:
            nonlocal used
            target = raw.target
            if raw.ctrlKey or raw.metaKey or raw.altKey or target.matches(_TAKES_KEYS):
                return
            name = key_name(raw.key, raw.code)
            if not raw.repeat or name in MOVEMENT:
                arg, do = (optional(target.getAttribute(key)) for key in ("data-arg", "data-do"))
                used = handler(Key(name, raw.shiftKey, arg, do))
            if used:
                raw.preventDefault()

        self.listen(document.documentElement, "keydown", handle)

    def undo_keys(self, undo: Callable[[], object], redo: Callable[[], object]) -> None:
        """Handles Ctrl or ⌘ with Z, Y and Shift+Z, except in text fields and dialogs."""

        def handle(raw: Event) -> None:
            if raw.target.matches(_TYPED_IN) or not (raw.ctrlKey or raw.metaKey) or raw.altKey:
                return
            if (name := key_name(raw.key, raw.code)) in ("y", "z"):
                raw.preventDefault()
                if not raw.repeat:
                    (redo if name == "y" or raw.shiftKey else undo)()

        self.listen(document.documentElement, "keydown", handle)

    def after(self, ms: float, action: Callable[[], object]) -> Scope:
        """Calls `action` once, after `ms`. Close the returned scope to cancel."""
        timer = self.child()

        def fire() -> None:
            timer.close()
            action()

        if not timer.closed:
            handle = window.setTimeout(timer.proxy(fire), ms)
            timer.on_close(lambda: window.clearTimeout(handle))
        return timer

    def work(self, work: Work[T], done: Callable[[T], object]) -> Scope:
        """Runs `work` in short slices, so that the page responds. Close the returned scope to cancel."""
        job = self.child()
        # A message, unlike a timer, is neither delayed by 4 ms nor throttled in a hidden tab.
        channel = window.MessageChannel.new()

        def run_slice(_event: Event) -> None:
            deadline = monotonic() + SLICE_SECONDS
            try:
                while not job.closed and monotonic() < deadline:
                    next(work)
            except StopIteration as finished:
                job.close()
                done(finished.value)
            else:
                channel.port2.postMessage(0)

        job.listen(channel.port1, "message", run_slice)
        job.on_close(lambda: channel.port1.close())
        channel.port1.start()
        channel.port2.postMessage(0)
        return job

    def when(self, promise: Future[T], done: Callable[[T], object], failed: Callable[[], object]) -> None:
        """Waits for a JavaScript promise. Its answer is dropped if the scope closes first."""

        def settle(future: Future[T]) -> None:
            if future.exception() is None:
                self.run(done, future.result())
            else:
                self.run(failed)

        promise.add_done_callback(settle)
