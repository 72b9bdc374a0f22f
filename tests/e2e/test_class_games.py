"""A teacher sets missions and a scenario, a pupil plays and hands in, and the teacher reviews."""

from playwright.sync_api import expect

from tests.e2e.screens.assignments import end_the_scenario, sign_out, wait_for_the_end


def test_missions_and_a_scenario_go_from_the_form_to_the_gradebook(visit):
    tab = visit().open("#/class")
    page = tab.page

    def press(name):
        page.get_by_role("button", name=name, exact=True).first.click()

    def assigned():
        press("Make assignment link")
        expect(page.locator(".class-handout:visible .class-task-list")).to_be_visible()
        return "#" + page.get_by_role("textbox", name="Assignment link").input_value().partition("#")[2]

    def handed_in():
        press("Copy result link")
        link = page.locator("dialog[open] [readonly]").first.input_value()
        page.keyboard.press("Escape")
        return link

    page.get_by_label("What to do").select_option("missions")
    page.get_by_label("1. Two Harbors").check()
    page.get_by_label("2. Smoke on the Water").check()
    missions = assigned()
    expect(page.locator(".class-handout li")).to_have_text(
        ["Mission 1: Two Harbors", "Mission 2: Smoke on the Water"]
    )
    page.get_by_label("What to do").select_option("scenario")
    scenario = assigned()

    tab.open(missions).sign_in("Ana")
    press("Play")
    expect(page.locator(".balls-goal")).to_be_visible()
    tab.wait_until_saved()
    tab.reload()
    wait_for_the_end(tab)
    press("MISSIONS")
    expect(page.locator(".work-result").first).to_contain_text("Lost in")
    expect(page.get_by_role("button", name="Try again")).to_have_count(1)
    results = [handed_in()]
    tab.open(scenario).sign_in("Ana")
    end_the_scenario(tab)
    results.append(handed_in())

    tab.open("#/")
    sign_out(tab)
    tab.open("#/class")
    page.get_by_label("Paste the result links").fill("\n".join(results))
    press("Make report")
    page.locator(".class-tabs button", has_text="2 missions").click()
    expect(page.locator(".class-scroll tbody tr")).to_contain_text(["Not played"])
    press("Show on the board")
    press("Show what to do")
    expect(page.locator(".class-projector p")).to_contain_text("What would you do first?")
    page.keyboard.press("Escape")
    page.locator(".class-scroll").get_by_role("link", name="Review").click()
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.locator("#timeline")).to_be_visible()


def test_a_lesson_plan_assigns_a_step_and_prints_alone(visit):
    page = visit().open("#/class").page
    page.get_by_text("Territory in four lessons").click()
    expect(page.get_by_text("No class has tried this plan yet").filter(visible=True)).to_be_visible()
    page.get_by_text("Lesson 3: Looking ahead (45 minutes)").click()
    page.get_by_role("button", name="Assign “3. Puzzles”").click()
    expect(page.locator(".class-handout-name")).to_contain_text("3. Puzzles · 10 puzzles")
    page.evaluate("window.print = () => dispatchEvent(new Event('beforeprint'))")
    page.get_by_role("button", name="Print this plan").click()
    page.emulate_media(media="print")
    expect(page.locator(".classroom > :visible")).to_have_count(1)
    expect(page.locator(".class-unit-sheet li:visible")).to_have_count(13)
