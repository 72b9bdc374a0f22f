"""Registers the service worker, which allows offline play, and finds out whether there is a newer release."""

from __future__ import annotations

from asyncio import Future, ensure_future
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from game.browser.bridge import JsException, document, optional, options, window
from game.browser.scope import Scope

if TYPE_CHECKING:
    from js import Event, Registration, ServiceWorker

_AFTER_START_MS = 300


class Update(Enum):
    """What is known of a newer release."""

    LOOKING = auto()
    NONE = auto()
    UNREACHABLE = auto()
    DOWNLOADING = auto()
    FAILED = auto()
    READY = auto()


class Fault(NamedTuple):
    """Why a release could not be kept for offline play."""

    cause: str
    """It is "insecure", "blocked", "interrupted", or one of the causes that www/sw.js reports."""
    file: str = ""
    status: int = 0


class OfflineCopy:
    """The release that the browser keeps. `changed` is called whenever `update` or `fault` changes."""

    def __init__(self, app: Scope, release: str, changed: Callable[[], object]) -> None:
        self._app, self._release, self._changed = app, release, changed
        self._registration: Registration | None = None
        self._starting: Scope | None = None
        self.update = Update.NONE
        self.fault: Fault | None = None
        """Why the last attempt to keep a release failed, whether that was this release or a newer one."""

    @property
    def is_kept(self) -> bool:
        return _is_controlled() or bool(self._registration and self._registration.active)

    def start(self) -> None:
        """Downloads the games' code and content in the background. Only the first call counts."""
        self._starting = self._starting or self._app.after(_AFTER_START_MS, self._register)

    def look_for_update(self) -> None:
        """Asks the server which release it has. This works without a service worker too."""
        if self.update not in (Update.READY, Update.DOWNLOADING):
            self._set(Update.LOOKING)
            asking = window.threeFrontsDownloads.releaseOnServer()
            self._app.when(asking, self._compare, lambda: self._end_looking(Update.UNREACHABLE))

    def accept_update(self) -> None:
        """Switches to the newer release, and opens the same address in it."""
        worker = self._registration and optional(self._registration.waiting)
        if not worker:  # No service worker holds the old release, or another tab has already switched.
            window.location.reload()
            return

        def reload_if_active(_event: object) -> None:
            if worker.state == "activated":
                window.location.reload()

        self._app.listen(worker, "statechange", reload_if_active)
        worker.postMessage(options(type="SKIP_WAITING"))

    def _register(self) -> None:
        try:
            workers = window.navigator.serviceWorker
            self._app.listen(workers, "message", self._hear_fault)
            self._app.listen(workers, "controllerchange", lambda _: self._changed())
            self._app.when(workers.register("sw.js"), self._watch, lambda: self._fail(Fault("blocked")))
            _tell(type="TIDY", release=self._release)
        except (JsException, AttributeError):
            self._fail(Fault("blocked" if window.isSecureContext else "insecure"))

    def _watch(self, registration: Registration) -> None:
        # An automated browser that blocks service workers gives no registration.
        if self._registration or not registration:
            return
        self._registration = registration
        if not registration.active:
            from game.browser.wasm_cache import fill_wasm_cache

            fill_wasm_cache(self._app)

        def look_again(_event: object) -> None:
            # An installed app may go weeks without a reload.
            if not document.hidden and window.navigator.onLine:
                self._app.when(registration.update(), lambda _: None, lambda: None)

        self._app.listen(registration, "updatefound", lambda _: self._follow_install(registration))
        self._app.listen(document, "visibilitychange", look_again)
        self._follow_install(registration)
        if registration.waiting and registration.active:
            self._set(Update.READY)

    def _follow_install(self, registration: Registration) -> None:
        worker: ServiceWorker | None = optional(registration.installing)
        if not worker:
            return
        installing, is_update = self._app.child(), bool(registration.active)

        def finished(_event: object) -> None:
            installing.close()
            self.fault = (self.fault or Fault("interrupted")) if worker.state == "redundant" else None
            if is_update:
                self.update = Update.READY if registration.waiting else Update.FAILED
            self._changed()

        installing.listen(worker, "statechange", finished)
        if is_update and self.update is not Update.READY:
            self._set(Update.DOWNLOADING)

    def _compare(self, on_server: str) -> None:
        if on_server == self._release:
            self._end_looking(Update.NONE)
        elif _is_controlled():
            ready = ensure_future(window.navigator.serviceWorker.ready)
            self._app.when(ready, self._download_update, lambda: None)
        else:
            self._end_looking(Update.READY)

    def _download_update(self, registration: Registration) -> None:
        self._watch(registration)
        self._app.when(
            registration.update(),
            lambda _: self._end_looking(Update.DOWNLOADING if registration.installing else Update.READY),
            lambda: self._end_looking(Update.UNREACHABLE),
        )

    def _end_looking(self, found: Update) -> None:
        """The browser also looks by itself, and what it has found meanwhile stands."""
        if self.update is Update.LOOKING:
            self._set(found)

    def _set(self, update: Update) -> None:
        self.update = update
        self._changed()

    def _hear_fault(self, event: Event) -> None:
        self._fail(Fault(*event.data))

    def _fail(self, fault: Fault) -> None:
        self.fault = fault
        self._changed()


def keep(path: str) -> None:
    """Keeps one more file for offline use. This is for files that most players never need."""
    with suppress(JsException, AttributeError):
        _tell(type="KEEP", path=path)


def _is_controlled() -> bool:
    """Whether a service worker answers this page's requests."""
    with suppress(JsException, AttributeError):
        return bool(window.navigator.serviceWorker.controller)
    return False


def _tell(**message: str) -> None:
    """Sends the service worker a message. On a first visit, the message waits until the worker is active."""

    def post(ready: Future[Registration]) -> None:
        if worker := optional(ready.result().active):
            worker.postMessage(options(**message))

    ensure_future(window.navigator.serviceWorker.ready).add_done_callback(post)
