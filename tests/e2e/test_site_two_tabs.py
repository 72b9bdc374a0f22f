"""Maps, progress and settings that one tab changes show in another at once."""

from playwright.sync_api import expect

from game.balls.progress import PROGRESS, TOUR
from game.balls.progress.levels import LevelProgress
from game.balls.progress.tour import MissionBest, Tour
from game.core import codec, links, seals
from game.territory.content import lessons
from game.territory.course.worksheets import Worksheet
from game.territory.progress.course import COURSE, WORKSHEETS, Course, PuzzleStatus, Worksheets
from game.today import progress
from game.today.progress import MonthResults
from game.world.content.scenarios import RECORDS
from game.world.progress.results import RESULTS, BestTerm, TermResults
from tests.today.samples import CHRISTMAS, par_run
from tools.driver import Tab


def button(tab, name):
    return tab.page.get_by_role("button", name=name, exact=True)


def test_the_editor_says_what_happens_and_another_tab_follows(visit):
    tab = visit("#/balls/editor")
    page, hint = tab.page, tab.page.locator(".editor-hint")
    name = page.get_by_role("textbox", name="Name")
    button(tab, "Save").click()
    expect(hint).to_contain_text("A blank map is not saved")
    name.fill("x" * 41)
    expect(hint).to_contain_text("40 characters long at most")
    button(tab, "Save").click()
    expect(name).to_have_value("x" * 40)
    expect(hint).to_contain_text("is in My maps. Every change is saved")

    other = Tab(page.context.new_page(), tab.url).open("#/balls/editor")
    other.page.get_by_role("textbox", name="Name").fill("Bridge")
    expect(name).to_have_value("Bridge")
    button(tab, "My maps").click()
    listed = page.get_by_role("dialog").get_by_role("listitem")
    for _ in range(2):
        button(other, "My maps").click()
        button(other, "Duplicate").last.click()
    expect(listed).to_contain_text(["Copy of Bridge 2", "Copy of Bridge", "Bridge"])
    button(other, "My maps").click()
    button(other, "Delete").last.click()
    question = other.page.get_by_role("alertdialog")
    question.get_by_role("button", name="Delete").click()
    expect(listed).to_have_count(2)
    expect(page.locator("#notices")).to_contain_text("Another tab has deleted")
    expect(name).to_have_value("Copy of Bridge 2")
    assert other.problems == []


def test_each_screen_of_progress_follows_another_tab(visit):
    tab = visit("#/territory/puzzles/set")
    page = tab.page
    page.locator("[data-do=moves][data-arg='3']").click()
    tab.stored()
    other = Tab(page.context.new_page(), tab.url).open("#/territory/puzzles/set")
    expect(other.page.locator("[data-do=moves][data-arg='3']")).to_have_attribute("aria-pressed", "true")

    def appears(address, selector, state, form, value):
        shown = tab.open(address).page.locator(selector)
        expect(shown.first).to_be_attached()
        before = shown.count()
        assert page.locator(selector + state).count() == 0
        other.store(form.name, seals.seal(form.name, form.schema, value))
        expect(page.locator(selector + state)).to_have_count(1)
        assert shown.count() == before

    tour = Tour({"biscay": MissionBest((True, True, False), 90, "run")})
    appears("#/balls/tour/biscay", "button[data-do=mission]", ".won", TOUR, tour)
    expect(page.locator(".tour-briefing .earned")).to_have_count(2)
    appears("#/balls", ".balls-mute", "[aria-pressed=true]", PROGRESS, LevelProgress(muted=True))
    results = TermResults({f"scenario:{RECORDS[0].id}": BestTerm(10, 2)})
    appears("#/world/scenarios", "[data-do=scenario]", ".won", RESULTS, results)
    course = Course([task.id for task in lessons.tasks("net")])
    appears("#/territory/learn", ".study-card", ".complete", COURSE, course)
    course.puzzles["c-001"] = PuzzleStatus.MISSED
    tab.open("#/territory/puzzles")
    expect(button(tab, "Next puzzle")).to_be_enabled()
    appears("#/territory/puzzles", "[data-arg=mistakes]", ":enabled", COURSE, course)
    month = MonthResults()
    month.record(CHRISTMAS[0], "first", par_run(CHRISTMAS[0]).result, 0)
    appears("#/today/2026-12-25", "[data-game]", ".done", progress.month_of(CHRISTMAS[0].day), month)
    expect(page.locator(".today-signs")).to_have_count(1)

    sheet = Worksheet("Sheet", puzzles=("c-001", "c-002"))
    page.evaluate("(address) => { location.hash = address }", f"#/territory/work/{links.pack(sheet)}")
    tasks = tab.sign_in("Ada").page.locator(".sheet-tasks button")
    expect(tasks).to_have_count(2)
    untried, form = tasks.last.get_attribute("data-result"), WORKSHEETS.of("Ada")
    other.store(form.name, seals.seal(form.name, 1, Worksheets({str(codec.checksum(sheet)): ["?", ""]})))
    expect(tasks.first).not_to_have_attribute("data-result", untried)
    expect(tasks).to_have_count(2)
    assert other.problems == []
