"""Resume, storage trouble, two tabs, and the player's data as a file."""

import pytest
from playwright.sync_api import expect

from game import GAMES
from game.core import seals
from game.core.saves import Save
from tests.samples import mid_game
from tools.driver import Tab

BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
  Object.defineProperty(window, name, {
    get() { throw new DOMException("Blocked", "SecurityError"); }, configurable: true });
delete window.AudioContext;
"""
REFUSE_WRITES = """() => {
  const put = Storage.prototype.setItem;
  Storage.prototype.setItem = () => { throw Object.assign(new Error(), { name: "QuotaExceededError" }); };
  window.freeStorage = () => { Storage.prototype.setItem = put; };
}"""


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


def test_a_killed_tab_loses_nothing(visit):
    tab = visit().resume(mid_game("world"))
    step_world(tab)
    wait_for_days(tab, mid_game("world").tick + 1)
    checksum = tab.python("host.session.checksum()")
    tab.python("host.scope.close()")  # No last word on the way out.
    tab.reload()
    assert tab.python("host.session.checksum()") == checksum != mid_game("world").checksum()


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


def test_full_storage_says_so_until_there_is_room(visit):
    tab = visit("#/")
    tab.page.evaluate("""() => {
      for (let size = 1 << 22, count = 0; size; )
        try { localStorage.setItem("other" + count++, "x".repeat(size)); } catch { size >>= 1; }
    }""")
    tab.open("#/world")
    expect(tab.page.locator("#notices")).to_contain_text("Saving is off: this browser's storage is full")
    tab.page.evaluate("localStorage.clear()")
    expect(tab.page.locator("#notices")).to_be_empty()
    assert len(world_days(tab)) == 1


def test_a_refused_save_is_tried_again_as_the_page_closes(visit):
    tab = visit().resume(mid_game("world"))
    tab.page.evaluate(REFUSE_WRITES)
    step_world(tab)
    expect(tab.page.locator("#notices")).to_contain_text("storage is full")
    tab.page.evaluate("freeStorage(), location.reload()")
    tab.page.wait_for_function("() => !window.freeStorage")
    tab.wait_until_ready()
    assert tab.python("host.session.tick") == mid_game("world").tick + 1


@pytest.mark.parametrize("full", [False, True])
def test_two_tabs_keep_both_games_and_say_so(visit, full):
    day = mid_game("world").tick
    first = visit().resume(mid_game("world"))
    if full:
        first.page.evaluate(REFUSE_WRITES)
        step_world(first)
        expect(first.page.locator("#notices")).to_contain_text("storage is full")
    second = Tab(first.page.context.new_page(), first.url).open("#/world")
    for _ in range(3):
        step_world(second)
    wait_for_days(second, day + 3)
    if full:
        first.page.evaluate("freeStorage()")
    step_world(first)
    expect(first.page.locator("#notices")).to_contain_text("Another tab has saved")
    wait_for_days(first, day + 3, day + 1 + full)
    first.page.get_by_role("button", name="Load the other").click()
    assert first.python("host.session.tick") == day + 3
    assert second.problems == []
