"""The map editor, by mouse, touch and keyboard."""

import re

from playwright.sync_api import expect

from game.balls.rules.maps import Map, MapBall
from game.core import links
from tests.e2e import reach
from tests.e2e.hands import Fingers, centre
from tools.driver import PHONE, SIDEWAYS

EDITOR = "#/balls/editor"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def ball(page, number):
    return page.locator(f'button[aria-label^="Ball {number},"]')


def balls(page):
    return page.locator('button[aria-label^="Ball "]')


def check(page):
    return page.get_by_role("list", name="Check of the map")


def on_board(page, across, down):
    box = page.locator(".editor-board").bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    page.mouse.up()


def test_a_map_is_made_by_mouse_tested_played_and_sent_to_a_friend(visit):
    tab = visit(EDITOR)
    page = tab.page
    expect(check(page)).to_contain_text("You have nowhere to start")
    expect(button(page, "Play")).to_be_disabled()
    button(page, "Mirror").click()
    page.mouse.click(*on_board(page, 0.2, 0.5))
    page.get_by_role("textbox", name="Troops").fill("1000")
    expect(page.get_by_text("A region must start with 1 to 999 troops.")).to_be_visible()
    page.get_by_role("textbox", name="Troops").fill("２０")
    page.mouse.click(*on_board(page, 0.5, 0.3))
    button(page, "Factory").click()
    expect(ball(page, 2)).to_have_accessible_name("Ball 2, red, 20 troops")
    expect(ball(page, 3)).to_have_accessible_name("Ball 3, neutral, 5 troops, factory")
    expect(check(page)).to_contain_text("Regions 2, 3 are cut off")
    button(page, "Road").click()
    drag(page, centre(ball(page, 1)), centre(ball(page, 3)))
    button(page, "Move").click()
    drag(page, centre(ball(page, 3)), centre(ball(page, 1)))
    expect(check(page)).to_contain_text("Regions 1 and 3 are overlapping")
    page.keyboard.press("Control+z")
    page.get_by_role("textbox", name="Name").fill("Bridge <b>")
    page.get_by_role("combobox", name="Goal").select_option(label="Take the capital")
    expect(check(page)).to_have_text("Ready to play. Goal: Take the capital.")
    assert tab.serious_axe_findings() + reach.faults(tab) == []

    button(page, "Test with bots").click()
    expect(check(page)).to_contain_text(re.compile(r"Win rate \d+%: .* of 20 games"), timeout=120_000)
    for language in ("de", "en"):
        page.locator(".language select").select_option(language)
        page.wait_for_selector(f"html[lang={language}][data-ready]")
    expect(check(page)).to_contain_text("Win rate")

    button(page, "Play").click()
    expect(page.get_by_role("button", name="BLITZKRIEG")).to_be_visible()
    assert tab.python("host.session.setup.map.name") == "Bridge <b>"
    page.go_back()
    button(page, "Undo").click()
    expect(check(page)).to_contain_text("Take every region")
    button(page, "Redo").click()
    tab.reload()
    expect(check(page)).to_contain_text("Take the capital")
    button(page, "Share").click()
    link = page.get_by_role("textbox", name="Link").input_value()

    friend = visit(link[link.index("#") :])
    expect(balls(friend.page)).to_have_count(3)
    friend.page.wait_for_function("() => pyodide.runPython('router.screen.host.session.tick') > 3")
    replay = friend.python("from game.core import links; links.fragment(host.session.record())")
    tab.open(replay)
    expect(page.get_by_role("group", name="Replay")).to_be_visible()
    expect(ball(page, 3)).to_have_accessible_name(re.compile("factory"))


def test_a_level_is_changed_by_touch_and_kept_in_my_maps(visit):
    tab = visit(EDITOR, PHONE, has_touch=True)
    page = tab.page
    button(page, "New map").tap()
    assert tab.serious_axe_findings() + reach.faults(tab) == []
    button(page, "Level 2").tap()
    expect(balls(page)).to_have_count(8)
    fingers = Fingers(page)
    fingers.wait(0.5)
    button(page, "Sea lane").tap()
    fingers.drag(centre(ball(page, 1)), centre(ball(page, 8)))
    expect(ball(page, 1)).to_have_accessible_description(re.compile("Roads to 2, 3, 8"))
    button(page, "Move").tap()
    ball(page, 2).tap()
    button(page, "Ally").tap()
    button(page, "One troop more").tap()
    expect(ball(page, 2)).to_have_accessible_name("Ball 2, ally, 5 troops")
    for width, height in (SIDEWAYS, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        small = "all => all.filter(n => Math.min(n.offsetWidth, n.offsetHeight) < 44).map(n => n.outerHTML)"
        assert (
            page.locator(".editor :is(a, button, input):not([data-do=ball]):visible").evaluate_all(small)
            == []
        )
        assert tab.overflow() == (0, 0)
    button(page, "Delete").tap()
    ball(page, 1).tap()
    expect(check(page)).to_contain_text("You have nowhere to start")

    button(page, "New map").tap()
    page.get_by_role("combobox", name="Regions").select_option("60")
    button(page, "Start from this Skirmish").tap()
    button(page, "Add region").tap()
    expect(page.get_by_text("A map holds at most 60 regions.")).to_be_visible()
    button(page, "Test with bots").tap()
    expect(check(page)).to_contain_text("Playing game")
    button(page, "Stop test").tap()
    expect(page.get_by_role("progressbar")).to_be_hidden()

    button(page, "My maps").tap()
    assert tab.serious_axe_findings() + reach.faults(tab) == []
    button(page, "Duplicate").tap()
    expect(balls(page)).to_have_count(7)
    button(page, "My maps").tap()
    saved = page.get_by_role("dialog").get_by_role("listitem")
    expect(saved).to_contain_text(["Copy of Level 2", "Level 2"])
    button(saved.last, "Delete").tap()
    button(page.get_by_role("alertdialog"), "Delete").tap()
    expect(saved).to_have_count(1)


def test_a_map_is_made_by_keyboard_alone_and_a_bad_link_loses_nothing(visit):
    tab = visit(EDITOR)
    page = tab.page

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    def tab_to(name):
        for _ in range(40):
            press("Tab")
            if button(page, name).evaluate("node => node === document.activeElement"):
                return
        raise AssertionError(f"Tab never reaches {name}")

    tab_to("Add region")
    press("Enter", "n", "n", "n", "Delete")
    expect(ball(page, 3)).to_be_focused()
    before = centre(ball(page, 3))
    press("Shift+ArrowRight", "Shift+ArrowRight", "b", "b", "PageUp", "Shift+O")
    expect(ball(page, 3)).to_have_accessible_name("Ball 3, purple, 6 troops, fortress")
    assert centre(ball(page, 3))[0] > before[0]
    press("3", "Enter", "ArrowLeft", "Enter")
    expect(ball(page, 3)).to_have_accessible_description(re.compile(r"Roads to \d"))
    tab_to("Join up")
    press("Enter")
    expect(button(page, "Test with bots")).to_be_focused()

    for token, reason in (
        (links.pack(Map((MapBall(0, 0),) * 61)), "at most 60 regions"),
        ("AgQ", "cut short"),
    ):
        tab.open(f"{EDITOR}/{token}")
        expect(page.locator("#notices")).to_contain_text(reason)
        expect(balls(page)).to_have_count(3)
    tab.open(f"{EDITOR}/{links.pack(Map((MapBall(100, 100),)))}")
    expect(balls(page)).to_have_count(1)
    button(page, "My maps").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text("3 regions")
