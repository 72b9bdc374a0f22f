"""The results that teachers paste and drop."""

import base64
from email.message import EmailMessage
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classroom import intake
from game.core import limits
from game.core.errors import BadData
from game.core.work import finish
from tests.classroom.pupils import INVITATION, SITE, decode, dropped, link, pasted, sheet, workbook, zipped

A, B = link(1), link(3)
ROUTE = A.index("#")


def known(entries):
    return [(entry.name, SITE + entry.link) for entry in entries if "/replay/" in entry.link]


def expected(first="Ana Lima", second="李雷"):
    return [(first, A), (second, B)]


def proofpoint(address):
    escaped = quote(address).replace("-", "%2D").replace("_", "%5F").replace("%", "-").replace("/", "_")
    return f"https://filter.example/v2/url?u={escaped}&d=Dw&e="


@pytest.mark.parametrize(
    "text",
    [
        f"Ana Lima {A}\n李雷 {B}",
        f"Ana Lima: {A}.\n\n李雷：{B}。",
        f"{A} - Ana Lima\n{B} - 李雷",
        f"[25/12/2026, 10:02:11] Ana Lima: Hi, here is mine ({A})\n[25/12/2026, 10:03:40] 李雷: <{B}> done!",
        f"12/25/26, 10:02 AM - Ana Lima: {A}\n12/25/26, 10:03 AM - 李雷: sorry\nhere {B}",
        f"[14:10, 11/01/2027] Ms Cole: Send your links here\n[14:11, 11/01/2027] Ana Lima: {A}\n"
        f"[14:14, 11/01/2027] 李雷: sorry, late {B}",
        f"Ms Cole: your name, then the link\nAna Lima: hello, {A}\n李雷: sorry, {B}",
        f"10:10:05 From Ana Lima to Everyone:\n\t{A}\n10:10:09 From 李雷 to Everyone:\n\t{B}",
        f"2026年12月25日 午後3:04 Ana Lima：結果です{A}です。\n下午3:05 李雷：我的链接是「{B}」，谢谢",
        f"De\u00a0: Ana Lima <a@school.example>\nObjet : jeu\n\n{A}\n发件人：李雷 <l@school.example>\n\n{B}",
        f"Ana Lima\nsorry its late {A}\n李雷\nsorry its late {B}",
        f"From: Ana Lima <a@school.example>\nTo: A Teacher <t@school.example>\n\nHello,"
        f"\nit is {A[:70]}\n{A[70:]}\n"
        f'Thanks\nFrom: "李雷" <l@school.example>\n\nPlease see {B}<{B}>',
        f"Ana Lima <a@school.example>\n10:10 AM (2 hours ago)\nto me\n\n{A}\n\n"
        f"李雷 <l@school.example>\nto me\n{B}",
        f"Ana Lima: [{A}]({A})\r李雷: {B.replace('school.example/three-fronts', 'localhost:8000')}",
        f"Ana Lima: {A[: ROUTE + 15]}\n{A[ROUTE + 15 :]}\n李雷: {B[: ROUTE + 1]}\n> {B[ROUTE + 1 :]}",
        f"Ana Lima: {proofpoint(A)}\n李雷: https://filter.example/v3/__{B.replace('#', '*')}__;Iw!!AbC$",
        f"Ana Lima,{A}\n李雷,{B}",
        f"{A}\tAna Lima\n{B}\t李雷",
    ],
)
def test_the_text_around_a_link_names_nobody_and_loses_no_result(text):
    entries = pasted(text)
    assert known(entries) == expected("", "")
    assert len(entries) == 2


def test_the_teacher_s_own_message_names_nobody():
    assert [entry.name for entry in pasted(f"Homework: {INVITATION}\nHomework, {INVITATION}")] == ["", ""]
    assert [entry.name for entry in dropped(bytes(mail("Ms Cole", INVITATION)), "a.eml")] == [""]


