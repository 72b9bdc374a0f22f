from copy import copy

import pytest

from game.balls.bots import opponents
from game.balls.bots.turns import advance
from game.balls.measure import level_4_battle
from game.balls.rules import RULES
from game.balls.rules.actions import AirStrike, Blitzkrieg, Send
from game.balls.rules.levels import LEVELS
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import level_setup
from game.balls.rules.setup import Setup, SetupMode
from game.balls.rules.state import PLAYER, RED
from game.balls.view import aim, sounds
from game.balls.view.effects import Effects
from game.balls.view.gestures import Gestures, Pending
from game.balls.view.hud import draw_hud
from game.balls.view.layout import HUD_HEIGHT, SMALLEST_TARGET, lay_out, skirmish_sizes
from game.balls.view.palette import DRAG, ORANGE
from game.balls.view.words import battle as words
from game.balls.view.words.battle import HudText, hud_text
from game.balls.view.words.news import news as news_of
from game.core.session import Session
from game.ui.input import ARROWS, Pointer
from tests.balls.easel import frame
from tests.balls.positions import order, row, send, wait
from tests.painter import Recorder

CANVASES = [(992, 618), (372, 668), (372, 440), (748, 320), (684, 320), (750, 820), (1254, 612)]


def assert_playable(layout):
    assert layout.target_size >= SMALLEST_TARGET
    assert layout.gap >= layout.target_size
    for x, y in layout.centres:
        assert layout.radius <= x <= layout.width - layout.radius
        assert HUD_HEIGHT + layout.radius <= y <= layout.height - layout.radius


@pytest.mark.parametrize("size", CANVASES)
def test_every_level_fits_with_balls_of_24_to_48_pixels(size):
    for level in LEVELS:
        state = RULES.start(level_setup(level))
        layout = lay_out(state.board, state.setup, *size)
        assert_playable(layout)
        assert 24 <= layout.radius <= 48


@pytest.mark.parametrize("size", CANVASES)
def test_every_skirmish_on_offer_fits_and_is_within_reach_of_the_arrow_keys(size):
    for rivals in (1, 2, 3):
        for balls in [balls for balls, fits in skirmish_sizes(rivals, *size).items() if fits]:
            state = RULES.start(Setup(SetupMode.SKIRMISH, seed=size[0], balls=balls, rivals=rivals))
            layout = lay_out(state.board, state.setup, *size)
            assert_playable(layout)
            reached = [0]
            for ball in reached:
                reached += {layout.beside(ball, way) for way in ARROWS.values()} - set(reached)
            assert len(reached) == balls


def test_a_laptop_is_offered_every_size_and_a_phone_the_small_ones():
    assert all(skirmish_sizes(2, 1254, 612).values())
    assert [balls for balls, fits in skirmish_sizes(1, 372, 612).items() if fits] == [8, 12, 24]


def test_a_roomy_canvas_shows_the_normalised_positions_and_an_upright_one_turns_them():
    state = RULES.start(level_setup(1))
    assert lay_out(state.board, state.setup, 1600, 1000).centres[:2] == ((320, 300), (576, 180))
    assert lay_out(state.board, state.setup, 1000, 1600).centres[:2] == ((300, 1280), (180, 1024))


class Table:
    """Gestures over a position. A place is a ball's number or a point."""

    def __init__(self, position, **options):
        self.game = row(position, **options)
        self.state, self.gestures = self.game.state, Gestures(PLAYER)
        self.layout = lay_out(self.state.board, self.state.setup, 1000, 625)

    def point(self, phase, place, shift=False):
        x, y = self.layout.centres[place] if isinstance(place, int) else place
        return self.gestures.point(self.state, self.layout, Pointer(phase, x, y, shift=shift))

    def drag(self, start, end, shift=False):
        self.point("down", start)
        self.point("move", end)
        return self.point("up", end, shift)

    def tap(self, place, shift=False):
        return self.drag(place, place, shift)


def test_two_sides_aim_and_give_orders_apart():
    blue = Table("P10 N4 R20 R6")
    red = copy(blue)
    red.gestures = Gestures(RED)
    assert red.tap(0) is words.Misclick.NOT_OWN
    for table, source in ((blue, 0), (red, 2)):
        table.point("down", source)
        table.point("move", 1)
    assert {"Send 5 · captures", "Send 10 · captures"} <= set(
        frame(blue.state, [blue.gestures, red.gestures]).texts
    )
    assert (blue.point("up", 1), red.point("up", 1)) == (Send(PLAYER, (0,), 1), Send(RED, (2,), 1))
    red.gestures.aiming = True
    assert red.tap(0) == AirStrike(0, RED)
    blue.state.powers[RED].blitz_ends = 50
    assert hud_text(blue.state, RED, False)[:2] == ("Level 2 | Regions: 2/4", "BLITZKRIEG ACTIVE!")
    assert hud_text(blue.state, PLAYER, True)[:2] == ("Level 2 | Regions: 1/4", "")


