"""The English messages keep to their glossary, to American spelling and to one apostrophe.

To check one part of the site: pytest tests/test_english.py -k territory
"""

import re
from functools import cache

import pytest

from tools.languages import LOCALES, extraction
from tools.languages.catalogues import entries, forms

PARTS = ("balls", "world", "territory", "lab", "class", "today", "shell")
KEPT = (
    "Country Balls",
    "Drag your ball to send troops",
    "Node Defense",
    "Prepare a future capture",
    "Click a country to inspect it",
    "as your playable country",
    "more future",
    "one with a password",
)
"""Phrases that the games' specifications fix, the names of released controls, and a word in another sense."""
REAL_COUNTRIES = re.compile(
    r"balls/content/tour|balls/view/words/(tour\w*|faults|editor)|balls-(tour|editor)|balls.conquest"
)
"""These files speak of real countries on a map, which the glossary allows."""
BRITISH = re.compile(
    r"""\b(\w*(?:arm|behavi|col|fav|harb|hon|hum|lab|neighb|rum|val)our\w*
    |\w*(?:apolog|capital|civil|custom|emphas|final|maxim|memor|minim|mobil|normal|organ|penal|random|real|recogn
        |special|stabil|summar)is(?:e|es|ed|ing|ation)
    |(?:analys|practis)(?:e|ed|ing) |(?:defen|offen|licen)ce\w* |(?:cent|met|kilomet|theat)re[sd]?
    |(?:cancel|label|level|model|signal|total|travel)l(?:ed|ing|er)
    |grey\w*|catalogues?|programmes?|judgements?|fulfils?|enrols?|learnt|spelt|whilst|amongst|towards|maths)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_NOT_PROSE = re.compile(r"\{[^{}]*\}|<[^<>]*>|`[^`]*`")


@cache
def rejected():
    """Matches the glossary's last column. A remark there starts with "which"."""
    rows = re.findall(r"(?m)^\|.*\|(.*)\|$", (LOCALES / "glossary/en.md").read_text("utf-8"))[2:]
    words = [word.strip(" .") for row in rows for word in row.partition(", which")[0].split(",")]
    patterns = [re.sub(r"y$", "(?:y|ie)", re.escape(word)) + "s?" for word in words if word]
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b", re.IGNORECASE)


def faults(message, file=""):
    prose = _NOT_PROSE.sub("…", message)
    free = re.sub("|".join(map(re.escape, KEPT)), "…", prose, flags=re.IGNORECASE)
    if REAL_COUNTRIES.search(file):
        free = re.sub(r"(?i)countr(y|ies)", "…", free)
    return [
        *(f"the glossary rejects “{word}”" for word in rejected().findall(free)),
        *(f"“{word}” is British" for word in BRITISH.findall(prose)),
        *(["the apostrophe is ’"] if re.search(r"['ʼ´]|\w‘\w", prose) else []),
    ]


@pytest.fixture(scope="module")
def messages():
    """Each message with the first file that has it."""
    template = entries(extraction.template()).values()
    return [(entry.locations[0][0], message) for entry in template for message in forms(entry.id)]


def part_of(file):
    return next((part for part in PARTS if file.partition("/")[2].startswith(part)), "shell")


@pytest.mark.parametrize("part", PARTS)
def test_messages_are_in_the_agreed_words(messages, part):
    own = [(file, message) for file, message in messages if part_of(file) == part]
    found = [f"{file}: {fault}: {message}" for file, message in own for fault in faults(message, file)]
    assert own
    if found:
        pytest.fail("\n".join(found), pytrace=False)


@pytest.mark.parametrize(
    ("message", "found"),
    [
        ("Defend your balls", ["the glossary rejects “your balls”"]),
        ("Foes hold 3 countries.", ["the glossary rejects “Foes”", "the glossary rejects “countries”"]),
        (
            "Your neighbour's defence",
            ["“neighbour” is British", "“defence” is British", "the apostrophe is ’"],
        ),
        ("Drag your ball to send troops", []),
        ("Your four parts of {rival}’s tour use `ball.defence`.", []),
    ],
)
def test_the_check_finds_planted_faults(message, found):
    assert faults(message) == found
