"""The Bot Lab in class, and what it does about a beginner's slips and losses."""

import re

from playwright.sync_api import expect

from game.lab import hand_ins
from game.lab.progress import Bot, StepWork
from game.lab.solutions import solution
from tests.e2e.test_lab_page import button, code, editor, says
from tools.driver import START_MS


def write(tab, source):
    """Selects with the editor's own key, because a replay's marks can undo a selection made from outside."""
    editor(tab).press("ControlOrMeta+a")
    tab.page.keyboard.insert_text(source)


def run(tab, source):
    write(tab, source)
    button(tab, "Run").click()


def test_from_an_assignment_to_its_marks_a_tournament_and_another_computer(visit, site):
    tab = visit("#/class")
    page = tab.page
    page.get_by_label("Title").fill("Week 1")
    page.get_by_label("What to do").select_option("lab-steps")
    for step in ("2. Choose a target", "3. Use every region"):
        page.get_by_label(step).check()
    page.get_by_label("last hint").uncheck()
    button(tab, "Make assignment link").click()
    expect(page.get_by_label("Assignment link", exact=True)).to_have_value(re.compile("#/lab/work/"))
    work = page.get_by_label("Assignment link", exact=True).input_value().removeprefix(site.url)

    tab.open(work).sign_in("Ana")
    expect(page.locator(".lab-step h2")).to_have_text("Step 2: Choose a target")
    while (hint := page.locator("[data-do=hint]")).inner_text() != "Hide the hints":
        hint.click()
    hints = page.locator(".lab-step li").count()
    expect(page.locator(".lab-step")).not_to_contain_text("a whole bot")
    run(tab, solution(2))
    button(tab, "Continue").click()
    tab.open("#/").open("#/lab")
    expect(page.locator(".lab-assignment")).to_contain_text("1 of 2 passed")
    run(tab, solution(3))
    button(tab, "Hand in your work").click()
    link = page.locator("dialog[open] [readonly]").first.input_value()
    page.keyboard.press("Escape")
    button(tab, "Next pupil").click()
    tab.sign_in("Ben")
    expect(page.locator(".lab-assignment")).to_contain_text("0 of 2 passed")

    # Cy's code does not pass, whatever the link says.
    assigned, spy = hand_ins.read_assignment(work.rpartition("/")[2]), "def turn(view):\n    print(Ball)\n"
    forged = hand_ins.made_from(
        assigned, "Cy", Bot("<b>", spy), StepWork({"target": spy, "loop": solution(3)})
    )
    tab.python("from game.shell import pupils; pupils.sign_out()")
    tab.wait_until_ready()
    tab.open("#/class")
    page.get_by_label("Paste the result links").fill(f"{link}\n{site.url}{forged.fragment()}")
    button(tab, "Make report").click()
    expect(page.locator(".class-code")).to_contain_text("2 hand-ins are not marked yet")
    page.get_by_role("link", name="Review the code of Cy").click()
    says(tab, "It runs only when you press Run")
    expect(page.locator(".lab-listing")).to_contain_text("print(Ball)")
    assert page.workers == []
    page.go_back()
    page.locator("[data-do=run-code]").click()
    expect(page.locator(".class-code")).to_contain_text("Every hand-in is marked", timeout=START_MS)
    rows = page.locator(".class-scroll tbody tr")
    expect(rows.nth(0).locator("td")).to_have_text(["100", f"✓ {hints} hints", "✓ no hints", ""])
    expect(rows.nth(1).locator("td")).to_have_text(["50", "Fails when run · no hints", "✓ no hints", ""])
    page.get_by_role("link", name="Review the code of Cy").click()
    says(tab, "This code does not pass")
    expect(page.locator(".lab-failure")).to_contain_text("The bot stopped at line 2")
    assert tab.serious_axe_findings() == []
    page.go_back()
    page.locator("[data-do=tournament]").click()
    expect(page.locator(".tournament [data-do=bot]")).to_have_text(["Ana", "Cy"])

    # The tournament moves with the gradebook, and Finish forgets both.
    bots = page.locator(".tournament [data-do=bot]")
    page.locator(".tournament [data-do=run]").click()
    expect(page.locator("[data-do=knockout]")).to_be_visible(timeout=START_MS)
    assert not any("print(Ball)" in text for text in tab.stored().values())
    for shared in (False, True):
        tab.open("#/class")
        page.get_by_label("This is a shared computer").set_checked(shared)
        assert sum(key.startswith("class.attached.") for key in tab.stored()) == (0 if shared else 2)
        tab.open("#/lab/tournament")
        expect(bots).to_have_count(2)
        expect(page.locator("[data-do=knockout]")).to_be_visible()
    tab.open("#/class")
    button(tab, "Run a tournament of your pupils’ bots").click()
    tab.wait_until_ready("lab")
    by_hand = {"name": "Dee.py", "mimeType": "", "buffer": b"def turn(view): print(Ball)"}
    page.get_by_label("Choose files").set_input_files(by_hand)
    expect(bots).to_have_text(["Dee"])
    tab.open("#/class")
    button(tab, "Finish").click()
    button(tab, "Forget the gradebook").click()
    tab.open("#/lab/tournament")
    expect(bots).to_have_count(0)
    assert "print(Ball)" not in str([tab.stored(), page.evaluate("({...sessionStorage})")])

    # At home, Ana opens the file of her hand-in. Nothing of hers is stored there.
    tab.clear()
    tab.open("#/")
    file = {"name": "three-fronts-lab.txt", "mimeType": "text/plain", "buffer": link.encode()}
    page.locator("#screen [type=file]").set_input_files(file)
    button(tab, "Run").click()
    says(tab, "This code passes the step")
    button(tab, "Go on with my work").click()
    tab.sign_in("Ana")
    expect(page.locator(".lab-assignment")).to_contain_text("2 of 2 passed")
    assert code(tab) == solution(3)


