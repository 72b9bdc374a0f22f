"""Starting the site, and what a visitor sees when that goes wrong."""

import re
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from game import __version__
from game.core import routes
from tests.e2e.faults import HURRY, Faulty, expecting_errors, held, lose_patience, missing, truncated
from tools.build import build
from tools.dev import DevSite
from tools.driver import PHONE, START_MS
from tools.serve import Site
from tools.site import PYODIDE


def test_routes_history_and_one_start_of_python(visit):
    tab = visit("#/", PHONE)
    page = tab.page
    page.evaluate("window.firstPython = pyodide; 0")
    assert tab.serious_axe_findings() == []
    assert tab.overflow()[0] == 0
    expect(page.locator(".home-foot")).to_contain_text(f"v{__version__}")
    for title, name in [("Country Balls", "balls"), ("World at War", "world"), ("A small Go", "territory")]:
        page.get_by_role("link", name=title).click()
        tab.wait_until_ready(name)
        page.go_back()
        tab.wait_until_ready("home")
        page.go_forward()
        tab.wait_until_ready(name)
        page.get_by_role("banner").get_by_role("link", name="All games").click()
        tab.wait_until_ready("home")
    assert page.evaluate("firstPython === pyodide")


def test_screens_show_before_python_and_early_choices_are_honoured(visit, dist):
    with Faulty(dist, "wasm", held) as site:
        tab = visit(url=site.url)
        page = tab.page
        page.goto(site.url)
        page.wait_for_function("() => document.querySelector('#loading-bar').value > 2")
        # The WebAssembly, which is held back here, is most of the download.
        assert page.locator("#loading-bar").evaluate("bar => bar.value") < 30
        page.get_by_role("link", name="Country Balls").click()
        page.get_by_role("button", name="France").click()
        assert page.locator("html").get_attribute("data-ready") is None
        site.released.set()
        tab.wait_until_ready("balls")
        assert tab.python("host.session.setup.nation.name") == "FRANCE"
        expect(page.locator("#loading")).to_be_hidden()


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        ("wasm", missing, "error 404"),
        ("stdlib", truncated, "incomplete"),
        ("core-", truncated, "incomplete"),
    ],
)
def test_a_failed_download_explains_itself_and_retry_works(visit, dist, file, fault, message):
    with Faulty(dist, file, fault) as site:
        tab = visit(url=site.url)
        with expecting_errors(tab):
            tab.page.goto(site.url + "#/territory")
            expect(tab.page.get_by_role("alert")).to_contain_text(message, timeout=40_000)
            site.fault = None
            with tab.page.expect_navigation():  # The failed page reports the scripts that this cuts off.
                tab.page.get_by_role("button", name="Retry").click()
        tab.wait_until_ready("territory")


@pytest.mark.parametrize(
    "file", ["interpreter.js", "pyodide.asm.js", "core.js", "game.zip.gz", "pyodide.asm.wasm"]
)
def test_a_stalled_file_is_named_and_the_message_goes_when_it_arrives(visit, dist, file):
    stem, _, kind = file.partition(".")
    with Faulty(dist, rf"/{stem}\.([0-9a-f]{{10}}\.)?{kind}$", held) as site:
        tab = visit(url=site.url)
        tab.page.add_init_script(HURRY)
        tab.page.goto(site.url + "#/territory", wait_until="commit")
        lose_patience(tab.page, f"The download of {file} is stuck")
        expect(tab.page.get_by_role("button", name="Retry")).to_be_visible()
        if file == "interpreter.js":
            site.released.set()
            tab.page.wait_for_selector("html[data-ready=territory]", state="attached", timeout=START_MS)
            expect(tab.page.get_by_role("alert")).to_be_hidden()
        tab.page.close()


