"""Measures how soon a class with a year of results reopens, against an empty page."""

import tempfile
from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from playwright.sync_api import Browser

from game.classroom.entry import GradebookEntry
from game.classroom.gradebook import Gradebook, new_pupil
from game.classroom.progress import GRADEBOOK
from game.core import class_codes, links, seals
from game.core.class_codes import ClassNote
from game.territory.course import worksheets
from game.territory.course.worksheets import Answers, Tries, Worksheet
from game.territory.measure import pupil_session
from game.territory.puzzles.catalogue import Catalogue
from game.territory.rules import RULES
from game.territory.rules.model import Setup
from tools import probes
from tools.bench import Finding, ratio
from tools.driver import Tab, new_tab
from tools.site import ROOT

PUPILS, ASSIGNMENTS, GAMES = 35, 60, 6
"""`GAMES` of the assignments are games. The rest are sets of ten puzzles, which are quicker to mark."""
ROUNDS = 3
LIMIT_MS = 100
_PATIENCE_MS = 300_000
_HAS_GAME = "__import__('game.browser.content', fromlist=['']).has_code('territory')"
_NOTE_SHOWN = """new MutationObserver(() => {
  if (document.documentElement.hasAttribute("data-ready")) window.startedAt ??= performance.now();
  const isShown = window.startedAt && document.querySelector(".classroom:not([aria-busy])");
  if (isShown) window.shownAt ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["data-ready", "aria-busy"]})"""


def year_of_results(assignments: int = ASSIGNMENTS, games: int = GAMES) -> Gradebook:
    book = Gradebook(id="0badc0de", name="7B", has_codes=True)
    book.save_pupils(new_pupil(f"Pupil {number}") for number in range(1, PUPILS + 1))
    puzzles = Catalogue((ROOT / "game/territory/content/puzzles.json").read_text("utf-8"))
    ids = worksheets.choose(puzzles, None, None, 30, set())
    for week in range(assignments):
        title = f"Week {week + 1}"
        if week < games:
            setup = Setup(seed=week)
            record = pupil_session(setup, "Random moves, random answers").record("", title)
            fragment = links.fragment(links.invitation(RULES, setup, True, title))
            results = [links.fragment(replace(record, player=pupil.name)) for pupil in book.pupils]
        else:
            sheet = Worksheet(title, puzzles=ids[week % 20 :][:10])
            right = [Tries((min(puzzles[id].book),)).text for id in sheet.puzzles]
            tries = [(*right[: n % 11], *[Tries().text] * (10 - n % 11)) for n in range(PUPILS)]
            fragment = f"#/territory/work/{links.pack(sheet)}"
            answers = (
                Answers(sheet, one.name, theirs) for one, theirs in zip(book.pupils, tries, strict=True)
            )
            results = [f"#/territory/answers/{links.pack(one)}" for one in answers]
        book.assignments.append(class_codes.with_note(fragment, ClassNote(book.id)))
        for pupil, result in zip(book.pupils, results, strict=True):
            note = ClassNote(book.id, (class_codes.code_for(book.id, pupil.number),), pupil.id)
            link = class_codes.with_note(result, note)
            book.entries.append(
                GradebookEntry(f"week-{week + 1}.csv", pupil.number + 1, True, link, pupil.name)
            )
    return book


def measure(browser: Browser, url: str) -> Iterator[Finding]:
    empty, full = new_tab(browser, url), new_tab(browser, url)
    for tab in (empty, full):
        tab.page.add_init_script(probes.LONG_TASKS + ";" + _NOTE_SHOWN)
        tab.open("#/class")
    _open_file(full, year_of_results())
    seconds: dict[Tab, list[float]] = {empty: [], full: []}
    for _ in range(ROUNDS):
        for tab, its in seconds.items():
            tab.reload()
            its.append(tab.page.wait_for_function("() => window.shownAt").json_value() / 1000)
    assert full.page.locator(".class-scroll tbody .metric").count() == PUPILS * ASSIGNMENTS
    what = f"Reopening a class of {PUPILS} with {ASSIGNMENTS} assignments"
    yield ratio(f"{what}, against an empty page", median(seconds[full]), median(seconds[empty]), 2, "s")
    has_game = full.python(_HAS_GAME)
    yield Finding(f"{what}: games downloaded", "**one**" if has_game else "**none**", "none", not has_game)
    # Starting Python is one long task on any page, so this reopens the class once Python has started.
    full.open("#/").reload()
    full.page.wait_for_timeout(1000)
    full.page.evaluate("longTasks.length = 0")
    full.open("#/class").page.wait_for_selector(".classroom:not([aria-busy]) .metric")
    full.page.wait_for_timeout(1000)
    longest = max(full.page.evaluate("longTasks"), default=0)
    measured = f"**{longest:.0f} ms**" if longest else "**none** over 50 ms"
    yield Finding(f"{what}: longest task", measured, f"≤ {LIMIT_MS} ms", longest <= LIMIT_MS)
    for tab in (empty, full):
        tab.page.context.close()


def _open_file(tab: Tab, book: Gradebook) -> None:
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        file.write(seals.seal(GRADEBOOK.name, GRADEBOOK.schema, book))
        file.flush()
        tab.page.get_by_label("Choose a sheet").set_input_files(file.name)
        done = f"{len(book.entries)} scored, 0 not scored."
        tab.page.get_by_text(done, exact=True).wait_for(timeout=_PATIENCE_MS)
    tab.wait_until_saved()
