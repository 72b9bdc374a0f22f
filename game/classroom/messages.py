"""Pupils from running text: a chat, a pile of e-mails, or a list typed by hand."""

import re

from game.classroom.entry import Entry, check_count, entry
from game.core import links
from game.core.work import Work

_LOOK_BACK = 1500
_ADDRESS = re.compile(r"(?:https?(?::|%3A)|www\.)\S*$|[\w.:/-]*$", re.IGNORECASE)
_STAMP = re.compile(
    r"\b(?:today|yesterday)(?: at)?\b|\d{1,4}[./-]\d{1,2}[./-]\d{1,4}"
    r"|\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]m\b)?|^\W*\d{1,3}[.)]\s",
    re.IGNORECASE,
)
_SENDER = re.compile(r"^[>\s]*(?:From|Von|De|Van|Da|От)\s?:\s*\"?([^<\"\n]+)", re.MULTILINE)
_SPEAKER = re.compile(r"(.+?)\s?(?::\s|：|:$|\s[-–—]\s)")
_CHATTER = re.compile(
    r"\b(?:links?|games?|results?|here|mine|thanks|hello|hi|dear|please|see|finished|done|is|this|i|it|subject|sent)\b",
    re.IGNORECASE,
)
_AROUND = " \t,;:|-–—•*[]()\"'"


def entries(text: str) -> Work[list[Entry]]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    result: list[Entry] = []
    line, counted, previous_end = 1, 0, 0
    for count, found in enumerate(links.find(text), 1):
        check_count(count, "links")
        line += text.count("\n", counted, found.start)
        counted = found.start
        before = text[max(previous_end, found.start - _LOOK_BACK) : found.start]
        after = text[found.end : found.end + 200].partition("\n")[0]
        item = entry(f"Line {line}", found, guess=_name_near(before, after))
        # Mail and Markdown give an address twice: as the link's text and as its target.
        if not (result and item.link and (result[-1].where, result[-1].link) == (item.where, item.link)):
            result.append(item)
        # What trails a link on its line is that link's, unless another link follows there.
        previous_end = found.end + (0 if links.ROUTE.search(after) else len(after))
        yield
    return result


def _name_near(before: str, after: str) -> str:
    *above, lead = before.split("\n")
    lead = lead[: _address_start(lead)].removesuffix("<")
    trail = "" if links.ROUTE.search(after) else after.lstrip(".>")
    senders = _SENDER.findall(before)
    lines_above = [line for line in above if line.strip()]
    candidates = (_speaker(lead), *senders[-1:], _speaker(trail), *map(_speaker, lines_above[:-3:-1]))
    return next(filter(None, candidates), "")


def _address_start(lead: str) -> int:
    word = len(lead) - len(lead.rpartition(" ")[2])
    match = _ADDRESS.search(lead, word)
    return match.start() if match else word


def _speaker(line: str) -> str:
    """The name that a line starts with or consists of, if it looks like one."""
    plain = _STAMP.sub("", line).lstrip(_AROUND + ">")
    name = (match[1] if (match := _SPEAKER.match(plain)) else plain).strip(_AROUND)
    if name.count("(") > name.count(")"):
        name += ")"
    fits = (
        len(name.split()) <= 5
        and any(map(str.isalnum if match else str.isalpha, name))
        and not _CHATTER.search(name)
    )
    return name if fits and not name.endswith(("!", "?")) else ""