def test_the_loader_reads_an_address_as_python_does_and_its_wait_for_a_replay_can_be_left(visit, dist):
    addresses = [
        "#/Territory.",
        "#!/world//Scenarios?utm=1",
        "#%2Fterritory%2Fplay%2FAb-1%2Flearn",
        "#/x",
        "#",
    ]
    addresses += ["#/territory/today/Ab/friend", "#/balls/today/Ab"]
    addresses += ["#/territory/visit/puzzles/c-017", "#\\balls\\game\\12", "#/world/replay/Ab"]
    with Faulty(dist, "wasm", held) as site:
        page = visit(url=site.url).page
        for address in addresses:
            page.goto(site.url + address)
            route = routes.read(address)
            read = page.evaluate("threeFrontsDownloads.route()")
            assert (read["screen"] or "", read["place"] or "") == (route.screen, route.place), address
        page.get_by_role("link", name="Cancel").click()
        expect(page.get_by_role("link", name="Country Balls")).to_be_visible()
        page.close()


def test_a_frame_that_keeps_the_site_from_its_own_files_is_named_as_the_cause(visit, site, tmp_path):
    (tmp_path / "index.html").write_text(f'<iframe sandbox="allow-scripts" src="{site.url}#/balls"></iframe>')
    with Site(tmp_path) as lesson:
        tab = visit(url=lesson.url)
        with expecting_errors(tab):
            tab.page.goto(lesson.url)
            expect(tab.page.frame_locator("iframe").get_by_role("alert")).to_contain_text("allow-same-origin")
            tab.page.close()


def test_a_browser_that_cannot_run_it_is_told_why(visit, dist):
    tab = visit(java_script_enabled=False)
    tab.page.goto(tab.url)
    assert "needs JavaScript" in tab.page.inner_text("body")

    tab = visit()
    tab.page.add_init_script("delete window.WebAssembly")
    tab.page.goto(tab.url)
    expect(tab.page.get_by_role("alert")).to_contain_text("WebAssembly")

    tab = visit(url=dist.resolve().as_uri())
    tab.page.goto(tab.url + "/index.html")
    expect(tab.page.get_by_role("alert")).to_contain_text("opened from disk")


def test_it_runs_from_a_plain_server_that_does_not_know_wasm(visit, dist):
    class Plain(SimpleHTTPRequestHandler):
        def guess_type(self, path):
            if "/screens/" in path:
                time.sleep(0.25)  # The wasm then arrives before the first paint, and waits to be read.
            return "text/plain" if path.endswith(".wasm") else super().guess_type(path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Plain, directory=dist)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        tab = visit("#/world", url=f"http://127.0.0.1:{server.server_port}/")
        expect(tab.page.get_by_role("button", name=re.compile("^Asteria, army"))).to_be_attached()
        server.shutdown()


def test_it_starts_with_no_patches_to_the_runtime(visit, tmp_path, monkeypatch):
    monkeypatch.setenv("PATCHES", "none")
    build(tmp_path)
    (wasm,) = tmp_path.glob("assets/pyodide.*/*.wasm")
    assert wasm.read_bytes() == (PYODIDE / wasm.name).read_bytes()
    with Site(tmp_path) as site:
        tab = visit("#/world", url=site.url)
        expect(tab.page.get_by_role("button", name=re.compile("^Asteria, army"))).to_be_attached()
        assert tab.python("import asyncio; asyncio.streams.__file__").endswith(".py")


def test_make_dev_reloads_the_page_after_a_build_with_a_script_that_no_build_holds(visit, dist):
    assert "reload.js" not in (dist / "index.html").read_text("utf-8")
    with DevSite(dist) as site:
        tab = visit("#/", url=site.url)
        with tab.page.expect_navigation():
            site.reload_pages()
        tab.wait_until_ready("home")
        tab.page.close()


def test_an_exception_in_a_game_offers_a_way_on(visit):
    tab = visit("#/world")
    with expecting_errors(tab):
        tab.python("host.session.step = lambda: [][0]")
        dialog = tab.page.get_by_role("alertdialog")
        expect(dialog).to_contain_text("Something went wrong")
        assert "IndexError" in tab.problems[0]
    dialog.get_by_role("button", name="Try again").click()
    expect(dialog).to_be_hidden()
    assert tab.python("not host.scope.closed and 'step' not in vars(host.session)")
