"""Finds every message to translate in the site's Python, HTML and JavaScript."""

import ast
import re
from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract

from tools.languages import markup
from tools.site import ROOT, WWW
from tools.site.archives import game_sources

BRACES = "python-brace-format"
SITE_NAME = "Three Fronts"
_NOTE = "Translators:"
_SPOKEN = "Only screen readers say this."
_AREAS = ("balls", "world", "territory", "class", "lab", "today")


class Found(NamedTuple):
    message: str | tuple[str, str]
    context: str | None
    notes: list[str]


def template() -> Catalog:
    """Returns all the messages: the shared ones first, and then each part's, by file and line."""
    pages = [ROOT / "index.html", *WWW.rglob("*.html"), *WWW.rglob("*.js")]
    # These take their only words from each game's description.
    pages = [path for path in pages if path.parent.name != "each-game"]
    sources = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in pages} | game_sources()
    readers = {"html": in_html, "js": in_script, "py": in_python}
    catalogue = Catalog(fuzzy=False)
    seen = set()
    for name in sorted(sources, key=_order):
        try:
            found = [*readers[name.rpartition(".")[2]](sources[name].decode())]
        except ValueError as error:
            raise SystemExit(f"{name}: {error}") from error
        for message, context, notes in found:
            catalogue.add(message, None, [(name, 0)], auto_comments=notes, context=context)
            if _SPOKEN not in notes:
                seen.add((message, context))
    for entry in catalogue:
        # Set the flags here, because Babel would mistake "50% of" for a printf-style format.
        entry.flags = {BRACES} if "{" in "".join(entry.id) else set()
        if (entry.id, entry.context) in seen:
            entry.auto_comments = [note for note in entry.auto_comments if note != _SPOKEN]
    return catalogue


def _order(name: str) -> tuple[int, bool, str]:
    area = next((at for at, area in enumerate(_AREAS) if f"/{area}" in "/".join(name.split("/")[:2])), -1)
    return area, name.endswith(".py"), name.rpartition(".")[0]


def in_html(source: str) -> Iterator[Found]:
    for unit in markup.units(re.sub(r"\{\{[\w./-]+\}\}", "", source)):
        context, notes = unit.node.context, [*filter(None, [unit.node.note])]
        for name, text in unit.attributes.items():
            if name == "data-title":
                yield from (Found(part, context, notes) for part in text.split(" · ") if part != SITE_NAME)
            else:
                yield Found(text, context, notes + [_SPOKEN] * (name == "aria-label"))
        if sentence := unit.sentence:
            inner = [node.note for node in sentence.names if node.is_phrase and node.note]
            yield Found(sentence.message, context, [*notes, *inner, *sentence.notes()])


def in_script(source: str) -> Iterator[Found]:
    found = extract("javascript", BytesIO(source.encode()), {"tr": None}, [_NOTE], strip_comment_tags=True)
    for _, message, notes, _ in found:
        yield Found(str(message), None, [" ".join(notes)] if notes else [])


def in_python(source: str) -> Iterator[Found]:
    """Reads the syntax tree, because Babel's own extractor misses a call inside an f-string."""
    lines, tree = source.splitlines(), ast.parse(source)
    paragraphs = (ast.get_docstring(tree) or "").split("\n\n")
    for_all = [" ".join(one.split()[1:]) for one in paragraphs if one.startswith(_NOTE)]
    calls = [
        (node, node.func.id)
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
        if node.func.id in ("tr", "tr_n", "tr_in")
    ]
    done = previous = 0
    notes: list[str] = []
    for call, name in sorted(calls, key=lambda found: (found[0].lineno, found[0].col_offset)):
        literals = call.args[: 1 if name == "tr" else 2]
        texts = [str(one.value) for one in literals if isinstance(one, ast.Constant)]
        if len(texts) < len(literals):
            raise ValueError(f"Line {call.lineno} has a message that is not a string literal")
        # A comment applies to the next message, and to any others on the same line as that message.
        if call.lineno != previous:
            notes = _notes(lines[done : literals[-1].lineno]) + for_all
        done, previous = literals[-1].lineno, call.lineno
        if name == "tr_n":
            yield Found((texts[0], texts[1]), None, notes)
        else:
            yield Found(texts[-1], texts[0] if name == "tr_in" else None, notes)


def _notes(lines: list[str]) -> list[str]:
    comments = re.findall(rf"# {_NOTE}(.*(?:\n *#(?! {_NOTE}).*)*)", "\n".join(lines))
    return [re.sub(r"\n *#", "", comment).strip() for comment in comments]
