import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classroom import files, intake
from game.core import limits
from game.core.errors import BadData
from game.core.work import finish
from tests.classroom.pupils import INVITATION, link, session

A, B = link(1), link(3)


def pasted(text):
    return finish(intake.from_text(text))


def dropped(data, legacy="windows-1252"):
    return finish(intake.from_file(data, legacy, bytes.decode))


def pupils(entries):
    return [(entry.name, entry.link.actions) for entry in entries if hasattr(entry.link, "actions")]


def expected(first="Ana Lima", second="李雷"):
    return [(first, session(1).record().actions), (second, session(3).record().actions)]


@pytest.mark.parametrize(
    "text",
    [
        f"Ana Lima {A}\n李雷 {B}",
        f"Ana Lima: {A}.\n\n李雷：{B}。",
        f"1. Ana Lima - {A}\n2. 李雷 - {B}",
        f"Ana Lima\n{A}\n\n李雷\n{B}\n",
        f"{A} - Ana Lima\n{B} - 李雷",
        f"[25/12/2026, 10:02:11] Ana Lima: Hi, here is mine ({A})\n[25/12/2026, 10:03:40] 李雷: <{B}> done!",
        f"12/25/26, 10:02 AM - Ana Lima: {A}\n12/25/26, 10:03 AM - 李雷: sorry\nhere {B}",
        f"Ana Lima — Today at 10:02\n{A}\n李雷 — Today at 10:04\n{B}",
        f"From: Ana Lima <a@school.example>\nSubject: Go\n\nHello,\nmy link is {A[:70]}\n{A[70:]}\nThanks\n"
        f'From: "李雷" <l@school.example>\n\nPlease see {B}<{B}>',
        f"Ana Lima: [{A}]({A})\r李雷: {B.replace('school.example/three-fronts', 'localhost:8000')}",
        f"Ana Lima,{A}\n李雷,{B}",
        f"{A}\tAna Lima\n{B}\t李雷",
        f"Class 7b, week 3\n{INVITATION}\n\nTimestamp;Class name;Your name;Link;;\r\n"
        f"1;7b;Ana Lima;{A};;\r\n;;;;\r\n2;7b;李雷;{B}",
        f'Username,Comment,Student,Result\nu1,"fun, but\n""hard""",Ana Lima,"see {A}."\nu2,,李雷,here: {B}',
        f"Tid|E-post|Elev|Länk\n10:02|a@school.example|Ana Lima|{A}\n10:03|l@school.example|李雷|{B}",
        f"sep=;\nSurname;First name;Link\nLima;Ana;{A}\n李雷;;{B}",
        f'Name,Note,Link\nAna Lima,"oops,{A}\n李雷,fine,{B}',
        f"Name,Task,Link\nAna Lima,{INVITATION},{A}\n李雷,{INVITATION},{B}",
        f"{link(1, 'Ana Lima')} {link(3, '李雷')}",
    ],
)
def test_pupils_are_found_in_what_teachers_have(text):
    assert pupils(pasted(text)) == expected()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_unicode_files_need_no_guess(encoding, line_end):
    entries, guessed = dropped(line_end.join(["Name\tLink", f"Ana Lima\t{A}", f"李雷\t{B}"]).encode(encoding))
    assert (pupils(entries), guessed) == (expected(), False)


@pytest.mark.parametrize(
    ("language", "name"), [("en-GB", "Zoë"), ("ru", "Иван"), ("ja-JP", "花子"), ("zh-TW", "陳")]
)
def test_a_legacy_file_is_read_in_the_teacher_s_code_page_and_said_to_be_a_guess(language, name):
    encoding = files.usual_encoding(language)
    entries, guessed = dropped(f"Name,Link\n{name},{A}\nBo,{B}".encode(encoding), encoding)
    assert (pupils(entries), guessed) == (expected(name, "Bo"), True)


def test_a_bad_row_is_named_and_the_rest_are_kept():
    entries = pasted(f"Name,Link\nAna Lima,{A}\nCy,{B[:-30]}\n\nDee,forgot\n李雷,{B}")
    assert pupils(entries) == expected()
    assert [(entry.where, entry.name, entry.problem[:21]) for entry in entries if entry.problem] == [
        ("Row 3", "Cy", "The link is cut short"),
        ("Row 5", "Dee", "There is no result li"),
    ]


@pytest.mark.parametrize(("titles", "blank"), [("Mail,Name,Comment,Link", ","), ("Mail,Comment,Link", "")])
def test_a_pupil_without_a_name_goes_by_address_and_not_by_comment(titles, blank):
    text = f"```\n{titles}\nana@school.example,{blank}fun,{A}\nli@school.example,{blank}ha\0rd,{B}\n```"
    assert [entry.name for entry in dropped(text.encode())[0]] == ["ana@school.example", "li@school.example"]


@pytest.mark.parametrize("name", ["=1+1", "<b>Bo</b>", "@home", "مريم", "Lima, Ana"])
def test_a_name_is_kept_as_written(name):
    assert pasted(f'Name,Link\n"{name}",{A}')[0].name == name


def workbook(sheet, strings=""):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", f"<sst>{strings}</sst>")
        archive.writestr("xl/worksheets/sheet1.xml", sheet)
    return data.getvalue()


def test_a_workbook_is_read():
    def inline(at, text):
        return f'<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>'

    cells = inline("B1", "Name") + inline("AA1", "Link") + '<c r="B2" t="s"><v>0</v></c>' + inline("AA2", A)
    cells += '<c r="B4" t="s"><v>1</v></c>' + inline("AA4", B)
    strings = "<si><r><t>Ana </t></r><r><t>Lima</t></r></si><si><t>李雷</t><rPh><t>り</t></rPh></si>"
    entries, _ = dropped(workbook(f"<worksheet>{cells}</worksheet>", strings))
    assert (pupils(entries), entries[1].where) == (expected(), "Row 4")


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"Name,Link\nAna,none", "no result links"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\0\1\2\3\4\5\6\7", "not a text file"),
        (workbook("<a>")[:-9], "damaged"),
        (workbook('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "damaged"),
        (workbook("<a>" * 99), "nested"),
        (workbook(" " * (limits.UNPACKED_BYTES + 1)), "unpacks"),
        (f"Ana,{A}\n".encode() * (limits.ROWS + 1), "2,000 rows"),
        (f"{A} ".encode() * (limits.ROWS + 1), "2,000 links"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_says_why(data, reason):
    with pytest.raises(BadData, match=reason):
        dropped(data)


@given(
    st.lists(st.sampled_from([*',;\t|"\n\r :<', "Name", "Ana", "=", "\0"]) | st.text(max_size=3), max_size=24)
)
def test_no_clutter_loses_a_link(clutter):
    half = len(clutter) // 2
    text = f"{''.join(clutter[:half])} {A} {''.join(clutter[half:])}\n{B}"
    assert [actions for _, actions in pupils(pasted(text))] == [actions for _, actions in expected()]
