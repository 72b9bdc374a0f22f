import json
import re
from dataclasses import replace
from math import dist

import pytest

from game.balls.bots.stand_ins import STEADY
from game.balls.measure.matches import play
from game.balls.progress.tour import MissionBest, Tour
from game.balls.rules import RULES
from game.balls.rules.maps import PLAYER, Side
from game.balls.rules.new_game import level_setup, mission_setup
from game.balls.rules.tour import MISSIONS, REGIONS
from game.balls.tour import progression, world
from game.balls.tour.challenge import TourChallenge, verify_challenge
from game.balls.tour.land import LAND_COLORS
from game.balls.tour.scenery import ATLAS_FILE, Atlas, Scenery, scenery_file
from game.balls.tour.theme import CountryTheme
from game.balls.view.layout import HUD_HEIGHT, SMALLEST_TARGET, Camera, lay_out
from game.balls.view.picture import draw_picture
from game.core import codec, links
from game.core.challenges import win
from game.core.errors import BadData
from game.core.work import finish
from tests.balls.easel import frame
from tests.painter import Recorder
from tools import geography

BOARDS = {"390×844": (372, 510), "844×390": (492, 336), "1366×768": (1008, 644)}
"""What the page leaves for a mission's board on each screen."""


@pytest.fixture(scope="module")
def content():
    return geography.content()


def read(content, kind, name):
    return codec.read(kind, json.loads(content[name]))


def won(*missions, stars=(True, False, False)):
    return Tour({mission: MissionBest(stars, 100, "") for mission in missions})


@pytest.mark.parametrize("screen", BOARDS)
def test_every_mission_lies_north_up_with_targets_for_a_finger(screen):
    for mission in MISSIONS:
        state = RULES.start(mission_setup(mission))
        layout = lay_out(state.board, state.setup, *BOARDS[screen])
        assert layout.gap >= layout.target_size >= SMALLEST_TARGET, mission
        half, hud = layout.target_size / 2, HUD_HEIGHT / 2 if layout.compact else HUD_HEIGHT
        for spot, (x, y) in zip(state.board.spots, layout.centres, strict=True):
            assert dist(layout.frame.place(spot), (x, y)) < 1
            assert half <= x <= layout.width - half and hud + half <= y <= layout.height - half


def test_every_ball_stands_on_or_beside_its_country_in_its_own_flag(content):
    for mission in MISSIONS.values():
        scenery = read(content, Scenery, scenery_file(mission.id))
        assert list(scenery.countries) == [ball.country for ball in mission.map.balls]
        for ball, country in zip(mission.map.balls, scenery.countries.values(), strict=True):
            assert dist(country.anchor, (ball.x, ball.y)) < 130, (mission.id, ball.country)
            assert country.shape and len(country.flag) < 20_000
        state = RULES.start(mission_setup(mission.id))
        drawn = frame(state, dress=CountryTheme(scenery, list(scenery.countries)))
        assert [image[0] for image in drawn.drawn("image")] == [f"tour-{code}" for code in scenery.countries]
        draw_picture(Recorder(160, 100), state)


def test_land_takes_its_owners_colour_and_only_lanes_are_dashed(content):
    scenery, state = read(content, Scenery, scenery_file("biscay")), RULES.start(mission_setup("biscay"))
    dress, france = CountryTheme(scenery, list(scenery.countries)), list(scenery.countries).index("fr")
    for side in Side:
        state.owners[france] = side
        drawn = frame(state, dress=dress)
        fills = [paint for path, paint in drawn.drawn("fill") if scenery.countries["fr"].shape in path]
        assert fills[0] == LAND_COLORS[side].fill
    ways = {paint: (path.count("M"), bool(dash)) for path, paint, _, dash in drawn.drawn("stroke")}
    assert (ways[dress.road], ways[dress.lane]) == ((3, False), (3, True))


def test_each_side_is_known_without_its_colour():
    def outline(side):
        CountryTheme.paint_skin(painter := Recorder(), side, "tour-fr")
        return re.sub(r"[^A-Z]", "", painter.drawn("fill")[0][0]), side is PLAYER

    assert len({outline(side) for side in Side}) == len(Side)


def test_the_world_fills_with_the_countries_of_the_missions_won(content):
    atlas, tour = read(content, Atlas, ATLAS_FILE), won("biscay")
    assert atlas.pins.keys() == MISSIONS.keys() and list(world.REGION_LABELS) == [one.id for one in REGIONS]
    mine = progression.countries(progression.won_missions(tour))
    world.draw_world(painter := Recorder(), atlas, Camera(), mine, ())
    (blue,) = (path for path, paint in painter.drawn("fill") if paint == LAND_COLORS[PLAYER].fill)
    assert {code for code, shape in atlas.countries.items() if shape in blue} == {
        "pt",
        "es",
        "fr",
        "gb",
        "ie",
    }


def test_pins_on_one_spot_are_moved_apart_and_stay_in_view():
    spots = world.spread([(0, 0)] * 6, (50, 58), 372, 250)
    for number, (x, y) in enumerate(spots):
        assert 25 <= x <= 347 and 29 <= y <= 221
        assert all(abs(x - u) > 44 or abs(y - v) > 44 for u, v in spots[:number])


def test_the_next_mission_is_open_and_has_something_left_to_earn():
    first = [mission.id for mission in REGIONS[0].missions]
    assert progression.next_mission(Tour()).number == 1
    assert progression.next_mission(won(first[2]), after=3).number == 4
    assert progression.next_mission(won(first[-1]), after=len(first)).number == 1
    assert progression.next_mission(won(*first, stars=(True, True, True))).region == REGIONS[1].id
    assert progression.next_mission(won(*MISSIONS), after=8).number == 9
    assert progression.next_mission(won(*MISSIONS, stars=(True, True, True))) is None


def test_a_challenge_is_believed_only_if_its_moves_win_the_mission_in_that_time():
    setup = mission_setup("biscay")
    game = play(setup, STEADY.bots)
    run = links.encode(game.record("Ada"))
    assert finish(verify_challenge(run)) == TourChallenge("biscay", win(game.tick), "Ada", run)
    record = game.record()
    others = [
        replace(record, ticks=record.ticks - 1),
        replace(record, retried=True),
        play(setup, STEADY.bots, 50).record(),
        play(replace(setup, seed=1), STEADY.bots).record(),
        play(level_setup(1), STEADY.bots).record(),
        links.invitation(RULES, setup),
    ]
    for token in [*map(links.encode, others), run[:-3], "nonsense", links.pack(setup)]:
        assert isinstance(finish(verify_challenge(token)), BadData)
