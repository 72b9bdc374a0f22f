"""Measures a start, and each screen's longest task, in a browser that has been used for years."""

import json
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from importlib import import_module
from itertools import cycle, islice, product
from statistics import median
from time import monotonic
from typing import Any

from playwright.sync_api import BrowserContext, Playwright

from game import GAMES
from game.classroom.entry import GradebookEntry
from game.classroom.gradebook import Gradebook, Pupil
from game.classroom.progress import CLASS, StoredClass
from game.classroom.storage import of_class
from game.core import catalogue, links, owners, seals
from game.core.library import INFO, SaveId, SaveInfo
from game.core.saves import Save
from game.core.session import AnySession, Session
from game.core.stored import AnyFormat
from game.territory.measure import pupil_session
from game.territory.rules.model import Setup
from tools import chromium, probes
from tools.bench import Finding, ratio
from tools.bench.start import NOTE_READY
from tools.driver import START_MS, Tab

ROUNDS = 5
LIMIT_MS = 100
OWN_GAMES = 2000
PUPILS = [f"Pupil {number}" for number in range(1, 31)]
CLASSES = ("main", "second", "third")
RESULTS = 2000
"""How many results each class has."""
SCREENS = {"Home": "#/", **{name: f"#/{name}" for name in GAMES}, "Today": "#/today", "the lab": "#/lab"}
_LISTED = ".games:not([aria-busy]):has(.games-list li)"
_STORE = """
import js
from game.shell.data import STORE
for key, text in json.loads(js.valuesToStore).items():
    STORE.put(key, text)
"""


def measure(playwright: Playwright, url: str) -> Iterator[Finding]:
    with ExitStack() as stack:
        empty, full = (
            stack.enter_context(
                chromium.launch_with_profile(playwright, stack.enter_context(tempfile.TemporaryDirectory()))
            )
            for _ in range(2)
        )
        _prepare(empty, url, {})
        _prepare(full, url, _games() | _progress() | _results())
        yield _start(empty, full, url)
        yield from _screens(empty, full, url)
        yield from _my_games(_open(full, url, "#/"))


def _games() -> dict[str, str]:
    """Half of the games are the played samples, repeated. The rest are new, each with its own seed."""
    played: dict[str, list[AnySession]] = {
        game: [*import_module(f"game.{game}.measure").sample_sessions().values()] for game in GAMES
    }
    samples = cycle(session for sessions in played.values() for session in sessions for _ in range(2))
    games = [("", session) for session in islice(samples, OWN_GAMES)]
    games += [(pupil, played[game][0]) for pupil in PUPILS for game in GAMES]
    values = {}
    for number, (pupil, session) in enumerate(games):
        is_new = number % 2 and not pupil
        save = Save(Session(session.rules, replace(session.setup, seed=number)) if is_new else session)
        text, save_id = save.sealed(), SaveId(session.rules.name, f"{number:08x}")
        date = 1_700_000_000 + 3600 * number
        info = SaveInfo(order=date, date=date, open=bool(pupil), pupil=pupil).describing(save, text)
        values[save_id.key] = text
        values[save_id.info_key] = seals.seal(INFO.name, INFO.schema, replace(info, played=True))
    return values


def _progress() -> dict[str, str]:
    """Each pupil has a name, and a value, as it first is, of everything that a game stores."""
    values: dict[str, str] = {}
    for pupil in PUPILS:
        values |= _sealed(owners.NAME.of(pupil), owners.Name(pupil))
        for form in (form for game in catalogue.games() for form in game.formats()):
            values |= _sealed(form.of(pupil), form.kind())
    return values


def _results() -> dict[str, str]:
    count = RESULTS // len(PUPILS) + 1
    games = [pupil_session(Setup(seed=seed), "Random moves, random answers") for seed in range(count)]
    entries = [
        GradebookEntry("results.csv", row, True, links.fragment(game.record(pupil)), pupil)
        for row, (game, pupil) in enumerate(islice(product(games, PUPILS), RESULTS), 2)
    ]
    stored = StoredClass(Gradebook(entries, pupils=[Pupil(name, name) for name in PUPILS]))
    values: dict[str, str] = {}
    for name in CLASSES:
        values |= _sealed(of_class(CLASS, name), stored)
    return values


def _sealed(form: AnyFormat, value: Any) -> dict[str, str]:
    return {form.name: seals.seal(form.name, form.schema, value)}


def _open(profile: BrowserContext, url: str, fragment: str) -> Tab:
    return Tab(profile.new_page(), url).open(fragment)


