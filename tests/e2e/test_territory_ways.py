"""The ways into and out of a game of Territory: Back, assignments, lessons, Free play and playing red."""

from playwright.sync_api import expect

from game.core import links
from game.territory.measure import learners, pupil_session, session_of
from game.territory.rules import RULES
from game.territory.rules.model import Colour, Level, Setup
from tests.e2e.territory_play import answer, button, cell, play_anywhere, start, wait_for_moves
from tests.territory.positions import crowded_game

ASSIGNED = Setup(Level.BASIC, seed=77)


def link(page, name):
    return page.get_by_role("link", name=name)


def heading(page, name):
    return page.get_by_role("heading", name=name)


def assigned(visit, setup=ASSIGNED):
    tab = visit(links.fragment(links.invitation(RULES, setup, assignment=True)))
    tab.sign_in("Ana")
    wait_for_moves(tab.page, 0)
    return tab


def play_to_the_last_turn(tab, setup):
    moves = pupil_session(setup).actions[:28]
    tab.python(
        f"[host.session.act(host.session.rules.unpack_action(move)) for move in {moves}]; host.flush()"
    )
    tab.reload()
    wait_for_moves(tab.page, 28)


def test_back_and_forward_step_through_the_screens_and_lose_no_game(visit):
    page = visit("#/territory").page
    start(page)
    play_anywhere(page)
    wait_for_moves(page, 2)
    for name in ("Choose your level", "Learning Objectives", "How to play"):
        page.go_back()
        expect(heading(page, name)).to_be_visible()
    for shown in (
        heading(page, "Learning Objectives"),
        heading(page, "Choose your level"),
        page.locator(".hud"),
    ):
        page.go_forward()
        expect(shown).to_be_visible()
    wait_for_moves(page, 2)


def test_play_again_keeps_the_assignment_and_its_result_and_home_leaves_it(visit):
    tab = assigned(visit)
    page = tab.page
    expect(button(page, "Two-player mode")).to_be_disabled()
    play_to_the_last_turn(tab, ASSIGNED)
    play_anywhere(page)
    button(page, "Play again").click()
    tab.reload()
    expect(heading(page, "How to play")).to_be_visible()
    expect(page.locator(".assigned")).to_contain_text("Basic computer, seed 77")
    button(page, "Territory").click()
    button(page, "Continue").click()
    expect(page.get_by_role("button", name="Expert")).to_be_disabled()
    assert tab.serious_axe_findings() == []
    page.get_by_role("button", name="Basic").click()
    button(page, "Restart").click()
    assert tab.python("host.session.setup.seed, host.origin.name") == [77, "ASSIGNMENT"]
    button(page, "Home").click()
    expect(page.locator(".assigned")).to_be_hidden()
    start(page, "Expert")
    expect(button(page, "Two-player mode")).to_be_enabled()
    link(page, "My games").click()
    expect(page.get_by_role("listitem").filter(has_text="Basic computer")).to_have_count(1)


def test_switching_mode_after_the_end_keeps_the_game_and_its_report(visit):
    page = visit().resume(pupil_session(ASSIGNED)).page
    scores = page.locator(".metric .figure b")
    expect(scores).to_have_count(4)
    before = scores.all_inner_texts()
    button(page, "Close").click()
    button(page, "Two-player mode").click()
    wait_for_moves(page, 0)
    link(page, "My games").click()
    page.get_by_role("listitem").filter(has_text="Basic computer").get_by_text("Open").click()
    expect(scores).to_have_text(before)


def test_a_first_game_offers_the_lessons_and_they_lead_back_to_it(visit):
    tab = assigned(visit)
    page = tab.page
    link(page, "Take the first lessons").click()
    expect(page.locator(".territory .hud")).to_have_count(0)
    link(page, "Back to").first.click()
    wait_for_moves(page, 0)
    assert tab.python("host.session.setup.seed, host.origin.name") == [77, "ASSIGNMENT"]
    button(page, "No thanks").click()
    button(page, "Restart").click()
    expect(page.locator(".offer")).to_be_hidden()


def test_the_report_leads_to_a_puzzle_from_the_game_and_to_lessons_and_back(visit):
    page = visit().resume(session_of(crowded_game(6))).page
    link(page, "Puzzle: capture").first.click()
    expect(page.locator(".board [aria-label$=red]").first).to_be_visible()
    expect(page.locator("dialog.report")).to_have_count(0)
    link(page, "Back to").first.click()
    link(page, "Giving a reason").first.click()
    expect(button(page, "Position 1")).to_be_visible()
    assert "#/territory/learn/reasons" in page.url
    page.go_back()
    expect(page.locator("dialog.report")).to_be_visible()


def test_free_play_as_red_asks_nothing_scores_nothing_and_a_win_marks_the_level(visit):
    tab = visit("#/territory")
    page = tab.page
    for name in ("Territory", "Continue", "Free play", "Play red"):
        button(page, name).click()
    expect(page.locator(".beaten:visible")).to_have_count(0)
    page.get_by_role("button", name="Beginner").click()
    wait_for_moves(page, 1)
    page.locator(".board [aria-label$=empty]").first.click()
    wait_for_moves(page, 3)
    expect(page.locator(".hud .score.red")).to_contain_text("Player 1")
    expect(page.locator(".goals")).to_be_hidden()

    won = learners.stones_only(learners.GOOD, Setup(seed=1, side=Colour.RED, free=True))
    tab.resume(session_of(won))
    expect(heading(page, "Territory secured")).to_be_visible()
    expect(page.locator(".metric")).to_have_count(0)
    button(page, "Next level").click()
    expect(page.locator(".stage")).to_have_text("Level: Basic · Free play")
    for name in ("Home", "Territory", "Continue"):
        button(page, name).click()
    expect(page.get_by_role("button", name="Beaten")).to_contain_text("Beginner")


def test_the_first_screen_starts_each_mode_and_continues_the_last_game(visit):
    tab = visit("#/territory")
    page = tab.page
    expect(link(page, "Continue")).to_be_hidden()
    button(page, "Free play").click()
    tab.reload()
    expect(button(page, "Free play")).to_have_attribute("aria-pressed", "true")
    page.go_back()
    link(page, "Play a friend").click()
    button(page, "Play at one screen").click()
    play_anywhere(page)
    expect(page.locator(".turn")).to_have_text("Player 2 to move")
    button(page, "Home").click()
    link(page, "Continue").click()
    wait_for_moves(page, 1)
    button(page, "Home").click()
    button(page, "Play").click()
    expect(heading(page, "Learning Objectives")).to_be_visible()


def test_with_previews_off_a_question_offers_none(visit):
    page = assigned(visit, Setup(seed=5, previews=False)).page
    cell(page, "D4").click()
    expect(page.locator(".count")).to_have_text("63 legal alternatives")
    expect(page.get_by_role("button", name="Preview")).to_have_count(0)
    answer(page)
    wait_for_moves(page, 2)
