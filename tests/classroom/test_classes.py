"""Several classes on one computer: where results go, their limits, their files and their stored marks."""

import gettext
from dataclasses import replace

import pytest

from game.classroom import classes, filing, report
from game.classroom.entry import GradebookEntry
from game.classroom.gradebook import NO_CLASS, Gradebook, new_pupil
from game.classroom.marking import LinkMarker
from game.classroom.progress import CLASS, CLASS_NAMES, GRADEBOOK, MARKS
from game.classroom.storage import of_class
from game.core import backup, backup_file, class_codes, limits, seals, text
from game.core.errors import BadData
from game.core.work import finish
from tests.classroom.pupils import CLASS_ID, MARKER, TERRITORY, Teacher, link, noted, pasted
from tests.classroom.test_storage import ANA, BEN, Computer
from tests.samples import MemoryStorage, all_formats, all_rules, library_on
from tools.site import ROOT

GOLDEN = ROOT / "tests/golden/classroom"


def with_classes(*names):
    tab = (computer := Computer()).tab()
    return computer, tab, [classes.new_class(tab, name, [new_pupil("Ana")]) for name in names]


def result(id, number=1):
    return pasted(noted(link(number, "Ana"), class_id=id, codes=(class_codes.code_for(id, 1),)))[0]


def collect(tab, *entries):
    found = finish(filing.by_class(tab, [*entries]))
    finish(filing.add(tab, found, []))
    return found


def open_file(tab, book, name="gradebook.json"):
    finish(filing.open_file(tab, name, seals.seal(GRADEBOOK.name, GRADEBOOK.schema, book)))


def test_a_result_goes_to_its_class_whichever_is_on_show_and_waits_for_an_unknown_one():
    computer, tab, (one, other) = with_classes("7A", "7B")
    tab.show(one)
    assert [*collect(tab, result(other), result(CLASS_ID), BEN)] == [other, filing.UNKNOWN_CLASS, one]
    tab = computer.tab()
    assert (tab.shown, tab.classes) == (one, {one: "7A", other: "7B"})
    entries = [tab.book_of(id).entries for id in (one, other, NO_CLASS)]
    assert entries == [[BEN], [result(other)], [result(CLASS_ID)]]
    open_file(tab, Teacher(pupils=["Ana Lima"]).book)
    assert (tab.shown, tab.book.entries, tab.book_of(NO_CLASS)) == (CLASS_ID, [result(CLASS_ID)], Gradebook())


def test_every_class_moves_to_a_shared_computer_s_tab_and_finish_leaves_nothing():
    computer, tab, ids = with_classes("7A", "7B")
    collect(tab, *map(result, ids))
    tab.keep_marks(ids[0], stored_marks(Teacher(link(1, "Ana"))))
    assert tab.set_shared(True)
    assert (computer.disk, sorted(tab.classes.values()), len(tab.not_in_a_file)) == ({}, ["7A", "7B"], 2)
    assert computer.tab().classes == {}
    tab.finish()
    assert (tab.session, tab.classes) == ({}, {})


def test_two_tabs_that_each_add_a_pupil_give_different_codes():
    computer, one, (id,) = with_classes("7A")
    one.show(id)
    other = computer.tab()
    computer.disk.listeners.clear()
    for tab, name in ((one, "Ben"), (other, "Cy")):
        classes.change_class(tab, "7A", [new_pupil(name)], report.ClassReport(), [])
    assert [(one.name, one.number) for one in computer.tab().book.pupils] == [
        ("Ana", 1),
        ("Ben", 2),
        ("Cy", 3),
    ]


def test_a_pupil_who_changes_name_keeps_the_results_that_came_under_the_old_one():
    _, tab, (id,) = with_classes("7A")
    tab.show(id)
    collect(tab, ANA)
    renamed = replace(tab.book.pupils[0], name="Anna")
    classes.change_class(tab, "7A", [renamed], Teacher(book=tab.book.copy()).report, [])
    assert Teacher(book=tab.book.copy()).flags == [("Anna",)]


