"""Registers the service worker, which allows offline play, and offers new releases to the player."""

from __future__ import annotations

from asyncio import Future, ensure_future
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from game.browser.bridge import JsException, document, optional, options, window
from game.browser.scope import Scope

if TYPE_CHECKING:
    from js import Registration, ServiceWorker

_AFTER_START_MS = 300

Offer = Callable[[Callable[[], None]], Scope]
"""Tells the player that a new release is ready. Its argument is the function that switches to it."""


def keep_for_offline(app: Scope, release: str, show_offer: Offer) -> None:
    """Starts to download the games' code and content in the background. Call it once a screen takes input."""

    def register() -> None:
        # Plain http and blocked storage have no service workers; the games need none.
        with suppress(JsException, AttributeError):
            registering = window.navigator.serviceWorker.register("sw.js")
            app.when(registering, lambda found: _watch(app, found, show_offer), lambda: None)
            _tell(type="TIDY", release=release)

    app.after(_AFTER_START_MS, register)


def keep(path: str) -> None:
    """Keeps one more file for offline use. This is for files that most players never need."""
    with suppress(JsException, AttributeError):
        _tell(type="KEEP", path=path)


def _tell(**message: str) -> None:
    """Sends the service worker a message. On a first visit, the message waits until the worker is active."""

    def post(ready: Future[Registration]) -> None:
        if worker := optional(ready.result().active):
            worker.postMessage(options(**message))

    ensure_future(window.navigator.serviceWorker.ready).add_done_callback(post)


def _watch(app: Scope, registration: Registration, show_offer: Offer) -> None:
    if not registration:  # An automated browser that blocks service workers returns nothing.
        return
    if not registration.active:
        from game.browser.wasm_cache import fill_wasm_cache

        fill_wasm_cache(app)
    offer = app.child()

    def accept(worker: ServiceWorker) -> None:
        def reload_if_active(_event: object) -> None:
            if worker.state == "activated":
                window.location.reload()

        if worker.state != "installed":  # Another tab has already switched to the new release.
            window.location.reload()
            return
        app.listen(worker, "statechange", reload_if_active)
        worker.postMessage(options(type="SKIP_WAITING"))

    def offer_if_waiting(_event: object = None) -> None:
        nonlocal offer
        if (worker := optional(registration.waiting)) and registration.active:
            offer.close()
            offer = show_offer(lambda: accept(worker))

    def follow_install(_event: object = None) -> None:
        if worker := optional(registration.installing):
            app.listen(worker, "statechange", offer_if_waiting)

    def look_again(_event: object) -> None:
        # An installed app may go weeks without a reload.
        if not document.hidden and window.navigator.onLine:
            app.when(registration.update(), lambda _: None, lambda: None)

    app.listen(registration, "updatefound", follow_install)
    app.listen(document, "visibilitychange", look_again)
    follow_install()
    offer_if_waiting()
