"""Browser tests drive the built site under a sub-path, and fail on a console error or outside request."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tools import chromium
from tools.driver import DESKTOP, new_tab
from tools.serve import Site
from tools.site import DIST

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def dist():
    assert (DIST / "index.html").exists(), "Run `make build` first."
    return DIST


@pytest.fixture(scope="session")
def site(dist):
    with Site(dist, prefix="/some/sub-path/") as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch_for_tests(playwright)


@pytest.fixture
def visit(browser, site):
    """visit("#/balls", PHONE, has_touch=True) is a Tab in a fresh profile; with no route, a blank one."""
    tabs = []

    def visit(fragment=None, size=DESKTOP, url=site.url, **options):
        tabs.append(new_tab(browser, url, size, **options))
        return tabs[-1].open(fragment) if fragment else tabs[-1]

    yield visit
    for tab in tabs:
        tab.page.context.close()
    assert [problem for tab in tabs for problem in tab.problems] == []