def test_a_drag_and_two_taps_give_the_same_order():
    table = Table("P10 P10 R5")
    assert table.drag(0, 2) == Send(PLAYER, (0,), 2)
    assert table.tap(0) is None
    assert table.tap(1) == Send(PLAYER, (0,), 1)
    assert table.gestures.sources == []


def test_a_drag_snaps_to_a_ball_that_it_ends_near():
    table = Table("P10 N1 R5")
    x, y = table.layout.centres[2]
    assert table.drag(0, (x, y + table.layout.radius * 1.3)) == Send(PLAYER, (0,), 2)


def test_drags_that_send_nothing():
    table = Table("P10 N1 R50")
    assert table.drag(0, (5, 5)) is None
    assert table.drag(2, 0) == table.tap(1) == words.Misclick.NOT_OWN
    for last in (("cancel", 1), ("move", 0)):
        table.point("down", 0)
        table.point("move", 1)
        table.point(*last)
        assert table.point("up", last[1]) is None
    table.point("down", 0)
    send(table.game, 2, 0)
    wait(table.game, 1)
    assert table.point("up", 1) == words.Misclick.SOURCE_LOST


def test_a_second_tap_or_a_tap_on_open_ground_deselects():
    table = Table("P10 R5")
    for place in (0, (5, 5)):
        table.tap(0)
        assert table.gestures.selected == [0]
        assert (table.tap(place), table.gestures.selected) == (None, [])


def test_a_skirmish_sends_from_a_box_a_shift_click_or_all():
    table = Table("P10 P2 P10 P10 R5", skirmish=True)
    table.gestures.share = 75
    table.drag((0, 0), (table.layout.centres[2][0], 625))
    assert table.drag(0, 4) == Send(PLAYER, (0, 2), 4, 75)
    table.tap(0)
    table.tap(3, shift=True)
    assert table.tap(4) == Send(PLAYER, (0, 3), 4, 75)
    table.gestures.select_all(table.state)
    assert table.tap(2) == Send(PLAYER, (0, 3), 2, 75)


def test_a_saved_half_order_is_cut_to_what_the_game_allows():
    table = Table("P10 P10 R5")
    table.game.act(AirStrike(2))
    table.gestures.restore(table.state, Pending(75, True, [-1, 0, 1, 2, 99]))
    assert table.gestures.pending == Pending(50, False, [0])


def test_while_aiming_a_tap_strikes_and_a_drag_still_sends():
    table = Table("P10 R5")
    table.gestures.aiming = True
    assert table.tap(1) == AirStrike(1)
    assert table.drag(0, 1) == Send(PLAYER, (0,), 1)


@pytest.mark.parametrize(
    ("position", "text"),
    [
        ("P20 N10", "Send 10 · captures"),
        ("P20 N10:fortress", "Send 10 · not enough"),
        ("P20 R10", "Send 10 · not enough"),
        ("P20 P1", "Send 10"),
        ("P2 N1", "Too few troops to send"),
    ],
)
def test_the_preview_allows_for_walls_and_growth(position, text):
    game = row(position, road=128)
    assert aim.forecast(game.state, order(game, 0, 1)) == text


def test_a_drag_shows_its_line_its_road_and_its_number_in_place_of_the_hint():
    table = Table("P10 N9 N4")
    assert {"Level 2 | Regions: 1/3", "Drag your ball to send troops", "Red and yellow are allies"} <= set(
        frame(table.state).texts
    )
    table.point("down", 0)
    table.point("move", 2)
    drawn = frame(table.state, [table.gestures])
    assert aim.route(table.state, table.gestures) == {(0, 1), (1, 2)}
    assert any(
        "L" in path and colour == DRAG and width >= 5 for path, colour, width, *_ in drawn.drawn("stroke")
    )
    assert "Send 5 · captures" in drawn.texts
    assert "Drag your ball to send troops" not in drawn.texts


def test_blitzkrieg_shows_in_orange_and_counts_down():
    game = row("P10 R5")
    game.act(Blitzkrieg())
    assert [text[4] for text in frame(game.state).drawn("text") if text[0] == "BLITZKRIEG ACTIVE!"] == [
        ORANGE
    ]
    statuses = []
    for seconds in (0, 1, 28.9, 0.1):
        wait(game, seconds)
        statuses.append(words.power_status(game.state, PLAYER, game.state.powers[PLAYER].blitz_ready))
    assert statuses == ["30s", "29s", "1s", "Ready"]


