"""Two people at one screen, a slowed battle, and the chart after it."""

from dataclasses import replace

from playwright.sync_api import expect

from game.balls.progress.maps import MAPS, MyMaps, SavedMap
from game.balls.rules import RULES
from game.balls.rules.actions import AirStrike, Blitzkrieg, Send
from game.balls.rules.maps import ALLY, NEUTRAL, PLAYER, RED, GoalKind, Map, MapBall, MapGoal, Opponent
from game.balls.rules.new_game import map_setup
from game.core import links, seals
from game.core.session import Session
from tests.e2e.balls_play import Player, assert_fits
from tests.e2e.hands import Fingers, centre
from tools.driver import SIDEWAYS

SOFA = Map(
    (
        MapBall(100, 250, PLAYER, 400),
        MapBall(220, 160, NEUTRAL, 3),
        MapBall(220, 340, NEUTRAL, 3),
        MapBall(340, 250, RED, 20),
    ),
    ((0, 1), (0, 2), (1, 3), (2, 3)),
    goal=MapGoal(GoalKind.ENEMIES),
    name="Sofa",
)


def orders(player, *sides):
    numbers = map(int, player.tab.python("[*map(str, host.session.actions)]"))
    return [action for action in map(RULES.unpack_action, numbers) if action.side in sides]


def seat(player, side, button):
    return player.page.get_by_role("region", name=side, exact=True).get_by_role("button", name=button)


def start(player):
    player.page.get_by_role("button", name="Start", exact=True).click()


def test_two_fingers_drag_at_once_through_a_best_of_three(visit):
    player = Player(visit(size=(360, 640), has_touch=True))
    page, tab = player.page, player.tab.open("#/balls")
    unfinished = Map(SOFA.balls, name="Draft")
    saved = [SavedMap(links.pack(map), 1, map.name) for map in (SOFA, unfinished)]
    tab.store(MAPS.name, seals.seal(MAPS.name, MAPS.schema, MyMaps(saved)))
    page.get_by_role("link", name="Two players").tap()
    page.get_by_role("textbox", name="Seed").fill("many")
    player.button("Start match").tap()
    expect(page.get_by_text("A seed is a whole number")).to_be_visible()
    page.locator("[name=map]").select_option(label="Draft, 4 regions")
    expect(page.get_by_text("This map cannot be played yet.")).to_be_visible()
    page.locator("[name=map]").select_option(label="Sofa, 4 regions")
    page.get_by_label("Red’s production").select_option("150")
    player.button("Start match").tap()
    expect(page.get_by_text("Red has 150% production")).to_be_visible()
    player.button("Face to face").tap()
    assert_fits(player)
    start(player)

    fingers = Fingers(page)
    fingers.press(1, player.centre(1))
    fingers.tap(centre(seat(player, "Red", "25%")))
    fingers.press(2, player.centre(4))
    fingers.move(1, player.centre(2))
    fingers.move(2, player.centre(3))
    assert tab.python("[(g.sources, g.over) for g in host.page.battle.gestures.values()]") == [
        [[0], 1],
        [[3], 2],
    ]
    fingers.lift(1)
    fingers.tap(centre(seat(player, "Blue", "AIR STRIKE")))
    fingers.lift(2)
    fingers.tap(player.centre(4))
    fingers.tap(centre(seat(player, "Red", "BLITZKRIEG")))
    expect(seat(player, "Red", "BLITZKRIEG")).to_be_disabled()
    expect(seat(player, "Blue", "BLITZKRIEG")).to_be_enabled()
    assert orders(player, PLAYER, RED) == [
        Send(PLAYER, (0,), 1),
        Send(RED, (3,), 2, 25),
        AirStrike(3, PLAYER),
        Blitzkrieg(RED),
    ]

    player.wait(1)
    tab.python("host.flush()")
    tab.wait_until_saved()
    tab.reload()
    expect(seat(player, "Red", "25%")).to_have_attribute("aria-pressed", "true")
    page.set_viewport_size(dict(zip(("width", "height"), SIDEWAYS, strict=True)))
    page.get_by_role("button", name="Resume", exact=True).tap()
    assert_fits(player)
    assert tab.serious_axe_findings() == []
    player.wait(0.5)
    seat(player, "Blue", "75%").tap()
    for target in (4, 3):
        player.swipe(1, target)
    player.wait(3)
    expect(page.get_by_role("heading", name="Blue wins the battle!")).to_be_visible()
    page.get_by_role("link", name="All games").tap()
    card = page.locator(".home-card.for-balls")
    expect(card).to_contain_text("Continue")
    card.tap()

    for title, score in (("Red wins the battle!", "Blue 1–1 Red"), ("Blue wins the match!", "Blue 2–1 Red")):
        player.button("Next battle").tap()
        expect(page.get_by_text("You have swapped starting places.")).to_be_visible()
        start(player)
        strong = title.split()[0]
        expect(player.ball(1)).to_have_attribute("aria-label", f"Ball 1, {strong.lower()}, 400 troops")
        seat(player, strong, "75%").tap()
        player.swipe(1, 4)
        player.wait(3)
        expect(page.get_by_role("heading", name=title)).to_be_visible()
        expect(page.get_by_text(score)).to_be_visible()
    expect(player.button("Rematch")).to_be_visible()
    assert tab.python("host.last_game()") is None
    player.button("Share").tap()
    link = page.get_by_label("Result link").input_value()
    tab.open(link[link.index("#") :]).skip_to_the_end()
    player.wait(0.1)
    expect(page.get_by_role("heading", name="Blue wins the match!")).to_be_visible()


