"""The soak test: counts objects and memory before and after long use, to find leaks."""

import random
from collections.abc import Callable, Iterator

from playwright.sync_api import Browser

from game import GAMES
from tools import probes, soak
from tools.bench import Finding
from tools.driver import Tab, new_tab

ROUNDS = 67
"""Each round has three restarts and three changes of game."""
HOUR_MS = 3_600_000
TIME_SCALE = 15

_COUNT_GAME_TIME = """
from game.core.session import Session
played_ms, step = 0, Session.step
def counted_step(session):
    global played_ms
    played_ms += session.rules.tick_ms
    return step(session)
Session.step = counted_step
"""


def measure(browser: Browser, url: str) -> Iterator[Finding]:
    tab = new_tab(browser, url)
    tab.page.add_init_script(probes.FRAMES)
    soak.start_every_game(tab)

    def restarts(rounds: int) -> None:
        for _ in range(rounds):
            soak.restart_round(tab)

    yield _level(tab, f"{ROUNDS * len(GAMES)} restarts and changes of game", restarts, 10, ROUNDS)
    tab.python(_COUNT_GAME_TIME)
    tab.page.evaluate(f"timeScale = {TIME_SCALE}")
    tab.open("#/balls")
    yield _level(tab, "An hour of Country Balls", lambda ms: _play_balls(tab, ms), HOUR_MS // 6, HOUR_MS)
    # World's history grows until it reaches its size limits, so the first hour is not counted.
    soak.press(tab.open("#/world"), "4×")
    yield _level(tab, "A second hour of World", lambda ms: _run_world(tab, ms), HOUR_MS, HOUR_MS)
    yield Finding("Errors during the soak", f"**{len(tab.problems)}**", "0", not tab.problems)
    tab.page.context.close()


def _level(tab: Tab, what: str, use: Callable[[int], None], warm_up: int, amount: int) -> Finding:
    counts = []
    for length in (warm_up, amount):
        use(length)
        tab.page.wait_for_timeout(1500)
        tab.page.evaluate("frames_.length = 0")
        counts.append(probes.census(tab))
    before, after = counts
    changes = [
        f"{name} {was:,} → {now:,}" for name, was, now in zip(before._fields, before, after, strict=True)
    ]
    return Finding(what, "; ".join(changes).replace("_", " "), "level", not probes.grown(before, after))


def _play_balls(tab: Tab, ms: int) -> None:
    """Plays level after level with random drags, and always ends on the same paused screen."""
    dice, page = random.Random(ms), tab.page
    end = tab.python("played_ms") + ms
    while tab.python("played_ms") < end:
        for name in ("RESUME", "Next Level", "France", "OK"):
            if page.get_by_role("button", name=name).filter(visible=True).count():
                soak.press(tab, name)
        mine, every = (
            page.evaluate(soak.CENTRES, f'[aria-label*="{part}"]') for part in (", yours", "troops")
        )
        if mine:
            soak.drag(tab, dice.choice(mine), dice.choice(every))
    soak.press(tab, "RESTART")
    soak.press(tab, "PAUSE")


def _run_world(tab: Tab, ms: int) -> None:
    if tab.page.get_by_role("button", name="Play", exact=True).count():
        soak.press(tab, "Play")
    end = tab.python("played_ms") + ms
    while tab.python("played_ms") < end:
        tab.page.wait_for_timeout(1000)
    soak.press(tab, "Pause")
