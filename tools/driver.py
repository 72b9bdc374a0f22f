"""The built site in a Playwright page, as the browser tests and the benchmarks drive it."""

import json
import time
from collections.abc import Sequence
from typing import Any

from playwright.sync_api import Browser, Page

from game.core import links, seals
from game.core.library import INFO, SaveId, SaveInfo
from game.core.saves import Save
from game.core.session import AnySession
from game.core.store import PREFIX
from tools.site import NODE_MODULES

DESKTOP = (1366, 768)
PHONE = (390, 844)
SIDEWAYS = (844, 390)
START_MS = 90_000

_CHANGE_ROUTE = """(fragment) => {
  if (location.hash === fragment) return false;
  delete document.documentElement.dataset.ready;
  return (location.hash = fragment);
}"""
_RUN_PYTHON = """(code) => pyodide.runPython(`
import json
from pyodide.code import eval_code
host = router.screen.host
json.dumps(eval_code(${JSON.stringify(code)}, globals()), default=repr)
`)"""
_IS_SAVED = """() => pyodide.runPython(
  "from game.shell.data import STORE; bool(STORE.trouble) or not STORE._writes")"""
_READ_DATABASE = """async () => {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open("three-fronts:data"));
  const pairs = [];
  for (const name of ["small", "large"]) {
    const area = database.transaction(name).objectStore(name);
    const [keys, records] = await Promise.all([area.getAllKeys(), area.getAll()].map(result));
    pairs.push(...keys.map((key, index) => [key, records[index][1]]));
  }
  database.close();
  return Object.fromEntries(pairs);
}"""


class Tab:
    """Collects in `problems` every console error and every request to another origin."""

    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.url = url
        self.problems: list[str] = []
        page.on("console", lambda line: self._note(line.type == "error", line.text))
        page.on("pageerror", lambda error: self._note(True, str(error)))
        own = (url, "data:", "blob:")
        page.on("request", lambda sent: self._note(not sent.url.startswith(own), f"Requested {sent.url}"))

    def _note(self, wrong: bool, text: str) -> None:
        if wrong:
            self.problems.append(text)

    def open(self, fragment: str) -> "Tab":
        """Goes to "#/balls" or the like, and waits until it takes input. Python starts only once."""
        if not self.page.url.startswith(self.url):
            self.page.goto(self.url + fragment)
        elif not self.page.evaluate(_CHANGE_ROUTE, fragment):
            self.page.reload()
        self.wait_until_ready()
        return self

    def reload(self) -> None:
        self.page.reload()
        self.wait_until_ready()

    def wait_until_ready(self, name: str = "") -> None:
        ready = f"html[data-ready={name}]" if name else "html[data-ready]"
        self.page.wait_for_selector(
            f"{ready}, #failure:not([hidden]), #shell pre:not(:empty)", state="attached", timeout=START_MS
        )
        if not self.page.locator(ready).count():
            raise RuntimeError(f"The site did not start: {self.page.inner_text('#shell')} {self.problems}")

    def resume(self, session: AnySession, pending: object = None) -> "Tab":
        """Opens a game built headless, as if it had been saved here."""
        game, save = session.rules.name, Save(session, pending)
        text, now = save.sealed(), time.time_ns()
        save_id = SaveId.for_text(game, text)
        info = SaveInfo(order=now, date=now // 10**9, open=True).describing(save, text)
        self.open("#/")
        self.store(save_id.info_key, seals.seal(INFO.name, INFO.schema, info))
        self.store(save_id.key, text)
        return self.open(f"#/{game}")

    def store(self, name: str, text: str) -> None:
        """Puts a value into the database, as this tab would."""
        self.python(f"from game.shell.data import STORE; STORE.put({name!r}, {text!r})")

    def clear(self) -> None:
        """Removes every value from the database."""
        self.python("from game.shell.data import STORE; STORE.remove(*STORE.names())")

    def wait_until_saved(self) -> None:
        self.page.wait_for_function(_IS_SAVED)

    def stored(self) -> dict[str, str]:
        """Returns every stored value by key, once the page has finished writing."""
        self.wait_until_saved()
        values: dict[str, str] = self.page.evaluate(_READ_DATABASE)
        local: dict[str, str] = self.page.evaluate("({...localStorage})")
        return values | {
            key.removeprefix(PREFIX): text for key, text in local.items() if key.startswith(PREFIX)
        }

    def sign_in(self, *names: str) -> "Tab":
        """Answers an assignment's "Who is playing?"."""
        question = self.page.get_by_role("dialog", name="Who is playing?")
        for index, name in enumerate(names):
            question.get_by_role("textbox").nth(index).fill(name)
        question.get_by_role("button", name="Start").click()
        question.wait_for(state="detached")
        self.wait_until_ready()
        return self

    def watch(self, session: AnySession) -> "Tab":
        """Opens the game's replay, and moves to its end."""
        return self.open(links.fragment(session.record())).skip_to_the_end()

    def skip_to_the_end(self) -> "Tab":
        self.page.locator("#timeline [type=range]").evaluate(
            "slider => { slider.value = slider.max; slider.dispatchEvent(new Event('input')); }"
        )
        self.page.locator("#timeline [data-do=play]:not(.playing)").wait_for()
        return self

    def python(self, code: str) -> Any:
        """Runs code in the page, where `host` is the game's Host, and returns its last expression."""
        return json.loads(self.page.evaluate(_RUN_PYTHON, code))

    def touch_drag(self, points: Sequence[tuple[float, float]], end: str = "touchEnd") -> None:
        """A real finger, through the browser's input pipeline. `end` may be "touchCancel"."""
        session = self.page.context.new_cdp_session(self.page)
        for index, (x, y) in enumerate(points):
            kind = "touchMove" if index else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        session.send("Input.dispatchTouchEvent", {"type": end, "touchPoints": []})
        session.detach()

    def serious_axe_findings(self) -> list[str]:
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8") + ";0")
        return [
            f"{found['id']}: {node['html'][:120]} {node['failureSummary']}"
            for found in self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
            if found["impact"] in ("serious", "critical")
            for node in found["nodes"]
        ]

    def overflow(self) -> tuple[int, int]:
        """How many pixels the screen scrolls, across and down."""
        across, down = self.page.locator("#screen").evaluate(
            "(box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]"
        )
        return across, down


def new_tab(browser: Browser, url: str, size: tuple[int, int] = DESKTOP, **options: Any) -> Tab:
    """A first visit in a fresh profile. Options are Playwright's, such as `has_touch=True`."""
    options.setdefault("service_workers", "block")
    context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
    return Tab(context.new_page(), url)
