"""The lab's worker: what it cannot reach, and that no mistake of a bot costs more than its run."""

from playwright.sync_api import expect

from tests.e2e.faults import expecting_errors
from tests.e2e.test_site_offline import eventually, first_visit
from tests.lab.samples import ASLEEP, FIRST_BATTLE, MISTAKES, PATCHER, PROBE, SCHOLAR, VICTIM, bot, in_cpython
from tools.serve import Site

FATAL = bot("nest = []\nfor _ in range(500_000): nest = [nest]\nprint(nest)")
LAB_KEPT = """async () => {
  const { files } = threeFrontsDownloads.release;
  const paths = Object.keys(files).filter((name) => /^lab[./]/.test(name)).map((name) => files[name][0]);
  return (await Promise.all(paths.map((path) => caches.match(path)))).every(Boolean);
}"""


def press(tab, name):
    tab.page.get_by_role("button", name=name, exact=True).click()


def run(tab, source):
    tab.page.get_by_role("textbox", name="Bot code").fill(source)
    press(tab, "Run")


def test_the_page_and_the_saved_bot_survive_every_mistake(visit):
    tab = visit("#/lab")
    page = tab.page
    failure, status = page.locator(".lab-failure"), page.locator(".lab-status p")
    beyond = {
        bot("open('notes', 'w')"): "Read-only file system",
        ASLEEP: "line 3. One turn took more than 5 seconds",
        bot("import _pyodide_core\n_pyodide_core.to_js([])"): "reach outside the game",
        PATCHER + "1 / 0": "line 6",
        VICTIM + "[][0]": "line 7",
        FATAL: "It crashed Python",
    }
    for source, said in (MISTAKES | beyond).items():
        run(tab, source)
        expect(failure).to_contain_text(said, timeout=60_000)
    assert tab.python("host.code.take_for_run()") == FATAL

    page.wait_for_function("() => pyodide.runPython('router.screen.host.client.ready')")
    (worker,) = page.workers
    with worker.expect_event("close"):
        run(tab, ASLEEP)
        press(tab, "Stop")
        assert status.inner_text() == "Stopped."
    run(tab, bot("print('alive')"))
    expect(page.locator(".lab-log")).to_contain_text("alive")
    expect(failure).to_be_hidden()

    with page.workers[0].expect_event("close"):
        tab.open("#/")
    expect(tab.open("#/lab").page.get_by_role("textbox", name="Bot code")).to_contain_text("alive")


def test_it_comes_with_the_lab_reaches_nothing_and_offline_plays_as_cpython_does(visit, dist):
    with Site(dist, prefix="/games/", max_age=0) as site, Site(dist) as other:
        tab = first_visit(visit, site)
        tab.open("#/balls")
        assert (
            not [name for name, _ in site.sent if "/lab" in name and "screens/" not in name]
            and not tab.page.workers
        )
        tab.open("#/lab").page.wait_for_function("() => pyodide.runPython('router.screen.host.client.ready')")
        with expecting_errors(tab):
            reached = tab.page.workers[0].evaluate(PROBE, other.url)
        assert reached == dict.fromkeys(reached, False) and not other.sent
        eventually(tab, LAB_KEPT)
    tab.reload()
    press(tab, "Match")
    run(tab, SCHOLAR)
    expect(tab.page.locator(".lab-games tbody tr").first).to_be_visible(timeout=60_000)
    press(tab, "Stop")
    expected = in_cpython(SCHOLAR)
    assert tab.python(FIRST_BATTLE) == expected and '"failure":null' in expected


def test_a_worker_that_cannot_start_says_so_and_the_next_run_tries_again(visit):
    tab = visit("#/")
    tab.page.evaluate("window.RealWorker = Worker; Worker = class { constructor() { throw Error(); } }; 0")
    tab.open("#/lab")
    notice = tab.page.get_by_text("Python could not start for your bot.")
    expect(notice).to_be_visible()
    tab.page.evaluate("Worker = RealWorker; 0")
    run(tab, bot("print('alive')"))
    expect(tab.page.locator(".lab-log")).to_contain_text("alive")
    expect(notice).to_be_hidden()
