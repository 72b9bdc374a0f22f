"""The site in other languages: choosing one, changing it, and every screen in a longer one."""

import csv
import io

import pytest
from playwright.sync_api import expect

from game.classroom.export import COLUMNS
from game.core import class_codes, links
from game.lab.solutions import solution
from game.territory.rules import RULES
from tests.classroom import pupils
from tests.e2e import pseudo, walk
from tests.e2e.faults import Faulty, dropped, expecting_errors, held
from tests.e2e.pseudo import stretched
from tests.samples import mid_game
from tools.build import build
from tools.driver import PHONE
from tools.languages import catalogues
from tools.serve import Site
from tools.site import locales

NO_STORAGE = """for (const area of ["localStorage", "sessionStorage", "indexedDB"])
  Object.defineProperty(window, area, {
    get() { throw new DOMException("Blocked", "SecurityError"); }, configurable: true })"""
GERMAN_KEPT = """async () => {
  const kept = await (await caches.open((await caches.keys())[0])).keys();
  return kept.filter((request) => request.url.includes("locales/de.")).length === 2;
}"""
NOTE_FRAMES = """window.headings = new Set();
(function look() {
  const heading = document.querySelector("#screen h2");
  if (heading?.checkVisibility({ visibilityProperty: true })) headings.add(heading.textContent);
  requestAnimationFrame(look);
})()"""


@pytest.fixture(scope="module")
def longer(tmp_path_factory):
    """A site with the pseudo-language too."""
    folder = tmp_path_factory.mktemp("longer")
    build(folder, languages=[*locales.shipped(), pseudo.language()])
    return folder


def lang(tab):
    return tab.page.locator("html").get_attribute("lang")


def change(tab, tag):
    menu = tab.page.locator(
        ":modal .language select" if tab.page.locator(":modal").count() else ".language select:visible"
    )
    menu.focus()
    menu.select_option(tag)
    expect(tab.page.locator("html")).to_have_attribute("lang", tag)
    tab.wait_until_ready()


def press(tab, action, arg=None):
    tab.page.locator(
        f"[data-do={action}]" + (f"[data-arg='{arg}']" if arg is not None else "") + ":visible"
    ).first.click()


def test_no_screen_has_english_cuts_off_a_longer_language_or_loses_anything_in_a_change(visit, longer):
    with Site(longer) as site:
        tab = visit(size=PHONE, url=site.url, locale=pseudo.TAG)
        assert (walk.faults(tab), lang(tab)) == ([], pseudo.TAG)


def test_the_walk_finds_planted_faults(visit, dist):
    planted = """() => {
      const screen = document.querySelector("#screen");
      screen.innerHTML = `<button aria-label="Stop">Ŵíđé ŵíđé ŵíđé</button>
        <p>Ţóþ</p><p>Úñđéŕ</p><canvas></canvas>`;
      screen.querySelector("button").style.cssText = "width: 40px; white-space: nowrap";
      for (const line of screen.querySelectorAll("p")) line.style.cssText = "position: absolute; top: 300px";
      screen.querySelector("canvas").getContext("2d").fillText("Victory", 280, 20);
      document.querySelector("#header .language").remove();
    }"""
    with Faulty(dist, r"\.wasm", held) as site:
        tab = visit(url=site.url)
        tab.page.add_init_script(path=walk.PROBES)
        tab.page.goto(site.url, wait_until="domcontentloaded")
        tab.page.evaluate(planted)
        assert tab.page.evaluate("wording.layout()") == [
            "main > button “Ŵíđé ŵíđé ŵíđé” runs out of button",
            "main > p “Ţóþ” overlaps main > p “Úñđéŕ”",
            "“Victory” runs off its canvas",
            "0 Language menus show",
        ]
        found = {"a canvas is English: “Victory”", "main > button[aria-label] is English: “Stop”"}
        assert found <= set(walk.english(tab))
        tab.page.close()


