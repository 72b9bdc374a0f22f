"""Offline play and new releases, with real servers that stop and change."""

from playwright.sync_api import expect

from game import GAMES
from tools.build import build
from tools.driver import Tab
from tools.serve import Site
from tools.site import archives

RELEASE = "import game; getattr(game, 'RELEASE', 1)"


def first_visit(visit, site):
    tab = visit("#/", url=site.url, service_workers="allow")
    tab.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=60_000)
    return tab


def test_after_one_visit_everything_plays_with_the_server_gone_and_it_installs(visit, dist):
    with Site(dist, prefix="/games/", max_age=0) as site:
        tab = first_visit(visit, site)
        errors = tab.page.context.new_cdp_session(tab.page).send("Page.getInstallabilityErrors")
        assert {error["errorId"] for error in errors["installabilityErrors"]} <= {"in-incognito"}
    tab.reload()
    for name in (*GAMES, "class"):
        tab.open(f"#/{name}").wait_until_ready(name)
    tab.open("#/balls").page.get_by_role("button", name="Brazil").click()
    expect(tab.page.get_by_role("button", name="Ball 1, yours")).to_be_visible()
    assert all(name.startswith("three-fronts") for name in tab.page.evaluate("caches.keys()"))


def test_a_new_release_is_offered_never_forced_and_never_mixed(visit, dist, tmp_path):
    sources = archives.game_sources()
    sources["game/__init__.py"] += b"RELEASE = 2\n"
    build(tmp_path, sources)
    with Site(dist, prefix="/games/") as site:
        tab = first_visit(visit, site)
        site.folder = tmp_path
        tab.open("#/world").reload()
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        update = tab.page.get_by_role("button", name="Update now")
        expect(update).to_be_visible(timeout=60_000)
        assert tab.python(RELEASE) == 1

        other = Tab(tab.page.context.new_page(), site.url).open("#/")
        assert other.python(RELEASE) == 1
        day = tab.python("host.session.tick")
        with tab.page.expect_navigation():
            update.click()
        tab.wait_until_ready("world")
        assert tab.python(RELEASE) == 2
        assert tab.python("host.session.tick") >= day
    # The tab that was not asked goes on, whole, on the old release.
    assert other.open("#/territory").open("#/balls").python(RELEASE) == 1
    assert other.problems == []
    tab.reload()
    assert tab.python(RELEASE) == 2
