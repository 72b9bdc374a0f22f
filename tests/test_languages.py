"""Which messages are extracted for translation, and what counts as a faulty translation."""

import gzip
import json
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from game.core.translations import Translations
from tests.e2e import pseudo
from tools.languages import LOCALES, catalogues, checks, codes, extraction, markup
from tools.site import locales


def catalogue(code, messages):
    made = Catalog(code)
    for message, translation in messages.items():
        made.add(message, translation, [("game/words.py", 0)])
    return made


def test_the_site_has_its_languages_each_with_a_glossary():
    names = {catalogues.own_name(code) for code in codes()}
    assert names >= {"Español", "Français", "Deutsch", "Português (Brasil)", "日本語", "简体中文"}
    assert [code for code in codes() if not (LOCALES / f"glossary/{code}.md").exists()] == []


@pytest.mark.parametrize(
    ("html", "messages"),
    [
        ("<p>One\n  sentence &amp; more.</p>", ["One sentence & more."]),
        ('<p><b class="key">Place</b> a stone.</p>', ["<b>Place</b> a stone."]),
        ("<li><b>Title</b> <span>Its text</span></li>", ["Title", "Its text"]),
        ("<button><svg><text>no</text></svg> Preview <b></b></button>", ["Preview <b/>"]),
        ("<label>Level <select><option>Easy</option></select></label>", ["Level", "Easy"]),
        ('<p>Go <a href="#/">home</a> or <a href="#/a">on</a></p>', ["Go <a1>home</a1> or <a2>on</a2>"]),
        ("<p>Write <code>turn(view)</code> first</p>", ["Write <code/> first"]),
        (
            '<img alt="A map" title="Europe"><input placeholder="Any" aria-label="Seed">',
            ["A map", "Europe", "Any", "Seed"],
        ),
        ('<div translate="no"><p title="Ann">Asteria</p></div><button>2×</button>', []),
    ],
)
def test_html_gives_whole_messages(html, messages):
    assert [found.message for found in extraction.in_html(html)] == messages


def test_contexts_and_comments_reach_the_translator():
    html = '<!-- Translators: A goal. --><ul data-context="goal"><li>Save</li></ul><p>Save</p>'
    assert [*extraction.in_html(html)] == [("Save", "goal", ["A goal."]), ("Save", None, [])]
    python = """
# Translators: {n} counts
# stones.
a = tr_n(
    "{n} stone", "{n} stones", n
)
b = f"{tr_in('verb', 'Play')}"
"""
    assert [*extraction.in_python(python)] == [
        (("{n} stone", "{n} stones"), None, ["{n} counts stones."]),
        ("Play", "verb", []),
    ]
    script = '// Translators: A file.\nsay(tr("No {file}.", { file }));'
    assert [*extraction.in_script(script)] == [("No {file}.", None, ["A file."])]


STONES = ("{n} stone at {cell}", "{n} stones at {cell}")


@pytest.mark.parametrize(
    ("code", "message", "translation", "fault"),
    [
        ("de", "Move {move}", "Zug {move}", ""),
        ("de", "Move {move}", "", "missing"),
        ("de", "Move {move}", "Zug", "the placeholders differ ({move})"),
        ("de", "Move {move}", "{move} {move.__class__}", "the placeholders differ ({move.__class__})"),
        ("de", "Move {move}", "Zug {move", "a brace is unpaired"),
        ("de", STONES, ("ein Stein auf {cell}", "{n} Steine auf {cell}"), ""),
        ("de", STONES, ("{n} Stein auf {cell}", ""), "missing"),
        ("ja", STONES, ("{cell}の石",), "the placeholders differ ({n})"),
        ("de", "<b>Place</b> on <b2/>", "Auf <b2/> <b>setzen</b>", ""),
        ("de", "<b>Place</b> it", "</b>Setzen<b>", "the markup differs"),
        ("de", "<b>Place</b> it", '<b onclick="go()">Setzen</b>', "the markup differs"),
        ("de", "Use `min`.", "Nimm `Minimum`.", "the code between backticks differs"),
        ("de", "Place it", "<img src=x> Setzen", "the markup differs"),
    ],
)
def test_a_faulty_translation_is_named_and_not_shipped(code, message, translation, fault):
    held = catalogue(code, {message: translation})
    assert [found.partition(":")[0] for found in checks.faults(held, held)] == [fault] * bool(fault)
    shipped = gzip.decompress(
        locales.files(locales.Language(code, "", held), [])[f"locales/{code}.python.gz"]
    )
    compiled = Translations(shipped)
    said = compiled.gettext(message) if isinstance(message, str) else compiled.ngettext(*message, 2)
    assert said == catalogues.forms(message if fault else translation)[-1]


