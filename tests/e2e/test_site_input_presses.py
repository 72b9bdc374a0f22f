"""One press does one thing, and each finger and key is heard."""

import pytest
from playwright.sync_api import expect

from game.balls.bots.stand_ins import STEADY
from game.balls.measure.matches import play
from game.balls.rules.new_game import level_setup
from tests.e2e import territory_play, world_play
from tests.e2e.balls_play import Player
from tests.e2e.hands import Fingers, centre, hold, strike
from tools.driver import PHONE, SIDEWAYS

# Controls that stand in one place, one at a time, so that no change of a game's layout blunts a test.
STAGE = """
from game.browser.dom import PAGE
from game.browser.pointer import PointerTracker
from game.browser.scope import Scope

heard, scope = [], Scope(print)
stage = PAGE.find("#screen")
stage.clear()
stage = stage.add("div")
tags = {"first": "button", "button": "button", "slider": "input", "board": "div", "beside": "button"}
parts = {name: stage.add(tag) for name, tag in tags.items()}
for name, part in parts.items():
    part.set("id", name)
    part.style("position", "fixed")
    part.place(20, 100 if name != "beside" else 160, 300, 60)
    part.show(name in ("first", "beside"))
for name in ("first", "button", "beside"):
    parts[name].set("data-do", name)
parts["slider"].set("type", "range")

def bring(name):
    for other in ("first", "button", "slider", "board"):
        parts[other].show(other == name)

scope.actions(stage, {"first": lambda _: bring(coming), "button": lambda _: heard.append("button"),
                      "beside": lambda _: heard.append("beside")})
scope.on(parts["slider"], "input", lambda: heard.append("slider"))
PointerTracker(scope, parts["board"], lambda event: event.phase == "up" and heard.append("board"))
"""
SPOT, BESIDE = (60, 155), (60, 165)


def heard(tab):
    return tab.python("said, heard[:] = heard[:], []; said")


def double_tap(page, point):
    fingers = Fingers(page)
    fingers.tap(point)
    fingers.tap((point[0] + 3, point[1] - 2))


def test_a_press_never_reaches_what_appeared_under_it_and_deliberate_ones_always_do(visit):
    tab = visit("#/", PHONE, has_touch=True)
    page, fingers = tab.page, Fingers(tab.page)
    tab.python(STAGE)
    for coming in ("button", "slider", "board"):
        for twice in (lambda: page.mouse.dblclick(*SPOT), lambda: double_tap(page, SPOT)):
            tab.python(f"coming = {coming!r}; bring('first'); parts['slider'].value = '50'")
            twice()
            expect(page.locator(f"#{coming}")).to_be_visible()
            assert (heard(tab), page.input_value("#slider")) == ([], "50")
            fingers.wait(0.5)
            fingers.tap(SPOT)
            assert heard(tab) == [coming]
            fingers.wait(0.5)

    tab.python("coming = 'button'; bring('first')")
    page.click("#first")
    page.click("#button")
    page.dblclick("#button")
    assert heard(tab) == ["button"] * 3
    fingers.wait(0)
    for point in (SPOT, SPOT, BESIDE, SPOT):
        fingers.tap(point)
    assert heard(tab) == ["button", "button", "beside", "button"]

    page.focus("#button")
    hold(page, "Enter")
    assert heard(tab) == ["button"]

    # It comes up unasked, a moment before a click that was meant for something else.
    page.focus("#beside")
    tab.python(
        "from game.browser import press_filter; press_filter.REACTION_MS = 60_000; parts['button'].focus()"
    )
    page.mouse.click(*SPOT)
    page.keyboard.press("Space")
    assert heard(tab) == []
    page.click("#button")
    assert heard(tab) == ["button"]

    tab.python("parts['button'].set('data-do', 'misspelt')")
    page.click("#button")
    assert tab.problems == ['no handler for data-do="misspelt"']
    tab.problems.clear()


def test_a_double_click_on_play_move_leaves_the_volume_alone(visit):
    page = visit("#/territory").page
    page.get_by_label("Volume").fill("0")
    territory_play.start(page)
    territory_play.cell(page, "D4").click()
    for name in ("Expand territory", "Continue", "I will gain territory or build a boundary"):
        territory_play.button(page, name).click()
    territory_play.button(page, "Play move").dblclick()
    territory_play.wait_for_moves(page, 2)
    expect(page.get_by_label("Volume")).to_have_value("0")


