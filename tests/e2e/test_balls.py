import re

import pytest
from playwright.sync_api import expect

from game.balls.bots.stand_ins import STEADY
from game.balls.measure import sample_sessions
from game.balls.rules import RULES
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import level_setup, skirmish_setup
from game.balls.rules.setup import Difficulty
from game.balls.rules.state import PLAYER
from game.core import links
from tests.e2e import reach
from tests.e2e.balls_play import Player, assert_fits, expect_hud, just_before_the_end
from tools.driver import DESKTOP, PHONE, SIDEWAYS

CARDS = [
    "USA +25% Troop Speed",
    "United Kingdom +40% Starting Troops",
    "Germany +20% Spawn Rate",
    "France +30% Attack Power",
    "Japan +30% Node Defense",
    "India +15% All Production",
    "Brazil Stronger Fortresses",
    "China +2 Factory Bonus",
]
COUNT_TONES = """
window.tones = 0;
const make = AudioContext.prototype.createOscillator;
AudioContext.prototype.createOscillator = function () { window.tones++; return make.call(this); };
Object.defineProperty(AudioContext.prototype, "state", { get: () => "running" });
"""


@pytest.fixture
def sit_down(visit):
    return lambda size=DESKTOP, **options: Player(visit(size=size, **options))


def test_level_1_is_won_by_real_drags_and_progress_is_kept(sit_down):
    player = sit_down()
    page, tab = player.page, player.tab.open("#/balls")
    expect(page.get_by_role("heading", name="Choose Your Nation")).to_be_visible()
    for nation, card in zip(PlayerNation, CARDS, strict=False):
        expect(player.button(card)).to_have_attribute("data-arg", str(nation.value))
    assert tab.serious_axe_findings() == []
    assert player.frames_drawn_at_rest() == 0

    player.button("France").click()
    expect(page.get_by_role("heading", name="Choose Your Nation")).to_be_hidden()
    expect_hud(player, "Level 1 | Regions: 1/6")
    expect(page.get_by_text("Drag from your region to another")).to_be_visible()
    assert tab.serious_axe_findings() == []
    assert any(
        player.play_to_the_end(player.drag) == "victory" or player.button("RETRY LEVEL").click()
        for _ in range(3)
    )
    expect(page.get_by_role("heading", name="LEVEL 1 COMPLETE!")).to_be_visible()
    expect(page.get_by_text("Tap Next Level to continue")).to_be_visible()
    expect(page.locator("#spoken")).to_contain_text("LEVEL 1 COMPLETE!")
    player.wait(3)
    assert player.frames_drawn_at_rest() == 0
    assert tab.serious_axe_findings() == []
    time = page.get_by_text(re.compile(r"^Time ")).inner_text().removeprefix("Time ")

    player.button("Next Level").click()
    expect_hud(player, "Level 2 | Regions: 1/8")
    player.drag(1, 2)
    player.button("RETRY LEVEL").click()
    expect_hud(player, "Level 2 | Regions: 1/8")
    assert player.troops(1) == 15
    player.button("RESTART").click()
    expect_hud(player, "Level 1 | Regions: 1/6")
    player.button("MAIN MENU").click()

    tab.reload()
    player.button("Best times").click()
    expect(player.button(f"{time}: level 1 as France")).to_be_enabled()
    expect(player.button("Locked: level 3 as France")).to_be_disabled()
    assert tab.serious_axe_findings() == []
    player.button("Back").click()
    page.get_by_role("radio", name="Hard").check()
    expect(player.button("Continue at level")).to_be_hidden()
    page.get_by_role("radio", name="Normal").check()
    player.button("Continue at level 2").click()
    setup = player.state.setup
    assert (setup.level, setup.nation, setup.difficulty) == (2, PlayerNation.FRANCE, Difficulty.NORMAL)


