"""Finds faults in translations. The build ships only translations that have none."""

import gettext
import re
from collections import Counter
from collections.abc import Iterator
from string import Formatter

from babel.messages import Catalog, Message

from tools.languages.catalogues import entries, forms


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    held, wanted = entries(catalogue), entries(template)
    for key, source in wanted.items():
        entry = held.get(key)
        if problem := fault(entry, catalogue) if entry and forms(entry.id) == forms(source.id) else "missing":
            yield f"{problem}: {_named(key)}"
    yield from (f"stale: {_named(key)}" for key in held if key not in wanted)


def _named(key: tuple[str | None, str]) -> str:
    context, message = key
    return f"“{message}”" + (f" ({context})" if context else "")


def fault(entry: Message, catalogue: Catalog) -> str:
    """Returns what is wrong with the entry's translation, or "" if nothing is."""
    sources, translations = forms(entry.id), forms(entry.string)
    if not all(map(str.strip, translations)) or (
        entry.pluralizable and len(translations) != catalogue.num_plurals
    ):
        return "missing"
    if entry.fuzzy:
        return "fuzzy"
    for form, translation in enumerate(translations):
        try:
            used = _placeholders(translation)
        except ValueError:
            return "a brace is unpaired"
        needed = _placeholders(sources[-1])
        allowed = set().union(*map(_placeholders, sources))
        if entry.pluralizable:
            allowed.add("{n}")
            # "One stone" may translate "{n} stone", but not in French, which uses that form for 0 as well.
            if _is_only_for_one(form, catalogue):
                needed = _placeholders(sources[0]) - {"{n}"}
        if not needed <= used <= allowed:
            return f"the placeholders differ ({' '.join(sorted((needed - used) | (used - allowed)))})"
        if _nesting(translation) != _nesting(sources[-1]):
            return "the markup differs"
        if _code(translation) != _code(sources[-1]):
            return "the code between backticks differs"
    return ""


def _placeholders(text: str) -> set[str]:
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def _code(text: str) -> set[str]:
    return set(text.split("`")[1::2])


def _is_only_for_one(form: int, catalogue: Catalog) -> bool:
    choose = gettext.c2py(catalogue.plural_expr)
    return [n for n in range(102) if choose(n) == form] == [1]


def _nesting(text: str) -> Counter[tuple[str, ...]]:
    """Counts each tag together with the tags around it. Order is ignored, as a translator may change it."""
    found: Counter[tuple[str, ...]] = Counter()
    around: list[str] = []
    for tag in re.findall(r"</?[A-Za-z][^<>]*>", text):
        found[(*around, tag)] += 1
        if tag.startswith("</"):
            del around[-1:]
        elif not tag.endswith("/>"):
            around.append(tag)
    return found
