"""Measures how soon a class's marks show, and whether any input within the limits blocks the page."""

import io
import tempfile
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from time import monotonic

from playwright.sync_api import Browser

from game.core import limits, links
from game.territory.measure import pupil_session
from game.territory.rules.model import Level, Setup
from tools import probes
from tools.bench import Finding, ratio, year
from tools.driver import Tab, new_tab

LIMIT_MS = 100
_PATIENCE_MS = 300_000
_LEARNERS = ("Random moves, random answers", "Random moves, always the first answer")
_RELATION = '<Relationship Id="r{0}" Type="x/{1}" Target="{2}"/>'


def measure(browser: Browser, url: str) -> Iterator[Finding]:
    tab = new_tab(browser, url)
    tab.page.add_init_script(probes.LONG_TASKS)
    basic, expert = _class(url, Level.BASIC, 300), _class(url, Level.EXPERT, 30)
    longest: dict[str, float] = {}
    seconds = {}
    for what, rows in (("30 pupils", basic[:30]), ("30 against Expert", expert), ("300 pupils", basic)):
        seconds[what], longest[what] = _read(tab, ("Name,Link\n" + "".join(rows)).encode())
        assert tab.page.locator("tbody tr").count() == len(rows)
    for what in ("30 pupils", "30 against Expert"):
        yield Finding(f"Class report of {what}", f"**{seconds[what]:.1f} s**", "≤ 2 s", seconds[what] <= 2)
    yield ratio(
        "Class report of 300 pupils, against 30", seconds["300 pupils"], seconds["30 pupils"], 12, "s"
    )
    awkward = _awkward(url, basic[0].partition(",")[2])
    for what, data in awkward.items():
        longest[what] = _read(tab, data)[1]
    longest["4,000 rows, on a shared computer"] = _read(tab, awkward["4,000 rows"], shared=True)[1]
    worst = max(longest, key=longest.__getitem__)
    measured = f"**{longest[worst]:.0f} ms**, on {worst}" if longest[worst] else "**none** over 50 ms"
    what = f"Longest task over those and {len(longest) - len(seconds)} awkward files"
    yield Finding(what, measured, f"≤ {LIMIT_MS} ms", longest[worst] <= LIMIT_MS)
    tab.page.context.close()
    yield from year.measure(browser, url)


def _class(url: str, level: Level, pupils: int) -> list[str]:
    games = (pupil_session(Setup(level, seed=n), _LEARNERS[n % 2]) for n in range(pupils))
    return [f"Pupil {n},{url}{links.fragment(game.record())}\n" for n, game in enumerate(games)]


def _awkward(url: str, link: str) -> dict[str, bytes]:
    record = pupil_session(Setup(), _LEARNERS[0]).record()
    long_games = (replace(record, actions=(n,) * limits.ACTIONS, times=()) for n in range(20))
    texts = {
        "20,000 no-break spaces": "\u00a0" * 20_000 + link,
        "1 MB of commas": "," * 1_000_000 + link,
        "1 MB of half-links": link[: len(url) + 40] * (1_000_000 // (len(url) + 40)),
        "5 MB of chat": "Ana: see you at ten, then\n" * 190_000 + link,
        "20 links of 200,000 actions": "\n".join(url + links.fragment(game) for game in long_games),
        "4,000 rows": "Name,Link\n" + "".join(f"Pupil {n},{link}" for n in range(limits.ROWS)),
    }
    return {what: text.encode() for what, text in texts.items()} | {"200 sheets": _near_empty_sheets(200)}


def _near_empty_sheets(count: int) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_rels/.rels", f"<r>{_RELATION.format(0, 'officeDocument', 'book.xml')}</r>")
        archive.writestr("book.xml", "<b>" + "".join(f'<sheet id="r{n}"/>' for n in range(count)) + "</b>")
        tabs = "".join(_RELATION.format(n, "worksheet", f"{n}.xml") for n in range(count))
        archive.writestr("_rels/book.xml.rels", f"<r>{tabs}</r>")
        for n in range(count):
            archive.writestr(f"{n}.xml", '<s><row><c r="ZZ2000"><v>1</v></c></row></s>')
    return data.getvalue()


def _read(tab: Tab, data: bytes, shared: bool = False) -> tuple[float, float]:
    """Returns the seconds until a new page shows the marks or an error, and its longest task meanwhile."""
    tab.open("#/class").python("from game.classroom.page.state import STORAGE; STORAGE.clear()")
    tab.stored()
    page = tab.open("#/class").page
    page.get_by_label("This is a shared computer").set_checked(shared)
    shown = ".classroom:not([aria-busy]) :is(tbody tr, .class-problems li, .class-refusals li)"
    # Pass a file on disk. Playwright would decode a buffer in the page, which would count as a long task.
    with tempfile.NamedTemporaryFile(suffix=".csv") as file:
        file.write(data)
        file.flush()
        page.wait_for_timeout(1000)
        page.evaluate("longTasks.length = 0")
        began = monotonic()
        page.get_by_label("Choose a sheet").set_input_files(file.name)
        page.wait_for_function(
            "shown => document.querySelector(shown)", arg=shown, timeout=_PATIENCE_MS, polling=20
        )
        seconds = monotonic() - began
    page.wait_for_timeout(1000)
    return seconds, max(page.evaluate("longTasks"), default=0)
