"""Sharing, replays and set-up links."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from game import GAMES
from game.core import links
from tests.e2e import territory_play
from tests.samples import mid_game, sessions
from tools.driver import PHONE, STORAGE_PREFIX

POSITION = "router.screen.host.session.tick or len(router.screen.host.session.actions)"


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
    dialog = share(tab, "<b>Zoë</b>")
    assert tab.serious_axe_findings() == []
    dialog.get_by_role("button", name="Copy link").click()
    expect(dialog.get_by_role("status")).to_have_text("Copied.")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == tab.url + links.fragment(session.record("<b>Zoë</b>"))
    own_save = f"localStorage['{STORAGE_PREFIX}{game}.save']"

    tab.open(link.removeprefix(tab.url))
    own = page.evaluate(own_save)
    bar = page.get_by_role("group", name="Replay")
    expect(bar).to_contain_text("<b>Zoë</b>")
    assert tab.python("host.session.checksum()") == session.checksum()
    assert tab.serious_axe_findings() == []
    slider = bar.get_by_role("slider")
    bar.get_by_label("Replay speed").select_option("2")
    bar.get_by_role("button", name="Play").click()
    page.wait_for_function("bar => bar.value > 1 && +bar.value < bar.max", arg=slider.element_handle())
    bar.get_by_role("button", name="Pause").click()
    slider.fill("4")
    page.wait_for_function("code => pyodide.runPython(code) == 4", arg=POSITION)
    bar.get_by_role("button", name="Take over from here").click()
    expect(page).to_have_url(f"{tab.url}#/{game}/visit")
    assert tab.python(f"[{POSITION}, host.session.retried]") == [4, True]
    tab.open(f"#/{game}")
    assert page.evaluate(own_save) == own


def test_a_set_up_link_fixes_the_start_and_resumes(visit):
    tab = visit()
    for game in GAMES:
        session = sessions(game)[-1]
        packed = session.rules.pack_setup(session.setup)
        tab.open(links.fragment(links.Invitation(game, session.rules.version, packed)))
        assert tab.python("host.session.record().setup") == packed
    expect(tab.page.get_by_text("This game was set for you")).to_be_visible()
    territory_play.play_anywhere(tab.page)
    territory_play.wait_for_moves(tab.page, 1)
    tab.reload()
    territory_play.wait_for_moves(tab.page, 1)
    assert not [key for key in tab.page.evaluate("Object.keys(localStorage)") if key.endswith(".save")]


def test_a_link_that_cannot_replay_says_why(visit):
    record = mid_game("territory").record()
    tab = visit(links.fragment(record)[:-20])
    screen = tab.page.locator("#screen")
    expect(screen).to_contain_text("cut short")
    for other in (replace(record, version=0), replace(record, checksum=1)):
        tab.open(links.fragment(replace(other, summary="<i>Won</i>")))
        expect(screen).to_contain_text("as the link records it: <i>Won</i>")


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
    assert tab.python("[host.watching, host.session.checksum()]") == [True, session.checksum()]
