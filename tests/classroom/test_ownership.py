"""Whose result it is: a code, the teacher's choice or the exact name, and never a likeness."""

import csv
import io
from dataclasses import replace

from game.classroom import export, tables
from game.classroom.gradebook import new_pupil
from game.classroom.progress import GRADEBOOK
from game.classroom.released import ReleasedEntry, ReleasedGradebook
from game.classroom.report import joined_owners, suggested_owners
from game.core import class_codes, codec, seals
from tests.classroom.pupils import CLASS_ID, INVITATION, SITE, Teacher, link, noted, pasted
from tests.classroom.test_report import table

CHECK = "Name to check"


def coded(number, name, pupil, **note):
    codes = (class_codes.code_for(CLASS_ID, pupil),)
    return noted(link(number, name, assignment="Week 1"), class_id=CLASS_ID, codes=codes, **note)


def lines(teacher):
    built = teacher.report
    return [(line.name, *(results in line.rows for results in built.results)) for line in built.pupils]


def test_a_code_says_whose_it_is_whatever_was_typed():
    teacher = Teacher(
        coded(1, "Ana", 2), coded(2, "Speedy", 1), coded(3, "Ana", 3), pupils=["Ana", "Ana", "Cy"]
    )
    assert [row.owner.pupil.number for row in teacher.rows] == [2, 1, 3]
    first, second = (f"Ana ({class_codes.code_for(CLASS_ID, number)})" for number in (1, 2))
    assert teacher.flags == [(second,), (first,), ("Cy", "The link says Ana")]


def test_a_nickname_that_is_a_classmate_s_first_name_is_only_a_suggestion():
    teacher = Teacher(link(1, "Alex", assignment="1"), pupils=["Alex Moss", "Alexandra Fox"])
    (row,), (moss, fox) = teacher.rows, teacher.book.pupils
    assert (teacher.flags, row.suggestion) == ([("Alex", CHECK)], moss)
    assert teacher.report.results[0].missing == ["Alex Moss", "Alexandra Fox"]
    teacher.book.give(row.keys, fox.owner)
    teacher.book.add(pasted(f"{link(2, 'Alex', assignment='2')}\n{link(3, 'Alex Moss', assignment='3')}"))
    assert teacher.flags == [("Alexandra Fox",), ("Alex", CHECK), ("Alex Moss",)]


def test_an_accent_tells_two_names_apart():
    teacher = Teacher(
        link(1, "René", assignment="1"), link(2, "rené", assignment="2"), pupils=["Rene", "René"]
    )
    assert lines(teacher) == [("Rene", False, False), ("René", True, True)]
    assert [results.missing for results in teacher.report.results] == [["Rene"]] * 2


def test_two_pupils_of_one_first_name_both_keep_their_mark_until_they_are_joined():
    teacher = Teacher(table(("Ana Lima", link(1, "Ana"))), table(("Ana Moss", link(2, "Ana"))))
    assert teacher.flags == [("Ana", CHECK, "Sent by Ana Lima"), ("Ana", CHECK, "Sent by Ana Moss")]
    assert lines(teacher) == [("Ana", True)] * 2
    teacher.book.owners |= joined_owners(teacher.rows[0])
    assert (lines(teacher), [row.stands for row in teacher.rows]) == ([("Ana", True)], [False, True])


def test_equal_answers_under_one_first_name_stay_two_rows():
    from_sheets = Teacher(table(("Ana Lima", link(1, "Ana"))), table(("Ana Moss", link(1, "Ana"))))
    signed_in = Teacher(*(noted(link(1, "Ana"), sign_in=one) for one in "ab"))
    for teacher in (from_sheets, signed_in):
        assert [(row.pupil, row.flags[0], row.stands) for row in teacher.rows] == [("Ana", CHECK, True)] * 2


def test_one_sign_in_or_one_code_makes_two_results_one_pupil_s():
    signed_in = Teacher(*(noted(link(number, "Ana"), sign_in="a") for number in (1, 2)))
    one_code = Teacher(coded(1, "Ana", 1, sign_in="a"), coded(2, "Annie", 1, sign_in="b"), pupils=["Ana"])
    for teacher in (signed_in, one_code):
        assert [(row.stands, row.needs_check) for row in teacher.rows] == [(False, False), (True, False)]


def test_a_typed_name_never_replaces_a_result_that_has_the_code():
    teacher = Teacher(link(2, "Ana", assignment="Week 1"), coded(1, "Ana", 1), pupils=["Ana"])
    assert [(row.line, row.stands, row.flags) for row in teacher.rows] == [
        (1, True, [CHECK]),
        (0, True, [CHECK]),
    ]


def test_a_code_that_this_computer_does_not_know_gives_no_mark_to_a_namesake():
    teacher = Teacher(coded(1, "Ana", 3), pupils=["Ana", "Ben"])
    assert (teacher.flags, teacher.report.results[0].missing) == ([("Ana", CHECK)], ["Ana", "Ben"])
    teacher.book.save_pupils([new_pupil("Ana Moss")])
    assert teacher.flags == [("Ana Moss",)]


