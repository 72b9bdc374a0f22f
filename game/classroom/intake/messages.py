"""Reads the links in a chat, an e-mail or a typed list. No name is taken from the text around a link."""

import re

from game.classroom.entry import GradebookEntry, is_result
from game.core.link_search import FoundLink
from game.core.work import Work

_LONGEST_ADDRESS = 200
_QUOTATION = re.compile(r"^>|<blockquote|(?:^\*?|>)(?:From|Von|De|差出人|送信者|发件人)\s?[:：]", re.M)


def entries(text: str, found: list[FoundLink], source: str, sender: str) -> Work[list[GradebookEntry]]:
    """Gives a saved e-mail's sender the results in it, up to where it quotes or forwards another message."""
    quotation = _QUOTATION.search(text) if sender else None
    own_words = quotation.start() if quotation else len(text)
    result: list[GradebookEntry] = []
    line, previous = 1, None
    for link in found:
        line += text.count("\n", previous.start if previous else 0, link.start)
        if not (previous and _is_repeated(text, previous, link)):
            name = sender if is_result(link.route) and link.start < own_words else ""
            result.append(GradebookEntry(source, line, False, link.route.fragment, name))
        previous = link
        yield
    return result


def _is_repeated(text: str, one: FoundLink, other: FoundLink) -> bool:
    """Mail and Markdown give an address twice: as the link's text and as its target."""
    near = other.start - one.end < _LONGEST_ADDRESS
    return near and one.route == other.route and "\n" not in text[one.end : other.start]
