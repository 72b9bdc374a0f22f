"""Measures a class's round robin against the lab's matches."""

from collections.abc import Iterator
from time import monotonic

from playwright.sync_api import Browser, FilePayload

from game.lab.matches import GAMES
from game.lab.words.steps import starter
from tools import probes
from tools.bench import Finding, ratio
from tools.bench.lab import IDLE, timed
from tools.bench.tasks import LIMIT_MS
from tools.driver import START_MS, Tab, new_tab

BOTS = 28
AT_MOST = 2.5


def measure(browser: Browser, url: str) -> Iterator[Finding]:
    tab = new_tab(browser, url)
    page, games = tab.page, BOTS * (BOTS - 1)
    page.add_init_script(probes.LONG_TASKS)
    against_easy, against_itself = _seconds_a_game(tab)

    tab.open("#/lab/tournament")
    page.get_by_label("Choose files").set_input_files(
        [FilePayload(name=f"{number}.py", mimeType="", buffer=starter().encode()) for number in range(BOTS)]
    )
    page.get_by_text(f"Press Run to play {games} games.").wait_for()
    page.evaluate("longTasks.length = 0")
    began = monotonic()
    page.get_by_role("button", name="Run", exact=True).click()
    page.wait_for_function(
        "() => !document.querySelector('[data-do=knockout]').hidden", polling=500, timeout=0
    )
    seconds, long = monotonic() - began, page.evaluate("longTasks")
    if page.locator(".forfeited").count():
        raise SystemExit(f"A starter bot forfeited: {page.locator('.forfeited').first.inner_text()}")

    what = f"Tournament: {BOTS} starter bots, against {games} games of a match"
    yield ratio(f"{what} between two starters", seconds, games * against_itself, AT_MOST, "s")
    yield ratio(f"{what} with Easy", seconds, games * against_easy, AT_MOST, "s")
    measured = f"**{len(long)}** long tasks" + (f", up to {max(long):.0f} ms" if long else "")
    yield Finding("Tournament: the page meanwhile", measured, f"none over {LIMIT_MS} ms", not long)
    page.context.close()


def _seconds_a_game(tab: Tab) -> Iterator[float]:
    """Yields the time of one game in the starter's match against Easy, and then against itself."""
    page = tab.open("#/lab").page
    for name in ("My bots", "Close", "Match"):  # Opening My bots stores the starter.
        page.get_by_role("button", name=name, exact=True).click()
    tab.python("host.client.expect_two_bots()")
    ready = "() => pyodide.runPython('router.screen.host.client.ready')"
    page.wait_for_function(ready, polling=200, timeout=START_MS)
    for opponent in ("0", "bot My bot"):
        page.locator("[name=opponent]").select_option(opponent)
        yield timed(tab, "Run", IDLE) / 1000 / GAMES
