"""Nothing leaks, nothing is drawn at rest, and nothing breaks under a monkey. Counts, not times."""

import pytest

from game import GAMES
from game.balls.measure import big_skirmish, last_mission, level_4_battle
from tests.samples import mid_game
from tools import probes, soak


def census_at_rest(tab):
    tab.wait_until_saved()
    tab.page.wait_for_function("() => timers.size === 0")
    return probes.census(tab)


def test_restarts_and_changes_of_game_leave_nothing_behind(visit):
    tab = visit()
    tab.page.add_init_script(probes.TIMERS)
    soak.start_every_game(tab)
    counts = []
    for rounds in (3, 8):
        for _ in range(rounds):
            soak.restart_round(tab)
        tab.open("#/class").open("#/")
        counts.append(census_at_rest(tab))
    before, after = counts
    assert probes.grown(before, after) == {}
    assert after.js_proxies <= before.js_proxies
    assert after.nodes <= before.nodes


_PLANT = """
import functools, itertools
from game.browser.bridge import document
from game.shell.screen import Screen
numbers, kept, mount = itertools.count(), [], Screen.mount
bounded, unbounded = (functools.lru_cache(size)(lambda number: [number]) for size in (4000, None))
def planted(screen, name):
    for _ in range(times):
        plant(next(numbers))
    return mount(screen, name)
Screen.mount, times = planted, 0
"""


def test_the_soak_tells_a_bounded_cache_from_a_leak(visit):
    tab = visit()
    tab.page.add_init_script(probes.TIMERS)
    tab.open("#/world").open("#/").python(_PLANT)
    before = census_at_rest(tab)
    for plant, times, expected in [
        ("bounded", 1500, set()),
        ("unbounded", 400, {"python_objects"}),
        ("lambda number: kept.append(str(number))", 1500, {"python_references"}),
        ("lambda _: kept.append(document.createElement('p'))", 50, {"js_proxies", "nodes"}),
        ("lambda _: router._app.listen(document, 'x', print)", 1, {"python_proxies", "listeners"}),
    ]:
        tab.python(f"plant, times = {plant}, {times}")
        after = census_at_rest(tab.open("#/world").open("#/"))
        found = set(probes.grown(before, after))
        assert found >= expected if expected else not found, plant
        before = after


def test_no_frames_at_rest(visit):
    tab = visit()
    tab.page.add_init_script(probes.FRAMES)
    for game in GAMES:
        tab.resume(mid_game(game))
        assert any(probes.frames_during(tab, 400) == [] for _ in range(10)), game
        assert probes.frames_during(tab, 600) == [], game


@pytest.mark.parametrize(("scene", "budget"), [(level_4_battle, 110), (big_skirmish, 550)])
def test_bridge_calls_a_frame(visit, scene, budget):
    tab = visit()
    tab.page.add_init_script(probes.FRAMES + probes.BRIDGE_CALLS)
    soak.press(tab.resume(scene()), "RESUME")
    tab.page.wait_for_function("() => frames_.length > 70")
    calls = sorted(tab.page.evaluate("frames_.slice(10, 70).map((frame) => frame[2])"))
    assert 0 < calls[len(calls) // 2] <= budget


_PIXELS = """() => {
  const canvas = document.querySelector(".balls-board canvas");
  return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
}"""
_REPAINT = """
import gc
from game.browser.canvas import Canvas
for found in gc.get_objects():
    if type(found) is Canvas and found._painter:
        found._invalidate()
"""


@pytest.mark.parametrize("scene", [last_mission, big_skirmish])
def test_a_board_repainted_in_patches_looks_like_one_painted_whole(visit, scene):
    tab, game = visit(size=(1000, 700), device_scale_factor=1.25), scene()
    tab.page.add_init_script(probes.HELD_CLOCK)
    soak.press(tab.resume(game), "RESUME")
    tab.page.wait_for_load_state("networkidle")
    tab.page.evaluate("letPass(8000)")
    assert tab.python("host.session.state.owners") != game.state.owners
    tab.page.evaluate(f"() => {{ window.patched = ({_PIXELS})(); }}")
    tab.python(_REPAINT)
    tab.page.evaluate("letPass(0)")
    errors = f"({_PIXELS})().map((value, at) => Math.abs(value - patched[at]))"
    noticeable = tab.page.evaluate(f"[...{errors}.filter((error) => error >= 8)]")
    # A line is smoothed a little differently where a patch cuts it.
    assert len(noticeable) < 500
    assert max(noticeable, default=0) < 64


@pytest.mark.parametrize("game", GAMES)
def test_a_monkey_raises_no_error(visit, game):
    tab = visit().resume(mid_game(game))
    soak.monkey(tab, f"#/{game}", seed=1, steps=200)
    assert tab.problems == []
    assert tab.python("not host.scope.closed")


def test_a_hidden_tab_s_time_is_not_played(visit):
    tab = visit()
    tab.page.add_init_script(probes.FRAMES)
    tab.open("#/world")
    before = tab.python("host.session.tick")
    # As on coming back: no frames for an hour, then one with a huge step.
    tab.page.evaluate("() => new Promise((done) => requestAnimationFrame(() => { skipMs = 3.6e6; done(); }))")
    tab.page.wait_for_function("() => skipMs === 0")
    assert tab.python("host.session.tick") - before < 20


@pytest.mark.parametrize("ratio", [1.25, 3])
def test_canvases_have_a_pixel_for_each_device_pixel(visit, ratio):
    tab = visit(size=(800, 600), device_scale_factor=ratio)
    for game in GAMES:
        tab.resume(mid_game(game)).page.wait_for_function(
            """(ratio) => [...document.querySelectorAll("#screen canvas")].some((canvas) =>
              canvas.clientWidth && canvas.width === Math.ceil(canvas.clientWidth * ratio))""",
            arg=ratio,
        )
        assert tab.page.evaluate("devicePixelRatio") == ratio
