"""Reads and writes locales/*.po. They hold no dates or line numbers, so only a new message changes them."""

import re
from copy import deepcopy
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

from tools.languages import LOCALES, TEMPLATE

_HEADER = """\
# Three Fronts, under the MIT licence. See docs/languages.md and locales/glossary/.
msgid ""
msgstr ""
"Project-Id-Version: Three Fronts\\n"
"PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\\n"
"Last-Translator: {translator}\\n"
"Language-Team: none\\n"
"Language: {code}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: {plurals}\\n"
"""


def path_of(code: str) -> Path:
    return LOCALES / f"{code}.po"


def read(code: str) -> Catalog:
    with path_of(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Returns a message or translation as a list: its one text, or each of its plural forms."""
    return [text or ""] if isinstance(text, str | None) else [*text]


def entries(catalogue: Catalog) -> dict[tuple[str | None, str], Message]:
    return {(entry.context, forms(entry.id)[0]): entry for entry in catalogue if entry.id}


def own_name(code: str) -> str:
    locale = Locale.parse(code)
    name = str(locale.languages.get(code) or locale.display_name)
    return name[0].upper() + name[1:]


def template_text(template: Catalog) -> str:
    plurals = "nplurals=INTEGER; plural=EXPRESSION;"
    return _text(_HEADER.format(translator="none", code="", plurals=plurals), template)


def write_template(template: Catalog) -> None:
    TEMPLATE.write_text(template_text(template), "utf-8", newline="\n")


def update(code: str, template: Catalog) -> None:
    """Creates or updates the language's file. A reworded message keeps its old translation, marked fuzzy."""
    if not path_of(code).exists():
        header = _HEADER.format(translator="none", code=code, plurals=get_plural(code).plural_forms)
        path_of(code).write_text(header, "utf-8")
    catalogue = read(code)
    catalogue.update(deepcopy(template), keep_user_comments=True)
    for key, entry in entries(catalogue).items():
        source = template.get(key[1], key[0])
        assert source
        is_fuzzy = entry.fuzzy and any(forms(entry.string))
        entry.flags, entry.auto_comments = (
            source.flags | ({"fuzzy"} if is_fuzzy else set()),
            source.auto_comments,
        )
        # Editors such as Poedit note the previous English in a "#|" line, which Babel takes for a comment.
        entry.user_comments = [comment for comment in entry.user_comments if not comment.startswith("|")]
    write(code, catalogue)


def write(code: str, catalogue: Catalog) -> None:
    """Writes the entries and keeps the file's header, because a translator's editor may have added to it."""
    header = re.split(r"\n\n", path_of(code).read_text("utf-8"), maxsplit=1)[0].rstrip() + "\n"
    path_of(code).write_text(_text(header, catalogue), "utf-8", newline="\n")


def _text(header: str, catalogue: Catalog) -> str:
    body = BytesIO()
    write_po(body, catalogue, 0, omit_header=True, ignore_obsolete=True, include_lineno=False)
    return f"{header}\n{body.getvalue().decode().rstrip()}\n"
