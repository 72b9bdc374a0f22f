"""Play a friend, by link and at one screen."""

from playwright.sync_api import expect

from game.territory.friend import link
from game.territory.measure import session_of
from game.territory.rules import board
from game.territory.rules.model import Colour, Move, Setup
from tests.e2e.territory_play import answer, button, cell, wait_for_moves
from tests.territory.positions import crowded_game, game_of
from tools.driver import PHONE, Tab


def offered(page):
    return "#" + page.get_by_role("textbox", name="Link").input_value().partition("#")[2]


def answered(fragment, name):
    """Returns the link that a friend would send back."""
    session = link.read(fragment.rpartition("/")[2])
    session.act(Move(board.named(name)))
    return f"#/territory/{link.place_of(session.state)}"


def test_games_by_link_and_at_one_screen_up_to_a_rematch(visit):
    tab = visit("#/territory/friend", PHONE, has_touch=True)
    page, turn = tab.page, tab.page.locator(".turn")
    page.get_by_label("Your name").fill("Ana")
    page.get_by_label("Friend’s name").fill("<b>Ben</b>")
    assert tab.serious_axe_findings() == []
    button(page, "Play by link").tap()
    cell(page, "D4").tap()
    cell(page, "D5").tap()
    expect(turn).to_have_text("Waiting for <b>Ben</b>")
    wait_for_moves(page, 1)
    first = offered(page)
    button(page, "QR code").tap()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    button(page, "Close").tap()
    assert tab.serious_axe_findings() == []

    # The answer opens in a new tab, as it would from a chat, and the first tab follows.
    second = Tab(page.context.new_page(), tab.url).open(answered(first, "E5"))
    expect(second.page.locator(".friend-next")).to_have_text("<b>Ben</b> played E5.")
    expect(turn).to_have_text("Your move")
    assert second.problems == []
    second.page.close()

    tab.open(answered(first, "F6"))
    expect(page.get_by_role("alertdialog")).to_contain_text("Move 2 is E5 in your game, but F6 in this link.")
    button(page, "Stay with my game").tap()
    expect(cell(page, "E5")).to_have_accessible_name("E5, red")
    tab.open(first)
    expect(page.get_by_text("That was an older link.")).to_be_visible()
    wait_for_moves(page, 2)
    tab.open(first[:-9])
    expect(page.get_by_text("The link is cut short.")).to_be_visible()

    whole = crowded_game(8, link.setup_of(5, Colour.BLUE, 1, ("Cy", "Ana")))
    tab.open(f"#/territory/{link.place_of(whole.until(29))}")
    wait_for_moves(page, 29)
    tab.open("#/")
    page.get_by_role("link", name="Your move in 2 games").tap()
    page.get_by_role("link", name="Game with Cy").tap()
    cell(page, board.name(whole.moves[-1].cell)).tap()
    assert offered(page) == f"#/territory/{link.place_of(whole)}"

    button(page, "Review game").tap()
    page.get_by_role("button", name="Better:").first.tap()
    expect(page.get_by_role("link", name="Lesson")).to_be_visible()
    step = page.locator(".review h2").inner_text()
    page.get_by_role("link", name="puzzle").tap()
    expect(page.locator(".task-sentence")).to_be_visible()
    page.get_by_role("link", name="Back to the game").tap()
    expect(page.locator(".review h2")).to_have_text(step)
    tab.open("#/games")
    page.get_by_role("listitem").filter(has_text="Cy").get_by_role("button", name="Open").tap()
    button(page, "Rematch").tap()
    expect(page.locator(".stage")).to_have_text("You play blue · 1 point in advance for blue")
    wait_for_moves(page, 0)

    tab.open("#/territory/friend")
    page.get_by_label("Points in advance").select_option(label="3 points for red")
    page.get_by_label("With the coach’s questions").check()
    button(page, "Play at one screen").click()
    cell(page, "D4").click()
    expect(page.get_by_role("dialog")).to_contain_text("Why are you making this move?")
    answer(page)
    expect(page.locator(".hud .total")).to_have_text(["1", "3"])

    even = " ".join(f"{column}{row}" for column in "ABCDEFGH" for row in (3, 6, 4, 5))[: 30 * 3]
    tab.resume(session_of(game_of(even, Setup(two_players=True, free=True, advance=1))))
    expect(page.get_by_role("heading", name="Territory secured by Player 1")).to_be_visible()
    button(page.get_by_role("dialog"), "Review game").click()
    page.get_by_role("button", name="Better:").first.click()
    step = page.locator(".review h2").inner_text()
    page.get_by_role("link", name="Lesson").click()
    expect(page.get_by_role("link", name="Back to the game")).to_be_visible()
    page.go_back()
    expect(page.locator(".review h2")).to_have_text(step)
    button(page, "Report").click()
    button(page, "Rematch, colors swapped").click()
    expect(page.locator(".turn")).to_have_text("Player 2 to move")
    expect(page.locator(".hud .score.blue")).to_contain_text("Player 2 1")
