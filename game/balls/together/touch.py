"""Decides whose finger is whose, when two people touch one board.

A drag is given by the owner of the ball that it starts on. A tap could be anyone's, so it never sends troops:
it lands an Air Strike that is being aimed, or else adds the ball to its owner's selection.
"""

from collections.abc import Mapping

from game.balls.rules.actions import AirStrike
from game.balls.rules.state import Side, State
from game.balls.view.gestures import Gestures, Intent
from game.balls.view.layout import BoardLayout
from game.balls.view.words.battle import Misclick
from game.ui.input import Pointer


def owner_of_press(state: State, layout: BoardLayout, press: Pointer) -> Side | None:
    """Returns the person whose ball is under this press, if anyone's is."""
    ball = layout.ball_at((press.x, press.y))
    return state.owners[ball] if ball is not None and state.owners[ball] in state.setup.people else None


class Touches:
    def __init__(self) -> None:
        self._pressed: dict[Side | None, int | None] = {}

    def point(
        self,
        state: State,
        layout: BoardLayout,
        gestures: Mapping[Side, Gestures],
        side: Side | None,
        event: Pointer,
    ) -> dict[Side, Intent]:
        """Handles an event of a finger that belongs to `side`. When it lifts, returns each person's order."""
        ball = layout.ball_at((event.x, event.y))
        if event.phase == "down":
            self._pressed[side] = ball
        lifted, pressed = event.phase == "up", self._pressed.get(side)
        if lifted and ball is not None and ball == pressed:
            for each in gestures.values():
                if each.aiming and state.hostile(each.side, state.owners[ball]):
                    if side is not None:
                        gestures[side].let_go()
                    return {each.side: AirStrike(ball, each.side)}
        if side is None:
            return dict.fromkeys(gestures, Misclick.NOT_DRAGGED) if lifted and pressed is not None else {}
        intent = gestures[side].point(state, layout, event._replace(shift=True))
        return {side: intent} if lifted else {}
