"""Turns one side's presses, drags, taps and keys into actions, which the rules may still refuse."""

from dataclasses import dataclass, field, replace

from game.balls.rules.actions import HALF, SHARES, Action, AirStrike, Send
from game.balls.rules.refusals import source_refusal
from game.balls.rules.state import Side, State
from game.balls.view.layout import BoardLayout
from game.balls.view.words.battle import Misclick
from game.core import codec
from game.core.challenges import TryResult, win
from game.core.speeds import FULL_SPEED
from game.ui.input import Pointer
from game.ui.paths import Point

Intent = Action | Misclick | None
"""What a gesture asks for: an action to try, a mistake to explain, or nothing."""


@dataclass
class Pending:
    """What is saved beside the state: the order being prepared, and a challenge's time to beat."""

    share: int = HALF
    aiming: bool = False
    selected: list[int] = field(default_factory=list)
    to_beat: int = codec.added(0)
    mission_set: str = codec.added("")
    """The token of the teacher's set of missions that this battle is played for."""
    speed_to_beat: int = codec.added(FULL_SPEED)
    second_share: int = codec.added(HALF)
    """The share that the second of two players has chosen."""

    @property
    def challenge(self) -> TryResult | None:
        return win(self.to_beat, self.speed_to_beat) if self.to_beat else None

    def challenged(self, by: TryResult | None) -> "Pending":
        return replace(self, to_beat=by.score, speed_to_beat=by.speed) if by else self


@dataclass
class Gestures:
    side: Side
    share: int = HALF
    aiming: bool = False
    """Whether the next tap chooses the target of an Air Strike."""
    selected: list[int] = field(default_factory=list)
    over: int | None = None
    """The ball that the pointer or the keyboard is on."""
    grabbed: int | None = None
    """The ball on which the current press began."""
    pressed_at: Point | None = None
    pointer: Point = (0, 0)
    _dragged: list[int] = field(default_factory=list)

    @property
    def sources(self) -> list[int]:
        """The balls that an order given now would send from."""
        return self._dragged or self.selected

    @property
    def dragging(self) -> bool:
        return bool(self._dragged)

    @property
    def pending(self) -> Pending:
        return Pending(self.share, self.aiming, self.selected)

    def restore(self, state: State, pending: Pending) -> None:
        """Restores a saved selection, leaving out whatever this game does not allow."""
        several = state.setup.free_orders
        self.share = pending.share if several and pending.share in SHARES else HALF
        self.aiming = pending.aiming and self.can_strike(state) and not state.result
        selected = [ball for ball in state.balls_of(self.side) if ball in pending.selected]
        self.selected = selected if several else selected[:1]

    def can_strike(self, state: State) -> bool:
        return self.side in state.setup.powers and state.tick >= state.powers[self.side].strike_ready

    def box(self, state: State) -> tuple[Point, Point] | None:
        """Returns the corners of the selection box, which is a drag from empty ground outside the levels."""
        if state.setup.free_orders and self.pressed_at and self.grabbed is None:
            return self.pressed_at, self.pointer
        return None

    def let_go(self) -> None:
        self.grabbed = self.pressed_at = self.over = None
        self._dragged = []

    def cancel(self) -> None:
        self.let_go()
        self.selected, self.aiming = [], False

    def forget_lost(self, state: State) -> None:
        self.selected = [ball for ball in self.selected if state.owners[ball] is self.side]

    def select_all(self, state: State) -> None:
        """Selects all of this side's balls, or clears the selection if they are all selected already."""
        mine = state.balls_of(self.side)
        self.selected, self.aiming = [] if sorted(self.selected) == mine else mine, False

    def point(self, state: State, layout: BoardLayout, event: Pointer) -> Intent:
        if event.phase in ("cancel", "leave"):
            self.let_go()
            return None
        self.pointer = (event.x, event.y)
        self.over = layout.ball_at(self.pointer, snap=self.dragging)
        if event.phase == "down":
            self._press(state)
        elif event.phase == "up" and self.pressed_at:
            intent = self._release(state, layout, event.shift)
            self.let_go()
            return intent
        return None

    def tap(self, state: State, ball: int, adding: bool = False) -> Intent:
        """Handles a click or a tap on a ball, or Enter on its button."""
        if self.aiming:
            return AirStrike(ball, self.side)
        mine = state.owners[ball] is self.side
        if mine and adding and state.setup.free_orders:
            self.selected = sorted({*self.selected} ^ {ball})
        elif self.selected == [ball]:
            self.selected = []
        elif self.selected:
            return self._send(state, self.selected, ball)
        elif mine:
            self.selected = [ball]
        else:
            return Misclick.NOT_OWN
        return None

    def order(self, state: State, sources: list[int], target: int) -> Send | None:
        """Returns an order from the sources that can send. If none can, it is one that the rules refuse."""
        sources = sorted(ball for ball in sources if ball != target)
        able = [ball for ball in sources if not source_refusal(state, self.side, ball)]
        return Send(self.side, tuple(able or sources[:1]), target, self.share) if sources else None

    def _press(self, state: State) -> None:
        self.pressed_at, self.grabbed = self.pointer, self.over
        if self.grabbed is not None and state.owners[self.grabbed] is self.side:
            self._dragged = self.selected if self.grabbed in self.selected else [self.grabbed]

    def _release(self, state: State, layout: BoardLayout, adding: bool) -> Intent:
        if box := self.box(state):
            boxed = [ball for ball in layout.balls_within(*box) if state.owners[ball] is self.side]
            self.selected = sorted({*boxed, *(self.selected if adding else ())})
            self.aiming &= not boxed
        elif self.over is None:
            self.selected = []
        elif self.over == self.grabbed:
            return self.tap(state, self.over, adding)
        elif self.dragging:
            return self._send(state, self._dragged, self.over)
        elif self.grabbed is not None and not self.aiming:
            return Misclick.NOT_OWN
        return None

    def _send(self, state: State, sources: list[int], target: int) -> Intent:
        self.selected = []
        if all(state.owners[ball] is not self.side for ball in sources):
            return Misclick.SOURCE_LOST
        return self.order(state, sources, target)
