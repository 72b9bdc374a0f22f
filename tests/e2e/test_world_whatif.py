"""What if, as a teacher meets it."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from game.core import links
from game.core.session import Session
from game.core.work import finish
from game.world.rules.atlas import NAMES
from game.world.rules.news import NewsKind
from game.world.rules.order_types import Order, OrderType
from game.world.rules.scenario import TermDifficulty
from game.world.rules.state import Setup
from game.world.simulation import RULES
from game.world.view.words.names import date
from game.world.whatif import futures, moments
from game.world.whatif.futures import Measure
from game.world.whatif.log import Log
from game.world.whatif.question import ask, reach
from tests.e2e.reach import faults
from tests.e2e.world_play import border, button, lived, news, today
from tests.samples import sessions
from tools.driver import PHONE

FARON, GALLIA = 5, 6


def allied():
    session = lived(10, player=FARON)
    session.act(Order(OrderType.ALLIANCE, GALLIA))
    for day in range(20):
        session.step()
        if day in (3, 8):
            session.act(Order(OrderType.TRADE, GALLIA))
    return session


def address(question):
    return f"#/world/whatif/{links.pack(question)}"


def world(page, letter):
    return page.get_by_role("group", name=f"World {letter}")


def answer(page):
    return page.get_by_role("region", name="The answer")


def wait_for_the_futures(page):
    expect(answer(page)).to_contain_text(
        re.compile("does better|trade-off|too close to tell|No difference"), timeout=120_000
    )


def test_an_order_is_taken_another_way_shared_and_played_on(visit):
    session = allied()
    tab = visit().resume(session)
    page = tab.page
    button(page, "What if?").click()
    assert tab.serious_axe_findings() == []
    page.get_by_role("list", name="Your orders").get_by_role("button", name="Alliance with Gallia").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("What if you do not ally with Gallia?")
    button(page, "90 days").click()
    page.get_by_label("Decision in world B").select_option(label="Declare War on Gallia")
    expect(world(page, "B")).to_contain_text(
        "0 later orders are repeated. 2 cannot be given in this world, and are skipped."
    )
    expect(world(page, "A")).to_contain_text("2 later orders are repeated.")
    button(page, "They first differ on Day 10 • 2030.").click()
    expect(page.get_by_role("list", name="Only in world B")).to_have_text(
        re.compile("Faron declares war on Gallia.$")
    )
    expect(page.get_by_role("region", name="What differs")).to_contain_text("Faron and GalliaAlliance → War")

    page.get_by_label("Nation to follow").select_option(label="Gallia")
    wait_for_the_futures(page)
    log = Log.of(session)
    fork = finish(
        reach(replace(ask(log, moments.of_order(log, 1), Order(OrderType.WAR, GALLIA)), horizon=90))
    )
    lucks = (finish(futures.run_future(fork, number)) for number in range(1, 21))
    attacked = sum(first.figure(Measure.ATTACKED, GALLIA) for first, _ in lucks)
    sentence = f"It was attacked in {attacked} of 20 simulations in world A, and in 20 in world B."
    expect(page.get_by_role("listitem").filter(has_text=sentence)).to_contain_text("More than luck")
    assert tab.serious_axe_findings() == []
    assert faults(tab) == []

    page.get_by_role("slider").fill("15")
    button(page, "Share").click()
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    page.keyboard.press("Escape")
    assert link == page.url and len(link) < 500
    world(page, "B").get_by_role("button", name="Play on from here").click()
    expect(border(page, "Gallia")).to_contain_text("War")
    assert today(page) == 15
    page.get_by_role("link", name="My games").click()
    expect(page.get_by_role("listitem").filter(has=page.get_by_text("Open", exact=True))).to_have_count(3)
    for decision in ("ally with", "declare war on"):
        expect(page.get_by_role("heading", name=f"What if you {decision} Gallia? · Day 10")).to_be_visible()

    page = visit("#" + link.partition("#")[2], PHONE, has_touch=True).page
    expect(page.get_by_role("heading", level=1)).to_have_text("What if you declare war on Gallia?")
    expect(page.get_by_role("listitem").filter(has_text=sentence)).to_have_count(1, timeout=120_000)
    expect(page.locator(".timeline-moment")).to_have_text(date(15))


def test_the_same_choice_twice_shows_no_difference(visit):
    log = Log.of(allied())
    question = replace(ask(log, moments.of_order(log, 1), Order(OrderType.ALLIANCE, GALLIA)), horizon=20)
    tab = visit(address(question), PHONE, has_touch=True)
    wait_for_the_futures(tab.page)
    expect(answer(tab.page)).to_contain_text("No difference for Faron.")
    expect(button(tab.page, "The two worlds never differ.")).to_be_visible()
    assert tab.overflow()[0] == 0


def test_a_term_offers_no_horizon_past_its_end_and_another_language_keeps_the_comparison(visit):
    log = Log.of(sessions("world")[2])
    question = ask(log, moments.of_order(log, log.before(30)))
    fork = finish(reach(question))
    assert 90 < fork.days_left < 365
    tab = visit(address(question))
    page = tab.page
    horizons = page.get_by_role("group", name="How far ahead to look").get_by_role("button")
    expect(horizons).to_have_text(["90 days", "To the end"])
    expect(horizons.last).to_have_attribute("aria-pressed", "true")
    wait_for_the_futures(page)
    page.locator(".timeline input").fill(str(fork.last_day - 30))
    for language in ("de", "en"):
        page.locator(".language select").select_option(language)
        page.wait_for_selector(f"html[lang={language}] .q-worlds[aria-busy=false]")
    expect(page.locator(".timeline-moment")).to_have_text(date(fork.last_day - 30))


def test_a_war_in_the_news_is_never_declared_and_the_screen_can_be_left_while_it_runs(visit):
    session = lived(40)
    war = next(item for item in session.state.chronicle if item.kind is NewsKind.DECLARATION)
    by, to = NAMES[war.by], NAMES[war.to]
    tab = visit().resume(session)
    page = tab.page
    news(page).get_by_role("button", name=f"{by} declares war on {to}").click()
    button(page.get_by_role("dialog"), "What if?").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"What if {by} never declares war on {to}?")
    expect(button(page, f"They first differ on {date(war.day)}.")).to_be_visible()
    button(page, "3 years").click()
    expect(answer(page).get_by_role("progressbar")).to_be_visible()
    page.get_by_role("link", name="Back to the game").click()
    tab.wait_until_ready()
    expect(page.get_by_role("region", name="World map")).to_be_visible()
    assert tab.python("host.session.checksum()") == session.checksum()

    button(page, "What if?").click()
    button(page, "From today, Day 40 • 2030").click()
    expect(page.get_by_label("Decision in world A")).to_be_enabled()


def test_a_running_term_keeps_its_future_hidden(visit):
    session = Session(RULES, Setup(2030, FARON, TermDifficulty.NORMAL))
    session.act(Order(OrderType.WAR, GALLIA))
    session.step()
    tab = visit().resume(session)
    page = tab.page
    button(page, "What if?").click(force=True)
    expect(page.locator(".w-toast")).to_contain_text("opens when this game is over")
    news(page).get_by_role("button", name="Faron declares war on Gallia").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(page.get_by_role("dialog").get_by_role("button", name="What if?")).to_have_count(0)
    expect(button(tab.watch(session).page, "What if?")).to_be_disabled()
    log = Log.of(session)
    tab.open(address(ask(log, moments.today(log))))
    expect(page.get_by_role("status").filter(has_text="opens when this game is over")).to_be_visible()
    tab.open(address(ask(log, moments.today(log)))[:-12])
    expect(page.get_by_text("The link is cut short")).to_be_visible()
