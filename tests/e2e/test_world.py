import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.core.session import Session
from game.world.measure import players
from game.world.rules.atlas import LEADERS, NAMES, NEIGHBOURS
from game.world.rules.news import NewsKind
from game.world.rules.order_types import Order, OrderType
from game.world.rules.scenario import TermDifficulty
from game.world.rules.state import TERM_DAYS, UNIT, Setup
from game.world.simulation import RULES
from game.world.term.rules import aims
from game.world.view import history_csv
from tests.e2e.reach import faults
from tests.e2e.world_play import (
    border,
    button,
    country,
    intelligence,
    lead,
    let_a_day_pass,
    lived,
    news,
    today,
)
from tools.driver import DESKTOP, PHONE, SIDEWAYS

PRESS_THE_FIRST_ROW_TO_APPEAR = """() => {
    const body = document.querySelector(".w-ranking tbody");
    const watcher = new MutationObserver(() => (watcher.disconnect(), body.querySelector("button").click()));
    watcher.observe(body, {childList: true});
}"""


def download_history(page):
    with page.expect_download() as download:
        button(page, "Download CSV").click()
    return Path(download.value.path()).read_text("utf-8")


def test_a_first_visit_inspects_chooses_and_starts_new_worlds(visit):
    tab = visit("#/world")
    page = tab.page
    expect(page.get_by_role("heading", level=1)).to_have_text("World at War & Peace")
    expect(news(page).last).to_contain_text("Neutral borders are tense")
    let_a_day_pass(page)
    button(page, "Pause").click()
    assert tab.serious_axe_findings() == []
    assert tab.overflow() == (0, 0)
    for mode in ("Sandbox", "Mandate", "Scenarios", "What if?"):
        card = page.locator(".shell-mode").filter(has=button(page, mode))
        expect(card.locator("small")).to_be_in_viewport(ratio=1)
    assert intelligence(page).bounding_box()["width"] == 340

    button(page, "Choose Nation").click()  # With nothing selected, one is picked.
    chosen = NAMES[tab.python("host.session.state.player")]
    expect(news(page).first).to_contain_text(f"You now lead {chosen}.")
    expect(page.locator(".w-toast p")).to_have_text(f"You now lead {chosen}.")
    for name, leader in zip(NAMES, LEADERS, strict=True):
        country(page, name).click()
        expect(intelligence(page)).to_contain_text(re.compile(rf"{name}\s*(YOU)?\s*{leader}\s*Territory \d"))
    assert country(page, "Damar").evaluate("node => getComputedStyle(node).cursor") == "pointer"
    other = "Faron" if chosen != "Faron" else "Gallia"
    country(page, other).click()
    expect(intelligence(page)).to_contain_text(f"Choose {other} as your playable country")
    is_neighbor = NAMES.index(other) in NEIGHBOURS[NAMES.index(chosen)]
    expect(page.get_by_role("button", name="Declare War on")).to_have_count(int(is_neighbor))
    expect(page.get_by_text("Meet your goals in three years.").first).to_be_hidden()
    button(page, f"My nation {chosen}").click()
    expect(intelligence(page).get_by_text("YOU", exact=True)).to_be_visible()

    day = today(page)
    button(page, "Step one day").click()
    assert today(page) == day + 1
    button(page, "New World").dblclick()
    expect(button(page, "Seed 2030")).to_have_count(0)
    assert tab.python("host.session.state.player") is None
    expect(page.get_by_role("link", name="My games")).to_be_visible()

    page.get_by_role("button", name=re.compile(r"^Seed \d")).click()
    page.get_by_role("textbox", name="Seed").fill("12e3")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("A seed is a whole number")
    page.get_by_role("textbox", name="Seed").fill(" 77 ")
    page.keyboard.press("Enter")
    expect(button(page, "Seed 77")).to_be_visible()
    let_a_day_pass(page)
    button(page, "Pause").click()
    assert tab.python("host.session.checksum()") == lived(today(page), seed=77).checksum()


def press_by_mouse(page, control):
    control.hover()
    page.mouse.down()
    let_a_day_pass(page)  # The panel is redrawn between the press and the release.
    page.mouse.up()


def press_by_touch(page, control):
    box = control.bounding_box()
    assert min(box["width"], box["height"]) >= 44
    let_a_day_pass(page)
    control.tap()


def press_by_keyboard(page, control):
    control.focus()
    let_a_day_pass(page)
    page.keyboard.press("Enter")
    let_a_day_pass(page)
    expect(control).to_be_focused()


