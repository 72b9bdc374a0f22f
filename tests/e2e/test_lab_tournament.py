"""A teacher's tournament, from the files to the winner."""

from playwright.sync_api import expect

from game.core import links, routes
from game.lab.hand_ins import HandIn, LabAssignment
from game.lab.progress import Bot, Entrant, Tournament
from game.lab.runner import play
from game.lab.solutions import solution
from game.lab.tournament.league import League
from game.lab.tournament.results import result_of
from tests.e2e import reach
from tests.lab.samples import CHEAT, PATCHER, VICTIM, bot
from tools.driver import START_MS

FILES = {"cheat": CHEAT, "patcher": PATCHER, "victim": VICTIM}
HONEST = {"cheat": bot("1 / 0"), "patcher": bot("pass"), "victim": VICTIM, "<b>Zoë": solution(8)}
"""Bots that must get the same results as those in the tournament, without trying anything."""


def test_from_files_and_hand_ins_through_a_reload_to_the_winner(visit):
    tab = visit("#/lab/tournament")
    page, status = tab.page, tab.page.locator(".tournament-status p")

    def press(name):
        page.get_by_role("button", name=name, exact=True).click(timeout=START_MS)

    files = {**FILES, "photo": "\0"}.items()
    page.get_by_label("Choose files").set_input_files(
        [{"name": f"{name}.py", "mimeType": "", "buffer": code.encode()} for name, code in files]
    )
    expect(page.locator(".tournament-problems")).to_contain_text("photo.py was not opened.")
    press("Paste hand-ins")
    handed = HandIn(LabAssignment(""), "<b>Zoë", Bot("mine", solution(8))).fragment()
    page.get_by_label("The links that").fill(f"{tab.url}{handed}\n{tab.url}{handed[:-9]}")
    press("Add their bots")
    expect(page.locator(".tournament-problems")).to_contain_text("Link 2 was not added.")
    expect(status).to_have_text("Press Run to play 12 games.")
    assert not page.workers

    press("Run")
    expect(page.get_by_role("button", name="Export CSV")).to_be_enabled(timeout=START_MS)
    page.locator(".language select").select_option("de")
    page.wait_for_selector("html[lang=de][data-ready]")
    page.locator(".language select").select_option("en")
    page.wait_for_selector("html[lang=en][data-ready]")
    expect(status).to_contain_text("All 12 games are played. <b>Zoë is first.", timeout=START_MS)
    league = League(Tournament("", entrants=[Entrant(*one) for one in HONEST.items()]), {})
    for fixture in league.fixtures:
        league.record(fixture, result_of(play(league.request(fixture))))
    with page.expect_download() as download:
        press("Export CSV")
    assert download.value.path().read_bytes().decode() == league.as_csv()
    expect(page.get_by_role("rowheader", name="cheat")).to_contain_text("It tried to change the rules")
    assert tab.serious_axe_findings() == [] and reach.faults(tab) == []

    page.get_by_label("Choose files").set_input_files(
        {"name": "late.py", "mimeType": "", "buffer": bot("pass\n1 / 0").encode()}
    )
    expect(status).to_contain_text("12 of 20")
    tab.wait_until_saved()
    tab.reload()
    expect(status).to_have_text("Games played: 12 of 20. Press Run to go on.")
    press("Run")
    expect(status).to_contain_text("All 20 games", timeout=START_MS)
    expect(page.get_by_role("rowheader", name="late")).to_contain_text("Line 3: ZeroDivisionError")

    press("victim")
    page.get_by_role("button", name="Lost: watch the game against <b>Zoë").first.click()
    press("Share")
    link = page.get_by_label("Result link").input_value()
    shared = links.decode(routes.read(link.partition("#")[2]).token)
    assert {*shared.player.split("\n")} == {"victim", "<b>Zoë"}
    assert shared.ticks in {result.ticks for result in league.results.values()}
    for _ in range(3):
        page.keyboard.press("Escape")

    press("Knockout")
    press("Full screen")
    expect(page.get_by_role("button", name="Full screen")).to_have_attribute("aria-pressed", "true")
    go_on = page.locator("[data-do=go-on]")
    for after in ("Next game", "Next game", "Next game", "Back to the table"):
        expect(page.locator(".knockout-winner")).to_be_hidden()
        press("Play this game")
        go_on.evaluate(
            "(button) => button.dataset.arg === 'skip' && button.click()"
        )  # A forfeit ends by itself.
        expect(go_on).to_have_text(after, timeout=START_MS)
        if after == "Next game":
            press(after)
    expect(page.locator(".knockout-winner")).to_have_text("Winner <b>Zoë")
    expect(page.locator(".knockout .stage-names bdi")).to_have_text(["<b>Zoë", "victim"])
    expect(page.locator(".knockout .stage-names b")).to_have_text(["8 regions", "0 regions"])
    assert tab.serious_axe_findings() == []
    page.go_back()
    press("Knockout")
    expect(page.locator(".knockout-winner")).to_be_visible()
    press("Start the knockout again")
    expect(go_on).to_have_text("Play this game")


def test_a_name_that_is_still_being_typed_survives_another_setting(visit):
    tab = visit("#/lab/tournament")
    name, games = tab.page.locator("[name=title]"), tab.page.locator("[name=games]")
    name.fill("Cup")
    games.select_option("20")
    tab.wait_until_saved()
    tab.reload()
    expect(name).to_have_value("Cup")
    expect(games).to_have_value("20")
