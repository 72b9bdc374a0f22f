"""The site's CSS, its JavaScript and Python's calls to the browser keep to the README's oldest browsers.

A newer CSS feature may stand inside an `@supports` that names it, if the page works without that block.
"""

import ast
import json
import re
import subprocess
from pathlib import Path

import pytest

from tools.site import ROOT, WWW

OPTIONAL = {
    "forced-color-adjust": "Safari has no forced colors.",
    "text-size-adjust": "Only phones need it, and the iPhone has the prefixed form.",
    "scrollbar-width": "The usual scroll bar shows.",
    "scrollbar-color": "The usual scroll bar shows.",
    "word-break: auto-phrase": "Japanese lines break in the usual places.",
    "break-after: avoid": "A printed heading may end a page.",
    "@page": "A printed page has the browser's margins.",
    "context.lang": "A canvas then uses the system's forms of Han characters.",
    "Locale.getWeekInfo": "Python asks first, and weeks otherwise start on Monday.",
    "StorageManager.estimate": "Python asks first, and otherwise does not say how much room is left.",
    "Navigator.share": "Python asks first, and otherwise offers Copy.",
}
"""The site works where these are missing, for the reason given."""
NOT_THE_BROWSER_S = {"range", "dispatch", "destroy", "adopt"}
"""CodeMirror or the site itself has methods of these names."""


def floor():
    readme = " ".join((ROOT / "README.md").read_text("utf-8").split())
    versions = re.search(
        r"Chrome (?P<chrome>\d+), Firefox (?P<firefox>\d+), Safari (?P<safari>\d+\.\d+)", readme
    )
    return versions.groupdict()


def too_new(sources):
    given = json.dumps({"floor": floor(), "sources": sources})
    answer = subprocess.check_output(
        ["node", Path(__file__).with_name("browser_floor.mjs")], input=given.encode()
    )
    found = (
        f"{place}: {feature} is missing from {', '.join(browsers)}"
        for place, feature, browsers in json.loads(answer)
        if feature not in {*OPTIONAL, *NOT_THE_BROWSER_S}
    )
    return [*dict.fromkeys(found)]


def as_script(stubs):
    """Python reaches the browser only through the names in its type stubs. This writes each as a use."""
    return "\n".join(
        kind.name.lstrip("_")
        + (f".{member.name}();" if isinstance(member, ast.FunctionDef) else f".{member.target.id};")
        for kind in ast.parse(stubs).body
        if isinstance(kind, ast.ClassDef)
        for member in kind.body
        if isinstance(member, ast.FunctionDef | ast.AnnAssign)
    )


def test_the_site_keeps_to_the_floor():
    paths = sorted([*WWW.rglob("*.css"), *WWW.rglob("*.js")])
    sources = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}
    sources["tools/stubs/js.pyi"] = as_script((ROOT / "tools/stubs/js.pyi").read_text("utf-8"))
    if found := too_new(sources):
        pytest.fail("\n".join(found), pytrace=False)


def test_the_check_finds_planted_features_and_accepts_guarded_ones():
    styles = """a:has(b) { color: red; }
        a { grid-template-rows: subgrid; }
        a { text-decoration: underline dotted; }
        a { & b { color: red; } }
        a { color: light-dark(red, blue); }
        a { user-select: none; }
        @supports (display: grid) { a:has(b) { color: red; } }
        @supports selector(:has(b)) { a:has(b) { color: red; } }
        @supports (grid-template-rows: subgrid) { a { grid-template-rows: subgrid; } }
        a:is(b) { -webkit-user-select: none; user-select: none; text-decoration: underline; height: 1dvh; }"""
    script = """context.reset(); context.filter = "none"; Object.groupBy(all, key); all.toSorted(); /a/v;
        form.reset(); all.filter(Boolean).at(-1); // Promise.withResolvers()"""
    stubs = as_script("class Node:\n    def checkVisibility(self): ...\n    hidden: bool")
    assert [
        fault.partition(" is missing")[0]
        for fault in too_new({"a.css": styles, "a.js": script, "js.pyi": stubs})
    ] == [
        "a.css:1: :has",
        "a.css:2: grid-template-rows: subgrid",
        "a.css:3: text-decoration with a style or color",
        "a.css:3: text-decoration: dotted",
        "a.css:4: nesting",
        "a.css:5: light-dark()",
        "a.css:6: user-select",
        "a.css:7: :has",
        "a.js: newer syntax",
        "a.js: context.reset",
        "a.js: context.filter",
        "a.js: Object.groupBy",
        "a.js: toSorted",
        "js.pyi: checkVisibility",
    ]
