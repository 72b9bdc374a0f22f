"""A short journey through each game and the Bot Lab in Firefox and WebKit: `make test-browsers`."""

import pytest
from selenium.common import ElementNotInteractableException, StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from tests.lab import samples
from tests.test_golden import LINKS
from tools import other_browsers
from tools.serve import Site
from tools.site import DIST

WATCH_ERRORS = """
window.problems = [];
const report = console.error;
console.error = (...parts) => { problems.push(parts.join(" ")); report(...parts); };
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(kind, (event) =>
    problems.push(`${kind}: ${event.message ?? event.reason ?? event.blockedURI}`));
"""
FIND_BUTTON = """
return [...document.querySelectorAll("button, a")].findLast((node) =>
  node.getClientRects().length && !node.disabled
  && (node.getAttribute("aria-label") ?? node.textContent).replace(/^\\W+/, "").startsWith(arguments[0]));
"""
COLOURS = """
const canvas = [...document.querySelectorAll("#screen canvas")].find((node) => node.clientWidth);
const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
return new Set(new Uint32Array(data.buffer)).size;
"""
WRITE_CODE = """
const box = document.querySelector(".lab-editor").shadowRoot.querySelector("[role=textbox]");
box.focus();
box.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
const paste = new Event("paste", { cancelable: true });
box.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => arguments[0] } }));
"""
IN_A_WORKER = """
const [probe, url, done] = arguments;
const script = encodeURIComponent(`(${probe})("${url}").then(postMessage)`);
new Worker(`data:text/javascript,${script}`, { type: "module" }).onmessage = ({ data }) => done(data);
"""


class Visitor:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url
        self.run = driver.execute_script

    def until(self, condition):
        passing = (ElementNotInteractableException, StaleElementReferenceException)
        return WebDriverWait(self.driver, 90, 0.1, passing).until(lambda _: condition())

    def open(self, fragment):
        if self.driver.current_url.startswith(self.url):
            self.run("delete document.documentElement.dataset.ready; location.hash = arguments[0]", fragment)
        else:
            self.driver.get(self.url + fragment)
            self.run(WATCH_ERRORS)
        self.until(lambda: self.run("return document.documentElement.dataset.ready"))

    def button(self, name):
        return self.until(lambda: self.run(FIND_BUTTON, name))

    def press(self, *names):
        for name in names:
            self.until(lambda name=name: self.button(name).click() or True)

    def point_at(self, name):
        ActionChains(self.driver).move_to_element(self.button(name)).click().perform()

    def python(self, code):
        return self.run("return pyodide.runPython(arguments[0])", code)

    def run_bot(self, source):
        self.run(WRITE_CODE, source)
        self.until(lambda: self.python("router.screen.host.code.take_for_run()") == source)
        self.press("Run")

    def sees(self, text):
        return self.until(lambda: text in self.run("return document.body.textContent"))


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def visitor(request):
    with Site(DIST, prefix="/games/") as site, getattr(other_browsers, request.param)() as driver:
        driver.set_window_size(1366, 900)
        yield Visitor(driver, site.url)


@pytest.fixture(autouse=True)
def no_errors(visitor):
    yield
    assert visitor.run("return problems.splice(0)") == []


def test_country_balls_takes_a_ball_by_dragging(visitor):
    visitor.open("#/balls")
    visitor.press("France")
    source, target = visitor.button("Ball 1, yours"), visitor.button("Ball 2, neutral")
    ActionChains(visitor.driver).click_and_hold(source).move_to_element(target).release().perform()
    assert visitor.button("Ball 2, yours")
    assert visitor.run(COLOURS) > 200
    visitor.press("PAUSE")
    assert visitor.button("RESUME")


def test_world_declares_a_war_and_resumes(visitor):
    visitor.open("#/world")
    visitor.press("Pause")
    visitor.point_at("Asteria, army")
    visitor.press("Choose Nation", "Declare War on Borealis", "Play")
    assert visitor.sees("Day 6 • 2030")
    assert visitor.run(COLOURS) > 200
    assert visitor.run("return problems") == []
    visitor.driver.refresh()
    visitor.run(WATCH_ERRORS)
    assert visitor.button("Peace with Borealis")


def test_territory_answers_a_move(visitor):
    visitor.open("#/territory")
    visitor.press("Territory", "Continue", "Expert")
    visitor.point_at("D4, empty")
    visitor.press("Expand territory", "Continue", "I will gain", "Play move")
    assert visitor.button("D4, blue")
    assert visitor.sees("2 of 30 moves")
    assert visitor.run(COLOURS) > 200


def test_every_screen_opens_and_does_not_scroll_sideways(visitor):
    modes = ["balls/tour", "balls/editor", "world/scenarios", "territory/learn", "territory/puzzles"]
    for route in ["", "today", "games", "class", "lab", "lab/tournament", *modes]:
        visitor.open(f"#/{route}")
        spill = "const { scrollWidth, clientWidth } = document.querySelector('#screen');"
        assert visitor.run(spill + "return scrollWidth - clientWidth") == 0, route


def test_recorded_games_replay_to_their_checksums(visitor):
    for sample in LINKS.values():
        if "checksum" in sample:
            visitor.open(sample["link"])
            checksum = visitor.run(
                "return Number(pyodide.runPython('router.screen.host.replayed.checksum()'))"
            )
            assert checksum == sample["checksum"]


def test_the_lab_survives_each_mistake_and_plays_as_cpython_does(visitor):
    visitor.open("#/lab")
    for source, said in (samples.MISTAKES | samples.LOOPS_IN_C).items():
        visitor.run_bot(source)
        visitor.until(lambda: not visitor.python("router.screen.host.client.busy"))
        assert said in visitor.run("return document.querySelector('.lab-failure').innerText")
    visitor.run_bot(samples.ASLEEP)
    assert visitor.sees("line 3. One turn took more than 5 seconds")
    visitor.run_bot(samples.bot("max(range(10**12))"))
    visitor.press("Stop")
    assert visitor.sees("Stopped.")
    visitor.press("Match")
    visitor.run_bot(samples.SCHOLAR)
    assert visitor.sees("The match is over.")
    assert visitor.python(samples.FIRST_BATTLE) == samples.in_cpython(samples.SCHOLAR)


def test_a_worker_made_like_the_labs_reaches_no_storage_and_no_other_origin(visitor):
    """WebDriver cannot enter the lab's own."""
    visitor.open("#/")
    visitor.driver.execute_async_script("caches.open('probe').then(() => arguments[0]())")
    with Site(DIST) as other:
        reached = visitor.driver.execute_async_script(IN_A_WORKER, samples.PROBE, other.url)
    assert reached == dict.fromkeys(reached, False) and not other.sent
