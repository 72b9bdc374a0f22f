"""Draws one frame of the battlefield. What stands still is a cached layer, and what moves goes on top."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.balls.rules.board import BallKind
from game.balls.rules.goals import marked
from game.balls.rules.state import NEUTRAL, PLAYER, SECOND, Side, State
from game.balls.view import aim
from game.balls.view.bodies import CHIMNEY_TOP, EXTENT, SMOKE_FRAMES, paint_body, paint_smoke
from game.balls.view.effects import Effects
from game.balls.view.faces import Face, gaze_at, paint_face, resting_faces
from game.balls.view.gestures import Gestures
from game.balls.view.goals import draw_goals
from game.balls.view.hud import draw_hud
from game.balls.view.labels import number
from game.balls.view.layout import BoardLayout
from game.balls.view.palette import ORANGE
from game.balls.view.roads import Roads
from game.balls.view.swarms import Flights
from game.balls.view.theme import BoardTheme
from game.balls.view.words import battle as words
from game.ui.painter import Glide, Painter, Patches, Stamp
from game.ui.paths import Box, box_around, circle

_Hud = tuple[Side, words.HudText]


class BattleFrame(NamedTuple):
    """Everything that one frame shows. `hud` is the side that the HUD reports on, or None for no HUD."""

    state: State
    gestures: Sequence[Gestures]
    effects: Effects
    tick: float
    """The current tick, plus the fraction of the next one that has passed."""
    overtime: float = 0
    """The seconds since the game ended, during which its last effects finish."""
    hud: Side | None = PLAYER
    watching: bool = False

    @property
    def now(self) -> float:
        return self.tick / SECOND + self.overtime


class _Still(NamedTuple):
    """What the cached layer shows. It leaves out the bodies that are `moving`, and faces that are None."""

    moving: set[int]
    faces: list[Face | None]
    hud: _Hud | None
    patches: Patches


class BattleScene:
    """Draws one board at one canvas size. Make a new scene when either changes."""

    def __init__(self, state: State, layout: BoardLayout, theme: BoardTheme) -> None:
        self.layout, self.theme = layout, theme
        self._flights = Flights(state.board, layout)
        self._roads = Roads(state, layout, theme)
        self._goals = marked(state.map)
        self._factories = [ball for ball, kind in enumerate(state.board.kinds) if kind is BallKind.FACTORY]
        self._last_hud: tuple[object, words.HudText] | None = None
        self._last_still: tuple[object, _Still] | None = None
        self._last_land: tuple[list[Side], Patches] = [], frozenset()
        self._ball_boxes = [box_around([centre], layout.radius * EXTENT + 1) for centre in layout.centres]
        self._land_boxes = [self._land_box(ball) for ball in range(len(layout.centres))]
        self._hud_box = (0, 0, layout.width, layout.hud * 1.5)

    def _land_box(self, ball: int) -> Box:
        """Returns a box around the ground and the roads that change when this ball is captured."""
        left, top, right, bottom = self.theme.ground_box(self.layout, ball)
        ends = (self.layout.centres[end] for end in self._roads.ends(ball))
        return box_around([(left, top), (right, bottom), *ends], self.layout.radius / 2)

    def draw(self, painter: Painter, frame: BattleFrame) -> None:
        state, gestures, effects = frame[:3]
        layout, now = self.layout, frame.now
        jolts = effects.jolts(now)
        side, no_hint = frame.hud, frame.watching or any(each.dragging for each in gestures)
        hud = None if side is None else (side, self._hud(state, side, no_hint))
        route = frozenset(road for each in gestures for road in aim.route(state, each))
        reacting = self._reacting_faces(frame)
        still = self._still(state, effects.still, set(jolts), set(reacting), hud)
        paint = partial(self._paint_still, state, still, route)
        painter.layer((self, state.setup, route), paint, patches=still.patches)
        for ball, (shake, scale) in jolts.items():
            self._stamp_body(painter, state, ball, shake, scale)
        for ball, face in reacting.items():
            shake, scale = jolts.get(ball, (0, 1))
            painter.sprite(*self._face(ball, face, shake), scale)
        for blitzing in filter(state.blitzing, state.setup.powers):
            self._draw_blitzkrieg(painter, state.balls_of(blitzing), 0 if effects.still else now)
        if not effects.still:
            self._draw_smoke(painter, state, now)
        for each in gestures:
            aim.draw_drag_line(painter, state, layout, each)
        self._flights.draw(painter, state.swarms, frame.tick)
        painter.flock("troops", (self, state.garrisons.copy()), partial(self._numbers, state))
        effects.draw(painter, layout, now)
        for each in gestures:
            aim.draw_marks(painter, state, layout, each)

    def _hud(self, state: State, side: Side, no_hint: bool) -> words.HudText:
        """Returns the HUD's text, which is cached so that it is built once a tick and not once a frame."""
        when = (state.setup, state.tick, side, state.blitzing(side), no_hint)
        if self._last_hud is None or self._last_hud[0] != when:
            self._last_hud = when, self.theme.reword(state, words.hud_text(state, side, no_hint))
        return self._last_hud[1]

    def _still(
        self, state: State, no_motion: bool, moving: set[int], reacting: set[int], hud: _Hud | None
    ) -> _Still:
        """Returns what the cached layer shows, which is worked out again only when that may have changed."""
        when = (
            state.setup,
            state.tick,
            len(state.swarms),
            state.owners.copy(),
            no_motion,
            moving,
            reacting,
            hud,
        )
        if self._last_still is None or self._last_still[0] != when:
            resting = resting_faces(state, self.layout.centres, no_motion)
            faces = [None if ball in reacting else face for ball, face in enumerate(resting)]
            patches = self._land_patches(state).union(
                zip(self._ball_boxes, zip(state.owners, faces, strict=True), strict=True),
                [(self._ball_boxes[ball], "moving") for ball in moving],
                [(self._hud_box, (hud, tuple(state.owners)))],
            )
            self._last_still = when, _Still(moving, faces, hud, patches)
        return self._last_still[1]

    def _land_patches(self, state: State) -> Patches:
        if self._last_land[0] != state.owners:
            patches = frozenset(zip(self._land_boxes, enumerate(state.owners), strict=True))
            self._last_land = state.owners.copy(), patches
        return self._last_land[1]

    def _paint_still(self, state: State, still: _Still, route: aim.Route, painter: Painter) -> None:
        painter.layer(self, partial(self._paint_land, state), "land", self._land_patches(state))
        aim.draw_route(painter, self.layout, route)
        shown = [ball for ball, box in enumerate(self._ball_boxes) if painter.shows(box)]
        for ball in shown:
            if ball not in still.moving:
                self._stamp_body(painter, state, ball)
        self.theme.draw_badges(painter, self.layout)
        draw_goals(painter, state.map.goal.kind, self._goals, self.layout)
        if still.hud and painter.shows(self._hud_box):
            draw_hud(painter, state, *still.hud, self.layout)
        for ball in shown:
            if face := still.faces[ball]:
                painter.sprite(*self._face(ball, face))

    def _paint_land(self, state: State, painter: Painter) -> None:
        self.theme.draw_ground(painter, state, self.layout)
        self._roads.draw(painter, state.owners)
        self.theme.draw_names(painter, self.layout)

    def _stamp_body(
        self, painter: Painter, state: State, ball: int, shake: float = 0, scale: float = 1
    ) -> None:
        (x, y), radius, owner = self.layout.centres[ball], self.layout.radius, state.owners[ball]
        theme = self.theme
        look = (radius, owner, state.board.kinds[ball], theme.flag(state, ball), theme.paint_skin)
        half = round(radius * EXTENT)
        painter.sprite(
            look, x + shake * radius - half, y - half, 2 * half, 2 * half, partial(paint_body, *look), scale
        )

    def _reacting_faces(self, frame: BattleFrame) -> dict[int, Face]:
        """Returns the faces of the balls that are being aimed, or are reacting to an event."""
        gestures, effects = frame.gestures, frame.effects
        centres = self.layout.centres
        reacting: dict[int, Face] = {}
        for each in gestures:
            aimed_at = each.pointer if each.over is None else centres[each.over]
            reacting |= {ball: ("calm", gaze_at(centres[ball], aimed_at)) for ball in each.sources}
        for ball, reaction in effects.reactions.items():
            reacting[ball] = (reaction.mood, gaze_at(centres[ball], centres[reaction.toward]))
        return reacting

    def _face(self, ball: int, face: Face, shake: float = 0) -> Stamp:
        (x, y), radius = self.layout.centres[ball], self.layout.radius
        return face, x + (shake - 1) * radius, y - radius, 2 * radius, 2 * radius, partial(paint_face, face)

    def _numbers(self, state: State) -> Iterator[Glide]:
        radius = self.layout.radius
        for ball, (x, y) in enumerate(self.layout.centres):
            text = str(state.troops(ball))
            yield number(text, x, y + radius * 0.44, max(12, radius * 2 // max(3, len(text)))), 0, 0

    def _draw_blitzkrieg(self, painter: Painter, balls: list[int], now: float) -> None:
        radius = self.layout.radius
        size, pulse = 2 * round(radius * (self.theme.ring + 0.17)), now * 2 % 1

        def paint(ring: Painter) -> None:
            ring.stroke(circle(size / 2, size / 2, radius * self.theme.ring), ORANGE, radius * 0.16)

        for alpha, scale in ((1.0, 1.0), (0.6 * (1 - pulse), 1 + pulse * 0.4)):
            painter.opacity(alpha)
            for ball in balls:
                x, y = self.layout.centres[ball]
                painter.sprite("blitzkrieg", x - size / 2, y - size / 2, size, size, paint, scale)
        painter.opacity(1)

    def _draw_smoke(self, painter: Painter, state: State, now: float) -> None:
        """Draws smoke over each factory that has an owner."""
        radius = self.layout.radius
        for ball in self._factories:
            if state.owners[ball] is not NEUTRAL:
                x, y = self.layout.centres[ball]
                frame = int(now * 24 + ball * 5) % SMOKE_FRAMES
                left, top = x + (CHIMNEY_TOP[0] - 0.2) * radius, y + (CHIMNEY_TOP[1] - 0.9) * radius
                painter.sprite(("smoke", frame), left, top, radius, radius, partial(paint_smoke, frame))
