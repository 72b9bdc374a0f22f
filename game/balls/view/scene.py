"""One frame of the battlefield."""

from functools import partial
from math import dist

from game.balls.bots.forecast import incoming, outlook
from game.balls.rules.board import Kind
from game.balls.rules.state import NEUTRAL, PLAYER, SECOND, Side, State
from game.balls.view import aim, words
from game.balls.view.bodies import CHIMNEY_TOP, EXTENT, SMOKE_FRAMES, paint_body, paint_smoke
from game.balls.view.effects import Effects
from game.balls.view.faces import Gaze, Mood, paint_face
from game.balls.view.hand import Hand
from game.balls.view.hud import draw_first_drag, draw_hud, paint_ground
from game.balls.view.labels import stamp_number
from game.balls.view.layout import Layout
from game.balls.view.looks import FLAGS, LOOKS, ORANGE, ROAD
from game.balls.view.swarms import Flights
from game.ui.painter import Painter
from game.ui.paths import Point, circle, line

_Face = tuple[Mood, Gaze]
_AHEAD: Gaze = (0, 0)
_GLANCES: tuple[Gaze, ...] = (_AHEAD, (1, 0), _AHEAD, (-1, 0), _AHEAD, (1, -1), (-1, 1))
_BLINK_EVERY = 47


