"""The map, the charts and the pictures."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from game.core.work import finish
from game.world.rules.atlas import NAMES, PAIRS
from game.world.rules.order_types import OrderType
from game.world.rules.state import UNIT
from game.world.view import chart, comparison, geometry, plot
from game.world.view import map as world_map
from game.world.view.palette import ALLIED, COLOURS, SIDES, SWORDS, WAR_FRONT, WHITE
from game.world.view.picture import draw_picture
from game.world.view.words.names import date
from game.world.whatif import moments
from game.world.whatif.log import Log
from game.world.whatif.pair import run_pair
from game.world.whatif.question import ask, reach
from game.world.whatif.snapshot import MapSnapshot
from tests.painter import Recorder
from tests.world.worlds import BOREALIS, FARON, GALLIA, even_world, meddled, order

SIZES = [(0, 0), (1, 900), (900, 1), (900, 600)]


def drawn(world, selected=None, size=(900, 600), other=None):
    painter = Recorder(*size)
    world_map.draw(
        painter, geometry.lay_out(*size), MapSnapshot.of(world), selected, other and MapSnapshot.of(other)
    )
    return painter


def test_countries_have_seven_sides_and_share_an_edge_only_with_neighbours():
    outlines = geometry.lay_out(900, 600).outlines
    assert [len(set(outline)) for outline in outlines] == [7] * 16
    touching = [(a, b) for a, b in combinations(range(16), 2) if len(set(outlines[a]) & set(outlines[b])) > 1]
    assert touching == list(PAIRS)
    sides = Counter(
        frozenset(side) for line in outlines for side in zip(line, line[1:] + line[:1], strict=True)
    )
    assert Counter(sides.values()) == {2: 16 * 2 + 8, 1: 16 * 2}  # Inner sides are shared; the coast is not.


@pytest.mark.parametrize("size", [(988, 593), (368, 374), (490, 280), (298, 300), (2200, 1200)])
def test_the_land_fits_below_the_legend(size):
    for x, y in (point for outline in geometry.lay_out(*size).outlines for point in outline):
        assert 0 < x < size[0]
        assert 42 < y < size[1]


@pytest.mark.parametrize("size", [(364, 174), (342, 216), (490, 280), (988, 593)])
def test_the_players_label_covers_no_army_figure(size):
    for player in range(16):
        texts = drawn(replace(even_world(), player=player), size=size).drawn("text")
        across, down = next((x, y) for text, x, y, *_ in texts if text == "YOU")
        armies = [(x, y) for text, x, y, *_ in texts if text.startswith(SWORDS)]
        assert len(armies) == 16
        assert all(abs(x - across) >= 28 or abs(y - down) >= 11 for x, y in armies)


def test_names_grow_with_the_readers_font_while_they_fit():
    assert geometry.lay_out(1400, 900, scale=1.5).text_size == 1.5 * geometry.lay_out(1400, 900).text_size
    assert geometry.lay_out(368, 374, scale=3).text_size < 16


@pytest.mark.parametrize("size", SIZES)
def test_every_country_is_drawn_with_its_colour_name_and_army(size):
    world = meddled(3, 60).state
    painter, small = drawn(world, size=size), Recorder(*size)
    draw_picture(small, world)
    assert len(set(COLOURS)) == 16
    for each in (painter, small):
        assert [paint for _, paint in each.drawn("fill") if paint in COLOURS] == list(COLOURS)
    assert set(NAMES) | {f"⚔\ufe0e{nation.army // UNIT}" for nation in world.nations} <= set(painter.texts)


def test_selection_war_and_alliance_show_on_the_map_by_more_than_colour():
    world = even_world()

    def dashes(selected=None):
        return {paint: dash for _, paint, _, dash in reversed(drawn(world, selected).drawn("stroke"))}

    assert not {WHITE, WAR_FRONT, ALLIED} & dashes().keys()
    order(world, OrderType.WAR, BOREALIS)
    order(world, OrderType.ALLIANCE, GALLIA)
    assert WHITE in dashes(FARON)
    assert dashes()[WAR_FRONT] and not dashes()[ALLIED]


def test_beside_another_world_only_the_countries_that_differ_stay_bright():
    world, other = even_world(), even_world()
    order(other, OrderType.ALLIANCE, GALLIA)
    fills = drawn(world, other=other).drawn("fill")
    (veil,) = [path for path, paint in fills if (path, paint) not in drawn(world).drawn("fill")]
    countries = [path for path, paint in fills if paint in COLOURS]
    assert [nation for nation, path in enumerate(countries) if path not in veil] == [FARON, GALLIA]


@pytest.mark.parametrize(
    ("first", "last"), [(1, 1), (1, 9), (1, 405), (300, 665), (1, 1461), (7000, 7090), (1, 73000)]
)
@pytest.mark.parametrize("room", [2, 5, 12])
def test_an_axis_names_each_day_as_the_clock_does(first, last, room):
    marks = plot.calendar(first, last, room)
    assert 1 <= len(marks) <= room + 2
    for day, label in marks:
        assert (
            date(day) == f"Day 1 • {label}"
            if re.fullmatch(r"\d+", label)
            else date(day).startswith(label + " •")
        )


@pytest.mark.parametrize("size", SIZES)
def test_the_charts_end_at_todays_figure_and_show_both_worlds(size):
    session, painter = meddled(3, 60), Recorder(*size)
    chart.draw(painter, session.state, 0, FARON)
    assert painter.texts[-1] == str(session.state.nations[FARON].army // UNIT)

    log = Log.of(session)
    pair = finish(run_pair(finish(reach(replace(ask(log, moments.of_order(log, 0)), horizon=30)))))
    painter, band = Recorder(*size), [(pair.first_day, 0, 300), (pair.last_day, 5, 10)]
    assert comparison.draw_stat(painter, pair, FARON, 0, [band, band], 1).up[1] >= 300
    assert [paint for _, paint in painter.drawn("fill")] == list(SIDES)
    assert [bool(dash) for _, paint, _, dash in painter.drawn("stroke") if paint in SIDES][-2:] == [
        False,
        True,
    ]
    comparison.draw_timeline(painter, pair, FARON, 1)
    assert {"A", "B"} <= set(painter.texts)