@pytest.mark.parametrize("language", locales.shipped(), ids=lambda language: language.tag)
def test_the_page_says_what_gettext_would_say(language):
    ours = Translations(gzip.decompress(locales.files(language, [])[f"locales/{language.tag}.python.gz"]))
    write_mo(compiled := BytesIO(), language.catalogue)
    theirs = GNUTranslations(BytesIO(compiled.getvalue()))
    for entry in catalogues.entries(language.catalogue).values():
        if checks.fault(entry, language.catalogue) or not any(".py" in name for name, _ in entry.locations):
            continue
        if entry.pluralizable:
            for n in (0, 1, 2, 1_000_000):
                assert ours.ngettext(*entry.id, n) == theirs.ngettext(*entry.id, n)
            assert ours.gettext(entry.id[0]) == theirs.gettext(entry.id[0])
        elif entry.context:
            assert ours.pgettext(entry.context, entry.id) == theirs.pgettext(entry.context, entry.id)
        else:
            assert ours.gettext(entry.id) == theirs.gettext(entry.id)


def test_an_update_keeps_translations_marks_reworded_ones_fuzzy_and_then_changes_nothing(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)
    before = catalogue(None, dict.fromkeys(["Play", "Take the stone.", "Gone"]))
    after = catalogue(None, dict.fromkeys(["Play", "Take the stones.", "New"]))
    catalogues.update("it", before)
    italian = catalogues.read("it")
    for entry, text in zip(catalogues.entries(italian).values(), ["Gioca", "Prendi.", "Via"], strict=True):
        entry.string = text
    catalogues.write("it", italian)
    assert [*checks.faults(italian, after)] == [
        *("missing: “Take the stones.”", "missing: “New”"),
        *("stale: “Take the stone.”", "stale: “Gone”"),
    ]
    catalogues.update("it", after)
    assert [*checks.faults(catalogues.read("it"), after)] == ["fuzzy: “Take the stones.”", "missing: “New”"]
    written = (tmp_path / "it.po").read_bytes()
    catalogues.update("it", after)
    assert (tmp_path / "it.po").read_bytes() == written


def test_the_page_gets_only_texts_and_the_order_of_its_own_elements():
    html = '<label title="Tip"><input> <b>Show</b> move <b id="n"></b></label>'
    held = catalogue("de", {"<b1>Show</b1> move <b2/>": "Zug <b2/> < 3 <b1>zeigen</b1>", "Tip": '">Tipp'})
    units = markup.units(html)
    page = json.loads(
        gzip.decompress(locales.files(locales.Language("de", "", held), units)["locales/de.page.gz"])
    )
    assert page["elements"] == [[[[0], " ", "Zug ", [2], " < 3 ", [1, ["zeigen"]]], {"title": '">Tipp'}]]
    assert locales.marked(html, units).startswith('<label data-t=0 title="Tip">')


def test_the_pseudo_language_is_sound_and_two_fifths_longer():
    assert len(pseudo.stretched("Choose your nation now!!!")) == 25 * 1.4
    assert [*checks.faults(pseudo.language().catalogue, extraction.template())] == []
