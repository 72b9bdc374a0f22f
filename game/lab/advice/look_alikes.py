"""Finds and replaces the characters that a document, a chat or an East Asian keyboard puts into code."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import category, normalize

_PLAIN = {
    **dict.fromkeys("“”„‟«»″〝〞", '"'),
    **dict.fromkeys("‘’‚‛′´", "'"),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("「『【〔", "["),
    **dict.fromkeys("」』】〕", "]"),
    **dict(zip("。｡、､《》〈〉×÷・", "..,,<><>*//", strict=True)),
    "≥": ">=",
    "≤": "<=",
    "≠": "!=",
}
_WIDE_SPACE = "\u3000"
_DOUBLE, _SINGLE = '"“”„‟«»″〝〞＂', "'‘’‚‛′´＇"
_PARTS = re.compile(
    rf"""(?P<fence>^[ \t]*```\w*[ \t]*$)
    | (?P<comment>[#＃][^\n]*)
    | (?P<text>\"\"\"[\s\S]*?\"\"\" | '''[\s\S]*?''' | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*')
    | (?P<quoted>[{_DOUBLE}][^{_DOUBLE}\n]*[{_DOUBLE}] | [{_SINGLE}][^{_SINGLE}\n]*[{_SINGLE}])
    | (?<![\u3040-\u30ff])(?P<dash>ー)
    | [^\0-\x7f]""",
    re.MULTILINE | re.VERBOSE,
)


class LookAlike(NamedTuple):
    at: int
    typed: str
    meant: str


def find(source: str) -> list[LookAlike]:
    """Returns the look-alike characters, except in strings and comments, where any character is allowed."""
    return [] if source.isascii() and "```" not in source else [*_found(source)]


def _found(source: str) -> Iterator[LookAlike]:
    for part in _PARTS.finditer(source):
        if part.lastgroup == "fence":
            yield LookAlike(part.start(), part[0], "")
        elif part.lastgroup == "dash":  # On a Japanese keyboard the minus key gives this letter.
            yield LookAlike(part.start(), part[0], "-")
        elif part.lastgroup != "text":
            for at in [part.start(), part.end() - 1] if part.lastgroup == "quoted" else [part.start()]:
                if (meant := _meant(source[at])) != source[at]:
                    yield LookAlike(at, source[at], meant)


def _meant(character: str) -> str:
    kind, plain = category(character), _PLAIN.get(character) or normalize("NFKC", character)
    if kind in ("Cf", "Zs", "Zl", "Zp"):
        return {"Cf": "", "Zs": " "}.get(kind, "\n")
    is_wide = "\uff01" <= character <= "\uff5e"
    return plain if plain.isascii() and (is_wide or kind[0] in "PS") else character


def with_plain_characters(source: str) -> str:
    """Returns the source with plain characters. A wide space indents by as much as makes the lines fit."""
    found = find(source)

    def with_indent(width: int) -> str:
        pieces, done, is_indent = [], 0, True
        for at, typed, meant in found:
            before, line_break, on_line = source[done:at].rpartition("\n")
            is_indent = (is_indent or bool(line_break)) and not on_line.strip() and not meant.strip()
            pieces += [
                before,
                line_break,
                on_line,
                meant * width if is_indent and typed == _WIDE_SPACE else meant,
            ]
            done = at + len(typed)
        return "".join([*pieces, source[done:]])

    versions = [with_indent(width) for width in ((1, 2, 4) if _WIDE_SPACE in source else (1,))]
    return next(filter(_lines_up, versions), versions[0])


def code_only(source: str) -> str:
    """Returns the source with its comments and the insides of its strings blanked, and nothing moved."""

    def blanked(part: re.Match[str]) -> str:
        if part.lastgroup == "text":
            return '"' + re.sub(".", " ", part[0][1:-1]) + '"'
        return " " * len(part[0]) if part.lastgroup == "comment" else part[0]

    return _PARTS.sub(blanked, source)


def odd_indent(source: str) -> int:
    """If some lines are indented with tabs and some with spaces, returns the first of the rarer sort."""
    lines = code_only(source).split("\n")
    indents = [line.removesuffix(line.lstrip()) if line.strip() else "" for line in lines]
    sorts = [[number for number, indent in enumerate(indents, 1) if sort in indent] for sort in "\t "]
    return min(sorts, key=lambda lines: (len(lines), -lines[0]))[0] if all(sorts) else 0


def without_tabs(source: str) -> str:
    return re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(4), source)


def _lines_up(source: str) -> bool:
    """Whether each line is indented as Python wants, if no statement spans lines."""
    levels, opens = [0], False
    for line in filter(str.strip, code_only(source).split("\n")):
        depth = len(line) - len(line.lstrip())
        if not (depth > levels[-1] if opens else depth in levels):
            return False
        levels, opens = [*(level for level in levels if level < depth), depth], line.rstrip().endswith(":")
    return True
