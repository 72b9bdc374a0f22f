"""Several people at one computer. None of them meets another's work, and each finds their own again."""

from playwright.sync_api import expect

from game.core import links, people
from game.lab.progress import BOTS
from game.territory.course.worksheets import Worksheet
from game.territory.rules import RULES
from tests.classroom.pupils import ASSIGNED
from tests.e2e import reach, territory_play
from tools.driver import PHONE, Tab

ASSIGNMENT = links.fragment(links.invitation(RULES, ASSIGNED, True, "Week 1"))


def press(tab, name):
    tab.page.get_by_role("button", name=name, exact=True).last.click()


def choose(tab, name):
    press(tab, "Who is playing?")
    return tab.sign_in(name)


def editor(tab):
    return tab.page.get_by_role("textbox", name="Bot code")


def type_code(tab, text):
    editor(tab).click()
    tab.page.keyboard.press("Control+a")
    tab.page.keyboard.insert_text(text)


def test_each_person_has_their_own_lab_even_what_was_typed_a_moment_before_the_change(visit):
    tab = visit("#/lab", PHONE)
    type_code(tab, "# by nobody")
    choose(tab.open("#/"), "Ana")
    expect(tab.page.locator("#pupil")).to_contain_text("Ana")
    assert tab.serious_axe_findings() + reach.faults(tab) == []
    expect(editor(tab.open("#/lab"))).to_contain_text("def turn")
    type_code(tab, "# by Ana")
    press(tab, "Next pupil")
    expect(editor(tab.sign_in("Ben").open("#/lab"))).to_contain_text("def turn")
    type_code(tab, "# by Ben")
    expect(editor(choose(tab, " ana "))).to_have_text("# by Ana")
    tab.reload()
    expect(editor(tab)).to_have_text("# by Ana")
    press(tab, "Who is playing?")
    assert tab.serious_axe_findings() == []
    press(tab, "Back to this computer’s own player")
    expect(editor(tab)).to_have_text("# by nobody")
    expect(tab.page.locator("#pupil")).to_be_hidden()
    stored = tab.stored()
    for pupil in ("", "Ana", "Ben"):
        text = stored[BOTS.of(pupil).name]
        assert text.count("# by") == text.count(f"# by {pupil or 'nobody'}") == 1


def test_back_forward_and_a_second_tab_never_open_the_last_pupil_s_work(visit):
    tab = visit(ASSIGNMENT).sign_in("Ana")
    page = tab.page
    territory_play.play_anywhere(page)
    territory_play.wait_for_moves(page, 2)
    saved = tab.python("host._slot.save_id.id")
    replay = tab.python("from game.core import links; links.fragment(host.session.record('Ana'))")
    for fragment in (replay, "#/games", replay, "#/games", replay):
        tab.open(fragment)
    tab.reload()  # Her own address opens again for her, and stays hers.
    assert tab.python("host.watching")
    page.go_back()
    tab.wait_until_ready("games")
    press(tab, "Next pupil")
    tab.sign_in("Ben")

    def back_twice():
        page.go_back()
        tab.wait_until_ready("territory")
        page.go_back()

    for step in (page.go_forward, back_twice):
        step()
        expect(page.get_by_text("That page belongs to another player")).to_be_visible()
        expect(page).to_have_url(f"{tab.url}#/")
        tab.wait_until_ready("home")
    expect(page.locator("#pupil")).to_contain_text("Ben")

    second = Tab(page.context.new_page(), tab.url).open(f"#/territory/game/{saved}")
    expect(second.page.get_by_text("This game belongs to someone else")).to_be_visible()
    expect(second.page.locator("#pupil")).to_be_hidden()
    choose(second.open("#/"), "Ana").open(replay)
    second.page.evaluate("sessionStorage.clear()")  # As when the browser restores its tabs but not this.
    second.reload()
    expect(second.page).to_have_url(f"{tab.url}#/")
    choose(second, "Ana").open(f"#/territory/game/{saved}")
    assert second.python("len(host.session.actions)") == 2
    assert second.problems == []


def test_an_assignment_offers_the_name_and_the_next_pupil_gets_a_blank_worksheet_and_map(visit):
    tab = choose(visit("#/"), "Ana")
    page, sheet = tab.page, f"#/territory/work/{links.pack(Worksheet('Week 2', lessons=('net',)))}"
    expect(tab.open(sheet).page.get_by_label("Your name")).to_have_value("Ana")
    press(tab.sign_in(), "Net 1: Not tried")
    page.get_by_role("button", name="D5,").click()
    expect(page.get_by_text("Not this one")).to_be_visible()

    # An emptied map equals the next pupil's blank one, and its undo history must not be theirs.
    tab.open("#/balls/editor")
    page.locator(".editor-board").click()
    press(tab, "Undo")
    expect(page.get_by_role("button", name="Redo")).to_be_enabled()
    press(tab, "Next pupil")
    expect(page.get_by_label("Your name")).to_have_value("")
    tab.sign_in("Ben")
    expect(page.get_by_role("button", name="Net 1: Not tried")).to_be_visible()
    expect(tab.open("#/balls/editor").page.get_by_role("button", name="Redo")).to_be_disabled()
    assert [people.ending_of(key) for key in tab.stored() if key.startswith("territory.worksheets")] == [
        people.key_ending("Ana")
    ]

    # Another tab clears Ben's data, so this one no longer shows his name or his screen.
    second = Tab(page.context.new_page(), tab.url).open("#/")
    second.python(
        "from game.shell.data import STORE\n"
        f"STORE.remove(*(key for key in STORE.names() if key.endswith({people.key_ending('Ben')!r})))"
    )
    expect(page.locator("#pupil")).to_be_hidden()
