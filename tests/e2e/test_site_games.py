"""My games, and the journeys that must end with every played game in it."""

import pytest
from playwright.sync_api import expect

from game.core import links, seals
from game.core.library import Origin, SaveId
from game.core.save_slot import SaveSlot
from tests.samples import MemoryStorage, library_on, mid_game, sessions, words_of
from tools.driver import PHONE, Tab


def result_of(session):
    return words_of(session.rules.name).standing(session.rules.standing(session.state))


def entries(tab):
    return tab.page.get_by_role("list", name="My games").get_by_role("listitem")


def entry(tab, session):
    return entries(tab).filter(has_text=result_of(session))


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def finished(game):
    return next(session for session in sessions(game) if session.finished)


def with_library(tab, games):
    storage = MemoryStorage()
    library = library_on(storage)
    for session, origin in games:
        SaveSlot(library, session.rules).begin(session, origin)
    tab.open("#/")
    for name, text in storage.items():
        tab.store(name, text)
    return tab


def test_an_entry_is_opened_replayed_shared_pinned_and_deleted(visit):
    over, going = finished("balls"), mid_game("world")
    tab = with_library(visit(size=PHONE), [(game, Origin.OWN) for game in (over, mid_game("balls"), going)])
    page = tab.page
    page.get_by_role("banner").get_by_role("link", name="My games").click()
    expect(entries(tab)).to_have_count(3)
    expect(entries(tab).first).to_contain_text(words_of("world").setup(going.setup))
    expect(entry(tab, over)).to_be_visible()
    page.wait_for_function(
        """() => [...document.querySelectorAll(".games canvas")].every((canvas) =>
          canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean))"""
    )
    assert (tab.serious_axe_findings(), tab.overflow()[0]) == ([], 0)

    press(entry(tab, over), "Pin")
    press(entry(tab, going), "Share")
    expect(page.get_by_label("Result link")).to_have_value(tab.url + links.fragment(going.record()))
    press(page, "Close")
    press(entry(tab, going), "Replay")
    page.get_by_role("link", name="Leave the replay").click()
    press(entry(tab, over), "Open")
    expect(page).to_have_url(tab.url + "#/balls")
    assert tab.python("host.session.checksum()") == over.checksum()
    page.get_by_role("banner").get_by_role("link", name="My games").click()
    expect(entry(tab, over).get_by_role("button", name="Pin")).to_have_attribute("aria-pressed", "true")
    press(entry(tab, going), "Delete")
    press(page.get_by_role("alertdialog"), "Delete")
    expect(entries(tab)).to_have_count(2)
    assert not [name for name in tab.stored() if name.startswith("world.")]


@pytest.mark.parametrize(
    ("game", "button"), [("balls", "RESTART"), ("world", "New World"), ("territory", "Restart")]
)
def test_starting_again_twice_asks_nothing_and_keeps_the_played_game(visit, game, button):
    tab = visit().resume(mid_game(game))
    for _ in range(2):
        tab.page.get_by_role("button", name=button, exact=True).click()
    tab.reload()
    tab.page.get_by_role("banner").get_by_role("link", name="My games").click()
    press(entry(tab, mid_game(game)), "Open")
    tab.wait_until_ready(game)
    assert tab.python("host.session.checksum()") == mid_game(game).checksum()


def test_a_finished_game_from_a_link_outlives_another_link_and_a_replay_taken_over(visit):
    done, other = finished("territory"), mid_game("territory")
    tab = with_library(visit(), [(done, Origin.LINK)])
    tab.open(links.fragment(links.invitation(other.rules, other.setup)))
    tab.watch(other).page.get_by_role("button", name="Take over from here").click()
    tab.open("#/games")
    expect(entry(tab, done)).to_contain_text("From a link")
    expect(entry(tab, other)).to_contain_text("Taken over")


def test_one_s_own_game_after_a_link_is_still_one_s_own_after_a_reload(visit):
    other = mid_game("balls")
    tab = visit(links.fragment(links.invitation(other.rules, other.setup, assignment=True))).sign_in("Ana")
    press(tab.page, "MAIN MENU")
    tab.page.get_by_role("button", name="France").click()
    tab.reload()
    assert tab.python("[host.origin, host.invited, host.session.setup.nation.name]") == [
        "own",
        None,
        "FRANCE",
    ]


def test_tries_are_grouped_searched_and_kept_in_view_through_a_change_of_language(visit):
    done, world = finished("balls"), mid_game("world")
    tab = with_library(visit(size=PHONE), [(world, Origin.OWN), *[(done, Origin.OWN)] * 30])
    page = tab.open("#/games").page
    expect(entries(tab)).to_have_count(2)
    press(page, "29 earlier tries")
    expect(entries(tab)).to_have_count(12)
    expect(entries(tab).last.locator("canvas")).to_have_count(0)
    entries(tab).last.scroll_into_view_if_needed()
    press(entries(tab).filter(has_text="Try 18 of 30"), "Pin")
    expect(entries(tab).first.get_by_role("button", name="Pin")).to_be_focused()
    expect(entries(tab).first).to_be_in_viewport()

    page.get_by_role("searchbox", name="Search my games").fill("COUNTRY bälls")
    expect(page.get_by_text("30 games found")).to_be_visible()
    page.get_by_role("searchbox").fill(words_of("world").setup(world.setup))
    expect(entries(tab)).to_have_count(1)
    page.get_by_role("searchbox").fill("balls")
    press(page, "Country Balls")
    page.get_by_label("Language").select_option("de")
    expect(page.get_by_role("heading", level=1)).not_to_have_text("My games")
    expect(page.locator("[data-do=fold]:visible")).to_have_attribute("aria-expanded", "true")
    expect(page.locator("[data-arg=balls]")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("searchbox")).to_have_value("balls")


def test_only_the_chosen_games_are_exported_and_deleted_and_another_tab_follows(visit):
    done, world = finished("territory"), mid_game("world")
    tab = with_library(visit(), [(world, Origin.OWN), *[(done, Origin.ASSIGNMENT)] * 4])
    page = tab.open("#/games").page
    press(entry(tab, world), "Pin")
    tab.stored()
    other = Tab(page.context.new_page(), tab.url).open("#/games")
    expect(entry(other, done)).to_contain_text("Try 4 of 4")

    press(page, "Choose what to delete")
    expect(page.get_by_text("Your 5 games take")).to_be_visible()
    expect(entry(tab, world).get_by_role("checkbox")).to_be_disabled()
    page.get_by_role("checkbox", name="3 earlier tries").click()
    with page.expect_download() as download:
        press(page, "Export chosen")
    exported = seals.unseal(download.value.path().read_text("utf-8")).data
    before = tab.stored()
    press(page, "Delete chosen")
    question = page.get_by_role("alertdialog", name="Delete 3 games?")
    expect(question).to_contain_text(f"{words_of('territory').setup(done.setup)}, Assignment: 3 games")
    expect(question).to_contain_text("3 assignments whose results you have not copied yet")
    assert tab.serious_axe_findings() == []
    press(question, "Cancel")
    assert tab.stored() == before

    press(page, "Delete chosen")
    press(question, "Delete")
    expect(page.locator("#notices")).to_contain_text("3 games are deleted.")
    gone = before.keys() - tab.stored().keys()
    assert len(exported) == 6 and exported == {key: before[key] for key in gone if SaveId.of_part(key)}
    expect(entry(other, done)).not_to_contain_text("Try")
    expect(entries(other)).to_have_count(2)
    press(page, "Clear data by person")
    expect(page.get_by_role("dialog", name="Clear my data?")).to_contain_text("2 saved games")
