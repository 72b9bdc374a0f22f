"""Offline play and new releases, with real servers that stop and change."""

import pytest
from playwright.sync_api import expect

from game import GAMES
from game.core import links, tokens
from tests.e2e.faults import Faulty, dropped, expecting_errors, missing, truncated
from tools.build import build
from tools.driver import Tab
from tools.serve import Site
from tools.site import archives

RELEASE = "import game; getattr(game, 'RELEASE', 1)"
USE_BOTH = """
from game.shell import content
got = []
content.with_code(router.screen.scope, ["lab"], lambda: got.append("code"))
content.fetch(router.screen.scope, "locales/xx.mo", got.append)
"""
BOTH_KEPT = """async () => {
  const kept = await (await caches.open((await caches.keys())[0])).keys();
  return kept.filter((request) => /assets\\/lab\\.|locales/.test(request.url)).length === 2;
}"""


class Unpacking(Site):
    """Sends each .gz file with `Content-Encoding: gzip`, as some hosts do, so that the browser unpacks it."""

    def answer(self, request, name):
        if not name.endswith(".gz"):
            super().answer(request, name)
            return
        body = (self.folder / name).read_bytes()
        request.send_response(200)
        request.send_header("Content-Encoding", "gzip")
        request.send_header("Content-Length", str(len(body)))
        request.send_header("Cache-Control", "no-store")
        request.end_headers()
        request.wfile.write(body)


RELEASES_KEPT = "caches.keys().then((names) => names.filter((name) => !name.endsWith('reserve')).length)"


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A release in which Country Balls has one more address, `#/balls/arena`."""
    sources, folder = archives.game_sources(), tmp_path_factory.mktemp("next")
    sources["game/__init__.py"] += b"RELEASE = 2\n"
    sources["game/balls/__init__.py"] += b"RELEASE = 2\nvars(GAME)['places'] += ('arena',)\n"
    build(folder, sources)
    return folder


def eventually(tab, question):
    """Playwright's own wait takes any promise for a yes."""
    assert any(tab.page.evaluate(question) or tab.page.wait_for_timeout(200) for _ in range(150))


def first_visit(visit, site):
    tab = visit("#/", url=site.url, service_workers="allow")
    tab.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=60_000)
    return tab


@pytest.mark.parametrize("server", [Site, Unpacking])
def test_after_one_visit_everything_plays_with_the_server_gone_and_it_installs(visit, dist, server):
    with server(dist, prefix="/games/", max_age=0) as site:
        tab = first_visit(visit, site)
        errors = tab.page.context.new_cdp_session(tab.page).send("Page.getInstallabilityErrors")
        assert {error["errorId"] for error in errors["installabilityErrors"]} <= {"in-incognito"}
    tab.reload()
    for name in (*GAMES, "class", "games", "today"):
        tab.open(f"#/{name}").wait_until_ready(name)
    tab.open("#/territory/puzzles").page.get_by_role("button", name="Capture").first.wait_for()
    tab.open("#/balls").page.get_by_role("button", name="Brazil").click()
    expect(tab.page.get_by_role("button", name="Ball 1, yours")).to_be_visible()
    assert all(name.startswith("three-fronts") for name in tab.page.evaluate("caches.keys()"))


def test_the_home_page_says_why_offline_play_could_not_be_installed(visit, dist):
    with Faulty(dist, r"licences\.txt", missing) as site:
        tab = visit("#/", url=site.url, service_workers="allow")
        foot = tab.page.locator(".home-foot")
        expect(foot).to_contain_text("do not work offline here. The server answered 404 for licences.txt.")
        expect(foot).not_to_contain_text("and work offline")
        expect(tab.page.locator("#notices .notice")).to_have_count(0)
        site.fault = truncated
        tab.reload()
        expect(foot).to_contain_text("changed or incomplete copy of licences.txt")
        site.fault = None
        tab.reload()
        tab.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=60_000)
        expect(foot).to_contain_text("and work offline")


def test_an_unknown_address_is_kept_and_has_a_way_on_and_an_update_needs_no_service_worker(
    visit, dist, next_release, monkeypatch
):
    unknown = [
        "#/territory/arena/AbC",
        "#/world/scenarios/moon",
        "#/balls/tour/moon",
        "#/territory/puzzles/z-9",
    ]
    unknown += ["#/territory/learn/moon"]
    invitation = links.Invitation("world", 99, "")
    with monkeypatch.context() as patched:
        patched.setattr(tokens, "VERSION", tokens.NOTED_VERSION + 1)
        token = links.pack(0)
    modes = "balls/editor balls/tour world/whatif territory/work territory/answers territory/puzzles/position"
    newer = [links.fragment(invitation), *(f"#/{mode}/{token}" for mode in [*modes.split(), "balls/today"])]
    with Site(dist) as site:
        tab = visit("#/nowhere?from=mail", url=site.url)
        page, screen = tab.page, tab.page.locator("#screen")
        expect(screen).to_contain_text("This site has no newer version")
        assert page.url.endswith("#/nowhere?from=mail")
        assert tab.serious_axe_findings() == []
        page.get_by_role("link", name="All games").click()
        tab.wait_until_ready("home")
        for address in unknown + newer:
            tab.open(address).wait_until_ready(address.split("/")[1])
            expect(screen).to_contain_text("no such page" if address in unknown else "comes from a newer")
            expect(screen).to_contain_text("This site has no newer version")
            assert page.url == site.url + address
        page.get_by_role("link", name="Play the game").click()
        expect(page.get_by_role("button", name="Brazil")).to_be_visible()
        for address in ("#/Balls/Menu).", "#/balls/menu/more", "#/games/more", "#/balls/visit/more"):
            expect(tab.open(address).page.locator(".message")).to_have_count(0)

        site.folder = next_release
        tab.open("#/balls/arena")
        with page.expect_navigation():
            page.get_by_role("button", name="Update now").click()
        tab.wait_until_ready("balls")
        assert tab.python(RELEASE) == 2


