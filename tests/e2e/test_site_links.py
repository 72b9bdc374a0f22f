"""Sharing, replays and set-up links."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from game import GAMES
from game.core import links
from game.core.facts import Fact
from tests.e2e import territory_play
from tests.samples import mid_game, words_of
from tools.driver import PHONE

POSITION = "router.screen.host.session.tick or len(router.screen.host.session.actions)"
BOARD = """[...document.querySelectorAll('.board button, .w-country, .balls-targets button')]
    .map(place => place.getAttribute('aria-label')).join()"""


def share(tab, name=""):
    tab.page.locator("[data-do=share]:visible").first.click()
    dialog = tab.page.get_by_role("dialog", name="Share this game")
    dialog.get_by_label("Your name").fill(name)
    return dialog


@pytest.mark.parametrize("game", GAMES)
def test_a_shared_game_replays_and_can_be_taken_over_at_no_cost_to_one_s_own(visit, game):
    session = mid_game(game)
    tab = visit(size=PHONE, permissions=["clipboard-read", "clipboard-write"]).resume(session)
    page = tab.page
    board = page.evaluate(f"() => {BOARD}")
    dialog = share(tab, "<b>Zoë</b>")
    assert tab.serious_axe_findings() == []
    dialog.get_by_role("button", name="Copy link").click()
    expect(dialog.get_by_role("status")).to_have_text("Copied.")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == tab.url + links.fragment(session.record("<b>Zoë</b>"))

    tab.open(link.removeprefix(tab.url))
    bar = page.get_by_role("group", name="Replay")
    expect(bar).to_contain_text("<b>Zoë</b>")
    slider = bar.get_by_role("slider")
    assert tab.python("host.replayed.checksum()") == session.checksum()
    bar.get_by_label("Replay speed").select_option("2")
    page.wait_for_function("bar => bar.value > 1 && +bar.value < bar.max", arg=slider.element_handle())
    bar.get_by_role("button", name="Pause").click()
    assert tab.serious_axe_findings() == []
    tab.skip_to_the_end()
    page.wait_for_function(f"board => {BOARD} === board", arg=board)
    slider.fill("4")
    page.wait_for_function(f"board => {BOARD} !== board", arg=board)
    page.wait_for_function("code => pyodide.runPython(code) == 4", arg=POSITION)
    bar.get_by_role("button", name="Take over from here").click()
    expect(page).to_have_url(f"{tab.url}#/{game}/visit")
    assert tab.python(f"[{POSITION}, host.session.retried, host.origin]") == [4, True, "fork"]
    # Continue passes over a game that was only looked at, so this one is played for a while.
    tab.python("while not host.session.actions and host.session.tick < 60: host.session.step()")
    tab.open("#/")
    page.locator(f".home-card.for-{game}", has_text="Continue").click()
    expect(page).to_have_url(f"{tab.url}#/{game}/visit")
    tab.open(f"#/{game}")
    assert tab.python("[host.origin, host.session.checksum()]") == ["own", session.checksum()]


def test_a_set_up_link_fixes_the_start_and_resumes(visit):
    tab = visit()
    for game in GAMES:
        session = mid_game(game)
        link = links.invitation(session.rules, session.setup, assignment=game == "territory")
        tab.open(links.fragment(link))
        if link.assignment:
            tab.sign_in("Ana")
        assert tab.python("host.session.record().setup") == link.setup
    expect(tab.page.get_by_text("This game is your assignment")).to_be_visible()
    territory_play.play_anywhere(tab.page)
    territory_play.wait_for_moves(tab.page, 2)  # With the computer's answer.
    tab.reload()
    territory_play.wait_for_moves(tab.page, 2)
    assert tab.open("#/territory").python("host.session") is None


def test_a_link_that_cannot_replay_says_why(visit):
    record = mid_game("territory").record()
    tab = visit(links.fragment(record)[:-20])
    screen = tab.page.locator("#screen")
    expect(screen).to_contain_text("cut short")
    expect(tab.open(links.fragment(replace(record, checksum=1))).page.locator("#screen")).to_contain_text(
        "do not lead"
    )
    for standing, said in (
        ("<i>Won</i>",) * 2,
        (record.standing, words_of("territory").standing(record.standing)),
    ):
        tab.open(links.fragment(replace(record, version=99, standing=standing)))
        expect(screen).to_contain_text(f"newer version of Three Fronts. The link gives this result: {said}")
    tab.open(links.fragment(replace(record, version=99, standing=Fact("unheard of"))))
    expect(screen).to_contain_text("newer version")


def test_a_name_cannot_turn_the_replay_bar_round_and_an_address_may_end_in_a_full_stop(visit):
    tab = visit(links.fragment(mid_game("territory").record("نور\u202e")) + ".")
    assert tab.page.locator(".timeline-about").text_content().startswith("\u2068نور\u2069 · ")
    tab.open("#/Territory.").wait_until_ready("territory")


def test_the_wait_for_a_long_replay_can_be_left(visit):
    record = mid_game("world").record()
    tab = visit("#/")
    tab.page.evaluate("fragment => location.hash = fragment", links.fragment(replace(record, ticks=70_000)))
    tab.page.get_by_role("link", name="Cancel").click()
    tab.wait_until_ready("home")
    assert tab.python("host") is None


def test_a_game_too_long_for_a_link_travels_as_a_file(visit):
    session = mid_game("world")
    tab = visit().resume(session)
    tab.python("from game.core import limits; limits.LINK_CHARACTERS = 10")
    dialog = share(tab)
    expect(dialog.get_by_text("too long for a link")).to_be_visible()
    with tab.page.expect_download() as download:
        dialog.get_by_role("button", name="Download as a file").click()
    tab.open("#/").page.locator("[type=file]").set_input_files(download.value.path())
    tab.wait_until_ready("world")
    assert tab.python("[host.watching, host.replayed.checksum()]") == [True, session.checksum()]