def test_the_browser_s_language_is_the_default_and_shows_before_python_starts(visit, longer):
    wishes = {
        "pt-PT": "pt-BR",
        "zh-TW": "zh-Hans",
        "es-419": "es",
        "nl,de-CH,en": "de",
        "en-GB,fr": "en",
        "ko": "en",
    }
    with Faulty(longer, r"\.wasm", held) as site:
        for wished, tag in (wishes | {"el": pseudo.TAG}).items():
            tab = visit(url=site.url)
            page, asked = tab.page, []
            page.on("request", lambda request, asked=asked: asked.append(request.url))
            page.add_init_script(
                f"Object.defineProperty(navigator, 'languages', {{ value: {wished.split(',')} }})"
            )
            page.add_init_script(NOTE_FRAMES)
            page.goto(site.url + "#/balls", wait_until="domcontentloaded")
            page.wait_for_function("() => headings.size")
            catalogue = {url.partition("/locales/")[2].partition(".")[0] for url in asked} - {""}
            assert (lang(tab), page.locator(".language select").input_value(), catalogue) == (
                tag,
                tag,
                {tag} - {"en"},
            )
            if tag != pseudo.TAG:
                page.close()
        assert page.evaluate("[...headings]") == [stretched("Choose Your Nation")]
        assert page.title() == stretched("Country Balls: World War") + " · Three Fronts"
        expect(page.locator("#loading")).to_have_text(stretched("Loading the games"))
        page.get_by_label(stretched("Language"), exact=True).select_option(label="English")
        expect(page.get_by_role("heading", name="Choose Your Nation")).to_be_visible()
        page.close()


@pytest.mark.parametrize("setting, tag", [("C", "en"), ("de-DE@euro", "de")])
def test_a_system_setting_that_is_no_language_tag_stops_nothing(visit, setting, tag):
    tab = visit()
    tab.page.add_init_script(
        f"Object.defineProperties(navigator, {{ language: {{ value: '{setting}' }},"
        f" languages: {{ value: ['{setting}'] }} }})"
    )
    tab.open("#/today")
    expect(tab.page.locator("html")).to_have_attribute("lang", tag)
    assert tab.python("from game.core.notation import number; number(1000)") in ("1,000", "1.000")


def test_a_change_loses_nothing_even_with_storage_blocked(visit, longer):
    with Site(longer) as site:
        tab = visit(url=site.url)
        page = tab.page
        page.add_init_script(NO_STORAGE)

        with expecting_errors(tab):  # PyScript opens IndexedDB as it loads, and does not catch the refusal.
            tab.open("#/balls")
        press(tab, "nation", 2)
        page.wait_for_function("() => pyodide.runPython('router.screen.host.session.tick') > 3")
        page.locator(".language select").dispatch_event("mousedown")
        battle = tab.python("host.session.checksum()")
        change(tab, pseudo.TAG)
        assert tab.python("host.session.checksum()") == battle
        expect(page.locator(".language select")).to_be_focused()
        expect(page.locator("#notices")).to_contain_text(stretched("Saving is off")[:3])

        tab.open("#/territory/learn/liberties/1")
        press(tab, "hint")
        press(tab, "hint")
        expect(page.locator(".task-reply")).to_contain_text(",")
        change(tab, "en")
        press(tab, "hint")
        expect(page.locator(".task-reply")).to_contain_text("Try ")

        tab.open("#/balls/editor")
        press(tab, "add-ball")
        change(tab, pseudo.TAG)
        expect(page.locator("[data-do=undo]")).to_have_attribute("aria-disabled", "false")

        tab.open("#/lab")
        page.locator(".cm-content").click()
        page.keyboard.insert_text("# mine ")
        change(tab, "en")
        expect(page.locator(".cm-content")).to_contain_text("# mine")
        change(tab, pseudo.TAG)

        tab.watch(mid_game("territory"))
        page.locator("#timeline input").fill("7")
        expect(page.locator(".timeline-moment")).to_contain_text("7")
        change(tab, "en")
        expect(page.locator(".timeline-moment")).to_have_text("Move 7 of 20")

        tab.open("#/class")
        page.locator("[name=results]").fill(pupils.link(1, "Ana"))
        press(tab, "mark")
        expect(page.locator("tbody th bdi")).to_have_text(["Ana"])
        page.locator("[name=results]").fill("half typed")
        page.locator("[name=title]").fill("Week 2")
        page.locator("[name=kind]").select_option("lessons")
        page.locator(".class-checklist input").nth(2).check()
        change(tab, pseudo.TAG)
        expect(page.locator("tbody th bdi")).to_have_text(["Ana"])
        expect(page.locator("[name=results]")).to_have_value("half typed")
        expect(page.locator("[name=title]")).to_have_value("Week 2")
        expect(page.locator(".class-checklist input").nth(2)).to_be_checked()