def test_namesakes_keep_their_lines_whoever_hands_in_first():
    sent = (1, "1", "a"), (2, "1", "b"), (3, "2", "b"), (4, "2", "a")
    teacher = Teacher(*(noted(link(n, "Ana", assignment=title), sign_in=who) for n, title, who in sent))
    sign_ins = [[row.reading.sign_in for (row,) in line.rows.values()] for line in teacher.report.pupils]
    assert sign_ins == [["a", "a"], ["b", "b"]]


def test_a_name_that_two_pupils_have_goes_to_neither():
    teacher = Teacher(link(1, "Ana"), pupils=["Ana", "Ana"])
    both = [f"Ana ({class_codes.code_for(CLASS_ID, number)})" for number in (1, 2)]
    assert (teacher.flags, teacher.report.results[0].missing) == ([("Ana", CHECK)], both)


def test_two_pupils_of_one_name_are_told_apart_by_code_on_screen_and_in_the_csv():
    teacher = Teacher(coded(1, "Ana", 2), pupils=["Ana", "Ana", "Ben"])
    first, second = (class_codes.code_for(CLASS_ID, number) for number in (1, 2))
    assert teacher.flags == [(f"Ana ({second})",)]
    assert [line.name for line in teacher.report.pupils] == [f"Ana ({first})", f"Ana ({second})", "Ben"]
    rows = csv.DictReader(teacher.csv().lstrip("\ufeff").splitlines())
    found = [(row["Pupil"], row["Code"].lstrip("'"), bool(row["Link"])) for row in rows]
    assert found == [("Ana", second, True), ("Ana", first, False), ("Ben", "", False)]


def test_accepting_every_suggestion_makes_no_result_replace_another():
    typed = ["lima, zoe", "雷李", "Ben", "Okoro", "Max"]
    teacher = Teacher(*map(link, range(1, 6), typed), pupils=["Zoë Lima", "李 雷", "Ben Okoro"])
    teacher.book.owners |= suggested_owners(teacher.rows)
    expected = [("Zoë Lima",), ("李 雷",), ("Ben", CHECK), ("Okoro", CHECK), ("Max", "Not on the class list")]
    assert teacher.flags == expected


def test_a_sheet_names_only_a_link_that_has_no_name():
    teacher = Teacher(table(("Period 2", link(1, "Ana")), ("Ben", link(2))), link(1, "Ana"), link(2))
    assert teacher.flags == [("Ana",), ("Ben",)]


def test_the_teacher_s_own_message_is_no_pupil():
    built = Teacher(f"Homework: {INVITATION}\nAna: {link(1, 'Ana')}").report
    assert ([line.name for line in built.pupils], built.problems) == (["Ana"], [])


def test_a_pupil_who_leaves_keeps_their_marks_and_their_code():
    teacher = Teacher(coded(1, "Ben", 2), link(2, "Ana", assignment="Week 2"), pupils=["Ana", "Ben"])
    _, ben = teacher.book.pupils
    teacher.book.save_pupils([replace(ben, name="Benjamin", has_left=True), new_pupil("Cy")])
    assert [(one.name, one.number) for one in teacher.book.pupils] == [("Ana", 1), ("Benjamin", 2), ("Cy", 3)]
    assert lines(teacher)[1] == ("Benjamin", True, False)
    assert teacher.report.results[1].missing == ["Cy"]


def test_written_answers_are_beside_each_result_and_last_in_the_csv():
    teacher = Teacher(coded(1, "Ana", 1, question="Why?", answer="=because"), pupils=["Ana"])
    (results,) = teacher.report.results
    column = tables.of_results(results)[-2]
    assert (results.question, column.title, column.cell(results.rows[0]).text) == (
        "Why?",
        "Answer",
        "=because",
    )
    header, row = csv.reader(io.StringIO(teacher.csv()[1:]))
    assert (header, row[-2:]) == ([*export.COLUMNS, "Question", "Answer"], ["Why?", "'=because"])


def test_a_released_gradebook_keeps_its_corrections_and_matches_nothing_later():
    def entry(number, player="", name="", *guesses):
        return ReleasedEntry("", number, bool(name), link(number, player).removeprefix(SITE), name, guesses)

    def key(entry, name):
        return f"{codec.checksum([entry.link, 0, name]):08x}"

    entries = [entry(1, "ana"), entry(2, "Benji"), entry(3, "", "", "Thanks"), entry(4, "Test")]
    entries += [entry(5, "d", "Dee Fox"), entry(6, "ANA"), entry(7, "", "", "Late")]
    named, removed = {key(entries[2], "thanks"): "Cy"}, [key(entries[3], "test")]
    old = ReleasedGradebook(entries, [], ["Ana Lima", "Ben Ek", "Cy"], named, {"benji": "Ben Ek"}, removed)
    teacher = Teacher(book=GRADEBOOK.read(seals.unseal(seals.seal(GRADEBOOK.name, 1, old))))
    teacher.book.add(pasted(link(8, "Benji")))
    assert [(row.pupil, row.needs_check) for row in teacher.rows] == [
        *((name, False) for name in ("Ana Lima", "Ben Ek", "Cy", "Dee Fox", "Ana Lima")),
        ("Late", True),
        ("Benji", False),
    ]
    assert (sum(not row.stands for row in teacher.rows), teacher.report.removed) == (1, 1)
    assert teacher.book.released == []
