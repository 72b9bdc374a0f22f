"""The one place where real time becomes ticks and frames. Nothing runs while nothing changes."""

from collections.abc import Callable

from game.browser.bridge import document, window
from game.browser.scope import Scope
from game.core.pacer import Pacer


class Loop:
    """Steps a game at a fixed rate while it runs, and draws when there is something new.

    `draw` gets the frame's time in ms, for effects, and returns True to be called again next frame.
    With `smooth`, a running loop draws every frame, and the scene interpolates by `blend`;
    without, it draws after a tick. A hidden tab gets no frames, so the game waits.
    """

    def __init__(
        self,
        scope: Scope,
        draw: Callable[[float], bool],
        step: Callable[[], object] = lambda: None,
        tick_ms: int = 1000,
        smooth: bool = True,
    ) -> None:
        self.speed: float = 1
        self.running = False
        self._scope = scope
        self._draw = draw
        self._step = step
        self._smooth = smooth
        self._pacer = Pacer(tick_ms)
        self._last: float | None = None
        self._stale = False
        self._handle: int | None = None
        self._request = window.requestAnimationFrame
        self._on_frame = scope.proxy(self._frame)
        scope.on_close(lambda: window.cancelAnimationFrame(self._handle or 0))
        scope.listen(document, "visibilitychange", self._forget_time)

    @property
    def blend(self) -> float:
        """How far real time is toward the next tick, from 0 to 1."""
        return self._pacer.blend

    def run(self, running: bool = True) -> None:
        """Starts or stops the ticks. Safe to call from `step`."""
        if running != self.running:
            self.running = running
            self._forget_time()
            self.redraw()

    def redraw(self) -> None:
        """Asks for the next frame to be drawn. Several calls before that frame cause only one drawing."""
        self._stale = True
        self._schedule()

    def _forget_time(self, _event: object = None) -> None:
        self._last = None

    def _schedule(self) -> None:
        if self._handle is None and not self._scope.closed:
            self._handle = self._request(self._on_frame)

    def _frame(self, now: float) -> None:
        if self.running:
            self._stale |= self._smooth
            due = self._pacer.ticks(0 if self._last is None else now - self._last, self.speed)
            self._last = now
            for _ in range(due):
                if self.running and not self._scope.closed:
                    self._step()
                    self._stale = True
        if self._stale and not self._scope.closed:
            self._stale = False
            if self._draw(now):
                self._stale = True
        self._handle = None
        if self.running or self._stale:
            self._schedule()
