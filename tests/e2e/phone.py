"""Walks through every screen of dist/ in English on three small phones, and lists what breaks these rules.

- What the last press changed and the next thing to press are both wholly in view, and nothing covers them.
- No screen or dialog scrolls sideways, and no text is cut off or overlaps.
- No screen or dialog has more than 80 words of running text. That is each sentence, and each other block of
  eight words or more. Controls, headings, code, folded text and lists of data (`role="log"` or `data-list`)
  do not count.

Each size has its own walk, because a page scrolls at the moment of a press, for the size that it has then.

python -m tests.e2e.phone [--size 360x640] [--language de] [--shots FOLDER] [world …]
"""

import argparse
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.e2e import walk
from tests.e2e.screens import steps, visited
from tools import chromium
from tools.driver import DESKTOP, new_tab
from tools.serve import Site
from tools.site import DIST

PROBES = (walk.PROBES, Path(__file__).with_name("phone.js"))
SIZES = [(390, 720), (360, 640), (667, 320)]
MOST_WORDS = 80
SETTLING_MS = 1500


def add_probes(tab):
    for path in PROBES:
        tab.page.add_init_script(path=path)


def faults_of(tab, screen):
    """What is wrong with the screen that the tab shows. Words are counted in English only."""
    found = [
        f"its entry does not name `{part}`" for part in ("changed", "next_press") if not getattr(screen, part)
    ]
    found += tab.page.evaluate(
        "(given) => phone.outOfView(...given)", [screen.changed, screen.next_press, SETTLING_MS]
    )
    found += tab.page.evaluate("phone.sideways()")
    blocks = tab.page.evaluate("document.documentElement.lang === 'en' ? phone.runningText() : []")
    if (words := sum(count for _, count in blocks)) > MOST_WORDS:
        longest = sorted(blocks, key=lambda block: -block[1])[:4]
        found.append(
            f"has {words} words: " + ", ".join(f"{count} in “{text[:24]}…”" for text, count in longest)
        )
    return found


def faults(tab, only=(), look=lambda name: None):
    """The tab must not have opened the site yet. A fault of layout is listed under its first screen only."""
    add_probes(tab)
    found, once = [], {}
    for screen in visited(tab, only, once):
        found += [f"{screen.name}: {fault}" for fault in faults_of(tab, screen)]
        for fault in tab.page.evaluate("wording.layout()"):
            once.setdefault(fault, screen.name)
        look(screen.name)
    return found + [f"{name}: {fault}" for fault, name in once.items()]


def _walk_at(size, browser, url, chosen):
    label = "{}x{}".format(*size)
    tab = new_tab(browser, url, size, has_touch=size != DESKTOP, locale=chosen.language)

    def look(name):
        if chosen.shots:
            tab.page.screenshot(path=chosen.shots / f"{name.replace(' ', '-')}-{label}.png")

    found = faults(tab, chosen.only, look) + tab.problems
    tab.page.context.close()
    print(*(f"{label} {fault}" for fault in found), f"{label}: {len(found)} faults", sep="\n", flush=True)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("only", nargs="*", help="only the screens whose names start so")
    parser.add_argument("--size", action="append", type=walk.size, help="only this size; may be repeated")
    parser.add_argument("--language", default="en", help="de, ja, pt-BR…")
    parser.add_argument("--shots", type=Path, help="a folder for each screen's picture, also at 1366x768")
    parser.add_argument("--patience", type=int, default=15, help="the seconds that a step may wait")
    chosen = parser.parse_args()
    steps.PATIENCE_MS = chosen.patience * 1000
    sizes = chosen.size or ([*SIZES, DESKTOP] if chosen.shots else SIZES)
    with sync_playwright() as playwright, Site(DIST) as site:
        browser = chromium.launch_for_tests(playwright)
        found = [fault for size in sizes for fault in _walk_at(size, browser, site.url, chosen)]
    raise SystemExit(bool(found))


if __name__ == "__main__":
    main()
