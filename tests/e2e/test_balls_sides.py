"""The embeddable battle with two people's sides. No screen has two yet, so the test builds one."""

from playwright.sync_api import expect

TWO_SIDES = """
from game.balls.battle.controls import Controls
from game.balls.battle.play import Battle, BattleMode
from game.balls.battle.speaker import Speaker
from game.balls.progress.levels import PROGRESS
from game.balls.rules import RULES
from game.balls.rules.state import PLAYER, RED
from game.browser.dom import PAGE
from game.core.session import Session
from game.lab.matches import duel_setup
from game.shell import data

scope, lab = router.screen.scope, PAGE.find(".lab")
lab.find(".lab-bench").remove()
root, reds = (lab.add_copy(lab.find(".lab-duel")) for _ in range(2))
reds.find(".balls-stage").remove()
battle = Battle(scope, root, {PLAYER: root, RED: reds}, data.stored(scope, PROGRESS), lambda: None)
Controls(scope, battle, PLAYER, keyboard=False)
Controls(scope, battle, RED, pointer=False)
battle.load(Session(RULES, duel_setup(None, balls=8)), BattleMode(), taking_orders=True)
battle.set_paused(False)
"""


def test_the_mouse_commands_one_side_and_the_keys_another(visit):
    tab = visit("#/lab")
    page = tab.page
    tab.python(TWO_SIDES)
    blues, reds = page.locator(".balls").all()
    yours, red, neutral = (
        page.get_by_role("button", name=f", {owner},").first for owner in ("yours", "red", "neutral")
    )
    yours.click()
    reds.get_by_role("button", name="100%").click()
    red.press("Enter")
    neutral.press("Enter")
    neutral.click()
    page.keyboard.press("b")
    expect(reds.get_by_role("button", name="BLITZKRIEG")).to_be_disabled()
    expect(blues.get_by_role("button", name="BLITZKRIEG")).to_be_enabled()
    orders = (
        "[[a.side.name, getattr(a, 'share', None)] for a in map(RULES.unpack_action, battle.game.actions)]"
    )
    assert tab.python(orders) == [["RED", 100], ["PLAYER", 50], ["RED", None]]