class Scene:
    """Lives as long as one board on one size of canvas. What changes only with a tick is kept."""

    def __init__(self, state: State, layout: Layout) -> None:
        self.layout = layout
        self._flights = Flights(state.board, layout)
        self._roads = [(a, b, line((layout.centres[a], layout.centres[b]))) for a, b, _ in state.board.roads]
        self._network = "".join(road for _, _, road in self._roads)
        self._factories = [ball for ball, kind in enumerate(state.board.kinds) if kind is Kind.FACTORY]
        self._owners: list[Side] = []
        self._held_roads: dict[Side, str] = {}
        self._faces_at = (-1, -1)
        self._faces: list[_Face] = []

    def draw(
        self, painter: Painter, state: State, hand: Hand, effects: Effects, tick: float, now: float
    ) -> None:
        """`tick` is fractional. `now` is the effects' clock, which runs on a little after the game ends."""
        layout = self.layout
        painter.sprite("ground", 0, 0, painter.width, painter.height, paint_ground)
        self._draw_roads(painter, state)
        aim.draw_under_balls(painter, state, layout, hand)
        if state.blitzing:
            self._draw_blitzkrieg(painter, state, 0 if effects.still else now)
        numbers = self._draw_balls(painter, state, hand, effects, now)
        if not effects.still:
            self._draw_smoke(painter, state, now)
        self._flights.draw(painter, state.swarms, tick)
        for number in numbers:
            stamp_number(painter, *number)
        effects.draw(painter, layout, now)

    def annotate(self, painter: Painter, state: State, hand: Hand) -> None:
        draw_hud(painter, state, self.layout, hand)
        aim.draw_over_balls(painter, state, self.layout, hand)

    def demonstrate(self, painter: Painter, state: State, now: float, still: bool) -> None:
        if (lesson := words.lesson(state)) and lesson.topic == "drag":
            draw_first_drag(painter, state, self.layout, now, still)

    def _draw_roads(self, painter: Painter, state: State) -> None:
        """A road takes the colour of a side that holds both its ends."""
        if state.owners != self._owners:
            self._owners, self._held_roads = state.owners.copy(), {}
            for a, b, road in self._roads:
                if (side := state.owners[a]) is state.owners[b] is not NEUTRAL:
                    self._held_roads[side] = self._held_roads.get(side, "") + road
        width = max(5, self.layout.radius * 0.24)
        painter.stroke(self._network, ROAD, width)
        for side, path in self._held_roads.items():
            painter.stroke(path, LOOKS[side].bright + "66", width * 0.3)

    def _draw_blitzkrieg(self, painter: Painter, state: State, now: float) -> None:
        radius, swell = self.layout.radius, now * 2 % 1
        centres = [self.layout.centres[ball] for ball in state.balls_of(PLAYER)]
        painter.fill("".join(circle(x, y, radius * 1.2) for x, y in centres), ORANGE)
        painter.opacity(0.7 * (1 - swell))
        painter.stroke("".join(circle(x, y, radius * (1.2 + swell / 2)) for x, y in centres), ORANGE, 4)
        painter.opacity(1)

    def _draw_balls(
        self, painter: Painter, state: State, hand: Hand, effects: Effects, now: float
    ) -> list[tuple[str, float, float, int]]:
        """Returns their numbers, which go on top of the swarms."""
        radius, centres = self.layout.radius, self.layout.centres
        flag, faces = FLAGS.get(state.setup.nation), self._resting_faces(state, effects.still)
        sources, numbers = hand.sources, []
        for ball, (x, y) in enumerate(centres):
            (mood, gaze), scale = faces[ball], 1.0
            if reaction := effects.reaction(ball, now):
                mood, gaze = reaction.mood, _gaze((x, y), centres[reaction.toward])
                shake, scale = effects.jolt(reaction, now)
                x += shake * radius
            elif ball in sources:
                mood, gaze = "calm", _gaze((x, y), hand.pointer)
            _stamp_body(painter, x, y, radius, state.owners[ball], state.board.kinds[ball], flag, scale)
            _stamp_face(painter, x, y, radius, mood, gaze, scale)
            text = str(state.troops(ball))
            numbers.append((text, x, y + radius * 0.44, max(6, radius * 2 // max(3, len(text)))))
        return numbers

    def _resting_faces(self, state: State, still: bool) -> list[_Face]:
        """A ball watches its attacker, in fear if it is going to fall; otherwise it looks about."""
        if self._faces_at == (state.tick, len(state.swarms)):
            return self._faces
        self._faces_at, self._faces = (state.tick, len(state.swarms)), []
        centres, teams = self.layout.centres, state.teams
        for ball, swarms in enumerate(incoming(state)):
            owner = state.owners[ball]
            beat = 0 if still else state.tick + ball * 29
            if attack := next((swarm for swarm in swarms if teams[swarm.side] is not teams[owner]), None):
                falls = outlook(state, ball, swarms).owner is not owner
                face: _Face = ("afraid" if falls else "calm", _gaze(centres[ball], centres[attack.source]))
            elif owner is NEUTRAL:
                face = ("sleepy", _AHEAD)
            elif beat % _BLINK_EVERY == _BLINK_EVERY - 1:
                face = ("blink", _AHEAD)
            else:
                face = ("calm", _GLANCES[beat // (2 * SECOND) % len(_GLANCES)])
            self._faces.append(face)
        return self._faces

    def _draw_smoke(self, painter: Painter, state: State, now: float) -> None:
        """From the factories that are working."""
        radius = self.layout.radius
        for ball in self._factories:
            if state.owners[ball] is not NEUTRAL:
                x, y = self.layout.centres[ball]
                frame = int(now * 24 + ball * 5) % SMOKE_FRAMES
                left, top = x + (CHIMNEY_TOP[0] - 0.2) * radius, y + (CHIMNEY_TOP[1] - 0.9) * radius
                painter.sprite(("smoke", frame), left, top, radius, radius, partial(paint_smoke, frame))


def _gaze(eye: Point, sight: Point) -> Gaze:
    far = dist(eye, sight) * 0.8 or 1
    return round((sight[0] - eye[0]) / far), round((sight[1] - eye[1]) / far)


def _stamp_body(
    painter: Painter, x: float, y: float, radius: int, owner: Side, kind: Kind, flag: str | None, scale: float
) -> None:
    half = round(radius * EXTENT)
    key = ("body", owner, kind, flag if owner is PLAYER else None)
    painter.sprite(
        key,
        x - half,
        y - half,
        2 * half,
        2 * half,
        lambda on: paint_body(on, radius, owner, kind, flag),
        scale,
    )


def _stamp_face(
    painter: Painter, x: float, y: float, radius: int, mood: Mood, gaze: Gaze, scale: float
) -> None:
    size = 2 * radius
    painter.sprite(
        (mood, gaze), x - radius, y - radius, size, size, lambda on: paint_face(on, radius, mood, gaze), scale
    )
