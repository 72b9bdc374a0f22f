"""Measures start-up and download size, against a one-line page on stock PyScript and Pyodide."""

import shutil
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler
from itertools import takewhile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, Playwright

from game import GAMES
from tools import chromium
from tools.bench import Finding, ratio
from tools.driver import START_MS
from tools.serve import Site
from tools.site import DIST, PYODIDE, PYSCRIPT

ROUNDS = 5
BROWSER_START_MS = 1200
"""How long to let a new browser settle, so that its own start-up is not counted as the page's."""
BYTES_A_SECOND = 10_000_000 / 8
STAY_MS = 4000
"""How long a first visit goes on after its offline copy is complete."""
STOCK = "stock"
LANGUAGES = ("de", "ja")
"""German has the longest words, and Japanese needs another font."""
BUDGET = 4_700_000
"""The most gzipped bytes that may be downloaded before a game takes input."""
PAINT_BUDGET = 100_000
"""The uncompressed bytes that a first screen needs must be fewer than this."""

_STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document; document.documentElement.dataset.ready = "stock"
</script>"""
NOTE_READY = """new MutationObserver(() => {
  if (document.documentElement.dataset.ready) window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""
# The header is painted before the screen has arrived, so the browser's own first paint is not enough.
_NOTE_SCREEN = """new MutationObserver((_, observer) => {
  observer.disconnect();
  requestAnimationFrame(() => scheduler.postTask(() => (window.screenAt = performance.now()), {
    priority: "user-blocking",
  }));
}).observe(document, { subtree: true, attributeFilter: ["data-shown"] })"""
_FIRST_PAINT = """Math.max(
  window.screenAt ?? 0, performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0
)"""


class Visit(NamedTuple):
    ready: float
    painted: float


class SlowSite(Site):
    """A server whose connections, including the service worker's, share one 10 Mbit/s line."""

    _line = threading.Lock()
    _free_at = 0.0

    def transmit(self, request: BaseHTTPRequestHandler, body: bytes) -> None:
        for at in range(0, len(body), 16_384):
            chunk = body[at : at + 16_384]
            with self._line:
                due = self._free_at = (
                    max(self._free_at, time.monotonic() - 0.01) + len(chunk) / BYTES_A_SECOND
                )
            time.sleep(max(0, due - time.monotonic()))
            request.wfile.write(chunk)


def measure(playwright: Playwright) -> Iterator[Finding]:
    seconds: dict[tuple[str, str], list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        folders = {STOCK: _stock_site(Path(scratch))} | dict.fromkeys(GAMES, DIST)
        for _ in range(ROUNDS):  # The sites take turns, so that a slow spell affects them all.
            for name, folder in folders.items():
                for kind, time_taken in _round(playwright, folder, name).items():
                    seconds[kind, name].append(time_taken)
        middle = {key: median(values) for key, values in seconds.items()}
        for kind, what, at_most in [
            ("cold", "Cold start in a new browser", 0.42),
            ("context", "Cold start in a new context of a running browser", 0.4),
            ("second", "Second visit", 0.4),
        ]:
            ours, slowest = max((middle[kind, game], game) for game in GAMES)
            yield ratio(f"{what}, slowest game ({slowest})", ours, middle[kind, STOCK], at_most, "s")
        painted = max(middle["paint", game] for game in GAMES)
        yield ratio("First screen visible, slowest game", painted, middle["cold", STOCK], 0.06, "s")
        size, largest = max((size, screen) for screen, size in bytes_before_paint(DIST).items())
        what = f"Uncompressed download before the first paint, largest screen ({largest})"
        yield Finding(what, f"**{size / 1e3:.1f} kB**", f"< {PAINT_BUDGET // 1000} kB", size < PAINT_BUDGET)
        heaviest = max(GAMES, key=lambda game: next(DIST.glob(f"assets/{game}.*.gz")).stat().st_size)
        (ours, before, all_ours), (stock, _, all_stock) = (
            _on_a_slow_line(playwright, folders[name], name) for name in (heaviest, STOCK)
        )
    yield ratio(f"Cold start at 10 Mbit/s, largest game ({heaviest})", ours, stock, 0.8, "s")
    measured = f"**{before / 1e6:.2f} MB** (stock {all_stock / 1e6:.2f})"
    yield Finding("Download before that game takes input", measured, f"≤ {BUDGET / 1e6} MB", before <= BUDGET)
    yield Finding("Download with the whole offline copy", f"**{all_ours / 1e6:.2f} MB**", "")


def bytes_before_paint(site: Path) -> dict[str, int]:
    """Returns, for each screen, the size of index.html and of the screen's own file together."""
    page = (site / "index.html").stat().st_size
    return {path.name.partition(".")[0]: page + path.stat().st_size for path in site.glob("assets/screens/*")}


def in_other_languages(playwright: Playwright) -> Iterator[Finding]:
    seconds: dict[tuple[str, str], list[float]] = defaultdict(list)
    for _ in range(2 * ROUNDS + 1):  # More rounds, as the difference is small beside the noise.
        for tag in ("en", *LANGUAGES):
            with Site(DIST) as site, tempfile.TemporaryDirectory() as profile:
                for kind, settle in (("Cold start", True), ("Second visit", False)):
                    seconds[kind, tag].append(
                        _visit(playwright, profile, site, f"world?lang={tag}", settle).ready
                    )
    for kind in ("Cold start", "Second visit"):
        ours, slowest = max((median(seconds[kind, tag]), tag) for tag in LANGUAGES)
        what = f"{kind} in another language ({slowest}), against English"
        yield ratio(what, ours, median(seconds[kind, "en"]), 1.05, "s")
    english, japanese = (_on_a_slow_line(playwright, DIST, f"world?lang={tag}")[0] for tag in ("en", "ja"))
    yield ratio("Cold start at 10 Mbit/s in Japanese, against English", japanese, english, 1.05, "s")


def _round(playwright: Playwright, folder: Path, name: str) -> dict[str, float]:
    with Site(folder) as site, tempfile.TemporaryDirectory() as profile:
        cold = _visit(playwright, profile, site, name, settle=True)
        second = _visit(playwright, profile, site, name)
        with chromium.launch(playwright, lean=False) as browser:
            browser.new_page().wait_for_timeout(BROWSER_START_MS)
            in_context = _load(browser.new_context().new_page(), site, name)
    return {"cold": cold.ready, "paint": cold.painted, "second": second.ready, "context": in_context.ready}


def _on_a_slow_line(playwright: Playwright, folder: Path, name: str) -> tuple[float, int, int]:
    """Returns the seconds and the bytes until the page takes input, and the bytes of the whole visit."""
    with SlowSite(folder, gzipped=True) as site, tempfile.TemporaryDirectory() as profile:
        site.warm_up()
        ready = _visit(playwright, profile, site, name, settle=True).ready
    before = takewhile(lambda sent: sent[0] != "sw.js", site.sent)
    return ready, sum(size for _, size in before), sum(size for _, size in site.sent)


def _stock_site(folder: Path) -> Path:
    shutil.copytree(PYSCRIPT / "dist", folder / "pyscript", ignore=shutil.ignore_patterns("*.map"))
    shutil.copytree(PYODIDE, folder / "pyodide", ignore=shutil.ignore_patterns("*.map"))
    (folder / "index.html").write_text(_STOCK_PAGE)
    return folder


def _visit(playwright: Playwright, profile: str, site: Site, name: str, settle: bool = False) -> Visit:
    """Loads the page in a new browser with a profile on disk, as a player has."""
    with chromium.launch_with_profile(playwright, profile) as context:
        page = context.pages[0]
        page.wait_for_timeout(BROWSER_START_MS)
        visit = _load(page, site, name)
        if settle:
            if name != STOCK:
                page.wait_for_function("() => navigator.serviceWorker.controller", timeout=START_MS)
            page.wait_for_timeout(STAY_MS)
        return visit


def _load(page: Page, site: Site, name: str) -> Visit:
    page.add_init_script(NOTE_READY)
    page.add_init_script(_NOTE_SCREEN)
    page.goto(f"{site.url}#/{name}", wait_until="commit")
    page.wait_for_function("() => window.readyAt", polling=250, timeout=START_MS)
    return Visit(page.evaluate("readyAt") / 1000, page.evaluate(_FIRST_PAINT) / 1000)