def test_a_lab_match_goes_on_through_a_change(visit):
    tab = visit("#/lab")
    page, rows = tab.page, tab.page.locator(".lab-games tbody tr")
    page.get_by_role("textbox", name="Bot code").fill(solution(8))
    press(tab, "task", 13)
    page.locator("[name=seed]").fill("7")
    change(tab, "de")
    press(tab, "run")
    rows.first.wait_for(timeout=60_000)
    tab.python("import sys; sys.worker_before = router.screen.host.client")
    change(tab, "en")
    assert tab.python("import sys; sys.worker_before is router.screen.host.client")
    expect(page.locator(".lab-status")).to_contain_text("The match is over.", timeout=90_000)
    games = tab.python("router.screen.host.results.games")
    expect(rows.locator("th")).to_have_text([str(7 + game) for game in range(games)])
    page.get_by_role("button", name="Try a harder opponent").click()
    expect(page.locator("[name=opponent] :checked")).to_contain_text("Normal")
    expect(rows).to_have_count(0)
    tab.open("#/")
    assert tab.python("import sys; sys.worker_before._scope.closed")


def test_a_game_played_in_japanese_is_marked_in_french(visit):
    def french(message):
        return catalogues.read("fr")[message].string

    teacher = visit("#/class", locale="fr-FR")
    page = teacher.page
    page.locator("[name=seed]").fill("７")
    page.locator("[name=language]").select_option(label="日本語")
    press(teacher, "assign")
    address = links.fragment(links.invitation(RULES, pupils.FROM_THE_FORM, True))
    expect(page.locator("[name=link]")).to_have_value(f"{teacher.url}{address}?lang=ja")

    pupil = visit(f"{address}?lang=ja", locale="de-DE")
    name = pupil.page.locator(".who input").first
    keyboard = pupil.page.context.new_cdp_session(pupil.page)
    keyboard.send("Input.imeSetComposition", {"text": "はな", "selectionStart": 2, "selectionEnd": 2})
    keyboard.send(
        "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    )
    keyboard.send("Input.insertText", {"text": "花子"})
    expect(name).to_have_value("花子")
    name.press("Enter")
    pupil.page.locator("#pupil").wait_for()
    pupil.wait_until_ready("territory")
    played = pupils.session(2, pupils.FROM_THE_FORM)
    moves = f"for move in {played.actions}: host.session.act(host.session.rules.unpack_action(move))"
    pupil.python(f"{moves}\nrouter.open()")
    press(pupil, "result-link")
    result = pupil.page.locator(".share-link input").input_value()
    assert class_codes.with_note(result.removeprefix(pupil.url), class_codes.ClassNote()) == links.fragment(
        played.record("花子", "")
    )
    assert (lang(pupil), "language" in pupil.stored()) == ("ja", False)

    page.locator("[name=results]").fill(result)
    press(teacher, "mark")
    expect(page.locator("tbody th bdi")).to_have_text(["花子"])
    expect(page.get_by_role("heading", level=1)).to_have_text(french("Class report"))
    with page.expect_download() as download:
        press(teacher, "csv")
    titles, row = csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig")), delimiter=";")
    assert (titles, row[0]) == ([*COLUMNS], "花子")


def test_the_choice_is_remembered_works_offline_and_a_failed_download_says_so(visit, longer):
    with Faulty(longer, "locales/.*python", dropped) as site:
        tab = visit(url=site.url, locale=pseudo.TAG, service_workers="allow")
        page, missed = tab.page, tab.page.locator(".language-missed")
        with expecting_errors(tab):
            tab.open("#/world")
        expect(missed).to_contain_text("could not be downloaded: Ψευδο")
        assert (lang(tab), page.title()) == ("en", "World at War & Peace · Three Fronts")
        site.fault = None
        missed.get_by_role("button", name="Retry").click()
        expect(page.get_by_role("button", name=stretched("New World"))).to_be_visible()
        change(tab, "de")
        assert tab.python(
            "from game.core import notation as n; [n.number(-1234.5, 1), n.percent(50), n.listed('ab')]"
        ) == [*("−1.234,5", "50\xa0%", "a, b")]
        page.wait_for_function("() => navigator.serviceWorker.controller", timeout=60_000)
        assert any(page.evaluate(GERMAN_KEPT) or page.wait_for_timeout(200) for _ in range(150))
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    tab.reload()
    assert (lang(tab), missed.count()) == ("de", 0)
    with expecting_errors(tab):
        page.locator(".language select").select_option("ja")
        expect(missed).to_contain_text("日本語")
    assert (lang(tab), page.locator(".language select").input_value()) == ("de", "de")
