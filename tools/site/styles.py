"""The style sheets of www/, and the rules in them that a screen needs for its first paint."""

import re
from collections.abc import Iterator

from tools.languages import markup
from tools.site import WWW, minify

_PIECES = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{}]""")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_GROUPS = ("@media", "@container", "@supports")


def sheets() -> dict[str, str]:
    """Returns each minified sheet by name: shell.css, and then the others in the order of their names."""
    paths = sorted(WWW.glob("*.css"), key=lambda path: (path.stem != "shell", path.stem))
    return {path.stem: minify.code(path.read_text("utf-8"), "css") for path in paths}


def classes_on_show(node: markup.Node) -> set[str]:
    """Returns the classes in the HTML, without those inside a template, a dialog or a hidden element."""
    inner = () if node.is_unseen else map(classes_on_show, node.children)
    return {*node.attributes.get("class", "").split()}.union(*inner)


def rules_for(classes: set[str], sheet: str) -> str:
    """Returns the minified sheet without the rules that need some other class."""
    kept = []
    for head, body in _rules(sheet):
        if head.startswith(_GROUPS):
            body = rules_for(classes, body)
        if body and (head.startswith("@") or _may_match(head, classes)):
            kept.append(f"{head}{{{body}}}")
    return "".join(kept)


def _rules(sheet: str) -> Iterator[tuple[str, str]]:
    depth = start = opened = 0
    for piece in _PIECES.finditer(sheet):
        if piece[0] == "{":
            opened = opened if depth else piece.start()
            depth += 1
        elif piece[0] == "}":
            depth -= 1
            if not depth:
                yield sheet[start:opened], sheet[opened + 1 : piece.start()]
                start = piece.end()


def _may_match(selectors: str, classes: set[str]) -> bool:
    """A class inside brackets, as in `:not(.open)`, is not taken to be needed."""
    while _BRACKETS.search(selectors):
        selectors = _BRACKETS.sub("", selectors)
    return any({*re.findall(r"\.([\w-]+)", one)} <= classes for one in selectors.split(","))
