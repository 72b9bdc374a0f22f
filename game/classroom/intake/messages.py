"""Reads the links in a chat, in e-mails or in a typed list, and guesses who sent each."""

import re

from game.classroom.entry import GradebookEntry
from game.classroom.intake.columns import is_shaped_like_a_name
from game.core import names
from game.core.link_search import FoundLink
from game.core.work import Work

_LOOK_BACK = 1200
_LONGEST_LINE = 200
_LINES_BACK = 12
_MOST_GUESSES = 4

_ADDRESS = re.compile(r"https?(?::|%3A|-3A)|www\.", re.I)
_STAMP = re.compile(
    r"\d{1,4}[./-]\d{1,2}[./-]\d{1,4}|(?:\d{4}年)?\d{1,2}月\d{1,2}日|^\W*\d{1,3}[.)]\s"
    r"|(?:(?:午前|午後|上午|下午|晚上)\s?)?\d{1,2}[:h]\d\d(?::\d\d)?(?:\s?(?:[ap]m\b|[ap]\.\s?m\.|Uhr\b))?",
    re.I,
)
_MAILBOX = re.compile(r"""^[>\s]*(?:\w+\s?[:：]\s*)?"?([^<>":：]+)"?\s*<\S+@\S+>""")
_ZOOM = re.compile(r"^\s*From\s+(.+?)(?:\s+to\s.*|\s*:.*)$", re.I)
# "De" and "Von" also start surnames, so they count only before a word for "to".
_ZOOM_ABROAD = re.compile(r"^\s*(?:De|Von)\s+([^:]+?)\s+(?:para|a|à|an)\s[^:]+:")
_SPEAKER = re.compile(r"(.+?)\s?(?::\s|：|:$|\s[-–—]\s)")
_AROUND = " \t,;:|-–—•*[]()\"'<>\u00a0\u202f\u3000、。，：「」【】«»“”„"


def entries(text: str, found: list[FoundLink], source: str, sender: str) -> Work[list[GradebookEntry]]:
    result: list[GradebookEntry] = []
    line, counted, previous_end = 1, 0, 0
    for index, link in enumerate(found):
        line += text.count("\n", counted, link.start)
        counted = link.start
        before = text[max(previous_end, link.start - _LOOK_BACK) : link.start]
        after = text[link.end : link.end + _LONGEST_LINE].partition("\n")[0]
        # The rest of the line belongs to this link, unless it holds another link.
        if found[index + 1 :][:1] and found[index + 1].start <= link.end + len(after):
            after = ""
        # Mail and Markdown give an address twice: as the link's text and as its target.
        twice = index and found[index - 1].route == link.route and "\n" not in before and len(before) < 200
        if not twice:
            guesses = (names.tidy(sender),) if sender else _guesses(before, after)
            result.append(GradebookEntry(source, line, False, link.route.fragment, "", guesses))
        previous_end = link.end + len(after)
        yield
    return result


def _guesses(before: str, after: str) -> tuple[str, ...]:
    *above, lead = before.split("\n")
    lead = _without_address(lead)
    above = [line for line in above if line.strip() and len(line) <= _LONGEST_LINE][::-1][:_LINES_BACK]
    trail = after.partition(" ")[2] if after[:1] in "&_;" else after.lstrip(".>")
    senders = [match[1] for line in (lead, *above) if (match := _sender(line))]
    nearby = [_speaker(line) for line in (lead, trail, *above[:3])]
    # The best guess is a name before a colon on the link's line. Next is the first mailbox in the message.
    ranked = [*nearby[: bool(_SPEAKER.match(_plain(lead))) and not _sender(lead)], *senders[::-1], *nearby]
    likely = [name for name in map(names.tidy, ranked) if is_shaped_like_a_name(name)]
    # A name in lowercase is kept as a later guess, because it may match the class list.
    others = [name for name in map(names.tidy, ranked) if 0 < len(name.split()) <= 3]
    return tuple(dict.fromkeys(likely + others))[:_MOST_GUESSES]


def _without_address(lead: str) -> str:
    word = len(lead) - len(lead.split()[-1]) if lead and not lead[-1].isspace() else len(lead)
    match = _ADDRESS.search(lead, word)
    return lead[: match.start() if match else word].strip()[-_LONGEST_LINE:]


def _plain(line: str) -> str:
    return _STAMP.sub("", line).lstrip(_AROUND) + " "


def _sender(line: str) -> re.Match[str] | None:
    return _MAILBOX.match(line) or _ZOOM.match(_plain(line)) or _ZOOM_ABROAD.match(_plain(line))


def _speaker(line: str) -> str:
    """Returns the start of a line, up to a colon or a dash."""
    plain = _plain(line)
    name = (match[1] if (match := _SPEAKER.match(plain)) else plain).strip(_AROUND)
    return name + ")" if name.count("(") > name.count(")") else name