@pytest.mark.parametrize(
    "text",
    [
        f"Class 7b, week 3\n{INVITATION}\n\nTimestamp;Class name;Your name;Link;;\r\n"
        f"1;7b;Ana Lima;{A};;\r\n;;;;\r\n2;7b;李雷;{B}",
        f"Class 7b, week 3\nName,Link\nAna Lima,{A}\n李雷,{B}" + "\n,,," * 100_000,
        f'Username,Comment,Student,Result\nu1,"fun, but\n""hard""",Ana Lima,"see {A}."\nu2,,李雷,here: {B}',
        f"時刻|メール|お名前|リンク\n10:02|a@school.example|Ana Lima|{A}\n10:03|l@school.example|李雷|{B}",
        f"sep=;\nSurname;First name;Link\nLima;Ana;{A}\n李雷;;{B}",
        f'Name,Note,Link\nAna Lima,"oops,{A}\n李雷,fine,{B}',
        f"Name,Task,Link\nAna Lima,{INVITATION},{A}\n李雷,{INVITATION},{B}",
        f"Zeitstempel,Nutzername,Wer bist du?,Link\n5.10.26,s0@s.example,Ana Lima,{A}\n"
        f"5.10.26,s1@s.example,李雷,{B}",
        f"ID,Start,Email,Name,Comment t’appelles-tu ?,Link\n1,5 Oct 10:02 AM,anonymous,,Ana Lima,{A}\n"
        f"2,5 Oct 10:03 AM,anonymous,,李雷,{B}",
        f"Your name,Play {INVITATION} and paste your link\nAna Lima,{A}\n李雷,{B}",
        f"Name,Note,Link\nAna Lima,Fun,{A}\nNote,Name,Link\nHard,李雷,{B}",
        f"Teacher's name,Who,Link\nMs Cole,Ana Lima,{A}\nMs Cole,李雷,{B}",
        f"```\nName,Link\nAna\0 Lima,{A}\n李雷,{B}\n```",
    ],
    ids=range(13),
)
def test_a_sheet_s_name_column_is_found_by_its_title(text):
    entries = pasted(text)
    assert known(entries) == expected()
    assert all(entry.link for entry in entries)


@pytest.mark.parametrize("cell", ["", "ana@school.example", "a.lima", "10/5/2026 10:02:11", "anonymous"])
def test_an_empty_column_an_account_or_a_time_is_never_the_name(cell):
    assert known(pasted(f"No,Who,Link\n1,{cell},{A}\n2,{cell},{B}")) == expected("", "")


def test_a_form_without_a_name_question_names_nobody():
    rows = f"10:00,a@s.example,Period 2,{A}\n10:01,b@s.example,Period 3,{B}\n10:02,c@s.example,Period 2,oops"
    assert [entry.name for entry in pasted(f"Timestamp,Username,Class period,Link\n{rows}")] == [""] * 3


@pytest.mark.parametrize("header", ["", "Χρόνος\tΣχόλιο\tΠοιος\t?\n"])
def test_a_column_without_a_known_title_is_used_once_the_teacher_agrees(header):
    text = f"{header}2026/10/05\tit was fun\tAna Lima\t{A}\n2026/10/05\ttoo hard!\t李雷\t{B}"
    table = finish(intake.from_text(text, ""))
    assert known(finish(table.entries())) == expected("", "")
    table.confirmed = True
    assert known(finish(table.entries())) == expected()


def test_a_row_may_hold_a_year_of_results_of_any_game():
    year = [f"{SITE}#/{game}/replay/{'A' * 400}{week}" for game in ("balls", "world") for week in range(30)]
    entries = pasted(f"Name,{','.join(f'Week {week}' for week in range(60))}\nAna Lima,{','.join(year)}")
    assert known(entries) == [("Ana Lima", address) for address in year]


def test_the_teacher_can_choose_other_columns():
    table = finish(intake.from_text(f"Name,Seat,First try,Second\nAna,7,{A},{B}", ""))
    assert (table.name_columns, table.link_column) == ((0,), None)
    table.name_columns, table.link_column = (1,), 3
    assert known(finish(table.entries())) == [("7", B)]


def test_a_row_without_a_link_is_listed():
    entries = pasted(f"Name,Link\nAbe,forgot\nAna Lima,{A}\n\nDee,\n李雷,{B}")
    assert [(entry.where, entry.name) for entry in entries if not entry.link] == [
        ("Row 2", "Abe"),
        ("Row 5", "Dee"),
    ]


def test_a_workbook_is_read_however_it_was_written():
    strings = "<si><r><t>Ana_x000D_</t></r><r><t>Lima</t></r></si><si><t>李雷</t><rPh><t>り</t></rPh></si>"
    rows = sheet(
        ["Name", "Link"],
        ['<c t="s"><v>0</v></c>', f'<c><f>HYPERLINK("{A}","open")</f><v>open</v></c>', '<c t="s"/>'],
        ['<c r="A4" t="s"><v>1</v></c>', "my game", '<c t="s"><v></v></c>'],
        after=f'<hyperlink ref="B4" r:id="r0" location="{B[ROUTE + 1 :]}"/>',
    )
    unrelated = sheet(*(["stock", "17"] for _ in range(limits.ROWS + 1)))
    entries = dropped(workbook(rows, unrelated, strings=strings, hyperlinks=[SITE]), "form.xlsx")
    assert (known(entries), entries[1].where) == (expected(), "Row 4 of form.xlsx (Tab 0)")