def test_enter_as_a_battle_ends_and_double_taps_on_its_menus_skip_nothing(visit):
    player = Player(visit(size=PHONE, has_touch=True))
    games = (play(level_setup(1, seed=seed), STEADY.bots) for seed in range(20))
    won = next(game for game in games if game.state.result == "victory")
    page, tab = player.page, player.tab.resume(play(won.setup, STEADY.bots, won.tick - 3))
    tab.python(
        "from game.browser import press_filter; press_filter.REACTION_MS = 60_000"
    )  # However slow the machine.
    player.button("RESUME").click()
    player.ball(1).focus()
    player.wait(1)
    expect(player.button("Next Level")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="LEVEL 1 COMPLETE!")).to_be_visible()

    player.button("MAIN MENU").click()
    player.button("Continue at level 2").scroll_into_view_if_needed()
    double_tap(page, centre(player.button("Continue at level 2")))
    expect(player.button("BLITZKRIEG Ready")).to_be_enabled()

    page.set_viewport_size({"width": SIDEWAYS[0], "height": SIDEWAYS[1]})
    player.button("MAIN MENU").click()
    page.get_by_role("button", name="Skirmish").first.click()
    player.button("Start Skirmish").scroll_into_view_if_needed()
    double_tap(page, centre(player.button("Start Skirmish")))
    expect(player.ball(24)).to_be_visible()
    expect(page.get_by_role("heading", name="Choose Your Nation")).to_be_hidden()


@pytest.fixture
def battle(visit):
    player = Player(visit(size=PHONE, has_touch=True))
    player.tab.open("#/balls")
    player.button("USA").click()
    player.wait(0)
    return player


def test_each_finger_and_mouse_button_is_followed_on_its_own(battle):
    fingers, page = Fingers(battle.page), battle.page
    home, target = battle.centre(1), battle.centre(2)
    board = page.locator("[data-tracked]").bounding_box()
    for thumb, left in (((2, 2), 8), ((board["x"] + 4, board["y"] + board["height"] / 2), 4)):
        fingers.press(0, thumb)
        fingers.drag(home, target)
        fingers.lift(0)
        assert battle.troops(1) == left

    fingers.press(0, home)
    fingers.move(0, target)
    fingers.tap(centre(battle.button("Mute")))
    fingers.tap(centre(battle.button("BLITZKRIEG")))
    expect(battle.button("BLITZKRIEG 30s")).to_be_disabled()
    fingers.lift(0)
    assert battle.troops(1) == 2
    expect(battle.button("Mute")).to_have_attribute("aria-pressed", "true")

    battle.wait(2)
    before = battle.troops(1)
    page.mouse.move(*home)
    page.mouse.down()
    page.mouse.move(*target)
    page.mouse.down(button="right")
    page.mouse.up()
    assert battle.troops(1) < before
    page.mouse.up(button="right")

    fingers.wait(0)
    fingers.press(0, home)
    fingers.move(0, target)
    fingers.tap(centre(battle.button("PAUSE")))
    fingers.lift(0)
    expect(battle.button("RESUME")).to_be_visible()


def test_shortcuts_work_on_any_layout_and_only_movement_repeats(battle):
    page = battle.page
    strike(page, "и", "KeyB")
    expect(battle.button("BLITZKRIEG 30s")).to_be_disabled()
    strike(page, "з", "KeyP")
    expect(battle.button("RESUME")).to_be_visible()
    strike(page, "p", "KeyR")  # Dvorak
    expect(battle.button("PAUSE")).to_be_visible()
    hold(page, "p", repeats=3)
    expect(battle.button("RESUME")).to_be_visible()

    tab = battle.tab.open("#/world")
    world_play.lead(page, "Asteria")
    world_play.country(page, "Borealis").focus()
    orders = tab.python("len(host.session.actions)")
    hold(page, "t", repeats=6)
    strike(page, "е", "KeyT")
    assert tab.python("len(host.session.actions)") == orders + 2
    hold(page, "ArrowRight", repeats=1)
    assert page.evaluate("document.activeElement.dataset.arg") == "3"
