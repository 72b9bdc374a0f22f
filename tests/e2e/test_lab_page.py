"""The Bot Lab's page, as a learner uses it."""

import codecs
import re

from playwright.sync_api import expect

from game.balls.progress.maps import MAPS, MyMaps
from game.core import links, routes, seals
from game.lab import solutions
from game.lab.steps import STEPS
from tests.e2e import reach
from tools.driver import PHONE, START_MS, Tab

TALKER = """\
def check(ball):
    return ball.trops

def turn(view):
    print("<b>turn</b>", view.seconds)
    if view.seconds == 2:
        view.send(view.others[0], view.mine[0])
    if view.seconds == 4:
        check(view.mine[0])
"""


def button(tab, name):
    return tab.page.get_by_role("button", name=name, exact=True)


def editor(tab):
    return tab.page.get_by_role("textbox", name="Bot code")


def code(tab):
    return tab.python("host.code.save(); host.code.saved.bot.code")


def says(tab, text):
    expect(tab.page.locator(".lab-status p")).to_contain_text(text, timeout=START_MS)


def test_from_an_empty_browser_to_a_win_a_mistake_and_a_shared_replay(visit, site):
    tab = visit()
    page, keys, held = tab.page, tab.page.keyboard, []
    for slow in ("**/*.wasm", "**/lab.*.zip.gz"):
        page.route(slow, lambda route: route.continue_() if len(held) == 2 else held.append(route))
    page.goto(site.url + "#/lab", wait_until="commit")
    button(tab, "Run").click()
    held[0].continue_()
    expect(page.get_by_text("Downloading the Bot Lab")).to_be_visible(timeout=START_MS)
    held[1].continue_()
    says(tab, "Not yet")
    button(tab, "Get a hint").click()
    expect(page.locator(".lab-step li")).to_have_count(1)

    # Tabbing through the page passes through the editor, and changes nothing.
    button(tab, "Run").focus()
    keys.press("Tab")
    expect(editor(tab)).to_be_focused()
    keys.press("Tab")
    expect(editor(tab)).not_to_be_focused()

    page.locator(".cm-line", has_text="view.seconds").click()
    keys.press("End")
    keys.press("Shift+Home")
    keys.type("if ball.tro")
    expect(page.get_by_role("option", name="troops")).to_be_visible()
    page.wait_for_timeout(200)  # The list takes no keys in its first moment.
    keys.press("Tab")
    keys.type(" > 10:")
    keys.press("ControlOrMeta+Enter")
    says(tab, "Step complete!")
    assert "\n    if ball.troops > 10:\n" in code(tab)
    keys.press("Escape")
    keys.press("Tab")
    expect(editor(tab)).not_to_be_focused()

    button(tab, "Share").click()
    link = page.get_by_label("Result link").input_value()
    shared = links.decode(routes.read(link.partition("#")[2]).token)
    assert (shared.game, shared.player) == ("balls", "My bot")
    keys.press("Escape")
    button(tab, "Continue").click()

    page.get_by_role("button", name="Hint 1 of").click()
    button(tab, "Hide the hints").click()
    expect(page.locator(".lab-step li")).to_have_count(0)

    editor(tab).fill(TALKER)
    button(tab, "Run").click()
    failure, log = page.locator(".lab-failure"), page.locator(".lab-log li")
    expect(failure).to_contain_text("line 2")
    assert re.findall(r'File "(.*)", line (\d+)', failure.inner_text()) == [("My bot.py", n) for n in "92"]
    expect(page.locator(".cm-line.failed")).to_have_text("return ball.trops")
    expect(log.last).to_contain_text("<b>turn</b> 4")
    button(tab, "Go to the refused order").click()
    expect(log).to_have_text([re.compile(end) for end in ("1$", "2$", "line 7.*is not yours")])
    expect(page.locator(".cm-line.refused")).to_contain_text("view.send")
    assert tab.serious_axe_findings() == []
    assert reach.faults(tab) == []

    tab.reload()
    assert code(tab) == TALKER
    expect(page.get_by_role("button", name=re.compile(r"Step 1.*done"))).to_be_visible()
    expect(page.get_by_role("heading", name="Step 2")).to_be_visible()
    assert tab.python("[host.client.busy, host.results.battles]") == [False, []]


