"""The rivals, as a player meets them in Skirmish, the editor and the Bot Lab."""

from playwright.sync_api import expect

from game.balls.bots.rivals import rival_bots
from game.balls.rules.new_game import skirmish_setup
from game.balls.rules.state import PLAYER
from game.lab.solutions import solution
from tests.e2e.balls_play import Player, just_before_the_end
from tests.e2e.test_lab_page import button, editor, says


def test_a_beaten_rival_leads_to_the_next_and_is_remembered(visit):
    player = Player(tab := visit())
    page = tab.page
    tab.resume(just_before_the_end(skirmish_setup(12, seed=4, rung=1), rival_bots(7, PLAYER)))
    page.locator("[data-do=pause]").click()
    player.wait(1)
    expect(page.get_by_role("heading", name="RIVAL BEATEN!")).to_be_visible()
    player.button("Next Rival").click()
    assert player.state.setup.rung == 2

    tab.open("#/balls/menu").reload()
    button(tab, "Skirmish").click()
    expect(page.get_by_role("combobox", name="Opponent")).to_have_value("rival2")
    expect(page.get_by_role("heading", name="Beaten: 1 of 8")).to_be_visible()
    expect(player.button("Rival 1: Rabbit (beaten)")).to_be_visible()
    player.button("Rival 6: Hawk").click()
    expect(page.locator(".balls-preview")).to_contain_text("bombs you just before they land")
    player.button("Start Skirmish").click()
    player.wait(1)
    state = player.state
    assert (state.setup.rung, len(state.setup.powers)) == (6, 2) and state.swarms

    tab.open("#/balls/editor")
    page.get_by_role("combobox", name="Opponent").select_option(label="Rival 4: Bull")
    expect(page.get_by_role("checkbox", name="Has powers")).to_be_checked()
    expect(page.locator(".editor-rival")).to_contain_text("charges")
    expect(page.get_by_role("slider", name="An order every")).to_be_hidden()


def test_a_bot_passes_a_later_step_and_climbs_the_ladder(visit):
    tab = visit().open("#/lab")
    page = tab.page
    editor(tab).fill(solution(11))
    button(tab, "Step 11: Land just after the enemy").click()
    button(tab, "Run").click()
    says(tab, "Step complete!")
    button(tab, "Rivals").click()
    page.locator("[data-do=hint]").click()
    expect(page.locator(".lab-step li")).to_contain_text("It never defends")
    button(tab, "Run").click()
    says(tab, "Rival beaten!")
    button(tab, "Continue").click()
    tab.wait_until_saved()
    tab.reload()
    expect(page.get_by_role("heading", name="Rival 2: Turtle")).to_be_visible()
    expect(button(tab, "Rival 1: Rabbit (beaten)")).to_be_visible()

    button(tab, "Match").click()
    page.get_by_role("combobox", name="Opponent").select_option(label="Rival 8: Owl")
    assert tab.python("host.tasks.first_setup().rung") == 8