def test_powers_pause_sound_and_resuming(sit_down):
    player = sit_down()
    player.page.add_init_script(COUNT_TONES)
    page, tab = player.page, player.tab.open("#/balls")
    player.button("United Kingdom").click()
    expect(player.ball(1)).to_have_accessible_name("Ball 1, yours, 22 troops")

    player.button("BLITZKRIEG Ready").click()
    expect(player.button("BLITZKRIEG 30s")).to_be_disabled()
    player.wait(2)
    expect(player.button("BLITZKRIEG 28s")).to_be_disabled()
    assert player.troops(1) == 26

    player.button("AIR STRIKE Ready").click()
    player.button("AIR STRIKE SELECT TARGET").click()
    player.button("AIR STRIKE Ready").click()
    player.ball(2).click()
    expect(page.get_by_text("Choose an enemy region for the Air Strike.")).to_be_visible()
    expect(player.button("AIR STRIKE SELECT TARGET")).to_be_enabled()
    player.ball(4).click()
    expect(player.ball(4)).to_have_accessible_name("Ball 4, red, 7 troops")
    expect(player.button("AIR STRIKE 20s")).to_be_disabled()

    assert (tones := page.evaluate("tones")) > 0
    player.button("Mute").click()
    player.drag(1, 3)
    assert (player.troops(1), page.evaluate("tones")) == (13, tones)

    player.button("PAUSE").click()
    expect(page.get_by_role("heading", name="PAUSED")).to_be_visible()
    expect(page.get_by_text("Tap PAUSE button to resume")).to_be_visible()
    paused = player.state
    player.swipe(1, 2)
    assert player.frames_drawn_at_rest() == 0
    tab.reload()
    assert player.state == paused and paused.swarms
    expect(player.button("Mute")).to_have_attribute("aria-pressed", "true")
    player.button("RESUME").click()
    player.button("PAUSE").click()
    page.get_by_text("Tap PAUSE button to resume").click()
    player.wait(5)
    expect(player.ball(3)).to_have_accessible_name(re.compile(r"Ball 3, yours, \d+ troops, factory"))
    expect(page.locator("#spoken")).to_contain_text("You captured region 3.")


def test_a_phone_plays_by_touch_upright_and_sideways_without_audio(sit_down):
    player = sit_down(PHONE, has_touch=True, is_mobile=True, device_scale_factor=2, reduced_motion="reduce")
    player.page.add_init_script("delete window.AudioContext")
    page, tab = player.page, player.tab.open("#/balls")
    assert_fits(player)
    player.button("Japan").tap()
    assert_fits(player)
    player.swipe(1, 2, end="touchCancel")
    assert player.troops(1) == 16
    player.swipe(1, 2)
    assert player.troops(1) == 8
    page.touchscreen.tap(*player.centre(1))
    expect(player.ball(1)).to_have_attribute("aria-pressed", "true")
    page.touchscreen.tap(*player.centre(3))
    assert player.troops(1) == 4
    player.wait(3)
    expect(player.ball(2)).to_have_accessible_name(re.compile("yours"))
    assert page.evaluate("scrollY + document.querySelector('#screen').scrollTop") == 0

    tab.resume(sample_sessions()["level-4"])
    player.button("RESUME").tap()
    for width, height in (SIDEWAYS, (360, 640), (667, 375)):
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(player)
    orders = player.state.orders
    player.flick(max(player.state.balls_of(PLAYER), key=player.state.troops) + 1, 12)
    assert player.state.orders == orders + 1
    player.button("MAIN MENU").tap()
    expect(page.get_by_role("heading", name="Choose Your Nation")).to_be_visible()
    assert_fits(player)
    player.button("Skirmish").tap()
    expect(page.get_by_role("option", name="60 regions")).to_be_disabled()
    player.button("Start Skirmish").tap()
    assert_fits(player)


def test_the_keyboard_alone_plays(sit_down):
    player = sit_down()
    page, _ = player.page, player.tab.open("#/balls")

    def press(keys):
        for key in keys.split():
            page.keyboard.press(key)

    player.button("USA").focus()
    press("Enter")
    expect(player.ball(1)).to_be_focused()
    press("Enter Escape ArrowDown")
    expect(player.ball(5)).to_be_focused()
    expect(player.ball(1)).to_have_attribute("aria-pressed", "false")
    press("ArrowUp ArrowLeft Space Tab Enter")
    assert [(swarm.source, swarm.target, swarm.troops) for swarm in player.state.swarms] == [(0, 1, 8)]
    press("b s Tab Tab Enter")
    assert player.troops(4) == 6 and player.state.blitzing()
    press("p")
    expect(player.button("RESUME")).to_be_visible()
    press("p")
    expect(player.button("PAUSE")).to_be_visible()


def test_defeat_leads_to_the_menu_and_the_last_victory_to_level_1(sit_down):
    player = sit_down()
    page, tab = player.page, player.tab
    tab.resume(just_before_the_end(level_setup(2, PlayerNation.INDIA), []))
    player.button("RESUME").click()
    player.wait(0.4)
    expect(page.locator("#spoken")).to_contain_text("DEFEAT")
    expect(page.get_by_text("Use RESTART button below")).to_be_attached()
    expect(page.get_by_role("heading", name="Choose Your Nation")).to_be_visible()
    page.get_by_role("radio", name="Easy").check()
    player.button("Retry level 2").click()
    expect_hud(player, "Level 2 | Regions: 1/8")
    assert (player.state.setup.difficulty, player.state.setup.nation) == (Difficulty.EASY, PlayerNation.INDIA)

    won = just_before_the_end(level_setup(4, PlayerNation.JAPAN, Difficulty.EASY), STEADY.bots)
    tab.resume(won)
    player.button("RESUME").click()
    player.wait(0.4)
    expect(player.button("Next Level")).to_be_focused()
    player.button("Next Level").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("completed all four levels")
    player.button("OK").click()
    expect_hud(player, "Level 1 | Regions: 1/6")

    tab.watch(won)
    expect_hud(player, "Level 4 | Regions: 11/12")
    expect(player.button("BLITZKRIEG")).to_be_hidden()
    player.drag(1, 12)
    assert player.state == won.state


