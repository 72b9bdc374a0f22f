"""Measures how soon What if shows its first two futures, and whether running more blocks the page."""

from collections.abc import Iterator

from playwright.sync_api import Browser

from game.core.session import AnySession, Session
from game.world.rules.atlas import YEAR
from game.world.rules.order_types import Order, OrderType
from game.world.rules.state import Setup
from game.world.simulation import RULES
from tools import probes
from tools.bench import Finding
from tools.driver import Tab, new_tab

YEARS = 20
FIRST_PAIR_MS = 1000
_LONG_MS = 300_000

_PRESS_AND_TIME = """(button) => new Promise((done) => {
  const began = performance.now();
  button.click();
  const look = () => document.querySelector(".timeline-moment:not(:empty)")
    ? done(performance.now() - began) : requestAnimationFrame(look);
  look();
})"""
_DAYS_TO_RELIVE = """
from game.world.whatif import past
host.session.state.day - past.follow(host.session).days_replayed
"""


def measure(browser: Browser, url: str) -> Iterator[Finding]:
    tab = new_tab(browser, url)
    tab.page.add_init_script(probes.LONG_TASKS)
    tab.resume(_old_world())
    began = tab.page.evaluate("longTasks.length = 0, performance.now()")
    while tab.python(_DAYS_TO_RELIVE):
        tab.page.wait_for_timeout(250)
    seconds = (tab.page.evaluate("performance.now()") - began) / 1000
    yield Finding(f"Living a {YEARS}-year-old World again, in the background", f"**{seconds:.1f} s**", "")
    long = tab.page.evaluate("longTasks")
    for what, selector in (
        ("today", "today"),
        ("its latest war or treaty", "news"),
        ("an order in year 10", "order"),
    ):
        took = _first_pair(tab, f"[data-do=whatif-{selector}]")
        yield Finding(
            f"What if’s first pair there, from {what}",
            f"**{took:.0f} ms**",
            "≤ 1000 ms",
            took <= FIRST_PAIR_MS,
        )
        if selector == "order":
            tab.page.wait_for_selector(".q-answer progress", state="hidden", timeout=_LONG_MS)
        long += tab.page.evaluate("longTasks")
        tab.open("#/world")
    measured = f"**{len(long)}** long tasks" + (f", up to {max(long):.0f} ms" if long else "")
    yield Finding("All that, and 20 futures", measured, "none over 50 ms", not long)
    tab.page.context.close()


def _old_world() -> AnySession:
    session = Session(RULES, Setup(7))
    session.act(Order(OrderType.CHOOSE, 5))
    for day in range(YEARS * YEAR):
        session.step()
        if day == 10 * YEAR - 15:  # This day is far from a checkpoint, so it is slow to reach.
            session.act(Order(OrderType.ALLIANCE, 6))
    return session


def _first_pair(tab: Tab, selector: str) -> float:
    tab.page.wait_for_timeout(500)
    tab.page.evaluate("longTasks.length = 0")
    tab.page.get_by_role("button", name="What if?", exact=True).click()
    took: float = tab.page.locator(selector).first.evaluate(_PRESS_AND_TIME)
    return took
