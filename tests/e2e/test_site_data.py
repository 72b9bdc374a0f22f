"""Export, import and Clear my data, and the notices about storage that is running out."""

import os

from playwright.sync_api import expect

from game import GAMES
from game.classroom.gradebook import Gradebook, Pupil
from game.classroom.progress import GRADEBOOK
from game.core import backup_file, limits, owners, seals
from game.core.library import INFO, SaveId, SaveInfo
from game.core.saves import Save
from game.core.work import finish
from game.lab.progress import BOTS, Bot, MyBots
from tests.samples import mid_game
from tools.driver import Tab

IPAD = "Mozilla/5.0 (iPad; CPU OS 17_5 like Mac OS X) AppleWebKit/605.1.15 CriOS/126.0 Safari/604.1"
COUNT_REQUESTS_TO_KEEP = "window.asked = 0; navigator.storage.persist = async () => ++window.asked > 0"


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def export(page, button="Export my data"):
    with page.expect_download() as download:
        press(page, button)
    return download.value


def open_file(page, path):
    page.locator("[type=file]").set_input_files(path)
    return page.locator("#notices")


def work_in(tab):
    return {
        key: text for key, text in tab.stored().items() if not key.startswith(("summary.", "person.export"))
    }


def sealed(form, value):
    return {form.name: seals.seal(form.name, form.schema, value)}


def work_of(pupil, id, code="pass"):
    save, save_id = Save(mid_game("territory")), SaveId("territory", f"{id:08x}")
    text = save.sealed()
    info = seals.seal(INFO.name, INFO.schema, SaveInfo(pupil=pupil).describing(save, text))
    name = sealed(owners.NAME.of(pupil), owners.Name(pupil, sign_in="abcd1234")) if pupil else {}
    return (
        {save_id.key: text, save_id.info_key: info}
        | name
        | sealed(BOTS.of(pupil), MyBots([Bot("Mine", code)]))
    )


def file_of(path, items):
    path.write_text("".join(finish(backup_file.write(items))))
    return path


def test_export_clear_and_import(visit, tmp_path):
    tab = visit()
    page = tab.page
    for game in GAMES:
        tab.resume(mid_game(game))
    tab.open("#/")
    page.evaluate("localStorage.setItem('another-site', 'theirs')")
    everything = work_in(tab)
    other = Tab(page.context.new_page(), tab.url).open("#/")
    expect(page.locator(".data-note")).to_have_text("No backup yet.")
    press(page, "Clear my data")
    expect(page.get_by_label("3 saved games")).to_be_checked()
    file = export(page, "Export first").path()
    expect(other.page.locator(".data-note")).to_contain_text("Last backup: ")
    press(page, "Clear")
    expect(page.locator("#notices")).to_contain_text("Your Three Fronts data is cleared.")
    assert (tab.stored(), page.evaluate("({...localStorage})")) == ({}, {"another-site": "theirs"})
    expect(other.page.get_by_role("link", name="Continue")).to_have_count(0)

    broken = tmp_path / "broken.json"
    broken.write_bytes(file.read_bytes()[:-9])
    expect(open_file(page, broken)).to_contain_text("broken.json was not imported. It is cut short")
    expect(open_file(page, file)).to_contain_text("Imported")
    assert work_in(tab) == everything
    expect(page.get_by_role("link", name="Continue")).to_have_count(3)

    newer = {"territory.progress": seals.seal("territory.progress", 99, {})}
    broken.write_text(seals.seal("backup", 1, newer))
    expect(open_file(page, broken)).to_contain_text(
        "Imported 0 of 1 item. Left out territory.progress: It comes from"
    )
    os.truncate(broken, limits.EXPORT_BYTES + 1)
    expect(open_file(page, broken)).to_contain_text("It is larger than the limit of 500 MB.")
    assert work_in(tab) == everything


