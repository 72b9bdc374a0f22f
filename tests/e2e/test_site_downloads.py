"""Code and content that a route fetches once Python is running."""

import pytest
from playwright.sync_api import expect

from tests.e2e.faults import (
    HURRY,
    Faulty,
    dropped,
    expecting_errors,
    halfway,
    lose_patience,
    missing,
    overloaded,
    truncated,
)
from tools.driver import PHONE


@pytest.fixture
def faulty(visit, dist):
    with Faulty(dist, r"/world\.\w+\.zip|puzzles", None) as site:
        tab = visit(url=site.url, size=PHONE)
        tab.page.add_init_script(HURRY)
        yield site, tab.open("#/")


def test_each_failure_of_a_game_s_download_is_named_and_retry_works(faulty):
    site, tab = faulty
    page = tab.page
    causes = {
        dropped: "cannot be reached",
        overloaded: "error 503",
        truncated: "Only part",
        missing: "404",
    }
    with expecting_errors(tab):
        press = page.get_by_role("link", name="World at War")
        for site.fault, cause in causes.items():
            press.click()
            expect(page.locator(".download")).to_contain_text(cause)
            assert page.get_by_role("button", name="Reload").is_visible() == (site.fault is missing)
            press = page.get_by_role("button", name="Retry")
    assert tab.serious_axe_findings() == []
    site.fault = None
    press.click()
    tab.wait_until_ready("world")


def test_the_order_of_visits_does_not_change_the_order_of_the_rules(visit):
    rules = "document.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText))"
    one = visit("#/world").open("#/balls/tour").page.evaluate(rules)
    other = visit("#/balls/tour").open("#/world").page.evaluate(rules)
    assert one == other
    assert any(rule.startswith(".world") for rule in one)


def test_a_game_opens_although_the_file_of_its_first_screen_is_lost(visit, dist):
    with Faulty(dist, "screens/", truncated) as site:
        tab = visit("#/balls?lang=de", url=site.url)
        expect(tab.page.get_by_role("button", name="Frankreich")).to_be_visible()


def test_a_slow_download_shows_its_progress_and_its_stall_and_can_be_left(faulty):
    site, tab = faulty
    page, site.fault = tab.page, halfway
    page.get_by_role("link", name="World at War").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("World at War & Peace")
    expect(page.get_by_role("progressbar", name="Download")).to_have_attribute("value", "0.50")
    expect(page.locator(".download")).to_contain_text("Downloading World at War & Peace…")
    lose_patience(page, "The download is stuck")
    page.get_by_role("button", name="Cancel").click()
    tab.wait_until_ready("home")

    page.get_by_role("link", name="World at War").click()
    expect(page.get_by_role("progressbar", name="Download")).to_be_visible()
    tab.open("#/territory/puzzles")
    expect(page.locator("#notices").get_by_role("progressbar")).to_have_attribute("value", "0.50")
    expect(page.locator(".download")).to_contain_text("Downloading the puzzles…")
    site.released.set()
    expect(page.locator(".download")).to_have_count(0)
    expect(page.get_by_role("button", name="Capture").first).to_be_visible()
    assert page.url.endswith("#/territory/puzzles")
