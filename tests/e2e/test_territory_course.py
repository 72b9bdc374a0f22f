"""The course, the puzzles and Set a position, played with real clicks and taps."""

import re

from playwright.sync_api import expect

from game.core import links
from game.territory.course.worksheets import Worksheet
from game.territory.measure.puzzle_commands import shipped
from game.territory.puzzles import addresses
from game.territory.puzzles.model import Puzzle, PuzzleGoal, cells
from game.territory.rules import board
from game.territory.rules.model import Colour
from tests.e2e import reach
from tools.driver import PHONE, SIDEWAYS


def cell(tab, name):
    return tab.page.get_by_role("button", name=re.compile(f"^{name},"))


def press(tab, name):
    tab.page.get_by_role("button", name=name, exact=isinstance(name, str)).click()


def reply(tab):
    return tab.page.locator(".task-reply:visible")


def play_through(tab, book):
    while book:
        move, (answer, book) = next(iter(book.items()))
        cell(tab, board.name(move)).click()
        if answer is not None:
            expect(cell(tab, board.name(answer))).to_have_attribute("aria-current", "true")
    expect(reply(tab)).to_have_text("Well done!")


def test_a_lesson_refutes_a_wrong_move_hints_in_steps_and_keeps_progress(visit):
    tab = visit("#/territory/learn", PHONE, has_touch=True)
    expect(tab.page.get_by_role("button", name=re.compile(r"^Lesson \d+"))).to_have_count(16)
    assert tab.serious_axe_findings() == []
    press(tab, re.compile("^Lesson 2"))
    cell(tab, "A8").tap()
    expect(cell(tab, "D5")).to_have_accessible_name("D5, red")
    expect(reply(tab)).to_have_text("Taken back. Try again.")
    expect(cell(tab, "D5")).to_have_accessible_name("D5, empty")
    expect(cell(tab, "A8")).to_have_accessible_name("A8, empty")
    for said in ("liberties", "Look at", "Try this: D5."):
        press(tab, "Hint")
        expect(reply(tab)).to_contain_text(said)
    cell(tab, "D5").tap()
    expect(cell(tab, "D4")).to_have_accessible_name("D4, empty")
    expect(tab.page.get_by_role("button", name="Next", exact=True)).to_be_in_viewport(ratio=1)
    assert tab.serious_axe_findings() == [] and reach.faults(tab) == []
    tab.page.go_back()
    expect(tab.page.get_by_role("button", name=re.compile("^Lesson 2"))).to_contain_text("1 of 7")

    tab.open("#/territory/learn/snapback/2")
    cell(tab, "E1").tap()
    expect(cell(tab, "F1")).to_have_accessible_name("F1, red")
    cell(tab, "E1").tap()
    expect(reply(tab)).to_have_text("Well done!")

    tab.open("#/territory/learn/reasons")
    press(tab, "Protect my position")
    expect(reply(tab)).to_contain_text("not the main reason")
    press(tab, "Prepare a future capture")
    expect(reply(tab)).to_have_text("Well done!")
    assert reach.faults(tab) == []


def test_a_missed_puzzle_is_retried_until_it_is_solved_without_a_mistake(visit):
    entry = next(one for one in shipped().entries() if (one.puzzle.goal, one.puzzle.moves) == ("capture", 3))
    tab = visit(f"#/territory/puzzles/{entry.id}")
    wrong = board.name(max(set(board.each(entry.puzzle.legal())) - set(entry.book)))
    cell(tab, wrong).dblclick()
    expect(reply(tab)).to_have_text("Taken back. Try again.")
    tab.reload()
    play_through(tab, entry.book)
    tab.page.get_by_role("link", name="Puzzles").click()
    expect(tab.page.get_by_text("Puzzles solved: 1 of")).to_be_visible()
    assert tab.serious_axe_findings() == [] and reach.faults(tab) == []
    press(tab, "Retry my mistakes")
    play_through(tab, entry.book)
    press(tab, "Finish")
    expect(tab.page.get_by_text("0 puzzles to retry")).to_be_visible()
    expect(tab.page.get_by_role("button", name="Retry my mistakes")).to_be_disabled()