@pytest.mark.parametrize(
    ("press", "size"), [(press_by_mouse, DESKTOP), (press_by_touch, PHONE), (press_by_keyboard, DESKTOP)]
)
def test_every_order_lands_while_the_clock_runs_at_4x(visit, press, size):
    tab = visit("#/world", size, has_touch=size == PHONE)
    page = tab.page
    for control in (button(page, "4×"), country(page, "Asteria"), button(page, "Choose Nation")):
        press(page, control)
    expect(button(page, "4×")).to_have_attribute("aria-pressed", "true")
    for order, relation, headline in (
        ("Alliance with", "Alliance", "Asteria and Borealis form an alliance."),
        ("Trade with", "Alliance", "Asteria trades 20 Gold to Borealis for 10 Materials."),
        ("Declare War on", "War", "Asteria breaks its promise and declares war on Borealis."),
        ("Peace with", "Peace", "Asteria and Borealis sign a 45-day Peace Treaty."),
    ):
        press(page, button(page, f"{order} Borealis"))
        expect(border(page, "Borealis").get_by_text(relation, exact=True)).to_be_visible()
        expect(news(page).filter(has_text=headline)).to_have_count(1)
    expect(button(page, "Peace with Borealis")).to_be_disabled()
    assert tab.python("len(host.session.actions)") == 5


def test_the_map_plays_by_keys_and_rejects_an_order_to_a_stranger(visit):
    page = visit().resume(lived(2)).page
    lead(page, "Asteria")
    country(page, "Asteria").focus()
    for key in ("ArrowRight", "w", "w"):
        page.keyboard.press(key)
    expect(news(page).first).to_contain_text("Asteria declares war on Borealis.")
    expect(page.locator(".w-toast")).to_contain_text("You are already at war with Borealis.")
    for key in ("ArrowDown", "t"):
        page.keyboard.press(key)
    expect(news(page).first).to_contain_text("Order rejected: Faron is not a neighbor of Asteria.")
    for key in ("h", "."):
        page.keyboard.press(key)
    expect(country(page, "Asteria")).to_be_focused()
    assert today(page) == 3
    button(page, "Trade with Eldoria").hover()
    expect(intelligence(page)).to_contain_text("Trade with Eldoria: Pay 20 Gold for 10 Materials.")
    button(page, "Trade with Borealis").focus()
    expect(intelligence(page)).to_contain_text("You cannot trade with Borealis while at war.")


def test_an_attack_alerts_pauses_is_spoken_and_explains_itself(visit):
    attack = next(
        item for item in lived(200).state.chronicle if item.kind is NewsKind.DECLARATION and item.day > 60
    )
    session = lived(attack.day - 2)
    session.act(Order(OrderType.CHOOSE, attack.to))
    attacker, victim = NAMES[attack.by], NAMES[attack.to]
    tab = visit().resume(session)
    page = tab.page
    expect(border(page, attacker)).to_contain_text(re.compile("(High|Some) threat"))
    page.get_by_label("Pause when attacked").check()
    button(page, "4×").click()
    button(page, "Play").click()
    expect(page.get_by_text("You are attacked!")).to_be_visible()
    expect(button(page, "Play")).to_be_visible()
    assert today(page) == attack.day
    assert page.locator("#spoken p").all_inner_texts() == [f"{attacker} declares war on {victim}."]
    assert tab.serious_axe_findings() == []

    button(page, "Why?").click()
    points = [
        int(text.replace("−", "-")) for text in page.get_by_role("dialog").locator("li b").all_inner_texts()
    ]
    assert sum(points[:-1]) == points[-1] == attack.reasons[-1][2]
    page.keyboard.press("Escape")
    page.get_by_role("button", name=f"with {attacker}: see why").click()
    expect(page.get_by_role("dialog")).to_contain_text(
        re.compile(r"War score.*War between them\s*−\d+", re.DOTALL)
    )
    assert tab.serious_axe_findings() == []

    tab.reload()
    assert today(page) == attack.day
    expect(button(page, "4×")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_label("Pause when attacked")).to_be_checked()
    expect(border(page, attacker)).to_contain_text("War")


