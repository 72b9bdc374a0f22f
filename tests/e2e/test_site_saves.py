"""Resuming, storage trouble, two tabs, and what older releases left in localStorage."""

import pytest
from playwright.sync_api import expect

from game import GAMES
from game.core import seals
from game.core.saves import Save
from game.core.store import PREFIX
from tests.samples import mid_game
from tests.test_golden import GOLDEN
from tools.driver import Tab

BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
  Object.defineProperty(window, name, {
    get() { throw new DOMException("Blocked", "SecurityError"); }, configurable: true });
delete window.AudioContext;
"""
PUT_IN_LOCAL_STORAGE = """([prefix, values]) =>
  Object.entries(values).forEach(([key, text]) => localStorage.setItem(prefix + key, text))"""
ANSWER_LATE = """
const open = IDBFactory.prototype.open;
IDBFactory.prototype.open = function (name) {
  const request = open.call(this, name);
  if (name === "three-fronts:data")
    Object.defineProperty(request, "onsuccess", { set: (answer) => (window.answer = answer) });
  return request;
};"""


def visit_empty_page(visit):
    """It shares the site's storage, and runs none of its code."""
    tab = visit()
    tab.page.route(
        "**/empty",
        lambda route: route.fulfill(body='<link rel="icon" href="data:,">', content_type="text/html"),
    )
    tab.page.goto(tab.url + "empty")
    return tab


def set_quota(tab, size=None):
    """With no size, the usual quota returns."""
    tab.quota = getattr(tab, "quota", None) or tab.page.context.new_cdp_session(tab.page)
    origin = {"origin": tab.page.evaluate("location.origin")}
    tab.quota.send("Storage.overrideQuotaForOrigin", origin | ({"quotaSize": size} if size else {}))


def exported(name):
    return seals.unseal((GOLDEN / name).read_text("utf-8")).data


def world_days(tab):
    """The ticks of each stored world."""
    saves = (text for key, text in tab.stored().items() if key.startswith("world.game."))
    return sorted(seals.unseal(text).data["tick"] for text in saves)


def wait_for_days(tab, *days):
    for _ in range(200):
        if world_days(tab) == sorted(days):
            return
        tab.page.wait_for_timeout(100)
    assert world_days(tab) == sorted(days)


def step_world(tab):
    tab.page.get_by_role("button", name="Step").click()


def test_every_game_resumes_paused_where_it_stood(visit):
    tab = visit()
    for game in GAMES:
        tab.resume(mid_game(game))
        tab.page.wait_for_timeout(1000)
        assert tab.python("host.session.checksum()") == mid_game(game).checksum(), game


def test_a_reload_in_the_middle_of_a_timed_game_loses_no_tick(visit):
    tab = visit().resume(mid_game("world"))
    # The last tick is played as the page goes, before the timer that would save it.
    tab.page.get_by_role("button", name="Step").evaluate("""(button) => {
      button.click();
      window.isOldPage = true;
      location.reload();
    }""")
    tab.page.wait_for_function("() => !window.isOldPage")
    tab.wait_until_ready()
    assert tab.python("host.session.tick") == mid_game("world").tick + 1
    wait_for_days(tab, mid_game("world").tick + 1)


@pytest.mark.parametrize(
    ("text", "said"),
    [('{"format":"three-fr', "cut short"), (seals.seal("world.save", 99, {}), "newer version")],
)
def test_an_unreadable_save_is_kept_and_offered_while_play_goes_on(visit, text, said):
    tab = visit("#/")
    tab.store("world.save", text)
    tab.open("#/world")
    expect(tab.page.locator("#notices")).to_contain_text(said)
    with tab.page.expect_download() as download:
        tab.page.get_by_role("button", name="Download it").click()
    assert download.value.path().read_text() == text
    assert (len(world_days(tab)), tab.stored()["world.save"]) == (1, text)


