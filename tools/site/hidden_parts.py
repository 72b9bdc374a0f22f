"""Leaves out of a first screen what cannot show before Python has started.

www/screens.js puts those parts back when Python takes the screen over.
"""

import re
from collections.abc import Iterator

from tools.languages import markup

MARK = " data-later"


def marked_and_emptied(html: str) -> tuple[str, str]:
    """Returns the HTML with each hidden part marked, and the same with those parts empty."""
    line_starts = [0, *(found.end() for found in re.finditer("\n", html))]
    whole, emptied, done = [], [], 0
    for node in _hidden_parts(markup.tree(html)):
        line, column = node.place
        start = line_starts[line - 1] + column
        after_name = start + len(f"<{node.tag}")
        inside, end = _content(html, start, node.tag)
        opening = html[done:after_name] + MARK + html[after_name:inside]
        whole += [opening, html[inside:end]]
        emptied.append(opening)
        done = end
    return "".join(whole) + html[done:], "".join(emptied) + html[done:]


def _hidden_parts(node: markup.Node) -> Iterator[markup.Node]:
    """A sentence stays whole, because its translation refers to the elements inside it."""
    for child in node.children:
        if child.is_phrase:
            continue
        if child.is_unseen and child.children and not child.has_own_words:
            yield child
        else:
            yield from _hidden_parts(child)


def _content(html: str, start: int, tag: str) -> tuple[int, int]:
    """Returns where the content of the element at `start` begins and ends."""
    tags = re.compile(rf"""<(/?){tag}(?:\s(?:"[^"]*"|[^">])*)?>""").finditer(html, start)
    inside, depth = next(tags).end(), 1
    while depth:
        last = next(tags)
        depth += -1 if last[1] else 1
    return inside, last.start()
