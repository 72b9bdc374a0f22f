"""The map editor, without a browser."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.balls.editor import edits
from game.balls.editor.drawing import draw_board, draw_thumbnail
from game.balls.editor.editor import Editor, EditorTool
from game.balls.editor.gestures import EditorGestures
from game.balls.editor.mirror import Mirror, opposite, spot_of
from game.balls.editor.saving import BLANK
from game.balls.rules.board import BallKind
from game.balls.rules.faults import Limit, MapFault, faults, past_limits
from game.balls.rules.levels import LEVELS
from game.balls.rules.maps import NEUTRAL, PLAYER, RED, GoalKind, Map, MapBall
from game.balls.rules.new_game import skirmish_setup
from game.balls.rules.setup_maps import map_of
from game.balls.rules.tour import MISSIONS
from game.ui.input import Pointer
from tests.painter import Recorder

ROW = Map((MapBall(200, 500, PLAYER), MapBall(800, 500), MapBall(1400, 500, RED)), roads=((0, 1), (1, 2)))
DESKTOP, PHONE = (900, 640), (374, 400)


class Hand:
    """Points at spots of the map, through a canvas of some size."""

    def __init__(self, map, tool, size=DESKTOP, mirror=Mirror.OFF):
        self.editor, self.size = Editor(map), size
        self.editor.tool, self.editor.mirror = tool, mirror
        self.gestures = EditorGestures(self.editor)

    def send(self, phase, spot):
        view = self.gestures.viewport(*self.size)
        self.gestures.point(view, Pointer(phase, *view.point(spot)))

    def drag(self, start, end, last="up"):
        for phase, spot in (("down", start), ("move", end), (last, end)):
            self.send(phase, spot)
        return self.editor.map

    def tap(self, spot):
        return self.drag(spot, spot)


def kinds(map):
    return [fact.kind for fact in faults(map)]


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_three_taps_and_two_drags_make_a_playable_map(size):
    hand = Hand(BLANK, EditorTool.PLACE, size)
    assert kinds(BLANK) == [MapFault.NO_HOME, MapFault.NO_ENEMY]
    for spot in ((205, 495), (1400, 500), (800, 200)):
        map = hand.tap(spot)
    assert [(b.x, b.y, b.owner) for b in map.balls] == [
        (200, 500, PLAYER),
        (1400, 500, RED),
        (800, 200, NEUTRAL),
    ]
    assert kinds(map) == [MapFault.CUT_OFF]
    hand.editor.choose_tool(EditorTool.ROAD)
    hand.drag((200, 500), (800, 200))
    assert faults(hand.drag((800, 200), (1400, 500))) == []


def test_a_road_is_drawn_removed_or_made_a_lane_and_may_end_in_a_new_ball():
    hand = Hand(ROW, EditorTool.ROAD)
    hand.tap((1400, 500))
    assert hand.tap((800, 500)).roads == ((0, 1),)
    map = hand.drag((800, 500), (800, 100))
    assert (spot_of(map, 3), map.roads) == ((800, 100), ((0, 1), (1, 3)))
    hand.editor.choose_tool(EditorTool.LANE)
    map = hand.drag((800, 500), (200, 500))
    assert (map.roads, map.lanes) == (((1, 3),), ((1, 0),))
    hand.editor.choose_tool(EditorTool.DELETE)
    assert hand.tap((500, 500)).lanes == ()


def test_a_drag_that_is_cancelled_or_leaves_the_board_changes_nothing():
    hand = Hand(ROW, EditorTool.MOVE)
    assert hand.drag((800, 500), (800, 200), last="cancel") == hand.drag((800, 500), (800, -900)) == ROW
    assert kinds(hand.drag((800, 500), (250, 500))) == [MapFault.OVERLAPPING]


def test_an_undo_in_mid_drag_ends_the_drag():
    hand = Hand(ROW, EditorTool.PLACE)
    hand.tap((800, 200))
    hand.send("down", (800, 200))
    hand.editor.undo()
    hand.send("up", (500, 200))
    assert hand.editor.map == ROW


def test_zoomed_in_the_ground_drags_the_view_and_not_the_map():
    hand = Hand(ROW, EditorTool.PLACE, PHONE)
    hand.gestures.toggle_zoom()
    view = hand.gestures.viewport(*PHONE)
    assert not view.shows(view.layout.centres[0])
    assert hand.drag((700, 300), (1300, 300)) == ROW
    view = hand.gestures.viewport(*PHONE)
    assert view.shows(view.layout.centres[0])


def test_deleting_a_ball_renumbers_roads_and_the_goal():
    map = edits.delete(edits.set_goal(edits.join(ROW, 0, 2), GoalKind.CAPITAL), 1)
    assert (map.roads, map.goal.ball, faults(map)) == (((0, 1),), 1, [])


@pytest.mark.parametrize("kind", GoalKind)
def test_each_goal_starts_with_values_that_fit(kind):
    missing = {GoalKind.FACTORIES: [MapFault.NO_FACTORY], GoalKind.ALLY: [MapFault.NO_ALLY]}
    assert kinds(edits.set_goal(ROW, kind)) == missing.get(kind, [])


def test_adding_balls_fills_the_board_without_overlap_until_the_limit_refuses():
    editor = Editor(BLANK)
    for _ in range(61):
        editor.place()
    assert (len(editor.map.balls), editor.refusal.kind) == (60, Limit.BALLS)
    joined = edits.join_up(editor.map)
    assert (faults(joined), len(joined.roads)) == ([], 59)


def test_a_run_of_changes_is_one_step_and_a_refused_number_takes_back_its_first_digits():
    editor = Editor(ROW)
    for _ in range(3):
        editor.nudge(1, (0, -1))
    for typed in (1, 10, 100, 1000):
        editor.history.cancel_run("typing")
        editor.change(edits.set_troops(editor.map, 1, typed), "typing")
    assert (editor.map.balls[1], editor.refusal.kind) == (MapBall(800, 425), Limit.TROOPS)
    editor.undo()
    assert editor.map == ROW


def is_symmetric(map, mirror):
    twins = [mirror.twin(map, ball) for ball in range(len(map.balls))]
    for ball, twin in zip(map.balls, twins, strict=True):
        x, y = mirror.reflect(map, (ball.x, ball.y))
        if map.balls[twin] not in (ball, replace(ball, x=x, y=y, owner=opposite(ball.owner))):
            return False
    return all(edits.is_joined(map.roads, twins[a], twins[b]) for a, b in map.roads)


@pytest.mark.parametrize("mirror", [Mirror.END_TO_END, Mirror.SIDE_TO_SIDE, Mirror.HALF_TURN])
def test_mirror_mode_makes_every_change_twice(mirror):
    hand = Hand(BLANK, EditorTool.PLACE, mirror=mirror)
    hand.tap((200, 200))
    hand.tap((500, 350))
    assert spot_of(hand.tap((825, 475)), 4) in ((800, 475), (825, 500), (800, 500))  # On the mirror, alone.
    hand.drag((500, 350), (500, 100))
    hand.editor.choose_tool(EditorTool.ROAD)
    hand.drag((200, 200), (500, 100))
    map = hand.drag((500, 100), (800, 500))
    map = edits.set_troops(edits.set_building(map, 2, BallKind.FACTORY, mirror), 1, 30, mirror)
    assert [(ball.owner, ball.troops) for ball in map.balls[:2]] == [(PLAYER, 30), (RED, 30)]
    assert (len(map.roads), len(map.factories), faults(map)) == (4, 2, [])
    assert is_symmetric(map, mirror)
    assert len(edits.delete(map, 2, mirror).balls) == 3


spots = st.tuples(st.integers(-1, 9).map(lambda n: n * 190), st.integers(0, 4).map(lambda n: n * 250))


@settings(derandomize=True, deadline=None, max_examples=30)
@given(
    st.lists(
        st.tuples(st.sampled_from(EditorTool), st.sampled_from(Mirror), spots, st.none() | spots), max_size=25
    )
)
def test_any_editing_stays_within_the_limits_draws_and_is_undone_and_redone_exactly(steps):
    hand = Hand(edits.set_goal(ROW, GoalKind.CAPITAL), EditorTool.PLACE)
    editor, seen = hand.editor, [hand.editor.map]
    for editor.tool, editor.mirror, start, end in steps:
        for phase, spot in (("hover", start), ("down", start), ("move", end or start), ("up", end or start)):
            hand.send(phase, spot)
            draw_board(Recorder(*DESKTOP), hand.gestures.viewport(*DESKTOP), hand.gestures, {0})
        assert editor.refusal is None and past_limits(editor.map) is None
        seen += [editor.map] * (editor.map != seen[-1])
    for map in reversed(seen[:-1]):
        editor.undo()
        assert editor.map == map
    for map in seen[1:]:
        editor.redo()
        assert editor.map == map


def test_every_level_mission_and_skirmish_opens_with_no_fault_and_wholly_in_view():
    maps = [entry.map for entry in (*LEVELS.values(), *MISSIONS.values())]
    maps += [map_of(skirmish_setup(balls, rivals, seed=balls)) for balls in (12, 60) for rivals in (1, 2, 3)]
    for map in maps:
        view = EditorGestures(Editor(map)).viewport(*PHONE)
        assert faults(map) == []
        assert [view.ball_at(at) for at in view.layout.centres if view.shows(at)] == [*range(len(map.balls))]
        draw_thumbnail(Recorder(112, 70), map)
