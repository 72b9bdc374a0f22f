"""Guesses which columns of a sheet hold names. It looks mainly at the cells, to work in any language."""

import re

from game.classroom.intake.rows import Table

_SAMPLE_ROWS = 60
_ACCOUNT = re.compile(r"\S@\S|^[a-z]+[._\d][a-z._\d-]*$|://")
_TIME = re.compile(r"\d:\d\d|\d{4}")
_SENTENCE = re.compile(r"[!?。！？]|[a-z]{3}\.$")

# Titles are used only to choose among several columns of names, and to pair a first name with a surname.
NAME_TITLE = re.compile(
    r"(?<!user)(?<!user )name|pupil|student|\bnom(?:bre|e)?s?\b|naam|имя|名|이름"
    r"|\b(?:alum?n[oa]|estudi?ante|élève|schüler(?:in)?)s?$|^(?:生徒|学生)$",
    re.I,
)
_FIRST = re.compile(r"first|given|forename|vorname|prénom|voornaam|förnamn|имя|^nom(?:bres?|e)$|^名$", re.I)
_LAST = re.compile(
    r"last ?name|family|surname|nachname|^nom(?: de famille)?$|apellido"
    r"|cognome|sobrenome|achternaam|фамилия|^姓$",
    re.I,
)


def is_never_a_name(text: str) -> bool:
    """Returns True for an account name, a time, a number or a paragraph."""
    letters, digits = sum(map(str.isalpha, text[:80])), sum(map(str.isdigit, text[:80]))
    return len(text) > 80 or letters <= digits or bool(_ACCOUNT.search(text) or _TIME.search(text))


def is_shaped_like_a_name(text: str) -> bool:
    """Returns True for a few words, of which the first and the last do not start in lowercase."""
    words = text.split()
    capitals = words and not (words[0][0].islower() or words[-1][0].islower())
    return bool(capitals) and len(words) <= 5 and not (is_never_a_name(text) or _SENTENCE.search(text))


def name_columns(rows: Table, titles: dict[int, str]) -> tuple[int, ...]:
    """Returns no column, one column, or the columns of the first name and the surname."""
    sample = list(rows.values())[:_SAMPLE_ROWS]
    scores = {}
    for column in sorted({column for row in sample for column in row})[:_SAMPLE_ROWS]:
        cells = [row[column] for row in sample if column in row]
        possible = [cell for cell in cells if not is_never_a_name(cell)]
        shaped = sum(map(is_shaped_like_a_name, possible))
        # The same lowercase word in every row, such as "anonymous", is not a name.
        one_word_for_all = len(set(cells)) == 1 and not shaped and (len(cells) > 1 or len(sample) == 1)
        titled = bool(NAME_TITLE.search(titles.get(column, "")))
        if 2 * len(possible) > len(cells) and (titled or not one_word_for_all):
            words = sum(len(cell.split()) for cell in possible) / len(possible)
            short = 0.2 if 1.5 <= words <= 3.5 else 0 if words <= 5 else -1
            scores[column] = ((1.5 + 1.2 * titled) * len(set(possible)) + shaped) / len(sample) + short
    first, last = ([c for c in scores if part.search(titles.get(c, ""))] for part in (_FIRST, _LAST))
    if first and last and first[0] != last[0]:
        return first[0], last[0]
    return (max(scores, key=scores.__getitem__),) if scores else ()
