"""A teacher's term, from the assignment to the gradebook, and the pupils at a shared computer."""

import base64
import csv
import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from game.core import class_codes, links
from game.territory.rules import RULES
from tests.classroom.pupils import ASSIGNED, FROM_THE_FORM, link, noted, sheet, workbook
from tests.e2e import reach, territory_play
from tools.driver import PHONE, Tab

IPAD = "Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Safari/604.1"
HAS_TERRITORY = "__import__('game.browser.content', fromlist=['']).has_code('territory')"
FILL_THE_TAB = """() => {
  for (let size = 1 << 23; size; size >>= 1) try { sessionStorage.setItem(size, "x".repeat(size)) } catch {}
}"""


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def paste(page, text):
    page.get_by_label("Paste the result links").fill(text)
    press(page, "Make report")


def drop(page, name, data):
    page.get_by_label("Choose a sheet").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": data}
    )


def names(page):
    return page.locator("tbody th bdi")


def test_an_assignment_s_link_is_handed_out_and_never_outlives_its_fields(visit):
    tab = visit("#/class", PHONE)
    page, field = tab.page, tab.page.get_by_label("Assignment link", exact=True)
    page.get_by_label("Title").fill("Week 1")
    page.get_by_label("Seed").fill("seven")
    press(page, "Make assignment link")
    expect(page.get_by_text("A seed is a whole number")).to_be_visible()
    page.get_by_label("Seed").fill("７")
    page.keyboard.press("Enter")
    address = tab.url + links.fragment(links.invitation(RULES, FROM_THE_FORM, True, "Week 1"))
    expect(field).to_have_value(address)
    for name, parameter in (("Google Classroom", "url"), ("Teams", "href")):
        target = urlsplit(page.get_by_role("link", name=name).get_attribute("href"))
        assert (parse_qs(target.query)[parameter], target.fragment) == ([address], "")
    press(page, "QR code")
    page.wait_for_function("() => document.querySelector('.class-qr canvas').width > 300")
    press(page, "Close")
    page.get_by_label("What to do").select_option("lessons")
    expect(field).to_be_hidden()
    page.get_by_label("2. Capture").check()
    press(page, "Make assignment link")
    expect(field).to_be_visible()
    assert "#/territory/work/" in field.input_value()
    assert (tab.serious_axe_findings(), tab.overflow()[0]) == ([], 0)


def test_the_next_pupil_sees_nothing_of_the_last_and_the_name_travels_in_the_link(visit):
    address = links.fragment(links.invitation(RULES, ASSIGNED, True, "Week 1"))
    tab = visit(address)
    page = tab.page
    press(page, "Start")
    expect(page.get_by_text("Type a first name, a nickname")).to_be_visible()
    territory_play.play_anywhere(tab.sign_in("Zoë").page)
    territory_play.wait_for_moves(page, 2)
    press(page, "Share")
    record = links.decode(page.get_by_label("Result link").input_value().rpartition("/")[2])
    assert (record.player, record.assignment) == ("Zoë", "Week 1")
    press(page, "Close")
    press(page, "Next pupil")
    assert tab.sign_in("Ben").python("host.session.actions") == []
    expect(tab.open("#/games").page.get_by_role("listitem")).to_have_count(0)
    another = Tab(page.context.new_page(), tab.url).open(address).sign_in("zoë")
    assert another.python("len(host.session.actions)") == 2


def test_results_add_up_are_corrected_and_reviewed(visit):
    tab = visit("#/class")
    page = tab.page
    drop(page, "notes.pdf", b"%PDF-1.7")
    expect(page.get_by_text("notes.pdf was not read")).to_be_visible()
    for number, name in ((1, "Ana"), (2, "<b>Ben</b>")):
        drop(page, "three-fronts-territory.txt", link(number, name).encode())
    paste(page, f"Thanks\nsorry its late {link(3)}\nDee: {link(4)[:-30]}")
    expect(names(page)).to_have_text(["<b>Ben</b>", "Ana", "No name (Line 2)"])
    expect(page.get_by_text("was not read")).to_have_count(0)
    expect(page.get_by_role("listitem").filter(has_text="Line 3")).to_contain_text("cut short")
    expect(page.get_by_role("row", name="No name")).to_contain_text("Name to check")
    press(page, "Edit the name of No name (Line 2)")
    page.get_by_label("Name", exact=True).fill("Cy")
    press(page, "Save")
    expect(page.get_by_text("Name to check")).to_have_count(0)
    expect(names(page)).to_have_text(["<b>Ben</b>", "Ana", "Cy"])
    assert tab.serious_axe_findings() == []
    assert reach.faults(tab) == []

    page.get_by_role("link", name="Review the game of Ana").click()
    expect(page.get_by_role("group", name="Replay")).to_contain_text("Ana")
    page.go_back()
    expect(page.get_by_role("link", name="Review the game of Ana")).to_be_focused()
    page.get_by_role("button", name="Assign practice on this").first.click()
    expect(page.locator(".class-handout")).to_contain_text("Practice: ")
    with page.expect_download() as download:
        press(page, "Export CSV")
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [row["Pupil"] for row in rows if row["Blue"]] == ["Ana", "'<b>Ben</b>", "Cy"]


