"""Draws the order that a person is aiming: the selection, the drag line, the route and the troop count."""

from itertools import pairwise
from math import dist

from game.balls.bots.forecast import outlook
from game.balls.rules.actions import Send
from game.balls.rules.combat import detachment, march_ticks
from game.balls.rules.state import State, SwarmState
from game.balls.view.gestures import Gestures
from game.balls.view.layout import BoardLayout
from game.balls.view.palette import COLOURS, DRAG, INK, ORANGE, WHITE, font
from game.balls.view.words import battle as words
from game.ui.painter import Painter
from game.ui.paths import circle, line, polygon, rounded

Route = frozenset[tuple[int, int]]
"""The roads that the order being aimed would take."""


def forecast(state: State, order: Send) -> str:
    """Says how many troops would go, and whether they would take the ball if no one else moved."""
    distance, target = state.board.reach(order.target).distance, order.target
    side, tick = order.side, state.tick
    sent = [
        SwarmState(side, ball, target, troops, tick, tick + march_ticks(state, side, distance[ball]))
        for ball in order.sources
        if (troops := detachment(state.troops(ball), order.share))
    ]
    going = sum(swarm.troops for swarm in sent)
    if not sent or state.teams[state.owners[target]] is state.teams[side]:
        return words.sending(going)
    landing = [swarm for swarm in state.swarms if swarm.target == target] + sent
    ahead = outlook(state, target, sorted(landing, key=lambda swarm: swarm.lands))
    return words.sending(going, ahead.owner is side)


def route(state: State, gestures: Gestures) -> Route:
    if (target := _target(gestures)) is None:
        return frozenset()
    return frozenset(
        road for source in gestures.sources for road in pairwise(state.board.route(source, target))
    )


def draw_route(painter: Painter, layout: BoardLayout, roads: Route) -> None:
    path = "".join(line((layout.centres[a], layout.centres[b])) for a, b in roads)
    painter.stroke(path, DRAG + "40", layout.radius * 0.5)
    painter.stroke(path, WHITE, layout.radius * 0.13, (0.1, layout.radius * 0.3))


def _colour(state: State, gestures: Gestures) -> str:
    """Two people who aim at once each do so in their own color."""
    return COLOURS[gestures.side].bright if state.setup.match else DRAG


def draw_drag_line(painter: Painter, state: State, layout: BoardLayout, gestures: Gestures) -> None:
    """Draws a line from each source ball to the pointer, or to the ball that the pointer has snapped to."""
    if not gestures.dragging:
        return
    rim, target, lines = layout.radius * 1.15, _target(gestures), []
    (u, v), short = (gestures.pointer, 0.0) if target is None else (layout.centres[target], rim)
    for x, y in (layout.centres[source] for source in gestures.sources):
        if (far := dist((x, y), (u, v))) > rim + short:
            dx, dy = (u - x) / far, (v - y) / far
            lines.append(line(((x + dx * rim, y + dy * rim), (u - dx * short, v - dy * short))))
    width = max(5, layout.radius * 0.17) if len(lines) < 4 else 3
    painter.stroke("".join(lines), _colour(state, gestures), width)


def draw_marks(painter: Painter, state: State, layout: BoardLayout, gestures: Gestures) -> None:
    centres, radius = layout.centres, layout.radius
    ring, colour = max(2.5, radius * 0.09), _colour(state, gestures)
    if gestures.aiming:
        _draw_crosshairs(painter, state, layout, gestures)
    chosen = gestures.sources
    if box := gestures.box(state):
        (x, y), (u, v) = box
        frame = polygon(((x, y), (u, y), (u, v), (x, v)))
        painter.fill(frame, colour + "1c")
        painter.stroke(frame, colour, 2, (6, 6))
        chosen = [ball for ball in layout.balls_within(*box) if state.owners[ball] is gestures.side]
    painter.stroke("".join(circle(*centres[ball], radius * 1.15) for ball in chosen), colour, ring)
    target = None if box else _target(gestures)
    if target is not None and (order := gestures.order(state, gestures.sources, target)):
        x, y = centres[target]
        painter.stroke(circle(x, y, radius * 1.22), colour, ring, (radius * 0.3, radius * 0.22))
        _tag(painter, forecast(state, order), x, y, radius * 1.3 + 20, colour)
    elif gestures.dragging and gestures.over is None:
        going = sum(detachment(state.troops(ball), gestures.share) for ball in gestures.sources)
        painter.fill(circle(*gestures.pointer, ring * 2), DRAG)
        _tag(painter, words.sending(going), *gestures.pointer, 44, colour)
    elif gestures.over is not None and not chosen and state.owners[gestures.over] is gestures.side:
        painter.stroke(circle(*centres[gestures.over], radius * 1.15), "#ffffff66", ring)


def _target(gestures: Gestures) -> int | None:
    if (
        not gestures.sources
        or gestures.sources == [gestures.over]
        or (gestures.dragging and gestures.over == gestures.grabbed)
    ):
        return None
    return gestures.over


def _draw_crosshairs(painter: Painter, state: State, layout: BoardLayout, gestures: Gestures) -> None:
    far, tick, over = layout.radius * 1.2, layout.radius * 0.2, gestures.over
    enemies = [ball for ball, owner in enumerate(state.owners) if state.hostile(gestures.side, owner)]
    crosshairs = "".join(
        circle(x, y, far)
        + f"M{x - far - tick} {y}h{2 * tick}M{x + far - tick} {y}h{2 * tick}"
        + f"M{x} {y - far - tick}v{2 * tick}M{x} {y + far - tick}v{2 * tick}"
        for x, y in (layout.centres[ball] for ball in enemies)
    )
    painter.stroke(crosshairs, INK, 6)
    painter.stroke(crosshairs, ORANGE, 3)
    if over is not None and over in enemies:
        _tag(painter, words.halving(state.troops(over)), *layout.centres[over], far + tick + 18)


def _tag(painter: Painter, text: str, x: float, y: float, clear: float, colour: str = DRAG) -> None:
    """Draws a label `clear` pixels above the point, out from under a finger, or below if it does not fit."""
    half = painter.text_width(text, font(15)) / 2 + 11
    x = min(max(x, half + 4), painter.width - half - 4)
    y = y - clear if y - clear > 18 else y + clear
    pill = rounded(x - half, y - 14, 2 * half, 28, 14)
    painter.stroke(pill, INK, 4)
    painter.fill(pill, colour)
    painter.text(text, x, y + 1, font(15), INK)
