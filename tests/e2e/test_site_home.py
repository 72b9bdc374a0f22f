"""The home page, and each game's way to its modes."""

from playwright.sync_api import expect

from game.balls.bots.stand_ins import STEADY
from game.balls.measure.matches import play
from game.balls.rules.new_game import mission_setup
from game.core import seals
from game.core.saves import Save
from tests.e2e.reach import faults
from tests.samples import mid_game
from tools.driver import DESKTOP, PHONE, SIDEWAYS
from tools.site import ROOT

PLACES = """() => [...document.querySelectorAll(".home-card, .home-door, .home-foot .shell-button")]
  .map((part) => JSON.stringify(part.getBoundingClientRect()))"""


def golden(name):
    return (ROOT / f"tests/golden/{name}.json").read_text("utf-8")


def places(page):
    found = []
    for width, height in (DESKTOP, SIDEWAYS, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        found += page.evaluate(PLACES)
    return found


def test_the_cards_show_the_standing_with_no_game_loaded_and_nothing_moved(visit, tmp_path):
    tab = visit("#/", PHONE, has_touch=True)
    page = tab.page
    balls, world, territory = page.get_by_role("navigation", name="Games").get_by_role("link").all()
    assert tab.serious_axe_findings() == []
    before = places(page)

    tab.store("balls.progress", golden("balls/progress-1"))
    tab.store("world.results", golden("world/results-1"))
    tab.store("world.save", golden("saves/world-sandbox-1"))
    tab.store("territory.visit", Save(mid_game("territory")).sealed())
    tab.open("#/nowhere").open("#/").wait_until_ready("home")
    expect(balls).to_contain_text("1/4 Levels won 0/93 World Tour stars Play", use_inner_text=True)
    expect(world).to_contain_text("720 Best Mandate 3/39 Scenario stars Continue", use_inner_text=True)
    expect(territory).not_to_contain_text("Lessons", use_inner_text=True)
    expect(territory).to_contain_text("Continue")
    expect(territory).to_have_attribute("href", "#/territory/visit")
    assert places(page) == before
    tab.reload()  # The games have counted the released values once, and have stored their summaries.
    expect(world).to_contain_text("720 Best Mandate 3/39 Scenario stars Continue", use_inner_text=True)
    assert tab.python("import sys; [path for path in sys.path if 'world' in path or 'balls' in path]") == []
    assert tab.serious_axe_findings() + faults(tab) == []

    file = tmp_path / "mine.json"
    file.write_text(seals.seal("backup", 1, {"territory.course": golden("territory/course-1")}))
    page.locator("[type=file]").set_input_files(file)
    expect(territory).to_contain_text("0/16 Lessons 1/450 Puzzles", use_inner_text=True)
    tab.python("from game.shell import pupils; pupils.sign_in('Ada')")
    expect(territory).not_to_contain_text("Puzzles", use_inner_text=True)
    page.get_by_role("button", name="Next pupil").tap()
    page.get_by_role("button", name="Cancel").tap()
    expect(territory).to_contain_text("1/450 Puzzles", use_inner_text=True)

    world.tap()
    tab.wait_until_ready("world")
    assert tab.python("host.session.tick") >= 300

    tab.open("#/").page.get_by_role("link", name="Today").tap()
    page.get_by_role("link", name="Play Country Balls").tap()
    tab.wait_until_ready("balls")
    challenge = page.url
    tab.open("#/").page.locator(".home-card.for-balls", has_text="Continue").tap()
    expect(page).to_have_url(challenge)


def test_on_a_phone_the_modes_and_a_mission_s_stars_are_in_sight(visit):
    tab = visit(size=(390, 664))  # What a browser's bars leave of the screen.
    page = tab.page
    modes = {
        "balls": [
            "Four levels",
            "World Tour",
            "Skirmish",
            "Conquest",
            "Two players",
            "Map editor",
            "Bot Lab",
        ],
        "world": ["Sandbox", "Mandate", "Scenarios", "Summit", "What if?"],
        "territory": ["Play", "Free play", "Play a friend", "Lessons", "Puzzles"],
    }
    for game, names in modes.items():
        menu = tab.open(f"#/{game}").page.get_by_role("navigation", name="Ways to play", exact=True)
        expect(menu.locator(".shell-mode b")).to_have_text(names)
        expect(menu).to_be_in_viewport(ratio=1)

    tab.resume(play(mission_setup("north-sea"), STEADY.bots, 20))
    for width, height in (PHONE, SIDEWAYS):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.get_by_text("Win with at most 9 orders")).to_be_in_viewport(ratio=1)
        assert tab.overflow() == (0, 0)
