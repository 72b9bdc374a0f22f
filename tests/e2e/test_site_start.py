"""The front door, and what a visitor sees when starting goes wrong."""

import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tools.driver import PHONE
from tools.serve import Site


class Faulty(Site):
    """Answers requests for one file with `fault`, until that is set to None."""

    def __init__(self, dist, suffix, fault):
        super().__init__(dist)
        self.suffix, self.fault, self.released = suffix, fault, threading.Event()

    def answer(self, request, name):
        if self.fault and re.search(self.suffix, name):
            self.fault(self, request, name)
        else:
            super().answer(request, name)

    def __exit__(self, *error):
        self.released.set()
        super().__exit__(*error)


def missing(site, request, name):
    request.send_error(404)


def truncated(site, request, name):
    """As a bad proxy would: whole by its own headers, and fit to be cached."""
    body = (site.folder / name).read_bytes()[:5000]
    request.send_response(200)
    request.send_header("Content-Length", str(len(body)))
    request.send_header("Cache-Control", "max-age=600")
    request.end_headers()
    request.wfile.write(body)


def held(site, request, name):
    site.released.wait(60)
    Site.answer(site, request, name)


@contextmanager
def expecting_errors(tab):
    yield
    tab.problems.clear()


def test_routes_history_and_one_start_of_python(visit):
    tab = visit("#/", PHONE)
    page = tab.page
    page.evaluate("window.firstPython = pyodide; 0")
    assert tab.serious_axe_findings() == []
    assert tab.overflow()[0] == 0
    for title, name in [("Country Balls", "balls"), ("World at War", "world"), ("A small Go", "territory")]:
        page.get_by_role("link", name=title).click()
        tab.wait_until_ready(name)
        page.go_back()
        tab.wait_until_ready("home")
        page.go_forward()
        tab.wait_until_ready(name)
        page.locator('#screen a[href="#/"]:visible').first.click()
        tab.wait_until_ready("home")
    for unknown in ("#/nowhere", "#/balls/nowhere"):
        tab.open(unknown).wait_until_ready("home")
        assert page.url == tab.url + "#/"
    assert page.evaluate("firstPython === pyodide")


def test_screens_show_before_python_and_early_choices_are_honoured(visit, dist):
    with Faulty(dist, "wasm", held) as site:
        tab = visit(url=site.url)
        page = tab.page
        page.goto(site.url)
        page.wait_for_function("() => document.querySelector('#loading-bar').value > 5")
        assert page.locator("#loading-bar").evaluate("bar => bar.value") < 30  # The wasm is most of it.
        page.get_by_role("link", name="Country Balls").click()
        page.get_by_role("button", name="France").click()
        assert page.locator("html").get_attribute("data-ready") is None
        site.released.set()
        tab.wait_until_ready("balls")
        assert "France" in tab.python("host.session.rules.describe(host.session.setup)")
        expect(page.locator("#loading")).to_be_hidden()


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        ("wasm", missing, "answered 404"),
        ("stdlib", truncated, "incomplete"),
        ("core-", truncated, "incomplete"),
        ("game", held, "stalled"),
    ],
)
def test_a_failed_download_explains_itself_and_retry_works(visit, dist, file, fault, message):
    with Faulty(dist, file, fault) as site:
        tab = visit(url=site.url)
        with expecting_errors(tab):
            tab.page.goto(site.url + "#/territory")
            expect(tab.page.get_by_role("alert")).to_contain_text(message, timeout=40_000)
        site.fault = None
        with tab.page.expect_navigation():
            tab.page.get_by_role("button", name="Retry").click()
        tab.wait_until_ready("territory")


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
            return "text/plain" if path.endswith(".wasm") else super().guess_type(path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Plain, directory=dist)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        tab = visit("#/world", url=f"http://127.0.0.1:{server.server_port}/")
        expect(tab.page.get_by_role("button", name=re.compile("^Asteria, army"))).to_be_attached()
        server.shutdown()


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
