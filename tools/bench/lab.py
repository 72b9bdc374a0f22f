"""Measures how quickly the Bot Lab responds, once it is open and its worker has started."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser

from tools import probes
from tools.bench import Finding
from tools.bench.tasks import LIMIT_MS
from tools.driver import START_MS, Tab, new_tab

FIRST_FRAME_MS = 1000
MATCH_SECONDS = 15
STOP_MS = 1000

_STUCK = "def turn(view): max(range(10**12))"
_REPLAY = "document.querySelector('.lab-timeline .timeline')"
IDLE = "document.querySelector('.lab-status').dataset.tone !== 'busy'"
_TIME_NEXT_PRESS = """() => {
  window.took = new Promise((done) => addEventListener("click", ({ timeStamp }) => {
    const end = () => done(performance.now() - timeStamp);
    const look = () => (%s ? setTimeout(end) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  }, { once: true }));
}"""


def measure(browser: Browser, url: str) -> Iterator[Finding]:
    tab = new_tab(browser, url)
    page = tab.page
    page.add_init_script(probes.LONG_TASKS)
    tab.open("#/lab")
    _wait_for_worker(tab)
    page.evaluate("longTasks.length = 0")

    first, *later = (timed(tab, "Run", _REPLAY) for _ in range(4))
    measured = f"**{first:.0f} ms** the first time, then {median(later):.0f}"
    yield Finding(
        "Bot Lab: Run to the first frame",
        measured,
        f"≤ {FIRST_FRAME_MS} ms",
        max(first, *later) <= FIRST_FRAME_MS,
    )

    page.get_by_role("button", name="Match", exact=True).click()
    seconds = timed(tab, "Run", IDLE) / 1000
    if page.locator(".lab-games tbody tr").count() != 20:
        raise SystemExit(f"The match did not finish: {page.inner_text('.lab-status')}")
    what = "Bot Lab: 20 games of the starter on 12 balls"
    yield Finding(what, f"**{seconds:.1f} s**", f"≤ {MATCH_SECONDS} s", seconds <= MATCH_SECONDS)

    long = page.evaluate("longTasks")
    measured = f"**{len(long)}** long tasks" + (f", up to {max(long):.0f} ms" if long else "")
    yield Finding("Bot Lab: the page during those runs", measured, f"none over {LIMIT_MS} ms", not long)
    yield _stop(tab)
    page.context.close()


def _stop(tab: Tab) -> Finding:
    editor = tab.page.get_by_role("textbox", name="Bot code")
    editor.fill(_STUCK)
    tab.page.get_by_role("button", name="Run", exact=True).click()
    tab.page.wait_for_timeout(1000)
    editor.fill("def turn(view): pass")
    stopped, again = timed(tab, "Stop", IDLE), timed(tab, "Run", _REPLAY)
    measured = f"**{stopped:.0f} ms**; a Run straight after takes {again / 1000:.1f} s"
    return Finding("Bot Lab: Stop, with a bot stuck in C", measured, f"≤ {STOP_MS} ms", stopped <= STOP_MS)


def _wait_for_worker(tab: Tab) -> None:
    ready = "() => pyodide.runPython('router.screen.host.client.ready')"
    tab.page.wait_for_function(ready, polling=200, timeout=START_MS)


def timed(tab: Tab, button: str, condition: str) -> float:
    """Returns the milliseconds from a press to the end of the first frame in which the condition holds."""
    tab.page.evaluate(_TIME_NEXT_PRESS % condition)
    tab.page.get_by_role("button", name=button, exact=True).click()
    took = float(tab.page.evaluate("took"))
    tab.page.wait_for_timeout(600 if button == "Run" else 0)
    return took
