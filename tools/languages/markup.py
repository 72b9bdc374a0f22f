"""Finds the messages in HTML: each element's text with its inline tags, and certain attributes.

A translator sees `<b>Place</b> a stone`. An element whose content the page fills in shows as `Preview <b/>`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

ATTRIBUTES = ("aria-label", "title", "placeholder", "alt", "label", "data-title")
_VOID = {"br", "hr", "img", "input", "link", "meta", "source", "wbr"}
_INLINE = {"a", "abbr", "b", "cite", "em", "i", "kbd", "mark", "q", "small", "span", "strong", "sub", "sup"}
_VALUES = {"b", "bdi", "code", "output"}
"""These elements show a value, so they belong to the sentence beside them even if they have no words."""
_NEVER = {"code", "mpy-config", "noscript", "pre", "script", "style", "svg", "textarea", "title"}
_WORD = re.compile(r"[^\W\d_]{2}")
_SPACE = re.compile(r"[ \t\n]+")
_NOTE = "Translators:"


@dataclass(eq=False)
class Node:
    tag: str
    attributes: dict[str, str]
    place: tuple[int, int] = (1, 0)
    """The line and column of its start tag."""
    context: str | None = None
    note: str = ""
    exempt: bool = False
    content: list["Node | str"] = field(default_factory=list)

    @property
    def children(self) -> list["Node"]:
        return [part for part in self.content if isinstance(part, Node)]

    @property
    def text(self) -> str:
        return "".join(part if isinstance(part, str) else part.text for part in self.content)

    @property
    def is_untranslated(self) -> bool:
        return self.exempt or self.tag in _NEVER

    @property
    def is_unseen(self) -> bool:
        """Whether its content stays out of sight until a script shows it."""
        return self.tag in ("dialog", "template") or "hidden" in self.attributes

    @property
    def has_own_words(self) -> bool:
        return not self.is_untranslated and any(isinstance(p, str) and _WORD.search(p) for p in self.content)

    @property
    def is_phrase(self) -> bool:
        """Whether this is an inline element that is translated as part of the sentence around it."""
        inner = not self.is_untranslated and any(child.is_phrase for child in self.children)
        return self.tag in _INLINE and (self.has_own_words or inner)


class Sentence:
    """An element's content as one message. Controls and icons at either end are left out of it."""

    def __init__(self, node: Node) -> None:
        self.node = node
        said = [at for at, part in enumerate(node.content) if _belongs(part)]
        self.before, self.after = node.content[: said[0]], node.content[said[-1] + 1 :]
        parts = node.content[said[0] : said[-1] + 1]
        self.names = _names([*_tagged(parts)])
        spaced = _SPACE.sub(" ", self._written(parts))
        self.message = spaced.strip(" ")
        self.before += [" "] * spaced.startswith(" ")
        self.after[:0] = [" "] * spaced.endswith(" ")

    def _written(self, parts: list[Node | str]) -> str:
        def one(part: Node | str) -> str:
            if isinstance(part, str):
                return part
            name = self.names[part]
            return f"<{name}>{self._written(part.content)}</{name}>" if part.is_phrase else f"<{name}/>"

        return "".join(map(one, parts))

    def notes(self) -> Iterator[str]:
        for node, name in self.names.items():
            if not node.is_phrase and node.tag != "br":
                shows = _SPACE.sub(" ", node.text).strip()
                yield f"<{name}/> shows “{shows}”." if shows else f"The page fills in <{name}/>."


@dataclass
class Unit:
    """An element with something to translate."""

    node: Node
    sentence: Sentence | None
    attributes: dict[str, str]


def _belongs(part: Node | str) -> bool:
    return bool(part.strip()) if isinstance(part, str) else part.is_phrase or part.tag in _VALUES


def _tagged(parts: list[Node | str]) -> Iterator[Node]:
    for part in parts:
        if isinstance(part, Node):
            yield part
            yield from _tagged(part.content if part.is_phrase else [])


def _names(nodes: list[Node]) -> dict[Node, str]:
    """Names each element by its tag, and adds a number if two with the same tag must be told apart."""
    names = {}
    for node in nodes:
        same = [other for other in nodes if other.tag == node.tag]
        alike = all(not one.attributes and (one.is_phrase or one.tag == "br") for one in same)
        names[node] = node.tag if alike or len(same) == 1 else f"{node.tag}{same.index(node) + 1}"
    return names


def tree(html: str) -> Node:
    parser = _Parser()
    parser.feed(html)
    parser.close()
    return parser.open[0]


def units(html: str) -> list[Unit]:
    """Returns the elements that have something to translate, in the order of their start tags."""
    return [*_units(tree(html), inside_sentence=False)]


def _units(node: Node, inside_sentence: bool) -> Iterator[Unit]:
    sentence = Sentence(node) if node.has_own_words and not inside_sentence else None
    # A field may have translate="no" because it holds a name or code. Its label is still translated.
    labelled = not node.exempt or node.tag in ("input", "select", "textarea")
    attributes = {
        name: _SPACE.sub(" ", text).strip()
        for name, text in node.attributes.items()
        if labelled and name in ATTRIBUTES and _WORD.search(text)
    }
    if sentence or attributes:
        yield Unit(node, sentence, attributes)
    for child in [] if node.tag in _NEVER else node.children:
        yield from _units(child, (inside_sentence or bool(sentence)) and child.is_phrase)


class _Parser(HTMLParser):
    """Builds the tree. Children inherit `data-context`, `translate` and a comment for translators."""

    def __init__(self) -> None:
        super().__init__()
        self.open = [Node("", {})]
        self._note = ""

    def handle_comment(self, data: str) -> None:
        if data.strip().startswith(_NOTE):
            self._note = _SPACE.sub(" ", data).strip().removeprefix(_NOTE).strip()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        around, attributes = self.open[-1], {name: value or "" for name, value in attrs}
        exempt = attributes["translate"] == "no" if "translate" in attributes else around.exempt
        context = attributes.get("data-context", around.context) or None
        node = Node(tag, attributes, self.getpos(), context, self._note or around.note, exempt)
        self._note = ""
        around.content.append(node)
        if tag not in _VOID:
            self.open.append(node)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID and (closed := self.open.pop().tag) != tag:
            raise ValueError(f"Line {self.getpos()[0]} has </{tag}> where <{closed}> is open")

    def handle_data(self, data: str) -> None:
        self.open[-1].content.append(data)