def moods(easel):
    return [
        key[0]
        for key, *_ in sorted(easel.drawn("sprite"), key=lambda stamp: stamp[1])
        if isinstance(key, tuple) and isinstance(key[-1], tuple) and isinstance(key[0], str)
    ]


def test_a_source_is_briefly_angry_and_a_doomed_ball_afraid():
    game, effects = row("P20 N4 N4", road=640), Effects(still=False)
    effects.notice(send(game, 0, 1)[0], 0)
    assert moods(frame(game.state, effects=effects)) == ["angry", "afraid", "sleepy"]
    assert moods(frame(game.state, effects=effects, later=9)) == ["calm", "afraid", "sleepy"]


def test_a_captured_ball_takes_the_players_flag():
    game = row("P20 R4:factory R4", PlayerNation.JAPAN)
    assert [image[0] for image in frame(game.state).drawn("image")] == ["jp"]
    send(game, 0, 1)
    wait(game, 0.5)
    assert [image[0] for image in frame(game.state).drawn("image")] == ["jp", "jp"]


@pytest.mark.parametrize("still", [False, True])
def test_reduced_motion_keeps_the_number_and_drops_the_blast(still):
    game, effects = row("P20 R40"), Effects(still)
    effects.notice(game.act(AirStrike(1))[0], 0)
    drawn = frame(game.state, effects=effects)
    assert "-20" in drawn.texts
    assert any(call[0] == "fill" for call in drawn.calls) != still
    assert bool(effects.jolts(0.05)) != still


@pytest.mark.parametrize("size", [(0, 0), (1, 900), (30, 20), (5000, 40)])
def test_any_canvas_can_be_drawn_on(size):
    for setup in (level_setup(1), Setup(SetupMode.SKIRMISH, balls=60, rivals=2)):
        game = Session(RULES, setup)
        send(game, game.state.owners.index(PLAYER), 3)
        assert frame(game.state, size=size).calls


@pytest.mark.parametrize("width", [320, 390])
def test_the_hud_holds_text_two_fifths_longer(width):
    state, easel = Session(RULES, level_setup(1)).state, Recorder(width, 600)
    longer = HudText(*(text + "x" * (len(text) * 2 // 5) for text in hud_text(state, PLAYER, dragging=False)))
    draw_hud(easel, state, PLAYER, longer, lay_out(state.board, state.setup, width, 600))
    drawn = {text: (x, easel.text_width(text, font)) for text, x, _, font, *_ in easel.drawn("text")}
    for left, right in ((longer.regions, longer.clock), (longer.hint, longer.alliance)):
        assert sum(drawn[left]) < drawn[right][0] - drawn[right][1]


def test_a_frame_of_level_4_in_full_battle_stays_within_its_painter_calls():
    game, effects, calls = level_4_battle(), Effects(still=False), []
    for _ in range(50):
        for event in advance(game, opponents(game.state)):
            effects.notice(event, game.tick / 10)
        calls.append(len(frame(game.state, effects=effects).calls))
    assert max(calls) <= 100


def test_balls_are_labelled():
    state = RULES.start(level_setup(1))
    assert [
        words.ball_label(state, ball, *words.ball_traits(state, ball, marked=False)) for ball in (0, 2, 3, 5)
    ] == [
        "Ball 1, yours, 16 troops",
        "Ball 3, neutral, 4 troops, factory",
        "Ball 4, red, 13 troops",
        "Ball 6, yellow, 10 troops, fortress",
    ]


def test_level_1_teaches_dragging_and_then_each_power():
    game = Session(RULES, level_setup(1))
    topics = [words.lesson(game.state)]
    for step in (lambda: send(game, 0, 2), lambda: wait(game, 5), lambda: game.act(Blitzkrieg())):
        step()
        topics.append(words.lesson(game.state))
    game.act(AirStrike(3))
    assert [(lesson.text[:10], lesson.control) for lesson in topics] == [
        ("Drag from ", ""),
        ("Take every", ""),
        ("Press BLIT", "blitzkrieg"),
        ("Press AIR ", "air-strike"),
    ]
    assert words.lesson(game.state) == words.Message()


@pytest.mark.parametrize(
    ("position", "heard", "news"),
    [
        ("P20 R4 R1", [sounds.SEND, sounds.CAPTURE], "You captured region 2."),
        ("P20 R40", [sounds.SEND, sounds.HIT], None),
        ("R20 P4 P1", [None, sounds.HIT], "Red captured your region 2."),
        ("Y20 N4 P1", [None, None], "Yellow captured region 2."),
    ],
)
def test_what_is_heard_and_announced(position, heard, news):
    game = row(position)
    events = send(game, 0, 1) + wait(game, 0.5)
    assert [sounds.sound_of(event, [PLAYER]) for event in events] == heard
    assert news_of(game.state, events[-1]) == news
