"""A Conquest from its form to its picture, and a friend who plays the same seed."""

from playwright.sync_api import expect

from game.balls.conquest.fronts import offers
from game.balls.progress.conquest import CONQUESTS, ConquestRun, Conquests, FoughtBattle
from game.balls.rules.state import PLAYER
from game.core import seals
from tests.e2e.balls_play import Player

_PLAY_TO_THE_END = """
from game.balls.bots import opponents
from game.balls.bots.forecaster import forecaster_bots
from game.balls.bots.turns import advance
bots = [*opponents(host.session.state), *forecaster_bots()]
while not host.session.finished:
    advance(host.session, bots)
host.flush()
host.session.state.result
"""
_IDLE_UNTIL_NEARLY_BEATEN = """
from game.balls.bots import opponents
from game.balls.bots.matches import playing
from game.balls.bots.turns import advance
from game.core.work import finish
end, bots = finish(playing(host.session.setup, [])).tick, opponents(host.session.state)
while host.session.tick < end - 3:
    advance(host.session, bots)
"""


def fight(player):
    player.page.locator(".conquest-pin").first.tap()
    player.button("Start battle").click()
    expect(player.page.get_by_text("The clock starts with your first press.")).to_be_visible()
    player.wait(0)


def test_a_run_survives_back_a_reload_and_a_change_of_pupil(visit):
    player = Player(visit(size=(360, 640), has_touch=True))
    page, tab = player.page, player.tab.open("#/balls")
    page.get_by_role("link", name="Conquest").tap()
    page.get_by_role("combobox", name="Country").select_option(label="Kenya")
    page.get_by_role("textbox", name="Seed").fill("seven")
    player.button("Start run").tap()
    expect(page.get_by_text("A seed is a whole number")).to_be_visible()
    expect(page.get_by_role("option", name="Tier 2 (locked)")).to_be_disabled()
    page.get_by_role("textbox", name="Seed").fill("7")
    player.button("Start run").tap()
    expect(player.button("East Africa")).to_contain_text("Reward: Steel (+10% attack power)")
    assert tab.serious_axe_findings() == []
    fight(player)
    player.swipe(*(ball + 1 for ball in player.state.balls_of(PLAYER)))
    player.wait(1)

    page.go_back()
    expect(page.get_by_role("heading", name="Battle under way: East Africa")).to_be_visible()
    player.button("Resume battle").tap()
    expect(player.button("CONQUEST")).to_be_visible()
    expect(player.button("RESTART")).to_be_hidden()
    expect(page.locator(".balls-message")).to_contain_text("Rival 1: Rabbit")
    assert player.state.orders == 1

    # The battle ends behind the flow's back, as it would if the modes' code had not arrived.
    assert tab.python(_PLAY_TO_THE_END) == "victory"
    tab.wait_until_saved()
    tab.reload()
    expect(page.locator(".balls-detail")).to_contain_text("Reward: Steel")
    player.button("Back to Conquest").tap()
    expect(page.get_by_text("1 of 10 battles won")).to_be_visible()

    fight(player)
    assert player.state.traits[PLAYER].attack == 110
    player.ball(1).tap()
    tab.python(_IDLE_UNTIL_NEARLY_BEATEN)
    player.wait(1)
    expect(page.locator(".balls-detail")).to_contain_text("2 lives left")
    player.button("Back to Conquest").tap()
    fight(player)
    player.swipe(*(ball + 1 for ball in player.state.balls_of(PLAYER)[:2]))
    page.get_by_role("link", name="Conquest").tap()
    player.button("Give up").tap()
    page.get_by_role("alertdialog").get_by_role("button", name="Give up").tap()
    expect(page.get_by_role("img", name="1 life left")).to_be_visible()
    tab.open("#/balls")
    expect(page.get_by_role("heading", name="Choose Your Nation")).to_be_visible()
    expect(page.get_by_text("Conquest, Battle 3")).to_be_hidden()

    player.button("Who is playing?").tap()
    tab.sign_in("Ana").open("#/balls/conquest")
    expect(player.button("Start run")).to_be_visible()
    expect(page.get_by_text("Your runs")).to_be_hidden()


def test_a_won_world_is_saved_as_a_picture_and_a_friend_plays_its_seed(visit):
    run = ConquestRun(5, "br", 7, 3)
    while choices := offers(run):
        run.battles.append(FoughtBattle(choices[0].front, choices[0].reward, True, 600))
    tab = visit("#/balls/conquest/damaged")
    page = tab.page
    expect(page.get_by_text("This Conquest link cannot be opened.").first).to_be_visible()
    tab.store(CONQUESTS.name, seals.seal(CONQUESTS.name, CONQUESTS.schema, Conquests([run])))
    tab.open("#/balls/conquest")
    page.get_by_role("link", name="Brazil, Tier 3, seed 7").click()
    expect(page.get_by_text("Tier 4 is open.")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save picture").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    page.get_by_role("button", name="Share your world").click()
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()

    tab.clear()
    tab.open(link[link.index("#") :])
    expect(page.get_by_text("World conquered: 10 wins, 0 losses, 10:00")).to_be_visible()
    page.get_by_role("button", name="Start run").click()
    expect(page.get_by_text("0 of 10 battles won")).to_be_visible()
    expect(page.locator(".conquest-about")).to_have_text("Brazil, Tier 3, seed 7")