def test_an_address_of_a_newer_release_opens_after_the_update(visit, dist, next_release):
    with Faulty(dist, "", None) as site:
        tab = first_visit(visit, site)
        page, screen = tab.page, tab.page.locator("#screen")
        site.folder, site.fault = next_release, dropped
        with expecting_errors(tab):
            tab.open("#/balls/arena")
            expect(screen).to_contain_text("The site cannot be reached")
        site.pattern, site.fault = r"/game\.\w+\.zip", missing
        page.get_by_role("button", name="Retry").click()
        expect(screen).to_contain_text("could not be downloaded. The server answered 404", timeout=60_000)
        site.fault = None
        page.get_by_role("button", name="Retry").click()
        update = page.get_by_role("button", name="Update now")
        expect(screen).to_contain_text("A new version is ready", timeout=60_000)
        page.get_by_role("link", name="All games").click()
        expect(page.locator("#notices")).to_contain_text("A new version is ready")
        page.go_back()
        expect(screen).to_contain_text("A new version is ready")
        with page.expect_navigation():
            update.click()
        tab.wait_until_ready("balls")
        assert tab.python(RELEASE) == 2
        assert page.url.endswith("#/balls/arena")
        expect(page.get_by_role("button", name="Brazil")).to_be_visible()


def test_a_new_release_is_offered_never_forced_and_never_mixed(visit, dist, next_release):
    with Site(dist, prefix="/games/") as site:
        tab = first_visit(visit, site)
        site.folder = next_release
        tab.open("#/world").reload()
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        update = tab.page.get_by_role("button", name="Update now")
        expect(update).to_be_visible(timeout=60_000)
        assert tab.python(RELEASE) == 1

        other = Tab(tab.page.context.new_page(), site.url).open("#/")
        assert other.python(RELEASE) == 1
        # A message that wakes the old worker just as Chromium stops it puts the update off, so let it pass.
        expect(other.page.get_by_role("button", name="Update now")).to_be_visible()
        other.page.wait_for_timeout(1000)
        day = tab.python("host.session.tick")
        with tab.page.expect_navigation():
            update.click()
        tab.wait_until_ready("world")
        assert tab.python(RELEASE) == 2
        assert tab.python("host.session.tick") >= day
    # The tab that was not asked goes on, whole, on the old release.
    assert other.open("#/territory").open("#/balls").python(RELEASE) == 1
    assert other.python("import game.balls; getattr(game.balls, 'RELEASE', 1)") == 1
    assert other.problems == []
    assert tab.page.evaluate(RELEASES_KEPT) == 2
    other.page.close()
    tab.reload()
    assert tab.python(RELEASE) == 2
    assert tab.open("#/balls").python("import game.balls; game.balls.RELEASE") == 2
    eventually(tab, f"async () => (await {RELEASES_KEPT}) === 1")


def test_a_part_for_first_use_says_so_offline_until_it_has_been_used_and_then_stays(visit, tmp_path):
    def release(number):
        sources = archives.game_sources() | {"game/lab/sample.py": b"NUMBER = %d" % number}
        build(tmp_path / str(number), sources, archives.content() | {"locales/xx.mo": b"words %d" % number})
        return tmp_path / str(number)

    def use(number):
        tab.python(USE_BOTH)
        tab.page.wait_for_function("() => pyodide.runPython('len(got)') === 2")
        assert tab.python(f"from game.lab.sample import NUMBER; [NUMBER, b'words {number}' in got]") == [
            number,
            True,
        ]

    with Faulty(release(1), "", None) as site:
        site.max_age = 0
        tab = first_visit(visit, site)
        # Every first screen is kept, so that it shows at once offline. The rest of the lab is not.
        sent = {name.partition(".")[0] for name, _ in site.sent if "lab." in name or "locales" in name}
        assert sent == {"assets/screens/lab"}
        site.fault = dropped
        with expecting_errors(tab):
            tab.python(USE_BOTH)
            expect(
                tab.page.get_by_text("only after you have opened it once with a connection")
            ).to_have_count(2)
        site.fault = None
        tab.reload()
        use(1)
        eventually(tab, BOTH_KEPT)
        site.fault = dropped
        tab.reload()
        use(1)

        site.fault, site.folder = None, release(2)
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        with tab.page.expect_navigation(timeout=60_000):
            tab.page.get_by_role("button", name="Update now").click(timeout=60_000)
        site.fault = dropped
        tab.wait_until_ready()
        use(2)
