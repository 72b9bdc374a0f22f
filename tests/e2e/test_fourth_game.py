"""A new game needs only its own files and its name in GAMES."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tools.serve import Site
from tools.site import ROOT


@pytest.fixture
def site_with_nim(tmp_path):
    for folder in ("game", "www", "tools", "locales"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for path in ROOT.iterdir():
        if not (tmp_path / path.name).exists() and path.name != "dist":
            (tmp_path / path.name).symlink_to(path)
    shutil.copytree(ROOT / "tests/fourth_game", tmp_path, dirs_exist_ok=True)
    with (tmp_path / "game/__init__.py").open("a") as listing:
        listing.write('GAMES += ("nim",)\n')
    subprocess.run([sys.executable, "-m", "tools.build", "--out", "dist"], cwd=tmp_path, check=True)
    with Site(tmp_path / "dist") as site:
        yield site


def press(tab, *names):
    for name in names:
        tab.page.get_by_role("button", name=name, exact=True).click()


def shared_link(tab):
    press(tab, "Share")
    link = tab.page.get_by_role("dialog").locator("input[readonly]").first.input_value()
    tab.page.keyboard.press("Escape")
    return link.removeprefix(tab.url)


def test_a_fourth_game_gets_saves_links_my_games_a_daily_challenge_and_an_assignment(visit, site_with_nim):
    tab = visit("#/", url=site_with_nim.url)
    page, status = tab.page, tab.page.locator(".nim [role=status]")
    page.get_by_role("link", name="Nim").click()
    tab.wait_until_ready("nim")
    press(tab, "Take two")
    tab.reload()
    expect(status).to_have_text("Sticks left: 7")

    tab.open(shared_link(tab))
    expect(page.get_by_role("button", name="Take over from here")).to_be_visible()

    tab.open("#/games")
    press(tab, "Nim")
    expect(page.get_by_role("listitem")).to_contain_text("Sticks left: 7")

    card = tab.open("#/today/2026-11-01").page.locator("[data-game=nim]")
    card.get_by_role("link", name="Play").click()
    tab.wait_until_ready("nim")
    press(tab, "Take three", "Take three")
    tab.open("#/today/2026-11-01")
    expect(card.locator("dd:visible")).to_have_text(["Turns: 2"] * 3)

    tab.open("#/class").page.get_by_label("What to do").select_option("nim")
    press(tab, "Make assignment link")
    link = page.get_by_label("Assignment link", exact=True)
    expect(link).to_be_visible()
    tab.open(link.input_value().removeprefix(tab.url)).sign_in("Ada")
    press(tab, "Take three", "Take three")
    result = shared_link(tab)
    press(tab, "Next pupil")
    tab.open("#/class").page.get_by_label("Paste the result links").fill(tab.url + result)
    press(tab, "Make report")
    expect(page.get_by_role("row").filter(has_text="Ada").first).to_contain_text("100")
