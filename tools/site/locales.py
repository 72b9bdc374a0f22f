"""Compiles each language into the two files that the page downloads.

Both are JSON. One holds the text of the HTML and the loader, the other Python's. A translation never
reaches the page as HTML. It only gives plain texts, and an order for the template's own elements.
"""

import gettext
import gzip
import json
import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from babel.messages import Catalog, Message

from game.core import translations
from tools.languages import catalogues, checks, codes
from tools.languages.markup import Node, Sentence, Unit

Part = str | tuple[int] | tuple[int, list["Part"]]
"""A piece of a translated element: a text, a child's index, or a child's index with its own pieces."""


class Language(NamedTuple):
    tag: str
    name: str
    catalogue: Catalog


@cache
def shipped() -> list[Language]:
    found = (
        Language(code.replace("_", "-"), catalogues.own_name(code), catalogues.read(code)) for code in codes()
    )
    return sorted(found, key=lambda language: language.name)


def options(languages: Iterable[Language]) -> str:
    return "".join(
        f'<option value="{tag}" lang="{tag}" translate="no">{name}</option>' for tag, name, _ in languages
    )


def marked(html: str, units: list[Unit]) -> str:
    """Returns the HTML without comments, and with a `data-t` number on each element to be translated."""
    lines = html.split("\n")
    for number, unit in reversed([*enumerate(units)]):
        row, column = unit.node.place
        line, at = lines[row - 1], column + 1 + len(unit.node.tag)
        lines[row - 1] = f"{line[:at]} data-t={number}{line[at:]}"
    return re.sub(r"(?m)^ *<!--(?:(?!-->)[\s\S])*-->\n|<!--[\s\S]*?-->", "", "\n".join(lines))


def files(language: Language, units: list[Unit]) -> dict[str, bytes]:
    """Returns the language's two files. A missing or faulty translation is left out, and shows in English."""
    catalogue = language.catalogue
    valid = {
        key: one for key, one in catalogues.entries(catalogue).items() if not checks.fault(one, catalogue)
    }
    # If a message also has plural forms, use the form for a count of 1, as gettext does.
    single = gettext.c2py(catalogue.plural_expr)(1)
    texts = {key: catalogues.forms(entry.string)[single * entry.pluralizable] for key, entry in valid.items()}
    page = {
        "elements": [_element(unit, texts) for unit in units],
        "script": {entry.id: entry.string for entry in valid.values() if _is_from(".js", entry)},
    }
    for_python = {
        translations.key(*key): entry.string for key, entry in valid.items() if _is_from(".py", entry)
    }
    made = {"page": page, "python": [catalogue.plural_expr, for_python]}
    return {f"locales/{language.tag}.{kind}.gz": _packed(data) for kind, data in made.items()}


def _packed(data: object) -> bytes:
    return gzip.compress(json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(), 9, mtime=0)


def _is_from(suffix: str, entry: Message) -> bool:
    return any(name.endswith(suffix) for name, _ in entry.locations)


def _element(unit: Unit, texts: dict[tuple[str | None, str], str]) -> list[object]:
    def translate(text: str) -> str:
        return texts.get((unit.node.context, text), text)

    attributes = {
        name: " · ".join(map(translate, text.split(" · "))) if name == "data-title" else translate(text)
        for name, text in unit.attributes.items()
    }
    parts = _parts(unit.sentence, translate(unit.sentence.message)) if unit.sentence else 0
    return [parts, attributes] if attributes else [parts]


def _parts(sentence: Sentence, translation: str) -> list[Part]:
    def kept(ends: list[Node | str]) -> list[Part]:
        return [end if isinstance(end, str) else (sentence.node.children.index(end),) for end in ends]

    unused = dict(sentence.names)
    around = [(sentence.node, kept(sentence.before))]
    for piece in filter(None, re.split(r"(</?[a-z]+\d*/?>)", translation)):
        parent, parts = around[-1]
        name = piece.strip("</>")
        if not (piece.startswith("<") and name in sentence.names.values()):
            parts.append(piece)
        elif piece.startswith("</"):
            around.pop()
        else:
            child = next(one for one in parent.children if unused.get(one) == name)
            del unused[child]
            if child.is_phrase:
                around.append((child, []))
                parts.append((parent.children.index(child), around[-1][1]))
            else:
                parts.append((parent.children.index(child),))
    return around[0][1] + kept(sentence.after)
