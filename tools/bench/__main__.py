"""Prints the table in docs/maintainers/performance.md. Arguments name the sections to run."""

import os
import platform
import sys
from collections.abc import Iterator

from playwright.sync_api import Playwright, sync_playwright

from tools import chromium
from tools.bench import (
    Finding,
    classroom,
    frames,
    lab,
    patches,
    rivals,
    start,
    steady,
    storage,
    tasks,
    tournament,
    whatif,
)
from tools.serve import Site
from tools.site import DIST

IN_PLAY = {
    "frames": frames.measure,
    "tasks": tasks.measure,
    "rivals": rivals.measure,
    "class": classroom.measure,
    "whatif": whatif.measure,
    "lab": lab.measure,
    "tournament": tournament.measure,
    "steady": steady.measure,
}
SECTIONS = ["start", "languages", "patches", "storage", *IN_PLAY]


def main() -> None:
    chosen = sys.argv[1:] or SECTIONS
    if unknown := set(chosen) - set(SECTIONS):
        raise SystemExit(f"No section is called {min(unknown)!r}: choose from {', '.join(SECTIONS)}.")
    with sync_playwright() as playwright, Site(DIST) as site:
        with chromium.launch(playwright) as browser:
            print(f"Chromium {browser.version}, headless; {os.cpu_count()} cores, {platform.machine()}\n")
        print("| What | Measured | Target | |\n|---|---|---|---|")
        for section in chosen:
            for what, measured, target, met in _measure(playwright, section, site.url):
                verdict = {True: "met", False: "**missed**", None: ""}[met]
                print(f"| {what} | {measured} | {target} | {verdict} |", flush=True)


def _measure(playwright: Playwright, section: str, url: str) -> Iterator[Finding]:
    if section == "start":
        yield from start.measure(playwright)
    elif section == "languages":
        yield from start.in_other_languages(playwright)
    elif section == "patches":
        yield from patches.measure(playwright)
    elif section == "storage":
        yield from storage.measure(playwright, url)
    else:
        # Each section gets a new browser, so that an earlier section cannot warm it up.
        with chromium.launch(playwright) as browser:
            yield from IN_PLAY[section](browser, url)


if __name__ == "__main__":
    main()