def test_bots_come_from_files_fight_each_other_and_their_author_and_survive_a_second_tab(visit):
    tab = visit("#/", PHONE, has_touch=True)
    page, source, maps = tab.page, f"# é\n{solutions.solution(8)}", MyMaps()
    maps.save(links.pack(STEPS[0].setups[0].map), 0)
    tab.store(MAPS.name, seals.seal(MAPS.name, MAPS.schema, maps))
    tab.open("#/lab")

    def open_file(name, data):
        page.locator(".lab [type=file]").set_input_files({"name": name, "mimeType": "", "buffer": data})

    editor(tab).fill("def turn(view):\n    pass\n")
    open_file("photo.py", b"\x89PNG\0")
    expect(page.locator("#notices")).to_contain_text("photo.py was not opened. It is not plain text")
    declared = f"# coding: shift_jis\n# 将軍\n{solutions.solution(8)}"
    open_file("wide.py", declared.encode("shift_jis"))
    expect(page.get_by_label("Bot name")).to_have_value("wide")
    assert code(tab) == declared
    open_file("rush.py", codecs.BOM_UTF8 + source.replace("\n", "\r\n").encode())
    expect(page.get_by_label("Bot name")).to_have_value("rush")
    button(tab, "My bots").tap()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download rush").tap()
    assert (download.value.suggested_filename, download.value.path().read_text("utf-8")) == (
        "rush.py",
        source,
    )
    for answer in ("Cancel", "Delete"):
        page.get_by_role("button", name="Delete wide").tap()
        page.get_by_role("alertdialog").get_by_role("button", name=answer).tap()
    expect(page.locator(".lab-choice b")).to_have_text(["rush", "My bot"])
    button(tab, "Close").tap()

    button(tab, "Match").tap()
    page.locator("[name=opponent]").select_option(label="My bot")
    page.locator("[name=map]").select_option(label="Untitled map")
    button(tab, "Run").tap()
    says(tab, "The match is over. Won: 20. Lost: 0.")
    button(tab, "Watch the game with seed 20").tap()
    editor(tab).press("ControlOrMeta+End")
    editor(tab).press("#")
    for language in ("de", "en"):
        page.locator(".language select").select_option(language)
        page.wait_for_selector(f"html[lang={language}][data-ready]")
    says(tab, "The match is over. Won: 20. Lost: 0.")
    expect(page.locator("[name=opponent]")).to_have_value("bot My bot")
    expect(button(tab, "Watch the game with seed 20")).to_have_attribute("aria-current", "true")
    assert code(tab) == source + "#"
    editor(tab).press("ControlOrMeta+z")
    assert code(tab) == source
    button(tab, "Watch the game with seed 1").tap()
    expect(page.locator(".lab-show canvas")).to_be_in_viewport()
    assert tab.overflow()[0] == 0
    button(tab, "Play against your bot").tap()
    expect(page.get_by_role("heading", name="You vs your bot")).to_be_in_viewport()

    page.locator("[name=map]").select_option("8")
    button(tab, "Run").tap()
    expect(page.locator(".balls").get_by_role("button", name=", red,").nth(1)).to_be_attached()
    button(tab, "PAUSE").tap()
    button(tab, "BACK TO THE LAB").tap()
    expect(page.locator(".lab-log li").first).to_be_attached()
    button(tab, "Edit your bot").tap()
    expect(editor(tab)).to_be_focused()
    button(tab, "Run").tap()
    expect(page.get_by_role("link", name="Bot Lab")).to_be_visible()
    page.go_back()
    expect(editor(tab)).to_be_visible()

    other = Tab(page.context.new_page(), tab.url).open("#/lab")
    editor(other).fill("# there")
    expect(editor(tab)).to_have_text("# there")
    other.page.get_by_role("textbox", name="Bot name").press_sequentially("x")
    expect(page.get_by_role("textbox", name="Bot name")).to_have_value(re.compile("x"))
    other.page.get_by_role("textbox", name="Bot name").fill("rush")
    expect(page.get_by_role("textbox", name="Bot name")).to_have_value("rush")
    tab.python("import game.lab.page.code as panel; panel.SAVE_WITHIN_MS = 60_000")
    editor(tab).fill("# here")
    editor(other).fill("# there again")
    expect(page.locator("#notices")).to_contain_text("Both are kept: this one is now rush 2.")
    bots = seals.unseal(tab.stored()["lab.bots"]).data["bots"]
    assert [(bot["name"], bot["code"]) for bot in bots[:2]] == [
        ("rush 2", "# here"),
        ("rush", "# there again"),
    ]


def test_a_download_that_comes_and_goes_moves_nothing(visit, site):
    tab = visit(size=PHONE)
    page, held = tab.page, []
    page.route("**/library.*.zip.gz", lambda route: held.append(route))
    with page.expect_request("**/library.*.zip.gz", timeout=START_MS):
        page.goto(site.url + "#/lab")
    expect(page.locator("#notices .download").last).to_be_visible(timeout=START_MS)
    during = page.locator("#screen").bounding_box()
    held[0].continue_()
    expect(page.locator("#notices .download")).to_have_count(0)
    assert page.locator("#screen").bounding_box() == during
