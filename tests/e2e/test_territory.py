"""Territory, played in the built site."""

import re
from functools import cache

import pytest
from playwright.sync_api import expect
from sgfmill import sgf

from game.core.work import finish
from game.territory.coach.report import report
from game.territory.measure import pupil_session, session_of
from game.territory.rules import board
from game.territory.rules.model import Colour, Level, Setup
from tests.e2e import reach
from tests.e2e.territory_play import answer, button, cell, finish_game, play, start, wait_for_moves
from tests.territory.positions import game_of
from tools.driver import DESKTOP, PHONE, SIDEWAYS

_COUNT_CALLS = """([owner, name]) => {
    const target = owner ? window[owner].prototype : window, original = target[name];
    window.calls = 0;
    target[name] = function (...args) { window.calls++; return original.apply(this, args); };
}"""


@cache
def pupil():
    return pupil_session(Setup(Level.BASIC, seed=5))


def stones(page):
    return page.locator('.board [aria-label$=", blue"], .board [aria-label$=", red"]')


def dialog(page):
    return page.get_by_role("dialog")


def settle(page):
    page.evaluate("() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def test_from_the_title_to_the_report_and_home_again(visit):
    tab = visit("#/territory")
    page = tab.page
    assert tab.serious_axe_findings() == []
    page.get_by_label("Volume").fill("25")
    button(page, "Territory").click()
    expect(page.get_by_role("heading", name="Learning Objectives")).to_be_focused()
    assert page.locator(".aims li").count() == 5
    assert tab.serious_axe_findings() == []
    button(page, "Rubric").click()
    expect(dialog(page)).to_contain_text("practice feedback")
    assert tab.serious_axe_findings() == []
    page.keyboard.press("Escape")
    button(page, "Continue").click()
    assert tab.serious_axe_findings() == []
    page.get_by_role("button", name="Beginner").click()

    page.evaluate(_COUNT_CALLS, ["AudioContext", "createOscillator"])
    finish_game(page)
    assert page.evaluate("calls") >= 30
    expect(page.locator(".history .shift")).to_have_count(2)
    expect(page.locator(".outcomes li").filter(has_text="Compare 3")).to_contain_text("Not yet")
    assert tab.serious_axe_findings() == []
    button(page, "Play again").click()
    expect(button(page, "Territory")).to_be_visible()
    tab.reload()
    expect(page.get_by_label("Volume")).to_have_value("25")
    expect(button(page, "Territory")).to_be_visible()


def test_a_decision_by_keyboard_traps_focus_survives_a_reload_and_gives_focus_back(visit):
    tab = visit("#/territory")
    page, press = tab.page, tab.page.keyboard.press
    start(page, "Expert")
    for key in ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowDown", "Enter"):
        press(key)
    expect(page.get_by_role("heading", name="Why are you making this move?")).to_be_focused()
    expect(button(page, "Continue")).to_be_disabled()
    expect(dialog(page)).to_contain_text("Considered here: 3 of 63 legal alternatives")
    expect(dialog(page).get_by_text("Choose a reason first.")).to_be_visible()
    for key in ["Shift+Tab"] * 3 + ["Tab"] * 12:
        press(key)
        assert page.evaluate("!!document.activeElement.closest('dialog')")
    press("Escape")
    expect(button(page, "B3, empty")).to_be_focused()
    wait_for_moves(page, 0)

    for key in ("Space", "Tab", "Tab", "Enter", "Tab", "Tab", "Tab", "Enter"):
        press(key)
    expect(page.locator(".option.current")).to_contain_text("would")
    assert tab.serious_axe_findings() == []
    tab.reload()
    expect(button(page, "Block the opponent")).to_have_attribute("aria-pressed", "true")
    expect(dialog(page).locator(".option.known")).to_have_count(1)
    button(page, "Continue").press("Enter")
    expect(page.get_by_role("heading", name="What do you predict?")).to_be_focused()
    expect(button(page, "Play move")).to_be_disabled()
    button(page, "The computer will gain more").press("Enter")
    button(page, "Play move").press("Enter")
    expect(button(page, "B3, blue")).to_be_focused()
    wait_for_moves(page, 2)
    expect(page.locator(".coach")).to_contain_text("“Block the opponent” does not fit this move")
    expect(page.locator("#spoken")).to_contain_text("Computer played")
    expect(page.locator(".board [aria-current]")).to_have_attribute("aria-label", re.compile(", red$"))


def test_two_players_capture_are_refused_with_a_reason_and_are_reported_apart(visit):
    tab = visit().resume(session_of(game_of("A1 B1 H8 D4 H7 E4 H6", Setup(two_players=True))))
    page = tab.page
    cell(page, "D4").click()
    expect(page.get_by_role("alert")).to_contain_text("D4 is occupied")
    cell(page, "A2").click()
    expect(dialog(page)).to_contain_text("Player 2’s move: A2")
    answer(page, "Prepare a future capture")
    expect(page.locator(".coach")).to_contain_text("A2 captured the stone at A1")
    expect(page.locator(".history")).to_contain_text("8. Player 2 A2, captured 1")
    expect(page.locator(".hud .score.red")).to_contain_text("4 stones + 1 enclosed")
    button(page, "A1, empty, red territory").click()
    expect(page.get_by_role("alert")).to_contain_text("no liberties")
    wait_for_moves(page, 8)
    assert tab.serious_axe_findings() == []

    both = pupil_session(Setup(two_players=True, seed=8))
    tab.resume(both)
    for side in Colour:
        button(page, f"Player {side + 1}").click()
        scores = [str(score) for score in finish(report(both.state, side)).metrics]
        expect(page.locator(".metric .figure b:visible")).to_have_text(scores)


@pytest.mark.parametrize("leave", ["Restart", "Two-player mode", "Home"])
def test_leaving_asks_nothing_keeps_the_game_and_drops_the_computers_move(visit, leave):
    tab = visit().resume(session_of(game_of("D4 E5 D3 E6 D2 E7", Setup(Level.EXPERT))))
    page = tab.page
    # In one task, so that the computer is surely still thinking.
    page.evaluate(
        """(names) => names.forEach(name => [...document.querySelectorAll("button")]
            .find(button => (button.ariaLabel || button.textContent) == name).click())""",
        ["H1, empty", leave],
    )
    page.wait_for_timeout(1000)
    assert tab.python("host.session.actions if host.session else []") == []
    page.get_by_role("link", name="My games").click()
    expect(page.get_by_role("listitem").filter(has_text="Move 7")).to_have_count(1)


def test_the_report_the_trend_the_files_the_review_and_trying_again(visit):
    game = pupil().state
    tab = visit().resume(pupil_session(Setup(seed=1), "Random moves, random answers"))
    page = tab.page
    expect(dialog(page)).to_contain_text("Finish another game to see your trend")
    tab.resume(session_of(game.until(28)))
    play(page, game.moves[28])
    expect(page.locator(".trend:visible")).to_have_count(4)
    assert page.locator(".report .dialog-body").evaluate("body => body.scrollHeight - body.clientHeight") == 0
    with page.expect_download() as download:
        dialog(page).get_by_role("button", name="Download SGF").click()
    assert len(sgf.Sgf_game.from_bytes(download.value.path().read_bytes()).get_main_sequence()) == 31
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 1
    button(page, "Copy result link").click()
    assert len(page.get_by_label("Result link").input_value()) <= 300
    expect(page.get_by_role("button", name="Copy set-up")).to_be_hidden()
    page.keyboard.press("Escape")

    dialog(page).get_by_role("button", name="Review game").click()
    expect(page.locator(".review .remarks")).to_contain_text("Prediction at")
    page.keyboard.press("ArrowRight")
    expect(stones(page)).to_have_count(2)
    expect(page.locator(".key-moves button")).to_have_count(3)
    page.locator(".key-moves button").last.click()
    expect(page.locator(".review .remarks")).to_contain_text("was better")
    assert tab.serious_axe_findings() == []
    number = int(page.get_by_role("slider", name="Move").input_value())
    button(page, "Try again from here").click()
    wait_for_moves(page, number - 1)
    assert tab.python("host.session.retried")


def test_a_replay_shows_each_moves_notes_and_opens_the_report(visit):
    tab = visit().watch(pupil())
    page, move = tab.page, pupil().state.moves[0]
    page.get_by_label("Timeline").fill("1")
    wait_for_moves(page, 1)
    expect(page.locator(".coach")).to_contain_text(f"Prediction at {board.name(move.cell)}")
    expect(page.locator(".coach")).to_contain_text("Moves you previewed first")
    cell(page, "D5").click()
    expect(dialog(page)).to_have_count(0)
    button(page, "Show report").click()
    scores = [str(score) for score in finish(report(pupil().state, Colour.BLUE)).metrics]
    expect(page.locator(".metric .figure b")).to_have_text(scores)
    expect(button(page, "Play again")).to_have_count(0)
    dialog(page).get_by_role("button", name="Review game").click()
    expect(page.locator(".key-moves button")).to_have_count(3)
    button(page, "Step forward").click()
    expect(page.locator(".review")).to_be_hidden()
    wait_for_moves(page, 2)
    assert [key for key in tab.stored() if "territory" in key] == []


@pytest.mark.parametrize("size", [DESKTOP, PHONE, SIDEWAYS])
def test_it_fits_the_question_leaves_the_board_clear_and_waiting_draws_nothing(visit, size):
    game = pupil().state
    tab = visit(size=size).resume(session_of(game.until(22)))
    page = tab.page
    expect(page.locator(".goals li")).to_have_count(5)
    scrolls = "box => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]"
    across, down = page.locator(".territory").evaluate(scrolls)
    grid, hud = page.locator(".board").bounding_box(), page.locator(".hud").bounding_box()
    assert across == 0
    assert size != DESKTOP or (down, page.locator(".hud").evaluate(scrolls)) == (0, [0, 0])
    assert (hud["y"] >= grid["y"] + grid["height"]) == (size == PHONE)
    for part in (page.locator(".summary"), page.get_by_role("link", name="All games")):
        part.scroll_into_view_if_needed()
        expect(part).to_be_in_viewport()

    cell(page, board.name(game.moves[22].cell)).click()
    page.locator("[data-do=preview]").first.click()
    grid, box = page.locator(".board").bounding_box(), dialog(page).bounding_box()
    assert grid["y"] >= 0 and box["y"] + box["height"] <= size[1]
    assert box["x"] >= grid["x"] + grid["width"] or box["y"] >= grid["y"] + grid["height"]
    button(page, "Choose another move").click()

    settle(page)
    page.evaluate(_COUNT_CALLS, ["CanvasRenderingContext2D", "clearRect"])
    cell(page, "D4").hover()
    page.wait_for_timeout(300)
    assert page.evaluate("calls") == 0


def test_the_empty_board_is_drawn_before_the_first_move(visit):
    page = visit("#/territory").page
    start(page)
    page.wait_for_function("""() => {
        const canvas = document.querySelector(".board canvas");
        return canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3];
    }""")


def test_a_refusal_comes_into_view_on_a_phone_held_sideways(visit):
    page = visit(size=SIDEWAYS).resume(session_of(pupil().state.until(22))).page
    page.get_by_role("link", name="All games").scroll_into_view_if_needed()
    stones(page).first.click()
    expect(page.locator(".refusal")).to_contain_text("is occupied")
    expect(page.locator(".refusal")).to_be_in_viewport(ratio=1)
    expect(page.locator(".board")).to_be_in_viewport(ratio=0.99)


def test_every_screen_follows_the_readers_settings(visit):
    tab = visit("#/territory", PHONE)
    page, faults = tab.page, reach.faults(tab)
    for names in ("Territory", "Continue", "Beginner", "D4, empty|Expand territory|Preview", "Continue"):
        for name in names.split("|"):
            page.get_by_role("button", name=name).first.click()
        faults += reach.faults(tab)
    tab.resume(pupil())
    page.get_by_text("Details").first.click()
    faults += reach.faults(tab)
    page.get_by_role("button", name="See move").first.click()
    expect(page.locator(".key-moves button")).to_have_count(3)
    assert [*dict.fromkeys(faults + reach.faults(tab))] == []
