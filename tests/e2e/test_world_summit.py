"""A Summit as a class plays it: from the set-up, through a break, to the debrief and the gradebook."""

import re

from playwright.sync_api import expect

from game.world.rules.summit_state import SEATS
from game.world.summit.view import brief_text
from tests.e2e.world_play import button
from tests.world.test_summit import begun
from tools.driver import Tab


def press(page, *names):
    """Uses the keyboard, since a click on a button that has only just appeared is dropped."""
    for name in names:
        button(page, name).filter(visible=True).press("Enter")


def test_a_class_plays_a_summit_over_two_lessons(visit):
    tab = visit("#/world/summit")
    page, secret = tab.page, brief_text.secret_goal(begun(7).state, SEATS[0])
    page.get_by_label("Teams").select_option("2")
    page.get_by_label("Rounds").select_option("3")
    page.get_by_label("Seed").fill("7")
    page.get_by_label("Team for Faron").fill("<b>Owls</b>")
    page.get_by_label("Team for Gallia").fill("<B>owls</b>")
    press(page, "Begin Summit")
    expect(page.get_by_role("alert").filter(has_text="Two teams are called")).to_be_visible()
    page.get_by_label("Team for Gallia").fill("Foxes")
    press(page, "Begin Summit", "Pass the device around")
    assert secret not in page.content()
    press(page, "Show our brief", "Declare War on Gallia")
    expect(page.get_by_text(secret)).to_be_visible()
    press(page, "Take back: Declare War on Gallia", "Alliance with Gallia", "Build the wall", "Done")
    expect(page.get_by_text("Pass the device to Foxes.")).to_be_visible()
    assert secret not in page.content() and "Alliance with Gallia" not in page.content()

    # The next lesson, after someone has played the Sandbox.
    press(page, "Close", "Leave")
    expect(button(page, "Choose Nation")).to_be_visible()
    tab.wait_until_saved()
    tab.open("#/world/summit")
    page.get_by_role("link", name="Continue <b>Owls</b>, Foxes · Round 1 of 3").press("Enter")
    expect(button(page, "<b>Owls</b>: Orders are in")).to_be_visible()
    tab.wait_until_saved()
    tab.reload()
    assert tab.serious_axe_findings() == []

    page.evaluate("window.print = () => {}")
    press(page, "Print briefs", "Print")
    expect(page.locator(".m-sheets section")).to_have_count(2)
    expect(page.get_by_text(secret)).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.get_by_text(secret)).to_be_visible()
    page.emulate_media(media="screen")

    def hand_in(team, numbers):
        page.get_by_role("textbox", name=team).fill(numbers)
        press(page, "Done")

    press(page, "Enter slips")
    hand_in("Foxes", "99")
    expect(page.get_by_text("Foxes: That number is not on this team’s brief.")).to_be_visible()
    hand_in("Foxes", "21 70")
    press(page, "Reveal the orders")
    expect(page.get_by_text("Faron and Gallia form an alliance.")).to_be_visible()
    expect(page.get_by_text("Sea wall: 2 of 3 blocks")).to_be_visible()
    for slip, sentence in (
        ("70", "Gallia adds a block"),
        ("41", "Gallia breaks its word and attacks Faron!"),
    ):
        button(page, "Let 8 weeks pass").evaluate("(next) => { next.click(); next.click(); }")
        press(page, "Enter slips")
        hand_in("Foxes", slip)
        press(page, "Reveal now", "Reveal")
        expect(page.get_by_text(sentence)).to_be_visible()
    assert secret not in page.content()
    button(page, "Let 8 weeks pass").evaluate("(next) => { next.click(); next.click(); }")
    expect(page.get_by_role("heading", name="The sea breaks in, and nobody wins.")).to_be_visible()
    expect(page.get_by_text(secret)).to_be_visible()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.get_by_text("In round 3, Gallia broke its word to Faron.")).to_be_visible()

    press(page, "Share")
    link = page.locator(".share-link input").input_value()
    page.keyboard.press("Escape")
    page.get_by_role("button", name=re.compile("breaks its word")).press("Enter")
    expect(
        page.get_by_text("built in 0 of 20 simulations in world A, and in 20 in world B").first
    ).to_be_visible()
    page.locator("[data-do=play-on]").last.press("Enter")
    expect(page.get_by_text("Round 3 of 3")).to_be_visible()
    expect(page.get_by_text("Sea wall: 3 of 3 blocks")).to_be_visible()

    tab.open(link[link.index("#") :]).skip_to_the_end()
    expect(page.get_by_text(secret)).to_be_visible()

    tab.open("#/class")
    expect(page.get_by_text("World: cause and effect in three lessons").first).to_be_attached()
    page.get_by_label("Paste the result links").fill(link)
    press(page, "Make report")
    expect(
        page.get_by_role("row", name=re.compile("Foxes.*Gallia.*The sea wall was not built"))
    ).to_be_visible()
    expect(page.get_by_role("row", name=re.compile("Owls.*Faron"))).to_be_visible()


def test_orders_given_in_two_tabs_are_both_kept_and_the_second_tab_says_so(visit):
    first = visit("#/world/summit")
    first.page.get_by_label("Teams").select_option("2")
    first.page.get_by_label("Seed").fill("7")
    press(first.page, "Begin Summit")
    expect(button(first.page, "Pass the device around")).to_be_visible()
    first.wait_until_saved()
    second = Tab(first.page.context.new_page(), first.url).open(first.page.url.removeprefix(first.url))
    for tab, order in ((first, "Build the wall"), (second, "Alliance with Gallia")):
        press(tab.page, "Pass the device around", "Show our brief", order, "Done", "Close")
        tab.wait_until_saved()
    expect(second.page.get_by_text("Another tab has saved this game too")).to_be_visible()
    assert second.python("len(host._slot.library.infos('world', played=True))") == 2