def test_each_persons_work_is_exported_imported_and_cleared_as_theirs(visit, tmp_path):
    tab = visit("#/", user_agent=IPAD)
    page = tab.page
    expect(page.locator(".data-note")).to_contain_text("This browser deletes your data")
    own, ana, ben = work_of("", 1), work_of("Ana", 2), work_of("Ben", 3)
    notices = open_file(page, file_of(tmp_path / "all.json", own | ben))
    expect(notices).to_contain_text("went to this computer’s own player. Work was stored for Ben.")
    press(open_file(page, file_of(tmp_path / "ana.json", ana)), "Sign in as Ana")
    tab.wait_until_ready()
    download = export(page)
    assert download.suggested_filename == "three-fronts-ana.json"
    assert seals.unseal(download.path().read_text()).data == ana

    open_file(page, file_of(tmp_path / "home.json", work_of("", 4, "print(1)")))
    press(page, "It is mine")
    expect(notices).to_contain_text("Imported 2 of 2 items. Work was stored for Ana.")
    press(page, "Clear my data")
    expect(page.get_by_role("dialog").locator("label")).to_have_text(["2 saved games", "2 bots"])
    press(page, "Clear")
    expect(notices).to_contain_text("cleared")
    assert work_in(tab) == own | ben

    press(page, "Clear my data")
    expect(page.get_by_role("group", name="Ben").get_by_label("1 bot")).not_to_be_checked()
    assert tab.serious_axe_findings() == []
    page.get_by_role("group", name="own player").get_by_label("1 bot").uncheck()
    press(page, "Clear")
    expect(notices).to_contain_text("The rest is kept.")
    assert work_in(tab) == ben | {BOTS.name: own[BOTS.name]}


def test_the_gradebook_of_a_shared_computer_is_exported_and_cleared_but_not_by_a_pupil(visit):
    tab = visit("#/")
    page = tab.page
    ((key, text),) = sealed(GRADEBOOK, Gradebook(pupils=[Pupil("a", "Ana")])).items()
    tab.python(f"from game.shell.data import TAB; TAB.put({key!r}, {text!r})")
    tab.python("from game.shell import pupils; pupils.sign_in('Ben')")
    tab.wait_until_ready()
    assert text not in seals.unseal(export(page).path().read_text()).data.values()
    press(page, "Clear my data")
    expect(page.get_by_role("dialog").locator("label")).to_have_text(["Only the name"])
    press(page, "Clear")
    expect(page.locator("#notices")).to_contain_text("is cleared")
    assert [*seals.unseal(export(page).path().read_text()).data.values()] == [text]
    press(page, "Clear my data")
    expect(page.get_by_label("The gradebook")).to_be_checked()
    press(page, "Clear")
    page.wait_for_function("() => sessionStorage.length === 0")


def test_a_large_import_waits_on_a_full_disk_and_the_page_warns_before_that(visit, tmp_path):
    tab = visit("#/")
    page = tab.page
    page.evaluate(COUNT_REQUESTS_TO_KEEP + ";0")
    session, origin = page.context.new_cdp_session(page), page.evaluate("location.origin")

    def set_quota(size):
        session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": size})

    items = {}
    for number in range(60):  # Random text, because the browser compresses what it stores.
        items |= sealed(BOTS.of(f"Pupil {number}"), MyBots([Bot("Long", os.urandom(45_000).hex())]))
    file = file_of(tmp_path / "large.json", items)
    assert file.stat().st_size > limits.FILE_BYTES
    set_quota(2_000_000)
    assert page.evaluate("asked") == 0
    notices = open_file(page, file)
    expect(notices).to_contain_text("large.json is not fully imported, because storage is full.")
    expect(notices).not_to_contain_text("Imported")
    press(notices, "Choose what to delete")
    tab.wait_until_ready("games")
    set_quota(100_000_000)
    expect(notices).to_contain_text("Imported 60 of 60 items.")
    expect(notices).not_to_contain_text("full")
    assert (work_in(tab), page.evaluate("asked")) == (items, 1)

    # Chromium's estimate hides the real quota, so this stands in for a browser that reports it.
    page.evaluate("navigator.storage.estimate = async () => ({usage: 95e6, quota: 100e6}); 0")
    tab.store("world.note", "")
    expect(notices).to_contain_text("storage is nearly full")
    assert seals.unseal(export(page, "Export now").path().read_text()).data == items | {"world.note": ""}


def test_chromium_which_hides_its_quota_warns_while_saving_still_works(visit):
    tab = visit("#/")
    page, notices = tab.page, tab.page.locator("#notices")
    session, origin = page.context.new_cdp_session(page), page.evaluate("location.origin")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1_000_000})
    items = {f"world.note{number}": os.urandom(200_000).hex() for number in range(4)}
    tab.store("world.note0", items["world.note0"])
    expect(notices).to_contain_text("storage is nearly full")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 3_000_000})
    tab.store("world.note", "")
    expect(notices).not_to_contain_text("full")

    for key, text in items.items():
        tab.store(key, text)
        tab.wait_until_saved()
    expect(notices).to_contain_text("storage is nearly full")
    assert tab.stored().items() >= items.items()