def new_class(page, name, pupils):
    press(page, "New class")
    page.get_by_label("Class name").fill(name)
    page.get_by_label("Choose a class list").set_input_files(
        {"name": "list.csv", "mimeType": "text/csv", "buffer": pupils.encode()}
    )
    return page.get_by_role("table", name="Pupils").get_by_role("rowheader")


def test_a_result_reaches_its_pupil_in_its_class_and_reopens_without_the_game(visit):
    tab = visit("#/class")
    page = tab.page
    read = new_class(page, "7B", "Surname,First name\nLima,Ana\nLima,Ana\nMoss,Alx\nEk,Émile\nTest,Tom")
    expect(read).to_have_text(["Ana Lima", "Ana Lima", "Alx Moss", "Émile Ek", "Tom Test"])
    press(page, "Remove: Tom Test")
    press(page, "Rename: Alx Moss")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("Alex Moss")
    assert tab.serious_axe_findings() == []
    press(page, "Save class")
    slips = page.locator(".class-slips li")
    expect(slips.locator("bdi")).to_have_text(["Alex Moss", "Ana Lima", "Ana Lima", "Émile Ek"])
    code = slips.locator("code").nth(2).inner_text()
    page.get_by_label("Title").fill("Week 1")
    page.get_by_label("Seed").fill("7")
    page.get_by_label("Written question").fill("Why?")
    press(page, "Make assignment link")
    expect(page.get_by_text("Send this link to")).to_contain_text("7B")
    note = class_codes.note_of(
        page.get_by_label("Assignment link", exact=True).input_value().rpartition("/")[2]
    )
    assert (note.question, class_codes.number_of(note.class_id, code)) == ("Why?", 2)

    expect(new_class(page, "7C", "Pupil 10\nPupil 2\nPupil 1")).to_have_count(3)
    press(page, "Save class")
    expect(names(page)).to_have_text(["Pupil 1", "Pupil 2", "Pupil 10"])
    sent = link(2, "Annie", assignment="Week 1")
    coded = noted(sent, class_id=note.class_id, codes=(code,), question="Why?", answer="Corners.")
    paste(page, coded + "\n" + noted(link(1, "Alex", assignment="Week 1"), class_id=note.class_id))
    expect(page.locator(".class-filed")).to_contain_text(re.compile("2 results went to .+7B"))
    expect(page.get_by_role("row", name="Ana Lima")).to_contain_text("Corners.")
    expect(page.get_by_role("row", name="Alex")).to_contain_text("Name to check")
    press(page, "Accept 1 suggestion")
    expect(names(page)).to_have_text(["Alex Moss", f"Ana Lima ({code})"])
    expect(page.locator(".class-status")).to_have_text("2 scored, 0 not scored.")

    tab.stored()
    tab.reload()
    anas = sorted(f"Ana Lima ({class_codes.code_for(note.class_id, number)})" for number in (1, 2))
    expect(names(page)).to_have_text(
        ["Alex Moss", *[re.compile("|".join(map(re.escape, anas)))] * 2, "Émile Ek"]
    )
    mark = re.compile(r"^\d+$")
    for pupil in ("Alex Moss", *anas, "Émile Ek"):
        cell = page.get_by_role("row", name=pupil).locator("td:nth-child(2)")
        expect(cell).to_have_text(mark if pupil in ("Alex Moss", f"Ana Lima ({code})") else "Not handed in")
    assert tab.python(HAS_TERRITORY) is False
    with page.expect_download() as download:
        press(page, "Export CSV")
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [(row["Pupil"], row["Answer"]) for row in rows if row["Blue"]] == [
        ("Ana Lima", "Corners."),
        ("Alex Moss", ""),
    ]


