"""Resume, storage trouble, two tabs, and the player's data as a file."""

import pytest
from playwright.sync_api import expect

from game import GAMES
from game.core import store
from tests.samples import mid_game
from tools.driver import STORAGE_PREFIX, Tab

BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
  Object.defineProperty(window, name, {
    get() { throw new DOMException("Blocked", "SecurityError"); }, configurable: true });
delete window.AudioContext;
"""
WORLD_SAVE = STORAGE_PREFIX + "world.save"


def stored(tab):
    return tab.page.evaluate("({...localStorage})")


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
    before = stored(tab)[WORLD_SAVE]
    step_world(tab)
    tab.page.wait_for_function("([key, old]) => localStorage[key] !== old", arg=[WORLD_SAVE, before])
    checksum = tab.python("host.session.checksum()")
    tab.python("host.scope.close()")  # No last word on the way out.
    tab.reload()
    assert tab.python("host.session.checksum()") == checksum != mid_game("world").checksum()


@pytest.mark.parametrize(
    ("text", "said"),
    [('{"format":"three-fr', "cut short"), (store.seal("world.save", 99, {}), "newer version")],
)
def test_an_unreadable_save_is_kept_and_offered_while_play_goes_on(visit, text, said):
    tab = visit("#/")
    tab.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [WORLD_SAVE, text])
    tab.open("#/world")
    expect(tab.page.locator("#notices")).to_contain_text(said)
    with tab.page.expect_download() as download:
        tab.page.get_by_role("button", name="Download it").click()
    assert download.value.path().read_text() == text
    tab.page.wait_for_function("key => key + '~2' in localStorage", arg=WORLD_SAVE)
    assert stored(tab)[WORLD_SAVE] == text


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
    assert WORLD_SAVE in stored(tab)


def test_two_tabs_never_silently_overwrite_each_other(visit):
    first = visit().resume(mid_game("world"))
    second = Tab(first.page.context.new_page(), first.url).open("#/world")
    before = stored(first)[WORLD_SAVE]
    step_world(first)
    step_world(first)
    first.python("host.flush()")
    second.page.wait_for_function("([key, old]) => localStorage[key] !== old", arg=[WORLD_SAVE, before])
    step_world(second)
    expect(second.page.locator("#notices")).to_contain_text("Another tab has saved")
    second.page.get_by_role("button", name="Load the other").click()
    assert second.python("host.session.tick") == mid_game("world").tick + 2
    assert second.problems == []


def test_export_clear_and_import(visit, tmp_path):
    tab = visit()
    page = tab.page
    for game in GAMES:
        tab.resume(mid_game(game))
    tab.open("#/")
    page.evaluate("localStorage.setItem('another-site', 'theirs')")
    everything = stored(tab)
    with page.expect_download() as download:
        page.get_by_role("button", name="Export my data").click()
    page.get_by_role("button", name="Clear my data").click()
    page.get_by_role("button", name="Clear", exact=True).click()
    assert stored(tab) == {"another-site": "theirs"}

    broken = tmp_path / "broken.json"
    broken.write_bytes(download.value.path().read_bytes()[:-9])
    page.locator("[type=file]").set_input_files(broken)
    expect(page.locator("#notices")).to_contain_text("broken.json was not imported. It is cut short")
    page.locator("[type=file]").set_input_files(download.value.path())
    expect(page.locator("#notices")).to_contain_text("Imported")
    assert stored(tab) == everything
    expect(page.get_by_role("link", name="Continue")).to_have_count(3)