def test_a_pupil_s_tries_survive_a_reload_and_are_marked_again_for_the_teacher(visit):
    sheet = Worksheet("<b>Week 2</b>", lessons=("net",), puzzles=("c-001",))
    tab = visit(f"#/territory/work/{links.pack(sheet)}")
    tab.sign_in("Ana")
    press(tab, "Net 1: Not tried")
    cell(tab, "D5").click()
    expect(reply(tab)).to_contain_text("Not this one")
    cell(tab, "A1").click()
    expect(reply(tab)).to_have_text("Taken back. Try again.")
    cell(tab, "E5").click()
    expect(cell(tab, "E4")).to_have_accessible_name("E4, red")
    tab.reload()
    for move, answer in (("F4", "D5, red"), ("D6", "D5, empty, blue territory")):
        cell(tab, move).click()
        expect(cell(tab, "D5")).to_have_accessible_name(answer)
    assert reach.faults(tab) == []
    press(tab, "Copy result link")
    link = tab.page.get_by_role("dialog").get_by_role("textbox").input_value()
    with tab.page.expect_download() as download:
        press(tab, "Download as a file")
    assert download.value.path().read_text("utf-8") == link + "\n"
    tab.open(link[link.index("#") :])
    expect(tab.page.get_by_role("heading", name="Ana")).to_be_visible()
    expect(tab.page.locator(".task-where")).to_have_text("<b>Week 2</b>")
    expect(reply(tab)).to_have_text("First wrong try: D5. A right answer: E5.")
    expect(tab.page.get_by_text("Solved: 1 of 7")).to_be_visible()
    assert tab.serious_axe_findings() == [] and reach.faults(tab) == []


def test_a_position_is_set_checked_and_shared_and_a_long_search_can_be_stopped(visit):
    tab = visit("#/territory/puzzles", SIDEWAYS)
    press(tab, "Set a position")
    for tool, names in (("Blue", "C4 D3 E3 C5"), ("Red", "D4 F6"), ("Mark", "D4")):
        press(tab, tool)
        for name in names.split():
            cell(tab, name).click()
    press(tab, "Check position")
    expect(reply(tab)).to_contain_text("This puzzle cannot be solved")
    press(tab, "3 moves")
    press(tab, "Check position")
    expect(reply(tab)).to_have_text("This puzzle works. It has 1 right first move: E5.")
    assert tab.serious_axe_findings() == [] and reach.faults(tab) == []
    press(tab, "Copy link")
    link = tab.page.get_by_role("dialog").get_by_role("textbox").input_value()
    tab.open(link[link.index("#") :])
    expect(tab.page.get_by_role("heading", name="Capture the ringed stone in 3 moves.")).to_be_visible()
    cell(tab, "E5").click()
    expect(reply(tab)).to_have_text("Yes. Go on.")

    as_red = Puzzle(PuzzleGoal.SAVE, 1, cells("C4 D3 E4"), cells("D4"), cells("D4"), Colour.RED)
    tab.open(f"#/territory/{addresses.of_puzzle(as_red)}")
    cell(tab, "D5").click()
    expect(cell(tab, "D5")).to_have_accessible_name("D5, red")
    expect(reply(tab)).to_have_text("Well done!")

    tab.open(link[link.index("#") : -6])
    expect(tab.page.get_by_text("This position cannot be opened.")).to_be_visible()

    slow = Puzzle(PuzzleGoal.SPOIL, 4, cells("H8"), cells("A1"), cells("B3 D3 F3 B5 D5 F5"))
    tab.open(f"#/territory/{addresses.of_puzzle(slow)}".replace(addresses.POSITION, addresses.SET, 1))
    press(tab, "Check position")
    press(tab, "Stop")
    expect(reply(tab)).to_have_text("Stopped.")
