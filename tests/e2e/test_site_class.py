"""A teacher's journey."""

import csv
import io
from dataclasses import replace

from playwright.sync_api import expect

from tests.classroom.pupils import ASSIGNED, INVITATION, SITE, link
from tools.driver import PHONE

DROP = """([bytes, name]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  const drop = new DragEvent("drop", { dataTransfer, cancelable: true });
  document.querySelector(".classroom").dispatchEvent(drop);
}"""


def names(page):
    return page.locator("tbody bdi")


def test_assign_collect_sort_review_and_export(visit):
    tab = visit("#/class")
    page = tab.page
    page.get_by_label("Seed").fill("seven")
    page.get_by_role("button", name="Make assignment link").click()
    expect(page.get_by_text("The seed must be a whole number")).to_be_visible()
    page.get_by_label("Seed").fill("7")
    page.get_by_role("button", name="Make assignment link").click()
    expect(page.get_by_label("Assignment link")).to_have_value(INVITATION.replace(SITE, tab.url))

    html = "<img src=x onerror=alert(1)>"
    off = link(3, setup=replace(ASSIGNED, seed=8))
    chat = f"Zed: {link(2)}.\n{link(1, html)}\n=1+1: ({off})\nÉmile: {link(2)}\nCy: {link(5)[:-30]}"
    page.get_by_label("Paste the result links").fill(chat)
    page.get_by_role("button", name="Make report").click()
    expect(names(page)).to_have_text([html, "=1+1", "Émile", "Zed"])
    expect(page.get_by_role("row", name="=1+1")).to_contain_text("Off the assignment")
    expect(page.get_by_role("row").last).to_contain_text("Duplicate: same game as Émile")
    expect(page.locator(".class-problems")).to_contain_text("Line 5 (Cy): The link is cut short")
    expect(page.get_by_text("not who played it")).to_be_visible()
    assert tab.serious_axe_findings() == []

    page.get_by_role("button", name="Reasoning").click()
    expect(names(page).first).to_have_text("Zed")
    page.get_by_role("link", name="Review the game of Zed").click()
    tab.wait_until_ready("territory")
    page.get_by_role("link", name="Leave the replay").click()
    expect(names(page)).to_have_count(4)

    with page.expect_download() as download:
        page.get_by_role("button", name="Export CSV").click()
    rows = list(csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
    assert sorted(row[0] for row in rows[1:]) == sorted(["'=1+1", html, "Cy", "Zed", "Émile"])
    assert "Zed" not in str(page.evaluate("({...localStorage})"))
    page.emulate_media(media="print")
    expect(page.get_by_role("table")).to_be_visible()
    expect(page.get_by_label("Seed")).to_be_hidden()


def test_a_dropped_sheet_in_a_legacy_encoding(visit):
    tab = visit("#/class", PHONE)
    page = tab.page
    sheet = f"7б\r\nВремя;Имя;Ссылка\r\n10:02;Иван;{link(1)}\r\n;;\r\n10:03;Оля;{link(3)}\r\n"
    page.evaluate(DROP, [list(sheet.encode("cp1251")), "form.csv"])
    page.get_by_label("does not say how its text is encoded").select_option(label="Cyrillic")
    expect(names(page)).to_have_text(["Иван", "Оля"])
    page.locator("[type=file]").set_input_files(
        {"name": "huge.csv", "mimeType": "text/csv", "buffer": bytes(5_000_001)}
    )
    expect(page.locator(".class-problems")).to_contain_text("huge.csv: It is larger than the limit of 5 MB")
    expect(names(page)).to_have_count(2)
    assert tab.overflow()[0] == 0