def test_history_charts_ranks_filters_and_downloads_what_the_command_prints(visit):
    session = lived(900, seed=41)
    tab = visit().resume(session)
    page = tab.page
    expect(news(page)).to_have_count(12)
    page.evaluate(PRESS_THE_FIRST_ROW_TO_APPEAR)
    button(page, "History").click()
    dialog = page.get_by_role("dialog", name="History")
    entries = dialog.get_by_role("list", name="Chronicle").get_by_role("listitem")
    expect(entries).to_have_count(25)
    assert tab.serious_axe_findings() == []
    powers = [int(text) for text in dialog.locator("tbody td:last-child").all_inner_texts()]
    assert (len(powers), powers) == (16, sorted(powers, reverse=True))
    pictures = set()
    button(dialog, "Kestrel").click()
    for stat in ("Economy", "Stability", "Territory", "Army"):
        button(dialog, stat).click()
        chart = dialog.get_by_role("img", name=f"Kestrel’s {stat.lower()}")
        pictures.add(chart.evaluate("canvas => canvas.toDataURL()"))
    assert len(pictures) == 4

    button(dialog, "Show older").click()
    expect(entries).to_have_count(50)
    treaties = [item for item in session.state.chronicle if item.kind is NewsKind.TREATY]
    nation = treaties[0].by
    dialog.get_by_label("Filter by kind").select_option("Treaties")
    dialog.get_by_label("Filter by nation").select_option(label=NAMES[nation])
    expect(entries).to_have_count(sum(item.concerns(nation) for item in treaties))

    command = [sys.executable, "-m", "game", "world", "history", "--seed", "41", "--days", "900"]
    assert (
        download_history(page) == subprocess.run(command, capture_output=True, text=True, check=True).stdout
    )


def test_a_mandate_from_its_aims_to_its_ending(visit):
    tab = visit().resume(lived(2))
    page = tab.page
    button(page, "Mandate").click()
    page.get_by_label("Your nation").select_option(label="Pacifica")
    assert tab.serious_axe_findings() == []
    button(page, "Begin Mandate").click()
    button(page, "Pause").click()
    expect(page.get_by_role("region", name="Your goals")).to_contain_text("days left")
    page.get_by_role("button", name=re.compile("^Recruit")).click()
    expect(news(page).first).to_contain_text("Pacifica recruits: Army +5.")

    session = Session(RULES, Setup(2030, 15, TermDifficulty.NORMAL))
    session.state.nations[15].gold = 400 * UNIT
    tab.resume(session)
    page.get_by_role("button", name=re.compile("^Invest")).click()
    expect(news(page).first).to_contain_text("Pacifica invests: Economy +3.")
    button(page, "Alliance with Orinth").click()
    expect(page.get_by_role("dialog", name="Orinth refuses an alliance.")).to_contain_text("30 needed")
    page.get_by_role("button", name=re.compile(r"^Pay \d+ Gold")).click()
    expect(border(page, "Orinth")).to_contain_text("730 days left")

    won = players.play_term(players.PLAYERS["reader"], Setup(6, 6, TermDifficulty.EASY))
    almost = won.retry_from(len(won.actions))
    while almost.tick < TERM_DAYS - 1:
        almost.step()
    tab.resume(almost)
    button(page, "Play").click()
    ending = page.get_by_role("dialog", name="Mandate fulfilled")
    expect(ending).to_contain_text(re.compile(rf"Score, out of 1,000\s*{aims.score(won.state):,}"))
    assert tab.serious_axe_findings() == []
    button(page, "Try again").click()
    expect(ending).to_be_hidden()
    assert tab.python("[host.session.finished, host.session.setup.mandate]") == [False, 6]


def test_a_replay_can_be_inspected_and_exported_but_takes_no_orders(visit):
    session = players.play_term(players.PLAYERS["sensible"], Setup(6, 6, TermDifficulty.NORMAL)).retry_from(
        14
    )
    tab = visit().watch(session)
    page = tab.page
    assert today(page) == session.state.day
    expect(page.get_by_role("button", name="Declare War on")).to_have_count(0)
    country(page, "Faron").click()
    page.keyboard.press("w")
    expect(intelligence(page)).to_contain_text("Tomas Grey")
    assert tab.python("host.session.checksum()") == session.checksum()
    button(page, "History").click()
    assert download_history(page) == history_csv.HEADER + "".join(
        history_csv.daily_rows(session, session.state.day)
    )
    page.keyboard.press("Escape")
    page.get_by_role("slider").fill("0")
    expect(news(page).first).to_contain_text("Day 1 • 2030")


def test_a_replay_does_not_ask_the_visitor_to_choose_a_nation(visit):
    panel = intelligence(visit().watch(lived(3)).page)
    expect(panel.get_by_text("No nation is selected.")).to_be_visible()
    expect(panel.get_by_text("Choose Nation")).to_be_hidden()


