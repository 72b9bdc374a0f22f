"""Keeps a person's text as text in a spreadsheet."""

import re

from game.core.text import undirected

_MONTH = r"jan|ene|gen|f[eé][bv]|m[aä]r|a[pbv]r|ma[yig]|j[uo][nli]|giu|lug"
_MONTH += r"|a[ugo][goû]|se[pt]|o[ckut]t|nov|d[eéi][cz]"
# This matches text that a spreadsheet would run, or turn into a number, a date, an error or a truth value.
_NOT_PLAIN_TEXT = re.compile(
    rf"^[\W\d_]|^(?:true|false|wahr|falsch|vrai|faux|verdade[i]?ro|falso)$|^(?:{_MONTH})\w*[\s.,/-]*\d"
    r"|^[a-z]{1,3}\W?\$\s?\d|[,;\t]\s*[=+\-@]",
    re.I,
)


def as_text(text: str) -> str:
    text = undirected(text)
    return "'" + text if _NOT_PLAIN_TEXT.search(text) else text
