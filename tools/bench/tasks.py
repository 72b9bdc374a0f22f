"""Checks that nothing blocks the page, and that nothing is drawn while the screen is still."""

from collections.abc import Callable, Iterator
from time import monotonic

from playwright.sync_api import Browser

from game.balls.measure import big_skirmish
from game.core.session import AnySession, Session
from game.territory.measure import pupil_session, session_of
from game.territory.rules.model import Level, Setup
from game.world import simulation as world
from game.world.rules.state import Setup as WorldSetup
from tools import probes
from tools.bench import Finding
from tools.driver import Tab, new_tab
from tools.soak import press

LIMIT_MS = 50


def measure(browser: Browser, url: str) -> Iterator[Finding]:
    tab = new_tab(browser, url)
    tab.page.add_init_script(probes.LONG_TASKS + probes.FRAMES)
    tab.open("#/")
    expert = pupil_session(Setup(Level.EXPERT, seed=1))
    old_world, skirmish = _world_after(20 * 365), big_skirmish()
    yield from _expert(tab, expert)
    yield from _review(tab, expert)

    press(tab.resume(old_world), "4×")
    press(tab, "Play")
    yield _blocking(tab, "A 20-year-old World at 4×, autosave on", lambda: tab.page.wait_for_timeout(8000))
    tab.resume(skirmish)
    yield _blocking(tab, "Autosave of the 60-ball Skirmish", lambda: _save_often(tab))
    for name, game in (("20 years of World", old_world), ("the 60-ball Skirmish", skirmish)):
        tab.watch(game)
        yield _blocking(tab, f"Seeking a replay of {name}", lambda: _seek_around(tab))

    resting = 0
    for game in (skirmish, old_world, session_of(expert.state.until(10))):
        tab.resume(game).page.wait_for_timeout(1500)
        resting += len(probes.frames_during(tab, 2000))
    press(tab.open("#/balls"), "MAIN MENU")
    tab.page.wait_for_timeout(1500)
    resting += len(probes.frames_during(tab, 2000))
    yield Finding("Frames in 8 s of pauses, a waiting board and a menu", f"**{resting}**", "0", resting == 0)
    tab.page.context.close()


def _blocking(tab: Tab, what: str, action: Callable[[], object]) -> Finding:
    tab.page.wait_for_timeout(500)
    tab.page.evaluate("longTasks.length = 0")
    action()
    tab.page.wait_for_timeout(200)
    long = tab.page.evaluate("longTasks")
    measured = f"**{len(long)}** long tasks" + (f", up to {max(long):.0f} ms" if long else "")
    return Finding(what, measured, f"none over {LIMIT_MS} ms", not long)


def _world_after(days: int) -> AnySession:
    session = Session(world.RULES, WorldSetup(7))
    for _ in range(days):
        session.step()
    return session


def _expert(tab: Tab, game: AnySession) -> Iterator[Finding]:
    """Clicks the moves of a recorded game. With the same seed, Expert answers as in the recording."""
    seconds = []

    def play() -> None:
        page = tab.page
        for index in range(0, len(game.actions), 2):
            page.locator("[data-do=cell]").nth(game.state.moves[index].cell).click()
            for question in ("reason", "predict"):
                if (choices := page.locator(f"[data-do={question}]:visible")).count():
                    choices.first.click()
                    page.locator("[data-do=go]").click()
            began = monotonic()
            page.wait_for_function(
                "count => document.querySelector('.counter').textContent.startsWith(count + ' ')",
                arg=index + 2,
            )
            seconds.append(monotonic() - began)

    tab.resume(session_of(game.state.until(0)))
    yield _blocking(tab, "The first press, which opens the audio", lambda: tab.page.mouse.click(2, 2))
    yield _blocking(tab, "A whole game against Expert, up to its report", play)
    yield Finding("Expert's slowest answer, its pause included", f"**{max(seconds):.2f} s**", "about 1 s")


def _review(tab: Tab, game: AnySession) -> Iterator[Finding]:
    def review() -> None:
        press(tab, "Review game")
        tab.page.wait_for_timeout(5000)
        for name in ["Previous move"] * 5 + ["Next move"] * 10:
            press(tab, name)

    tab.resume(game).page.wait_for_timeout(1000)
    yield _blocking(tab, "Territory's review", review)


def _save_often(tab: Tab) -> None:
    for _ in range(3):
        tab.python("host.changed()")
        tab.page.wait_for_timeout(1200)


def _seek_around(tab: Tab) -> None:
    slider = tab.page.get_by_role("slider", name="Timeline")
    length = int(slider.get_attribute("max") or 0)
    for share in (0.1, 0.93, 0.5, 0.02, 0.77):
        slider.fill(str(int(length * share)))
        tab.page.wait_for_timeout(700)
