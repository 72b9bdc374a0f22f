"""Every sentence that the page shows passes through gettext, whole, and only a game's words hold any."""

import ast
import gettext
import re
from string import Formatter

import pytest

from game import GAMES
from game.classroom.export import COLUMNS
from game.core import text
from game.territory.view.sgf import sgf
from tests.classroom.pupils import Teacher, link
from tests.samples import sessions, words_of
from tools.site.archives import game_sources

SOURCES = {name: ast.parse(source) for name, source in game_sources().items()}
SENTENCES = {"tr": slice(0, 1), "tr_n": slice(0, 2), "tr_in": slice(1, 2)}
"""Which arguments of each function are its sentences."""
ENGLISH = re.compile(r"\b[A-Z][a-z]+,? [a-z]{2,}\b|\b[a-z]{2,} [a-z]{2,}[.?!](\s|$)")
FOR_PROGRAMMERS = {"TypeError", "ValueError", "LookupError", "AssertionError", "RuntimeError", "compile"}


def called(node):
    return getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""


def is_sentence(string):
    """A list of fonts is none, and the CSV's columns are the same in every language."""
    return ENGLISH.search(string) and not string.endswith("sans-serif") and string not in COLUMNS


def untranslated(node):
    if isinstance(node, ast.Assert) or called(node) in FOR_PROGRAMMERS:
        return
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):  # A docstring.
        return
    if isinstance(node, ast.keyword) and node.arg == "csv" and isinstance(node.value, ast.Dict):
        node = ast.Tuple(node.value.values)  # The keys are a game's own CSV columns.
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and is_sentence(node.value):
        yield node
    for child in node.keywords if called(node) in SENTENCES else ast.iter_child_nodes(node):
        yield from untranslated(child)


def run_on_import(node):
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.FunctionDef | ast.Lambda):
            yield from run_on_import(child)


def test_the_scan_finds_a_planted_sentence():
    tree = ast.parse('"""A docstring here."""\nshow(tr("All well."), f"Level {n} is locked.")')
    assert [node.value for node in untranslated(tree)] == [" is locked."]


def test_no_sentence_bypasses_the_catalogue():
    found = [
        f"{name}:{node.lineno} {node.value[:40]}"
        for name, tree in SOURCES.items()
        for node in untranslated(tree)
        # An SGF file is the same in every language, and titles.py lists the column titles that it recognizes.
        if not name.endswith(("view/sgf.py", "intake/titles.py"))
    ]
    assert found == []


def test_nothing_is_translated_before_a_language_can_be_chosen():
    early = [
        f"{name}:{node.lineno}"
        for name, tree in SOURCES.items()
        for node in run_on_import(tree)
        if called(node) in SENTENCES
    ]
    assert early == []


def test_each_sentence_is_a_literal_whose_placeholders_are_named_and_given():
    wrong = []
    for name, tree in SOURCES.items():
        for call in (node for node in ast.walk(tree) if called(node) in SENTENCES):
            given = {keyword.arg for keyword in call.keywords} | ({"n"} if called(call) == "tr_n" else set())
            for sentence in call.args[SENTENCES[called(call)]]:
                if not isinstance(sentence, ast.Constant):
                    wrong.append(f"{name}:{call.lineno} is no literal")
                    continue
                needed = {field for _, field, _, _ in Formatter().parse(sentence.value) if field is not None}
                if not all(map(str.isidentifier, needed)) or not (needed <= given or None in given):
                    wrong.append(f"{name}:{call.lineno} needs {needed}")
    assert wrong == []


def test_a_game_is_worded_in_one_place():
    wording = {
        name for name, tree in SOURCES.items() if any(called(node) in SENTENCES for node in ast.walk(tree))
    }
    # What a game offers the sections has its own words, and so have content and stored formats.
    may_have_words = re.compile(
        r"game/\w+/(__init__|for_[\w/]+|teaching)\.py|.*/(words|content/|progress/|term/view/|summit/view/).*"
    )
    astray = [name for name in wording if name.split("/")[1] in GAMES and not may_have_words.fullmatch(name)]
    assert sorted(astray) == []


class Shouting(gettext.NullTranslations):
    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, one, many, n):
        return f"«{super().ngettext(one, many, n)}»"

    def pgettext(self, context, message):
        return f"«{message}»"


@pytest.mark.parametrize("game", GAMES)
def test_another_language_changes_the_words_and_no_link(game):
    records = [session.record() for session in sessions(game)]
    text.use(Shouting())
    try:
        for session, record in zip(sessions(game), records, strict=True):
            assert session.record() == record
            assert "«" in words_of(game).setup(session.setup)
            assert "«" in words_of(game).standing(record.standing)
    finally:
        text.use(gettext.NullTranslations())


def test_an_sgf_file_and_a_removed_row_are_the_same_in_every_language():
    games, teacher = sessions("territory"), Teacher(f"Name,Link\nAna,{link(1)}\nBen,none")
    files = [sgf(game.state) for game in games]
    teacher.book.removed = teacher.report.problems[0].keys
    text.use(Shouting())
    try:
        assert [sgf(game.state) for game in games] == files
        assert (teacher.report.removed, teacher.report.problems) == (1, [])
        assert text.tr("Row") == "«Row»"
    finally:
        text.use(gettext.NullTranslations())
