"""Prints the table in docs/performance.md. Name sections to run only those."""

import os
import platform
import sys

from playwright.sync_api import sync_playwright

from tools import chromium
from tools.bench import frames, start, steady, tasks
from tools.serve import Site
from tools.site import DIST

IN_PLAY = {"frames": frames.measure, "tasks": tasks.measure, "steady": steady.measure}
SECTIONS = ["start", *IN_PLAY]


def main() -> None:
    chosen = sys.argv[1:] or SECTIONS
    if unknown := set(chosen) - set(SECTIONS):
        raise SystemExit(f"No section is called {min(unknown)!r}: choose from {', '.join(SECTIONS)}.")
    with sync_playwright() as playwright, Site(DIST) as site:
        browser = chromium.launch(playwright)
        print(f"Chromium {browser.version}, headless; {os.cpu_count()} cores, {platform.machine()}\n")
        print("| What | Measured | Target | |\n|---|---|---|---|")
        for section in chosen:
            findings = (
                start.measure(playwright) if section == "start" else IN_PLAY[section](browser, site.url)
            )
            for what, measured, target, met in findings:
                verdict = {True: "met", False: "**missed**", None: ""}[met]
                print(f"| {what} | {measured} | {target} | {verdict} |", flush=True)


if __name__ == "__main__":
    main()