def test_a_set_up_link_restarts_as_it_was_set(sit_down):
    player, setup = sit_down(), level_setup(3, PlayerNation.BRAZIL, Difficulty.HARD, seed=77)
    player.tab.open(links.fragment(links.invitation(RULES, setup)))
    for name in ("RESTART", "RETRY LEVEL"):
        player.drag(1, 2)
        assert player.state.orders == 1
        player.button(name).click()
        assert player.state == RULES.start(setup)


def test_a_skirmish_sends_a_chosen_share_from_several_balls(sit_down):
    player = sit_down()
    page, tab = player.page, player.tab.open("#/balls")
    player.button("Skirmish").click()
    page.get_by_label("Enemies").select_option("3 enemies")
    page.get_by_label("Map size").select_option("60 regions")
    page.get_by_role("textbox", name="Seed").fill("twelve")
    player.button("Start Skirmish").click()
    expect(page.get_by_text("A seed is a whole number")).to_be_visible()
    assert tab.serious_axe_findings() == []
    page.get_by_role("textbox", name="Seed").fill("12")
    player.button("Start Skirmish").click()
    expect_hud(player, "Skirmish | Regions: 1/60")
    expect(page.get_by_role("button", name=re.compile(r"^Ball \d+, purple, 20 troops$"))).to_have_count(1)
    assert_fits(player)
    board = player.state.board
    player.button("PAUSE").click()
    player.button("RESTART").click()
    assert player.state.board == board

    game = sample_sessions()["skirmish"]
    tab.resume(game)
    player.button("RESUME").click()
    able = [ball for ball in game.state.balls_of(PLAYER) if game.state.troops(ball) > 2]
    target = next(ball for ball, owner in enumerate(game.state.owners) if owner is not PLAYER)
    player.button("75%").click()
    box = page.locator(".balls-board").bounding_box()
    player.drag_between(
        (box["x"] + 9, box["y"] + 9), (box["x"] + box["width"] - 9, box["y"] + box["height"] - 9)
    )
    tab.reload()
    player.button("RESUME").click()
    player.drag(able[0] + 1, target + 1)
    sent = {swarm.source: swarm.troops for swarm in player.state.swarms if swarm not in game.state.swarms}
    assert len(able) > 3
    assert sent == {ball: game.state.troops(ball) * 3 // 4 for ball in able}
    assert tab.serious_axe_findings() == []


def test_skirmish_keeps_its_last_set_up_and_its_results_and_shows_its_seed(sit_down):
    player, setup = sit_down(), skirmish_setup(8, 1, PlayerNation.UK, Difficulty.HARD, seed=4321)
    page, tab = player.page, player.tab.resume(just_before_the_end(setup, []))
    expect(page.get_by_text("Seed 4321 made this map. Your enemies have Blitzkrieg")).to_be_visible()
    player.button("RESUME").click()
    player.wait(0.4)
    player.button("MAIN MENU").click()
    player.button("Skirmish").click()
    expect(page.get_by_text("Won 0 of 1")).to_be_visible()
    player.button(re.compile("Skirmish 4321.*Lost in")).click()
    assert reach.faults(tab) == []
    player.button("Start Skirmish").click()
    assert player.state.setup == setup
    player.drag(1, 2)
    played = player.state
    player.button("PAUSE").click()
    player.button("MAIN MENU").click()
    page.get_by_role("link", name="Continue Skirmish 4321").click()
    expect(player.button("RESUME")).to_be_visible()
    assert player.state == played
    player.button("MAIN MENU").click()
    tab.reload()
    player.button("Skirmish").click()
    player.button("Start Skirmish").click()
    assert player.state.setup == setup


def test_a_message_covers_no_ball_and_every_screen_suits_the_readers_settings(sit_down):
    player = sit_down()
    page, tab = player.page, player.tab.open("#/balls")
    assert reach.faults(tab) == []
    player.button("Best times").click()
    assert reach.faults(tab) == []
    tab.resume(sample_sessions()["level-4"])
    player.button("RESUME").click()
    assert reach.faults(tab) == []
    for width, height in (PHONE, SIDEWAYS):
        page.set_viewport_size({"width": width, "height": height})
        player.wait(0)
        before = page.locator(".balls-board").bounding_box()
        player.ball(12).click()
        message = page.get_by_text("Start from one of your regions").bounding_box()
        assert page.locator(".balls-board").bounding_box() == before
        assert message["y"] >= before["y"] + before["height"]
        player.wait(3.2)
