"""Pupils sign in with their codes, and every result carries the class, the code and the answer."""

from playwright.sync_api import expect

from game.core import links, routes
from game.core.class_codes import ClassNote, code_for, note_of, token_of, with_note
from game.territory.course.worksheets import Answers, Worksheet
from game.territory.rules import RULES
from game.territory.rules.model import Level, Setup
from tests.e2e import territory_play

CLASS = "5e1f07ab"
CODE, OTHER_CODE = code_for(CLASS, 0), code_for(CLASS, 1)
ASKED = ClassNote(CLASS, question="Why is <b>this</b> safe?")
GAME = with_note(links.fragment(links.invitation(RULES, Setup(Level.BASIC, seed=7), True, "Week 1")), ASKED)
SHEET = with_note(f"#/territory/work/{links.pack(Worksheet('Week 2', lessons=('net',)))}", ASKED)
ANSWER = '=1+1 <img src=x> "眼"'


def press(tab, name):
    tab.page.get_by_role("button", name=name, exact=True).last.click()


def offered(tab):
    """Closes the dialog, and returns the token of the link that it offered."""
    link = tab.page.locator("dialog[open] .share-link input").input_value()
    press(tab, "Close")
    return token_of(link.removeprefix(tab.url))


def test_a_code_is_checked_and_goes_with_every_result_and_finds_the_work_again(visit):
    tab = visit(GAME)
    page = tab.page
    code, answer = page.get_by_label("Your code"), page.get_by_label("Why is <b>this</b> safe?")
    page.get_by_label("Your name").fill("Sam")
    for typed, said in (
        ("", "Type the code"),
        (CODE[:-1], "six letters"),
        (CODE[:-1] + ("X" if CODE[-1] != "X" else "W"), "not a code of this class"),
        (code_for("another", 0), "not a code of this class"),
    ):
        code.fill(typed)
        press(tab, "Start")
        expect(page.locator(".who [role=alert]")).to_contain_text(said)
    assert tab.serious_axe_findings() == []
    tab.sign_in("Sam", CODE.lower().replace("-", " "))
    territory_play.play_anywhere(page)
    territory_play.wait_for_moves(page, 2)
    page.locator("[data-do=share]:visible").first.click()
    answer.fill(ANSWER)
    assert tab.serious_axe_findings() == []
    note = note_of(token := offered(tab))
    assert note == ClassNote(CLASS, (CODE,), note.sign_in, ASKED.question, ANSWER)
    assert (len(note.sign_in), links.decode(token).player) == (8, "Sam")

    tab.reload()
    page.locator("[data-do=share]:visible").first.click()
    expect(answer).to_have_value(ANSWER)
    assert offered(tab) == token

    # Another Sam has no code, and gets nothing of the first one's.
    press(tab, "Next pupil")
    page.get_by_label("Your name").fill("Sam")
    press(tab, "I have no code")
    page.locator("[data-do=share]:visible").first.click()
    other = note_of(offered(tab))
    assert (other.class_id, other.codes, other.answer) == (CLASS, ("",), "")
    assert other.sign_in not in ("", note.sign_in)

    tab.open(SHEET).sign_in("Samuel", CODE)
    page.locator("[data-do=result]").click()
    answer.fill("A net")
    press(tab, "Close")
    tab.reload()
    page.locator("[data-do=result]").click()
    sheet = offered(tab)
    assert note_of(sheet) == ClassNote(CLASS, (CODE,), note.sign_in, ASKED.question, "A net")
    assert links.unpack(Answers, sheet).player == "Samuel"

    # With no assignment open, the code alone leads to the work.
    press(tab, "Next pupil")
    page.get_by_role("dialog").get_by_role("link", name="All games").click()
    press(tab, "Who is playing?")
    code.fill(OTHER_CODE)
    press(tab, "Start")
    expect(page.locator(".who [role=alert]")).to_contain_text("Nobody has used that code")
    tab.sign_in("", CODE).open("#/games")
    page.locator("[data-do=share]:visible").click()
    page.locator("dialog[open]").wait_for()
    with page.expect_download() as download:
        press(tab, "Download as a file")
    assert download.value.path().read_text().strip().endswith(token)
    assert offered(tab) == token
    page.locator("[data-do=replay]:visible").click()
    page.get_by_role("group", name="Replay").wait_for()
    assert routes.read(page.url.removeprefix(tab.url)).token == token
    tab.python("host.share()")
    assert offered(tab) == token
    assert tab.problems == []
