"""Takes every picture in docs/images, and the chat card's: `python -m tools.pictures [NAME…]`.

Games are played from seeds and the page's clock is stopped, so a picture changes only with the site or the
fonts. Territory's picture needs a font with emoji.

To add one, write a function that brings a fresh tab to the scene, and list it in `SCENES`.
"""

import argparse
import base64
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, expect, sync_playwright

from game import GAMES
from game.balls.bots.stand_ins import STEADY
from game.balls.measure.matches import play
from game.balls.rules.new_game import mission_setup
from game.core.session import AnySession, Session
from game.lab.solutions import solution
from game.territory.measure import pupil_session, session_of
from game.territory.rules import model
from game.world.rules.order_types import Order, OrderType
from game.world.rules.state import Setup
from game.world.simulation import RULES
from tools import chromium, probes
from tools.driver import DESKTOP, Tab, new_tab
from tools.serve import Site
from tools.site import DIST, ROOT, card

IMAGES = ROOT / "docs/images"
QUALITY = 82
FARON, GALLIA = 5, 6
LAB_STEP = 4
TIMEOUT_MS = 300_000

_FIXED_DATE = """
const fixed = Date.parse("2027-01-15T12:00:00Z");
window.Date = class extends Date {
  constructor(...given) { super(...(given.length ? given : [fixed])); }
  static now() { return fixed; }
};
"""


def chat_card(tab: Tab) -> None:
    page = tab.open("#/").page
    page.set_viewport_size({"width": card.SIZE[0], "height": card.SIZE[1]})
    rest = page.locator("#header, .home-go, .home-visits, .home-doors, .home-foot")
    rest.evaluate_all("parts => parts.forEach((part) => part.remove())")


def world_tour(tab: Tab) -> None:
    tab.resume(play(mission_setup("danube"), STEADY.bots, 146))
    tab.page.locator("[data-image^=tour]").first.wait_for(state="attached")
    _press(tab, "RESUME")


def world(tab: Tab) -> None:
    tab.resume(_world(700))
    _press(tab, "Resume")


def territory(tab: Tab) -> None:
    tab.resume(session_of(pupil_session(model.Setup(model.Level.INTERMEDIATE, seed=3)).state.until(22)))
    expect(tab.page.locator(".goals li").first).to_be_visible(timeout=TIMEOUT_MS)


def what_if(tab: Tab) -> None:
    page = tab.resume(_world(700)).page
    _press(tab, "What if?")
    page.get_by_role("list", name="Your orders").get_by_role("button", name="Alliance with Gallia").click()
    expect(page.get_by_role("button", name="Run 20 more futures")).to_be_enabled(timeout=TIMEOUT_MS)
    page.locator(".q-answer progress").wait_for(state="hidden", timeout=TIMEOUT_MS)
    page.evaluate("letPass(30000)")


def today(tab: Tab) -> None:
    titles = tab.open("#/today").page.locator(".today-title:not(:empty)")
    expect(titles).to_have_count(len(GAMES), timeout=TIMEOUT_MS)


def bot_lab(tab: Tab) -> None:
    page = tab.open("#/lab").page
    page.get_by_role("group", name="Steps").get_by_role("button").nth(LAB_STEP - 1).click()
    page.get_by_role("textbox", name="Bot code").fill(solution(LAB_STEP))
    _press(tab, "Run")
    expect(page.locator(".lab-status p")).to_contain_text("Step complete!", timeout=TIMEOUT_MS)
    page.get_by_role("slider", name="Timeline").fill("55")


SCENES: dict[Path, Callable[[Tab], None]] = {
    card.PICTURE: chat_card,
    IMAGES / "world-tour.webp": world_tour,
    IMAGES / "world.webp": world,
    IMAGES / "territory.webp": territory,
    IMAGES / "what-if.webp": what_if,
    IMAGES / "today.webp": today,
    IMAGES / "bot-lab.webp": bot_lab,
}


def _world(days: int) -> AnySession:
    session = Session(RULES, Setup(7))
    session.act(Order(OrderType.CHOOSE, FARON))
    for day in range(days):
        session.step()
        if day == 10:
            session.act(Order(OrderType.ALLIANCE, GALLIA))
    return session


def _press(tab: Tab, name: str) -> None:
    tab.page.get_by_role("button", name=name, exact=True).click()


def _take(browser: Browser, url: str, path: Path) -> bytes:
    tab = new_tab(browser, url, DESKTOP, locale="en-GB", timezone_id="UTC")
    page = tab.page
    page.add_init_script(probes.HELD_CLOCK)
    page.add_init_script(_FIXED_DATE)
    SCENES[path](tab)
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur(), letPass(0)")
    page.evaluate("document.getAnimations().forEach((animation) => animation.cancel())")
    # Playwright's own screenshots cannot be WebP, so ask Chromium directly.
    options = {"format": "jpeg" if path.suffix == ".jpg" else "webp", "quality": QUALITY}
    shot = page.context.new_cdp_session(page).send("Page.captureScreenshot", options)
    page.context.close()
    if tab.problems:
        raise SystemExit(f"{path.name} was not taken: {tab.problems}")
    return base64.b64decode(shot["data"])


def main() -> None:
    paths = {path.stem: path for path in SCENES}
    parser = argparse.ArgumentParser(description="Takes the pictures of the built site.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(paths)}; by default all")
    names = parser.parse_args().names or [*paths]
    if unknown := [name for name in names if name not in paths]:
        parser.error(f"there is no picture named {unknown[0]}; choose from {', '.join(paths)}")
    with Site(DIST) as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for path in (paths[name] for name in names):
            size = path.write_bytes(_take(browser, site.url, path))
            print(f"{path.relative_to(ROOT)}: {size / 1000:.0f} kB", flush=True)


if __name__ == "__main__":
    main()