def test_slips_are_marked_and_fixed_and_a_loss_leads_back_to_an_earlier_version(visit):
    tab = visit("#/lab")
    page, failure = tab.page, tab.page.locator(".lab-failure p")
    run(tab, solution(1).replace("target =", "taget ="))
    expect(failure).to_contain_text("Did you mean target on line 3?", timeout=START_MS)
    expect(page.locator(".cm-line.failed")).to_contain_text("taget =")
    run(tab, "# 😀\n" + solution(1).replace("(ball, target)", "（ball, target）"))
    expect(page.locator(".cm-line .odd")).to_have_text(["（", "）"])
    button(tab, "Fix the marked characters").click()
    assert code(tab) == "# 😀\n" + solution(1)
    run(tab, solution(1).replace("view.send(ball, target)", "view.blitzkrieg"))
    expect(failure).to_contain_text("does not call it")

    write(tab, "def turn(view):\n\tif view.mine:")
    page.keyboard.press("Control+End")
    page.keyboard.press("Enter")
    page.keyboard.type("pass")
    page.keyboard.press("Control+s")
    expect(page.get_by_text("Your bot is saved in this browser").first).to_be_visible()
    assert code(tab).endswith(":\n\t\tpass")

    page.locator("[data-do=task][data-arg='4']").click()
    for source in ("def turn(view):\n    pass\n", solution(0)):
        run(tab, source)
        says(tab, "Not yet")
    expect(page.locator(".lab-status small")).to_contain_text("Previous run: ")
    expect(page.locator(".lab-chart")).to_contain_text("Troops")
    write(tab, "# Not run")
    button(tab, "Versions").click()
    page.locator("[data-do=show-version]").nth(1).click()
    button(tab, "Go back to this version").click()
    assert code(tab) == "def turn(view):\n    pass\n"
    button(tab, "Versions").click()
    expect(page.locator(".lab-versions pre")).to_have_text("# Not run")
    page.keyboard.press("Escape")

    button(tab, "Match").click()
    page.get_by_label("Opponent").select_option("bot My bot")
    page.get_by_label("Bot name").fill("Rex")
    page.get_by_label("Bot name").blur()
    tab.open("#/").open("#/lab")
    expect(page.get_by_label("Opponent")).to_have_value("bot Rex")
