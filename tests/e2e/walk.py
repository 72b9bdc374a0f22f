"""Walks through every screen in one language, and lists text that is cut off, overlaps or is still English.

On each screen it also goes through a change of language, and lists what that loses.

python -m tests.e2e.walk [--language de] [--size 844x390] [--shots FOLDER] [world …]
"""

import argparse
import re
import tempfile
from difflib import unified_diff
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.world.rules import atlas
from tests.e2e import pseudo
from tests.e2e.screens import visited
from tests.e2e.screens.steps import PATIENCE_MS
from tools import chromium
from tools.build import build
from tools.driver import PHONE, new_tab
from tools.serve import Site
from tools.site import locales

PROBES = Path(__file__).with_name("wording.js")
NAMES = {*re.findall(r"[A-Za-z]+", " ".join([*atlas.NAMES, *atlas.LEADERS, "Three Fronts"]))}
"""These are the same in every language."""
NAMES |= {name.upper() for name in NAMES}
_CODE = re.compile(r'"[a-z]+"|\b(view|ball)\.\w+|\bif\b|\b\w+Error: .*')
"""The Bot Lab's API and Python's own error messages stay English."""
_ENGLISH = re.compile(r"(?<![^\W\d])[A-Za-z]{2,}(?![^\W\d])")


def english(tab):
    """Under the pseudo-language, whatever has plain Latin words did not come from the catalogue."""
    texts = tab.page.evaluate("wording.texts()")
    return [
        f"{where} is English: “{' '.join(text.split())[:60]}”"
        for where, text in texts
        if set(_ENGLISH.findall(_CODE.sub("", text))) - NAMES
    ]


_CHECKSUM = """session = getattr(router.screen.host, "session", None)
f"checksum {session and session.checksum()}\""""
REDRAW_MS = 20_000


def lost_in_a_change(tab):
    """Chooses the same language again. That redraws as any change does, and even the words must match."""
    if (before := tab.page.evaluate("(ms) => wording.openMenu(ms)", PATIENCE_MS)) is None:
        return []
    checksum = tab.python(_CHECKSUM)
    after = tab.page.evaluate("(given) => wording.chooseLanguageAgain(...given)", [before, REDRAW_MS])
    lines = [*unified_diff([*before, checksum], [*after, tab.python(_CHECKSUM)], n=0)][2:]
    changed = [line[:120] for line in lines if not line.startswith("@@")]
    return [f"a change of language alters {len(changed)} lines: {changed[:6]}"] if changed else []


def faults(tab, only=(), look=lambda name: None):
    """Each fault once, under the first screen that has it. The tab must not have opened the site yet."""
    tab.page.add_init_script(path=PROBES)
    found = {}
    for screen in visited(tab, only, found):
        name = screen.name
        is_pseudo = tab.page.evaluate("document.documentElement.lang") == pseudo.TAG
        for fault in [*tab.page.evaluate("wording.layout()"), *(english(tab) if is_pseudo else ())]:
            found.setdefault(fault, name)
        look(name)
        # The next screen's steps then show that this one still answers.
        for fault in lost_in_a_change(tab):
            found.setdefault(fault, name)
    return [f"{name}: {fault}" for fault, name in found.items()]


def size(text):
    return tuple(map(int, text.split("x")))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("only", nargs="*", help="only the screens whose names start so")
    parser.add_argument("--language", default=pseudo.TAG, help="en, de, ja…; by default the pseudo-language")
    parser.add_argument("--size", type=size, default=PHONE)
    parser.add_argument("--shots", type=Path, help="a folder for each screen's picture and text")
    chosen = parser.parse_args()

    def look(name):
        if chosen.shots:
            path = chosen.shots / name.replace(" ", "-")
            tab.page.screenshot(path=f"{path}.png")
            Path(f"{path}.txt").write_text(tab.page.locator("body").aria_snapshot(), "utf-8")

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        tag = chosen.language.replace("_", "-")
        build(Path(folder), languages=[pseudo.language()] if tag == pseudo.TAG else locales.shipped())
        with Site(Path(folder)) as site:
            tab = new_tab(chromium.launch_for_tests(playwright), site.url, chosen.size, locale=tag)
            found = faults(tab, chosen.only, look) + tab.problems
    print(*found, f"{len(found)} faults", sep="\n")
    raise SystemExit(bool(found))


if __name__ == "__main__":
    main()