def test_far_cells_in_many_sheets_cost_no_more_than_near_ones():
    def steps(place):
        data = workbook(*[sheet([f'<c r="{place}"><v>1</v></c>'])] * 200)
        return sum(1 for _ in intake.files.parts("empty.xlsx", data, decode))

    assert steps("ZZ2000") == steps("A1")


def test_a_zipped_download_is_opened():
    data = zipped({"form.csv": f"Name,Link\nAna Lima,{A}\n李雷,{B}"})
    assert known(dropped(data, "form.zip")) == expected()


def mail(sender, text, subject="My game"):
    message = EmailMessage()
    message["From"], message["Subject"] = f'"{sender}" <someone@school.example>', subject
    message.set_content(text, cte="quoted-printable")
    return message


def test_a_saved_mail_s_sender_names_its_results():
    message = mail("Un, Élève", f"Très bien\n{A}")
    message.add_alternative(f'<a href="{A}">My game</a>', subtype="html")
    message.add_attachment(B, cte="base64", filename="result.txt")
    message.add_attachment(bytes(300_000), "image", "png")
    assert known(dropped(bytes(message), "Saved.EML")) == expected("Élève Un", "Élève Un")


@pytest.mark.parametrize(("name", "encoding"), [("李雷", "gb2312"), ("山田太郎", "iso-2022-jp")])
def test_a_sender_s_name_is_read_in_its_own_encoding(name, encoding):
    words = (f"=?{encoding}?B?{base64.b64encode(letter.encode(encoding)).decode()}?=" for letter in name)
    rest = f" <p@school.example>\nContent-Type: text/plain; charset={encoding}\n\n{A}".encode()
    for sender in ("\n ".join(words).encode(), name.encode(encoding)):
        assert known(dropped(b"From: " + sender + rest, "a.eml")) == [(name, A)]


def test_a_mail_that_is_attached_keeps_its_own_sender():
    message = mail("Ms Cole", "Here are two more.")
    message.add_attachment(mail("Ana Lima", A))
    message.add_attachment(bytes(mail("李雷", B)), "application", "octet-stream", filename="结果.eml")
    assert known(dropped(bytes(message), "a.eml")) == expected()


@pytest.mark.parametrize(
    ("subject", "text"),
    [("WG: Spiel", A), ("Re: Game", f"Thanks!\n> {A}"), ("Late", f"From: Ana <a@school.example>\n\n{A}")],
    ids=range(3),
)
def test_a_result_that_is_passed_on_is_not_the_sender_s(subject, text):
    assert known(dropped(bytes(mail("Ms Cole", text, subject)), "a.eml")) == [("", A)]


def test_an_attached_sheet_keeps_its_own_names():
    message = mail("Ms Cole", "Here are the sheets.")
    message.add_attachment(f"Name,Link\nAna Lima,{A}", subtype="csv", filename="a.csv")
    book = workbook(sheet(["Name", "Link"], ["李雷", B]))
    message.add_attachment(book, "application", "octet-stream", filename="b.xlsx")
    assert known(dropped(bytes(message), "a.eml")) == expected()


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"%PDF-1.7", "PDF"),
        (b"\xd0\xcf\x11\xe0" + "__substg1.0_0037001F".encode("utf-16-le"), "Outlook message"),
        (b"\xd0\xcf\x11\xe0", "old Office file"),
        (zipped({"word/document.xml": ""}), "Word document"),
        (zipped({"picture.png": ""}), "not a sheet"),
        (workbook("<a>")[:-9], "damaged"),
        (workbook("<a>"), "damaged"),
        (workbook('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "damaged"),
        (workbook("<a>" * 99), "nested"),
        (workbook(*[" " * (limits.UNPACKED_BYTES // 2)] * 2), "unpacks"),
        (workbook(*[sheet()] * 501), "500 sheets"),
        (b"Ana,#/territory/replay/AV\n" * (limits.ROWS + 1), "rows or links"),
        (b"#/territory/replay/AV " * 50_000, "rows or links"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_says_why(data, reason):
    with pytest.raises(BadData, match=reason):
        dropped(data)


@pytest.mark.parametrize(
    "filler", ["\u00a0" * 20_000, "," * 1_000_000, "a" * 50_000, "#/" * 50_000], ids=range(4)
)
def test_a_link_is_found_after_any_amount_of_filler(filler):
    assert known(pasted(f"{filler} {A}")) == [("", A)]


@given(
    st.lists(st.sampled_from([*',;\t|"\n\r :<', "Name", "Ana", "=", "\0"]) | st.text(max_size=3), max_size=24)
)
def test_no_clutter_loses_a_link(clutter):
    half = len(clutter) // 2
    text = f"{''.join(clutter[:half])} {A} {''.join(clutter[half:])}\n{B}"
    assert [address for _, address in known(pasted(text))] == [A, B]