def test_a_newer_list_adds_only_the_pupils_who_are_new():
    assert classes.not_yet_listed(["Ana", "Ana", "Ána"], [new_pupil("Ana")]) == ["Ana", "Ána"]


def test_a_year_fits_and_a_file_obeys_the_same_limit_as_a_paste():
    def rows(count, start=0):
        return [GradebookEntry("a.csv", at, True, "", f"Pupil {at}") for at in range(start, start + count)]

    _, tab, ids = with_classes(*"ABCDE")
    for id in ids:
        tab.show(id)
        collect(tab, *rows(35 * 60))
    more = rows(limits.ROWS - 35 * 60 + 1, 35 * 60)
    for add in (lambda: collect(tab, *more), lambda: open_file(tab, replace(tab.book, entries=more))):
        with pytest.raises(BadData, match="A class holds at most 4,000 results"):
            add()
    assert [len(tab.book_of(id).entries) for id in ids] == [35 * 60] * 5


def test_files_that_name_no_class_are_not_mixed():
    tab = Computer().tab()
    for entries, name in (([ANA], "a.json"), ([BEN], "7B.json"), ([BEN], "7B (1).json")):
        open_file(tab, Gradebook(entries), name)
    assert (tab.book_of(NO_CLASS).entries, [*tab.classes.values()], tab.book.entries) == (
        [ANA],
        ["7B"],
        [BEN],
    )


def stored_marks(teacher):
    assert teacher.rows
    return finish(MARKER.to_store(teacher.links, "en"))


def test_stored_marks_are_the_same_in_every_language_and_need_no_game():
    class Shouting(gettext.NullTranslations):
        def gettext(self, message):
            return message + "!"

    teacher = Teacher(link(1, "Ana", assignment="Week 1"), link(2, "Ben", assignment="Week 1"))
    stored = MARKS.read(seals.unseal(seals.seal(MARKS.name, 1, stored_marks(teacher))))
    loud, later = LinkMarker(), LinkMarker()
    loud.games["territory"] = TERRITORY
    text.use(Shouting())
    try:
        finish(loud.mark(teacher.links, lambda *_: None))
    finally:
        text.use(gettext.NullTranslations())
    assert [one.seats for one in loud.read.values()] == [MARKER.read[one].seats for one in teacher.links]
    finish(later.recall(stored, teacher.links, "fr"))
    rows = finish(report.build(teacher.book, [], later)).rows
    assert [row.summary.percent for row in rows] == [row.mark.percent for row in teacher.rows]


def test_marks_in_an_imported_file_are_dropped():
    form, teacher = of_class(MARKS, CLASS_ID), Teacher(link(1, "Ana"))
    here = library_on(MemoryStorage())
    items = {form.name: seals.seal(form.name, form.schema, stored_marks(teacher))}
    read = finish(backup.read("".join(finish(backup_file.write(items))), all_rules(), all_formats()))
    read.restore(here)
    assert (read.skipped, form.read(seals.unseal(here.store.get(form.name))).links) == ([], {})


def test_the_samples_of_a_class_and_its_file_open_whole():
    computer = Computer()
    for form, file in (
        (of_class(CLASS, CLASS_ID), "class-2"),
        (of_class(MARKS, CLASS_ID), "marks-1"),
        (CLASS_NAMES, "names-1"),
    ):
        computer.disk[form.name] = (GOLDEN / f"{file}.json").read_text()
    stored, from_file = computer.tab(), Computer().tab()
    stored.show(CLASS_ID)
    assert len(stored.marks_of(CLASS_ID).links) == 3
    finish(filing.open_file(from_file, "x.json", (GOLDEN / "gradebook-2.json").read_text()))
    for tab in (stored, from_file):
        teacher = Teacher(book=tab.book.copy())
        assert (tab.classes, teacher.report.removed) == ({CLASS_ID: "7B"}, 1)
        assert [(row.owner.pupil.number, row.reading.answer) for row in teacher.rows] == [
            (2, "Corners."),
            (1, ""),
        ]
        assert [(one.name, one.has_left) for one in tab.book.pupils] == [
            ("Ana", False),
            ("Ána", False),
            ("Cy", True),
        ]