def _prepare(profile: BrowserContext, url: str, values: dict[str, str]) -> None:
    """Stores the values and the offline copy, so that what follows are a returning player's visits."""
    profile.add_init_script(NOTE_READY + ";" + probes.LONG_TASKS)
    tab = _open(profile, url, "#/")
    tab.page.evaluate("text => void (window.valuesToStore = text)", json.dumps(values))
    tab.python(_STORE)
    tab.wait_until_saved()
    tab.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=START_MS)
    tab.page.close()


def _start(empty: BrowserContext, full: BrowserContext, url: str) -> Finding:
    seconds: dict[tuple[str, BrowserContext], list[float]] = defaultdict(list)
    for _, game, profile in product(range(ROUNDS), GAMES, (empty, full)):
        page = _open(profile, url, f"#/{game}").page
        seconds[game, profile].append(page.evaluate("readyAt") / 1000)
        page.close()
    middle = {key: median(values) for key, values in seconds.items()}
    slowest = max(GAMES, key=lambda game: middle[game, full] / middle[game, empty])
    what = f"Start with 2,000 games, 30 pupils and 6,000 results, against none; worst game ({slowest})"
    return ratio(what, middle[slowest, full], middle[slowest, empty], 1.1, "s")


def _screens(empty: BrowserContext, full: BrowserContext, url: str) -> Iterator[Finding]:
    """Opens each screen once Python has started. The teacher's page is watched as it begins to mark."""
    longest: dict[tuple[str, BrowserContext], float] = {}
    screens = SCREENS | {"the teacher’s page": "#/class"}
    for profile in (empty, full):
        tab = _open(profile, url, "#/today/2026-12-25")
        for name, fragment in screens.items():
            wait_ms = 4000 if profile is full and fragment == "#/class" else 500
            longest[name, profile] = _longest_task(tab, partial(tab.open, fragment), wait_ms)
        tab.page.close()
    for name in screens:
        yield _finding(f"opening {name}", longest[name, full], f" ({_ms(longest[name, empty])} with no data)")


def _my_games(tab: Tab) -> Iterator[Finding]:
    page = tab.page

    def wait_until_read() -> None:
        tab.open("#/games")
        page.wait_for_selector(f"{_LISTED} .games-status:empty", state="attached", timeout=START_MS)

    def use() -> None:
        page.get_by_role("searchbox").press_sequentially("level 1 won", delay=100)
        page.locator(_LISTED).get_by_text("games found").wait_for()
        page.get_by_role("button", name="earlier tries").first.click()
        for _ in range(5):
            page.locator(_LISTED).get_by_role("listitem").last.scroll_into_view_if_needed()
            page.wait_for_timeout(200)
        page.get_by_role("searchbox").fill("")
        page.locator(_LISTED).get_by_role("button", name="Choose what to delete").click()
        page.get_by_role("button", name="Choose all earlier tries").click()
        with page.expect_download():
            page.get_by_role("button", name="Export chosen").click()
        page.get_by_role("button", name="Delete chosen").click()
        page.get_by_role("alertdialog").get_by_role("button", name="Delete").click()
        page.locator("#notices").get_by_text("games are deleted").wait_for()

    for visit in ("first visit, which reads every save", "next visit"):
        began = monotonic()
        longest = _longest_task(tab, wait_until_read, 0)
        yield _finding(f"My games’ {visit}", longest, f"; complete in {monotonic() - began:.1f} s")
        page.wait_for_timeout(1000)
        tab.wait_until_saved()
        tab.open("#/").reload()
    wait_until_read()
    yield _finding("searching, scrolling, exporting and deleting in My games", _longest_task(tab, use, 500))
    assert not tab.problems, tab.problems


def _longest_task(tab: Tab, action: Callable[[], object], wait_ms: int) -> float:
    tab.page.wait_for_timeout(200)
    tab.page.evaluate("longTasks.length = 0")
    action()
    tab.page.wait_for_timeout(wait_ms)
    return float(max(tab.page.evaluate("longTasks"), default=0))


def _finding(what: str, longest: float, beside: str = "") -> Finding:
    measured = f"**{_ms(longest)}**{beside}"
    return Finding(
        f"With that data, longest task on {what}", measured, f"≤ {LIMIT_MS} ms", longest <= LIMIT_MS
    )


def _ms(longest: float) -> str:
    """The browser reports only the tasks that take over 50 ms."""
    return f"{longest:.0f} ms" if longest else "under 50 ms"
