"""The class lists that teachers type, paste and save."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classroom.intake.class_list import MOST_PUPILS, read_class_list, read_pasted_list
from game.core.errors import BadData
from game.core.work import finish
from tests.classroom.pupils import decode, sheet, workbook

TWO = ["Ana Lima", "Ben Cole"]


def typed(text):
    return finish(read_pasted_list(text))


def opened(data, name="class.csv"):
    return finish(read_class_list(name, data, decode))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffAna Lima\r\n\r\nBen Cole\r\n",
        "Ana Lima, Ben Cole",
        "Lima, Ana\nCole, Ben",
        "Ana Lima\nCole, Ben",
        "Surname, First name\nLima, Ana\nCole, Ben",
        "Ana Lima, 8a\nBen Cole, 8a",
        "Name\nLima, Ana\nCole, Ben",
        "1. Ana Lima\n2) Ben Cole <b@school.example>",
        "• Ana Lima\n- Ben Cole b@school.example",
        "Math 8a\nAna Lima\nBen Cole\nTotal: 2\nPrinted on 1/9/2026",
        "Ms Day’s class\nTeacher: Ms Day\nAna Lima\nBen Cole",
        "1\tAna\tLima\ta@school.example\n2\tBen\tCole\tb@school.example",
        "8a;Ana Lima;F\n8a;Ben Cole;M",
        "No   Name       Class\n1    Ana Lima   8a\n2    Ben Cole   8a",
        "Hill School\nClass 7b,,\n,,\nNo,Surname,First name\n1,Lima,Ana\n,,\n2,Cole,Ben" + "\n,," * 9000,
        "sep=;\nName;Class\nLima, Ana;8a\nName;Class\nCole, Ben;8a",
        'Student,ID,Quiz\n"  Points Possible",,9\n"Lima, Ana",1,8\n"Cole, Ben",2,7\n"Student, Test",3,0',
        "Name,Surname,Form\nAna,Lima,8C\nBen,Cole,8C",
        "Name,Surname\nAna Lima,Lima\nBen Cole,Cole",
        "Name (Last),Name (First)\nLima,Ana\nCole,Ben",
        "user_name,last_name,middle_name,FirstName\nalima,Lima,May,Ana\nbcole,Cole,Lee,Ben",
        "Parent,Pupil,Guardian First Name,Guardian Last Name\nJo Ek,Ana Lima,Jo,Ek\nAl Wu,Ben Cole,Al,Wu",
        "Guardian,,Pupil,\nFirst name,Last name,First name,Last name\nJo,Ek,Ana,Lima\nAl,Wu,Ben,Cole",
        "Name der Mutter;Name;Vorname;Klasse\nJo Ek;Lima;Ana;8a\nAl Wu;Cole;Ben;8a",
        "Nom du responsable;Nom de l’élève;Prénom de l’élève\nEk;Lima;Ana\nWu;Cole;Ben",
        "Nombre del tutor|Apellidos|Nombre\nJo Ek|Lima|Ana\nAl Wu|Cole|Ben",
        "Nº;Nome da mãe;Nome do(a) aluno(a)\n1;Jo Ek;Ana Lima\n2;Al Wu;Ben Cole",
        "Lp.;Uczeń\n1;Ana Lima\n2;Ben Cole",
        *(f"{title}\nAna Lima\nBen Cole" for title in ("Alumnos", "Élève", "Schüler/in", "生徒", "学生姓名")),
        "Lima, Ana <a@school.example>; Cole, Ben <b@school.example>",
        'From: Ms Day <d@school.example>\nTo: "Lima, Ana" <a@school.example>, Ben\n Cole <b@school.example>',
    ],
    ids=lambda text: text[:30],
)
def test_a_class_list_is_read_as_teachers_have_it(text):
    assert typed(text).pupils == TWO


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("3年2組 名簿\n番号,ふりがな,氏　名,保護者氏名\n1,やまだ,山田 花,山田 一", ["山田 花"]),
        ("名,姓\n花,山田", ["山田花"]),
        ("学号,家长姓名,姓名\n1,李明,李雷\n2,韩冬,韩梅", ["李雷", "韩梅"]),
        ("李雷、韩梅，王芳", ["李雷", "韩梅", "王芳"]),
        ("Apellido 1;Apellido 2;Nombre\nRuiz;Gil;Ana", ["Ana Ruiz Gil"]),
        ("Ana Lima\nRuiz Gil, Ana María", ["Ana Lima", "Ana María Ruiz Gil"]),
        ("Llamas;Ana\nKind;Ben\nParent;Mae", ["Llamas Ana", "Kind Ben", "Parent Mae"]),
        ("Ana Lima, Ben Cole, Cy Ek,\nDee Wu", [*TWO, "Cy Ek", "Dee Wu"]),
        ("Ana Lima <a@school.example>, b@school.example", ["Ana Lima", "b@school.example"]),
    ],
)
def test_names_are_joined_and_split_as_their_language_writes_them(text, pupils):
    assert typed(text).pupils == pupils


@pytest.mark.parametrize(
    "pupils",
    [
        ["Ana Lima", "Ana Lima"],
        ["Lê Hà", "Lê Hạ"],
        ["Pupil 1", "Pupil 2", "Pupil Ten"],
        ["1", "2", "10"],
        ["Mae", "Ana Parent", "Carlos Lista Gil Ruiz", "Ben Cole 2"],
        ["ana", "ben"],
    ],
)
def test_every_typed_line_is_a_pupil(pupils):
    assert typed("\n".join(pupils)).pupils == pupils


def test_the_teacher_sees_the_columns_and_can_choose_others():
    read = typed("Name,Known as,Surname\nAnastasia,Ana,Lima\nBenjamin,Ben,Cole")
    assert read.columns == (0, 2)
    assert [title[0] for title in read.titles.values()] == ["A", "B", "C"] and "Known as" in read.titles[1]
    assert read.with_columns([1, 2]).pupils == TWO


def test_a_workbook_offers_each_sheet_that_holds_a_list():
    linked = '<hyperlink ref="A2" r:id="r0"/>'
    data = workbook(
        sheet(["Read me"], ["Ask the office"], after=linked),
        sheet(),
        sheet(["Name"], ['<c><f>HYPERLINK("https://school.example/7","Ana Lima")</f><v>Ana Lima</v></c>']),
        sheet(["Name"], ["Ben Cole"]),
        hyperlinks=["https://school.example/help"],
    )
    read = opened(data, "a.xlsx")
    assert (read.source, read.pupils) == ("a.xlsx (Tab 2)", ["Ana Lima"])
    assert [other.pupils for other in read.others] == [["Ben Cole"], ["Read me", "Ask the office"]]


def test_a_list_in_another_encoding_says_so():
    assert opened("Имя\nИван\nОльга".encode("cp1251")).garbled
    assert not opened("Имя\nИван\nОльга".encode()).garbled


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b" \n,,\n", "empty"),
        (b"Name,Class", "no names under it"),
        (b"a@school.example\nb@school.example", "e-mail addresses"),
        (b"https://school.example/#/territory/replay/AV", "links"),
        (b"1,2.5\n2,3.5", "no names"),
        (b"Dear parents\nThe trip is on Monday.\nPlease bring a coat and some lunch!", "no names"),
        (b"\x89PNG" + random.Random(1).randbytes(3000), "not text"),
        (b"<!DOCTYPE html><p>Ana Lima", "web page"),
        (b"%PDF-1.7", "PDF"),
        (b"Ana Lima\n" * (MOST_PUPILS + 1), "500 pupils"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_list_says_why(data, reason):
    with pytest.raises(BadData, match=reason):
        opened(data)


@given(
    st.lists(st.sampled_from([*',;\t|"\n :<>、', "Name", "Ana", "a@b.c", "1", "To:"]) | st.text(max_size=2))
)
def test_any_text_gives_pupils_or_a_reason(clutter):
    try:
        read = typed("".join(clutter))
    except BadData as error:
        assert str(error)
    else:
        assert read.pupils and {*read.columns} <= read.titles.keys()
