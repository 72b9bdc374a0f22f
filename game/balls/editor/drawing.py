"""Draws the editor's board, and thumbnails of maps."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from game.balls.editor import edits
from game.balls.editor.editor import EditorTool
from game.balls.editor.gestures import EditorGestures
from game.balls.editor.mirror import Mirror
from game.balls.editor.viewport import Viewport
from game.balls.rules import goals
from game.balls.rules.maps import ENEMIES, NEUTRAL, Map, MapBall, Road
from game.balls.view.bodies import EXTENT, paint_body, paint_skin
from game.balls.view.faces import Face, paint_face
from game.balls.view.goals import draw_goals
from game.balls.view.labels import number
from game.balls.view.palette import COLOURS, DRAG, PALE, WHITE
from game.ui.painter import Painter
from game.ui.paths import Point, circle, line, polygon

_OUTSIDE, _GROUND, _GRID = "#0b1526", "#142747", "#8fb8ff1c"
_ROAD, _LANE, _MIRROR, _FAULT = "#5a739c", "#62b8e8", "#5fe0f5", "#ff7b7b"
_ROOM_FOR_NUMBERS = 36


def draw_board(painter: Painter, view: Viewport, gestures: EditorGestures, faulty: Collection[int]) -> None:
    editor, radius = gestures.editor, view.layout.radius
    map = gestures.preview or editor.map
    centres = [view.point((ball.x, ball.y)) for ball in map.balls]

    def ring(balls: Collection[int | None], colour: str, size: float, dash: tuple[float, ...] = ()) -> None:
        rings = (circle(*centres[b], radius * size + 2) for b in balls if b is not None and b < len(centres))
        painter.stroke("".join(rings), colour, 3, dash)

    _draw_ground(painter, view, map, editor.mirror)
    _draw_roads(painter, map, centres, max(3, radius * 0.24))
    if gestures.hover:
        _draw_hover(painter, view, gestures, gestures.hover)
    for index, ball in enumerate(map.balls):
        _draw_ball(painter, ball, centres[index], radius, afraid=index in faulty)
    ring(() if gestures.preview else faulty, _FAULT, 1.3, (7, 7))
    if (chosen := editor.selected if gestures.grabbed is None else gestures.grabbed) is not None:
        ring([editor.mirror.twin(map, chosen)], _MIRROR, 1.2, (4, 6))
        ring([chosen], DRAG, 1.2)
    size = max(10, radius * 2 // 5)
    for index, (x, y) in enumerate(centres):
        if view.layout.gap >= _ROOM_FOR_NUMBERS or index == chosen or index in faulty:
            painter.sprite(*number(f"#{index + 1}", x, y + radius * 1.2 + size * 0.7, size, PALE))
    draw_goals(painter, map.goal.kind, goals.marked(map), replace(view.layout, centres=tuple(centres)))


def _draw_ground(painter: Painter, view: Viewport, map: Map, mirror: Mirror) -> None:
    def across(*spots: Point) -> str:
        return line(view.point(spot) for spot in spots)

    width, height = map.width, map.height
    edge = polygon(view.point(corner) for corner in ((0, 0), (width, 0), (width, height), (0, height)))
    step = 100 if max(width, height) <= 2500 else 200
    grid = [across((x, 0), (x, height)) for x in range(width // 2 % step, width, step)]
    grid += [across((0, y), (width, y)) for y in range(height // 2 % step, height, step)]
    painter.rect(0, 0, painter.width + 1, painter.height + 1, _OUTSIDE)
    painter.fill(edge, _GROUND)
    painter.stroke("".join(grid), _GRID, 1)
    painter.stroke(edge, "#4a6288", 2)
    mirror_lines = {
        Mirror.END_TO_END: across((width / 2, 0), (width / 2, height)),
        Mirror.SIDE_TO_SIDE: across((0, height / 2), (width, height / 2)),
        Mirror.HALF_TURN: "".join(circle(*view.point((width / 2, height / 2)), size) for size in (3, 22)),
    }
    painter.stroke(mirror_lines.get(mirror, ""), _MIRROR, 2, (8, 8))


def _lines(roads: Sequence[Road], centres: Sequence[Point]) -> str:
    return "".join(line((centres[a], centres[b])) for a, b in roads)


def _draw_roads(painter: Painter, map: Map, centres: Sequence[Point], width: float) -> None:
    painter.stroke(_lines(map.roads, centres), _ROAD, width)
    painter.stroke(_lines(map.lanes, centres), _LANE, width * 0.6, (width, width * 1.8))


def _draw_hover(painter: Painter, view: Viewport, gestures: EditorGestures, at: Point) -> None:
    """Previews what a click at this point would do."""
    editor, layout, ball = gestures.editor, view.layout, view.ball_at(at)
    deleting = editor.tool is EditorTool.DELETE
    if editor.joining and editor.selected is not None:
        end = at if ball is None else layout.centres[ball]
        painter.stroke(line((layout.centres[editor.selected], end)), DRAG, 3, (6, 8))
    if ball is not None:
        painter.fill(
            circle(*layout.centres[ball], layout.radius * 1.45), (_FAULT if deleting else WHITE) + "55"
        )
    elif deleting and (road := view.road_at(at)):
        painter.stroke(_lines([road], layout.centres), _FAULT, layout.radius * 0.35)
    elif editor.tool is EditorTool.PLACE or (editor.tool is EditorTool.MOVE and editor.selected is not None):
        spot = edits.snapped(editor.map, *view.spot(at))
        ghosts = (
            circle(*view.point(s), layout.radius) for s in {spot, editor.mirror.reflect(editor.map, spot)}
        )
        painter.stroke("".join(ghosts), PALE, 2, (4, 6))


def _draw_ball(painter: Painter, ball: MapBall, centre: Point, radius: int, afraid: bool) -> None:
    (x, y), half, troops = centre, round(radius * EXTENT), str(ball.troops)
    look = (radius, ball.owner, ball.kind, None, paint_skin)
    face: Face = ("calm", (0, 0))
    if afraid:
        face = ("afraid", (0, 0))
    elif ball.owner is NEUTRAL or ball.owner in ENEMIES:
        face = ("sleepy" if ball.owner is NEUTRAL else "angry", (0, 0))
    painter.sprite(look, x - half, y - half, 2 * half, 2 * half, partial(paint_body, *look))
    painter.sprite(face, x - radius, y - radius, 2 * radius, 2 * radius, partial(paint_face, face))
    painter.sprite(*number(troops, x, y + radius * 0.44, max(11, radius * 2 // max(3, len(troops)))))


def draw_thumbnail(painter: Painter, map: Map) -> None:
    radius = 6 if len(map.balls) <= 16 else 3.5
    scale = min((painter.width - 16) / map.width, (painter.height - 16) / map.height)
    left, top = (painter.width - map.width * scale) / 2, (painter.height - map.height * scale) / 2
    centres = [(left + ball.x * scale, top + ball.y * scale) for ball in map.balls]
    painter.rect(0, 0, painter.width + 1, painter.height + 1, _GROUND)
    _draw_roads(painter, map, centres, radius / 3)
    for centre, ball in zip(centres, map.balls, strict=True):
        painter.fill(circle(*centre, radius), COLOURS[ball.owner].body)
