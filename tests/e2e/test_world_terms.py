"""Envoys, difficulties, scenarios and what an ending keeps."""

import re

from playwright.sync_api import expect

from game.core.session import Session
from game.world.content.scenarios import RECORDS, SCENARIOS
from game.world.measure import players
from game.world.rules.atlas import NAMES
from game.world.rules.news import NewsKind
from game.world.rules.scenario import TermDifficulty
from game.world.rules.state import Setup
from game.world.simulation import RULES
from game.world.term.rules import aims, envoys
from game.world.view.words import names, scenarios
from game.world.whatif import moments
from game.world.whatif.log import Log
from tests.e2e.reach import faults
from tests.e2e.world_play import border, button, let_a_day_pass, lived, today
from tools.driver import PHONE


def on_its_last_day(served):
    session = served.retry_from(len(served.actions))
    session.retried = False
    while session.tick < served.tick - 1:
        session.step()
    return session


def test_an_envoy_stops_the_clock_moves_nothing_and_is_answered_on_a_phone(visit):
    later = Session(RULES, Setup(2030, 5, TermDifficulty.NORMAL))
    while not envoys.waiting(later.state):
        later.step()
    session = Session(RULES, later.setup)
    while session.tick < later.tick - 2:
        session.step()
    sender = envoys.waiting(later.state)[0].sender
    tab = visit(size=PHONE, has_touch=True).resume(session)
    page = tab.page
    expect(border(page, NAMES[sender])).to_contain_text(names.temper(later.state, sender))
    trade = button(page, "Trade with Jandor")
    trade.scroll_into_view_if_needed()
    button(page, "Play").tap()
    place = trade.bounding_box()
    envoy = page.get_by_role("button", name="Hear the envoy")
    expect(envoy).to_be_in_viewport(ratio=1)
    expect(button(page, "Play")).to_be_visible()
    assert (today(page), trade.bounding_box()) == (later.state.day, place)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert tab.serious_axe_findings() == []

    envoy.tap()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_text("If you accept", exact=True)).to_be_hidden()
    dialog.get_by_text("See what each answer would do").tap()
    expect(dialog.get_by_text("If you accept", exact=True)).to_be_visible()
    expect(dialog).to_contain_text(re.compile("12 more days.*If you accept.*If you refuse", re.DOTALL))
    assert tab.serious_axe_findings() == []
    assert faults(tab) == []
    dialog.get_by_role("button", name=re.compile("^Refuse")).tap()
    let_a_day_pass(page)
    assert NewsKind.ENVOY_REFUSED in tab.python("[int(news.kind) for news in host.session.state.chronicle]")
    assert faults(tab) == []


def test_a_mandate_has_a_difficulty_and_shows_todays_aims_while_it_runs(visit):
    tab = visit().resume(lived(2))
    page = tab.page
    button(page, "Mandate").click()
    expect(button(page, "Normal")).to_have_attribute("aria-pressed", "true")
    button(page, "Hard").click()
    button(page, "Begin Mandate").click()
    assert tab.python("int(host.session.setup.difficulty)") == TermDifficulty.HARD
    envoy, run = page.get_by_role("button", name="Hear the envoy"), button(page, "Run to the next event")
    while not envoy.is_visible():
        day = today(page)
        run.click()
        expect(page.locator(".w-date")).not_to_have_text(names.date(day))
    envoy.click()
    stake = tab.python("host.session.state.court.envoys[0].stake")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(rf"Influence \(today 0\)\s*\+{abs(stake)}"))
    page.get_by_role("dialog").get_by_role(
        "button", name=re.compile("^Accept" if stake > 0 else "^Refuse")
    ).click()
    expect(run).to_be_visible()
    button(page, "Mandate").click()
    expect(button(page, "Begin Mandate")).to_have_count(0)
    expect(page.get_by_role("dialog")).to_contain_text(
        re.compile(rf"Influence or more\D*Now: {abs(stake)}(?!\d)")
    )
    button(page, "Another Mandate").click()
    expect(button(page, "Hard")).to_have_attribute("aria-pressed", "true")


def test_a_scenario_from_its_briefing_to_its_stars_and_a_turning_point(visit):
    tab = visit("#/world/scenarios")
    page = tab.page
    expect(page.get_by_role("button", name=re.compile(r"^Scenario \d"))).to_have_count(len(SCENARIOS))
    assert tab.serious_axe_findings() == []
    assert faults(tab) == []
    page.get_by_role("button", name=re.compile("^Scenario 3 ")).click()
    tab.reload()
    expect(page.get_by_role("dialog")).to_contain_text(RECORDS[2].briefing())
    assert faults(tab) == []
    button(page, "Begin scenario").click()
    expect(page.get_by_role("region", name="Your goals")).to_contain_text("days left")
    assert tab.python("host.session.setup.scenario.id") == SCENARIOS[2].scenario.id
    expect(page.locator(".header-back")).to_have_attribute("href", "#/world/scenarios")

    runs = (players.play_term(players.PLAYERS["reader"], setup) for setup in SCENARIOS[1:])
    won = next(run for run in runs if aims.stars(run.state))
    earned = f"{aims.stars(won.state)} of 3 stars"
    tab.resume(on_its_last_day(won))
    button(page, "Play").click()
    ending = page.get_by_role("dialog")
    expect(ending.get_by_role("img", name=earned)).to_be_visible()
    ending.get_by_text("Three turning points").click()
    expect(ending.get_by_role("button", name="What if?")).to_have_count(3)
    assert tab.serious_axe_findings() == []
    assert faults(tab) == []
    kept = tab.stored()["world.results"]

    ending.get_by_role("button", name="What if?").last.click()
    expect(page.get_by_role("button", name="They first differ")).to_be_visible(timeout=60_000)
    page.get_by_role("slider").press("Home")
    page.get_by_role("slider").press("End")
    button(page.get_by_role("group", name="World B"), "Play on from here").click()
    expect(page.get_by_role("dialog")).to_contain_text("sets no record", timeout=60_000)
    assert tab.stored()["world.results"] == kept
    button(page, "All scenarios").click()
    expect(
        page.get_by_role("button", name=re.compile(rf"{scenarios.title(won.setup)}.*{earned}"))
    ).to_be_visible()


def test_an_ending_leads_to_the_game_played_on_from_it_and_to_the_next_scenario(visit):
    runs = (players.play_term(players.PLAYERS["reader"], setup) for setup in SCENARIOS[1:])
    won = next(run for run in runs if aims.stars(run.state))
    tab = visit().resume(won)
    page = tab.page
    page.get_by_text("Three turning points").click()
    page.get_by_role("dialog").get_by_role("button", name="What if?").first.click()
    expect(page.get_by_role("button", name="They first differ")).to_be_visible(timeout=60_000)
    button(page.get_by_role("group", name="World B"), "Play on from here").click()
    expect(page.get_by_role("region", name="Your goals")).to_contain_text("days left", timeout=60_000)
    assert today(page) == moments.turning_points(Log.of(won), won.state, won.setup.mandate)[0].decided
    played_on = tab.python("host.session.checksum()")

    tab.open("#/").open("#/world")
    page.get_by_role("dialog").get_by_role("link", name="Continue").click()
    expect(page.get_by_role("region", name="Your goals")).to_contain_text("days left")
    assert tab.python("host.session.checksum()") == played_on

    tab.open("#/").open("#/world")
    button(page, "Next").click()
    expect(page.get_by_role("dialog", name=RECORDS[SCENARIOS.index(won.setup) + 1].title())).to_be_visible()