def test_the_mouse_and_the_keys_play_as_allies_and_a_slowed_win_is_named_and_charted(visit):
    player = Player(visit(size=(1024, 600)))
    page, tab, keys = player.page, player.tab.open("#/balls/together"), player.page.keyboard
    page.locator("[name=kind]").select_option("allied")
    page.get_by_role("textbox", name="Seed").fill("4")
    player.button("Start match").click()
    expect(page.get_by_text("Blue has the mouse, and Green the keys.")).to_be_visible()
    start(player)
    (blue,), (green,) = map(player.state.balls_of, (PLAYER, ALLY))
    neutral = player.state.balls_of(NEUTRAL)[0]
    keys.press("Enter")
    seat(player, "Blue", "100%").click()
    page.mouse.move(*player.centre(blue + 1))
    page.mouse.down()
    expect(player.ball(green + 1)).to_be_focused()
    keys.press("ArrowLeft")
    beside = int(page.locator(":focus").get_attribute("data-arg"))
    page.mouse.move(*player.centre(neutral + 1), steps=2)
    for key in ("1", "Enter", "b"):
        keys.press(key)
    page.mouse.up()
    player.wait(2)
    assert orders(player, PLAYER, ALLY) == [
        Send(ALLY, (green,), beside, 25),
        Blitzkrieg(ALLY),
        Send(PLAYER, (blue,), neutral, 100),
    ]
    assert orders(player, RED)
    keys.press("p")
    player.button("Swap mouse and keys").click()
    page.get_by_role("button", name="Resume", exact=True).click()
    keys.press("b")
    assert orders(player, PLAYER)[-1] == Blitzkrieg(PLAYER)

    tab.resume(Session(RULES, map_setup(replace(SOFA, opponent=Opponent(interval=100)))))
    player.button("Half speed").click()
    player.button("RESUME").click()
    player.wait(1)
    assert player.state.tick in (4, 5)
    player.drag(1, 4)
    keys.press("p")
    player.button("Full speed").click()
    keys.press("p")
    player.wait(3)
    expect(page.locator(".balls-detail")).to_contain_text("at half speed")
    player.button("Chart").click()
    expect(page.locator(".balls-chart header")).to_contain_text("at half speed")
    expect(page.locator(".balls-turn")).to_contain_text("The battle")
    page.get_by_role("img", name="Troops", exact=True).click(position={"x": 2, "y": 20})
    page.wait_for_function("() => (letPass(20), document.querySelector('[type=range]').value === '0')")
    expect(page.get_by_text("You: 400")).to_be_visible()
    page.get_by_role("link", name="Back", exact=True).click()
    expect(page.get_by_role("heading", name="VICTORY!")).to_be_visible()