@pytest.mark.parametrize("change", [{"setup": 0}, {"actions": [], "times": []}])
def test_a_save_that_disagrees_with_itself_is_set_aside(visit, change):
    tab = visit("#/")
    tab.store(
        "territory.save",
        seals.seal("territory.save", 1, vars(Save(mid_game("territory")).snapshot()) | change),
    )
    expect(tab.open("#/territory").page.locator("#notices")).to_contain_text("could not be opened")
    assert tab.python("host.session") is None


def test_with_storage_blocked_and_no_audio_the_games_still_play(visit):
    tab = visit()
    tab.page.add_init_script(BLOCK_STORAGE)
    tab.open("#/balls")
    tab.page.get_by_role("button", name="France").click()
    tab.page.get_by_role("button", name="Blitzkrieg").click()
    expect(tab.page.locator("#notices")).to_contain_text("Saving is off: this browser blocks storage")
    tab.open("#/territory").open("#/world").open("#/balls")
    assert tab.python("host.session.tick") > 0


def test_a_full_disk_says_so_and_loses_nothing_through_a_reload(visit):
    tab = visit_empty_page(visit)
    set_quota(tab, 1)  # Chromium remembers for a while that there was room, so this comes before any write.
    tab.page.goto(tab.url + "#/world")
    tab.wait_until_ready()
    step_world(tab)
    notices = tab.page.locator("#notices")
    expect(notices).to_contain_text("Saving is off: this browser’s storage is full")
    day = tab.python("host.session.tick")
    tab.reload()
    expect(notices).to_contain_text("storage is full")
    assert (tab.python("host.session.tick"), world_days(tab)) == (day, [])
    set_quota(tab)
    expect(notices).not_to_contain_text("storage is")
    assert world_days(tab) == [day]
    assert not [key for key in tab.stored() if key.startswith("unsaved:")]


def test_a_database_that_answers_after_the_start_is_still_read(visit):
    tab = visit().resume(mid_game("world")).open("#/")
    tab.stored()
    tab.page.add_init_script(ANSWER_LATE)
    tab.reload()
    tab.page.evaluate("answer()")
    expect(tab.page.get_by_role("link", name="Continue")).to_have_count(1)


def test_two_tabs_keep_both_games_and_say_so(visit):
    day = mid_game("world").tick
    first = visit().resume(mid_game("world"))
    second = Tab(first.page.context.new_page(), first.url).open("#/world")
    for _ in range(3):
        step_world(second)
    wait_for_days(second, day + 3)
    step_world(first)
    expect(first.page.locator("#notices")).to_contain_text("Another tab has saved")
    wait_for_days(first, day + 3, day + 1)
    first.page.get_by_role("button", name="Open the other tab’s game").click()
    first.wait_until_ready()
    assert first.python("host.session.tick") == day + 3
    assert second.problems == []


def test_all_that_older_releases_stored_comes_across_and_so_does_what_they_write_later(visit):
    first = exported("export-1.json")
    second = exported("export-2.json") | exported("lab-export-1.json") | exported("today/export-1.json")
    tab = visit_empty_page(visit)
    tab.page.evaluate(PUT_IN_LOCAL_STORAGE, [PREFIX, second])
    tab.page.evaluate("localStorage.setItem('another.site', 'theirs')")
    tab.page.goto(tab.url + "#/")
    tab.wait_until_ready()
    assert second.items() <= tab.stored().items()

    tab.page.evaluate(PUT_IN_LOCAL_STORAGE, [PREFIX, first])
    tab.open("#/territory")
    assert tab.python("host.session.actions") == seals.unseal(first["territory.save"]).data["actions"]
    stored = tab.stored()
    assert stored["class.assignment~2"] == first["class.assignment"]
    assert {key: text for key, text in second.items() if ".game." in key}.items() <= stored.items()
    assert [key for key in tab.page.evaluate("Object.keys(localStorage)") if "." in key] == ["another.site"]
