"""Every sentence that Python shows passes through here, whole and with named placeholders."""

import gettext
import re
from collections.abc import Iterator
from contextlib import contextmanager

from game.core import notation

_catalogue = gettext.NullTranslations()
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def use(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


@contextmanager
def english() -> Iterator[None]:
    """Switches to English for a while, to write a file or a key that must not depend on the language."""
    words, figures = _catalogue, notation.in_use()
    use(gettext.NullTranslations())
    notation.use(notation.Notation())
    try:
        yield
    finally:
        use(words)
        notation.use(figures)


def tr(sentence: str, /, **figures: object) -> str:
    return _catalogue.gettext(sentence).format(**figures)


def tr_n(one: str, many: str, n: int, /, **figures: object) -> str:
    """Translates a sentence whose form depends on a count, which it gets as the placeholder `{n}`."""
    return _catalogue.ngettext(one, many, n).format(n=n if n < 1000 else notation.number(n), **figures)


def tr_in(context: str, sentence: str, /, **figures: object) -> str:
    """Translates a word that has two meanings. The context tells the translator which is meant."""
    return _catalogue.pgettext(context, sentence).format(**figures)


def undirected(text: str) -> str:
    """Removes the control characters that would reverse the direction of the text that follows."""
    return _DIRECTION_CONTROLS.sub("", text)


def isolated(text: str) -> str:
    """Prepares a user's text to go inside a sentence, so that right-to-left writing cannot reorder it."""
    text = undirected(text)
    return text if max(text, default="") < "\u0590" else f"\u2068{text}\u2069"