def test_the_war_score_stays_clear_of_finger_sized_orders(visit):
    session = lived(1, player=5)
    session.act(Order(OrderType.WAR, 1))
    for _ in range(10):
        session.step()
    row = border(visit(size=SIDEWAYS, has_touch=True).resume(session).page, "Borealis")
    score = row.get_by_text(", score").bounding_box()
    assert score["x"] + score["width"] <= button(row, "Peace with Borealis").bounding_box()["x"]


def test_small_screens_fit_and_the_map_does_not_scroll_under_a_finger(visit):
    tab = visit(size=PHONE, has_touch=True).resume(lived(365, player=5))
    page = tab.page
    regions = [
        page.get_by_role("region", name=name) for name in ("World map", "Nation Intelligence", "Global News")
    ]
    chart, panel, feed = (region.bounding_box() for region in regions)
    assert chart["y"] + chart["height"] < panel["y"] < feed["y"]
    tab.touch_drag([(195, chart["y"] + 300 - 20 * step) for step in range(12)])
    assert page.locator("#screen").evaluate("box => box.scrollTop") == 0
    assert tab.serious_axe_findings() == []

    button(page, "Step one day").tap()  # The date shrinks from three digits to one, and nothing moves.
    assert (today(page), regions[0].bounding_box()) == (366, chart)
    for width, height in ((320, 568), SIDEWAYS, (700, 900), (900, 600)):
        page.set_viewport_size({"width": width, "height": height})
        assert tab.overflow()[0] == 0
        for name in ("Pacifica", "Asteria"):
            country(page, name).tap()
            expect(intelligence(page).get_by_role("heading", name=name)).to_be_visible()


def test_a_paused_world_asks_for_no_frames_and_a_dialog_holds_the_clock(visit):
    tab = visit()
    page = tab.page
    page.add_init_script(
        "window.frames_asked = 0; const ask = requestAnimationFrame;"
        "window.requestAnimationFrame = (draw) => (frames_asked++, ask(draw));"
    )
    tab.open("#/world")
    button(page, "4×").click()

    def stays_still():
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        before = page.evaluate("frames_asked"), today(page)
        page.wait_for_timeout(500)
        return (page.evaluate("frames_asked"), today(page)) == before

    button(page, "How to play").click()
    assert stays_still()
    assert tab.serious_axe_findings() == []
    page.keyboard.press("Escape")
    let_a_day_pass(page)
    button(page, "Pause").click()
    assert stays_still()


def test_historys_lowest_and_highest_are_those_of_every_day(visit):
    page = visit().resume(lived(4 * 365 + 1)).page
    country(page, "Gallia").click()
    button(page, "History").click()
    expect(page.get_by_role("dialog")).to_contain_text("on Day 1 • 2034; lowest 44, highest 89.")


def test_what_a_tap_changes_is_in_view(visit):
    tab = visit(size=PHONE, has_touch=True).resume(lived(300))
    page = tab.page
    expect(button(page, "Mandate")).to_be_in_viewport(ratio=1)
    button(page, "Mandate").tap()
    page.keyboard.press("Escape")
    assert page.locator("#screen").evaluate("box => box.scrollTop") == 0

    country(page, "Kestrel").tap()
    button(page, "Choose Nation").tap()
    for name in ("Peace with Gallia", "Declare War on Orinth"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    for control in border(page, "Gallia").get_by_role("button").all():
        assert min(control.bounding_box()[side] for side in ("width", "height")) >= 44

    country(page, "Gallia").tap()
    button(page, "Trade with Gallia").tap()
    expect(button(page, "Opinion −11 with Gallia: see why")).to_be_in_viewport(ratio=1)

    page.set_viewport_size({"width": SIDEWAYS[0], "height": SIDEWAYS[1]})
    news(page).last.scroll_into_view_if_needed()
    country(page, "Faron").tap()
    for part in (intelligence(page).get_by_role("heading", name="Faron"), page.locator(".w-resources")):
        expect(part).to_be_in_viewport(ratio=1)

    for touch, entries in ((True, 4), (False, 5)):
        page = visit(has_touch=touch).resume(lived(300, player=5)).page
        for name in ("Kestrel", "Faron"):  # Four neighbours each, and then the orders too.
            country(page, name).click()
            expect(news(page).nth(entries - 1)).to_be_in_viewport(ratio=0.95)


def test_the_map_and_its_dialogs_follow_the_readers_settings(visit):
    session = lived(300, player=5)
    session.act(Order(OrderType.WAR, 1))
    tab = visit().resume(session)
    assert faults(tab) == []
    for name in ("History", "What if?", "Mandate", "How to play"):
        button(tab.page, name).click()
        assert faults(tab) == [], name
        tab.page.keyboard.press("Escape")