def test_a_file_s_encoding_and_columns_can_be_chosen(visit):
    page = visit("#/class").page
    drop(page, "a.csv", f"Name\tLink\n李雷\t{link(1)}".encode("utf-16"))
    expect(names(page)).to_have_text(["李雷"])
    expect(page.get_by_label("Choose the file’s encoding")).to_be_hidden()
    drop(page, "b.csv", f"Name,Link\nИван,{link(2)}".encode("cp1251"))
    page.get_by_label("Choose the file’s encoding").select_option("windows-1251")
    expect(names(page)).to_have_text(["Иван", "李雷"])
    drop(page, "c.xlsx", workbook(sheet(["Name", "Seat", "Link"], ["Ana", "Window", link(3)])))
    menu = page.get_by_role("group", name="c.xlsx").get_by_label("Name column").first
    expect(menu).to_have_value("0")
    menu.select_option("1")
    expect(names(page)).to_have_text(["Window", "Иван", "李雷"])
    head = b"From: Dee =?utf-8?q?No=C3=ABl?= <d@school.example>\nContent-Transfer-Encoding: base64\n\n"
    drop(page, "d.eml", head + base64.encodebytes(link(4).encode()))
    expect(names(page).first).to_have_text("Dee Noël")


def test_the_gradebook_is_kept_follows_another_tab_and_is_hidden_from_a_pupil(visit):
    tab = visit("#/class", user_agent=IPAD)
    page, status = tab.page, tab.page.locator(".class-keeping")
    paste(page, f"{link(1, 'Aan', assignment='Week 1')} {link(2, 'Aan', assignment='Week 2')}")
    expect(status).to_contain_text("save a file before you leave")
    with page.expect_download():
        press(page, "Save to a file")
    page.get_by_label("Paste the result links").fill("Half a chat")
    expect(status).to_contain_text("The gradebook is kept on this computer.")
    expect(status).to_contain_text("Last saved to a file")
    expect(status).not_to_contain_text("before you leave")
    tab.stored()
    other = Tab(page.context.new_page(), tab.url).open("#/class").page
    expect(other.get_by_label("Paste the result links")).to_have_value("Half a chat")
    press(other, "Edit the name of Aan")
    other.get_by_label("Name", exact=True).fill("Ana")
    press(other, "Save")
    press(page, "Gradebook")
    press(page, "Progress of Ana")
    expect(page.get_by_role("dialog", name="Ana").get_by_role("listitem")).to_have_count(2)
    press(page, "Close")

    tab.open(links.fragment(links.invitation(RULES, ASSIGNED, True, "Week 1"))).sign_in("Zoë")
    page.go_back()
    expect(page.get_by_text("That page belongs to another player")).to_be_visible()
    tab.open("#/class")
    expect(page.get_by_role("heading", name="Signed in: Zoë")).to_be_visible()
    assert "Ana" not in page.locator("#screen").inner_html()

    other.get_by_label("This is a shared computer").check()
    expect(other.locator(".class-keeping")).to_contain_text("in this tab only")
    expect(names(other)).to_have_text(["Ana"])


def test_a_shared_computer_holds_the_gradebook_through_a_reload_and_forgets_it_at_finish(visit):
    tab = visit(links.fragment(links.invitation(RULES, ASSIGNED, True, "Week 1"))).sign_in("Zoë")
    page = tab.page
    press(page, "Next pupil")
    expect(page.get_by_role("dialog", name="Who is playing?")).to_be_visible()
    expect(tab.open("#/class").page.get_by_label("This is a shared computer")).to_be_checked()
    paste(page, link(1, "Ana"))
    expect(names(page)).to_have_text(["Ana"])
    assert not any(key.startswith("class.large") for key in tab.stored())
    asked = []
    page.on("dialog", lambda question: (asked.append(question.type), question.accept()))
    tab.reload()
    expect(names(page)).to_have_text(["Ana"])
    assert asked == ["beforeunload"]
    press(page, "Finish")
    expect(page.get_by_role("alertdialog")).to_contain_text("Save them to a file first")
    with page.expect_download() as download:
        press(page.get_by_role("alertdialog"), "Save to a file")
    press(page, "Forget the gradebook")
    expect(page.get_by_role("table")).to_be_hidden()
    assert "class." not in page.evaluate("JSON.stringify(sessionStorage)")
    drop(page, "gradebook.json", download.value.path().read_bytes())
    expect(names(page)).to_have_text(["Ana"])
    page.evaluate(FILL_THE_TAB)
    paste(page, link(2, "Ben"))
    expect(page.locator(".class-keeping")).to_contain_text(
        "not saved, because this browser’s storage is full"
    )


def test_a_game_is_downloaded_only_when_one_of_its_links_is_needed(visit):
    tab = visit("#/class")
    expect(tab.page.get_by_label("Level")).to_have_value("1")
    assert tab.python(HAS_TERRITORY) is False
    paste(tab.page, link(1, "Ana"))
    expect(names(tab.page)).to_have_text(["Ana"])
    assert tab.python(HAS_TERRITORY) is True
