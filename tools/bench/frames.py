"""Measures the cost of a frame of Country Balls, against a scene drawn in plain JavaScript."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import mean, median, quantiles
from typing import NamedTuple

from playwright.sync_api import Browser

from game.balls.measure import arrows_in_flight, big_skirmish, last_mission, level_4_battle
from game.core.session import AnySession
from tools import probes
from tools.bench import Finding, ratio
from tools.driver import Tab, new_tab
from tools.soak import afresh, press

BATTLE_MS = 4500
ROUNDS = 3

_TRIANGLES = """() => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1000, height: 625 });
  document.querySelector("#screen").replaceChildren(canvas);
  const context = canvas.getContext("2d");
  context.fillStyle = "#5cf";
  const frame = (now) => {
    if (!canvas.isConnected) return;
    context.clearRect(0, 0, 1000, 625);
    for (let i = 0; i < 1000; i++) {
      const x = (i * 37 + now / 10) % 990, y = (i * 91) % 615;
      context.beginPath();
      context.moveTo(x, y);
      context.lineTo(x + 10, y + 4);
      context.lineTo(x, y + 8);
      context.closePath();
      context.fill();
    }
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}"""


class Run(NamedTuple):
    scripts: list[float]
    gaps: list[float]
    pace: float
    """Game time divided by real time."""

    @property
    def fps(self) -> float:
        return 1000 / mean(self.gaps)


def measure(browser: Browser, url: str) -> Iterator[Finding]:
    tab = new_tab(browser, url)
    tab.page.add_init_script(probes.FRAMES)
    level, skirmish = level_4_battle(), big_skirmish()
    tab.open("#/").page.evaluate(_TRIANGLES)
    triangles = median(script for _, script in probes.frames_during(tab, BATTLE_MS))
    tab.open("#/games")

    battle = _play(tab, level)
    yield ratio("Script time for a frame of level 4", median(battle.scripts), triangles, 3, "ms")
    yield Finding("Frame rate of level 4", f"**{battle.fps:.1f} fps**", "60 fps", battle.fps >= 59)

    big = _play(tab, skirmish)
    balls, arrows = zip(*(_scene(game) for game in (skirmish, level)), strict=True)
    growth = mean(big.scripts) / mean(battle.scripts)
    scene = (balls[0] + arrows[0]) / (balls[1] + arrows[1])
    what = (
        f"Skirmish of {balls[0]} balls and {arrows[0]} arrows, against level 4's {balls[1]} and {arrows[1]}"
    )
    yield Finding(what, f"**{growth:.1f} ×** the script time", f"≤ {scene:.1f} ×", growth <= scene)
    slow_script, slow_gap = (quantiles(times, n=100)[-1] for times in (big.scripts, big.gaps))
    measured = f"**{slow_gap:.1f} ms** between frames"
    yield Finding("That Skirmish's 99th percentile", measured, "≤ 20 ms", slow_gap <= 20)
    what = "Its script time at the 99th percentile, against level 4's usual frame"
    yield ratio(what, slow_script, median(battle.scripts), 10, "ms")

    tab.page.context.new_cdp_session(tab.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    for name, game, fps in (("Level 4", level, 55), ("The World Tour's last mission", last_mission(), 58)):
        slow = _play(tab, game)
        measured = f"**{slow.fps:.1f} fps**, game time at {slow.pace:.0%}"
        met = slow.fps >= fps and slow.pace > 0.98
        yield Finding(f"{name}, CPU throttled 4 ×", measured, f"≥ {fps} fps, in pace", met)
    tab.page.context.close()


def _scene(game: AnySession) -> tuple[int, int]:
    return len(game.state.owners), arrows_in_flight(game.state)


def _play(tab: Tab, game: AnySession) -> Run:
    scripts, gaps, paces = [], [], []
    clock = "import time; [host.session.tick * host.session.rules.tick_ms, time.monotonic() * 1000]"
    for _ in range(ROUNDS):
        press(afresh(tab, game), "RESUME")
        tab.page.wait_for_timeout(200)
        before = tab.python(clock)
        frames = probes.frames_during(tab, BATTLE_MS)
        after = tab.python(clock)
        scripts += [script for _, script in frames]
        gaps += [later - earlier for (earlier, _), (later, _) in pairwise(frames)]
        paces.append((after[0] - before[0]) / (after[1] - before[1]))
    return Run(scripts, gaps, mean(paces))
