"""Every screen, as walk.py reaches it: a name, then steps from the screen before.

A step is an address to open, or a function of the tab. Nothing here may depend on the language.
"""

from importlib.resources import files

from game.balls.rules.tour import MISSIONS
from game.core import links
from game.core.session import Session
from game.territory.course.worksheets import Answers, Worksheet
from game.territory.daily import PuzzleRun, items
from game.territory.puzzles.catalogue import Catalogue
from game.territory.rules import RULES as TERRITORY
from game.today import result_links
from game.world.rules.state import Setup
from game.world.simulation import RULES as WORLD
from game.world.term.rules import envoys
from tests.classroom import pupils
from tests.samples import sessions
from tests.today import samples as today

PATIENCE_MS = 60_000
NAME, TITLE = "Ζωή", "Εβδομάδα 1"
"""What a person types is not translated, so it must not look like English."""


def see(selector):
    return lambda tab: tab.page.evaluate(
        "([one, ms]) => wording.find(one, ms).then(() => {})", [selector, PATIENCE_MS]
    )


def click(selector):
    script = "async ([one, ms]) => (await wording.find(one, ms)).click()"
    return lambda tab: tab.page.evaluate(script, [selector, PATIENCE_MS])


def press(action, arg=None):
    return click(f"[data-do={action}]" + (f"[data-arg='{arg}']" if arg is not None else ""))


def fill(selector, text):
    return lambda tab: tab.page.locator(selector).first.fill(text)


def choose(selector, value):
    return lambda tab: tab.page.locator(selector).filter(visible=True).first.select_option(value)


def escape(tab):
    tab.page.evaluate("document.querySelectorAll('dialog[open]').forEach((box) => box.close())")


def resume(game, number):
    return lambda tab: tab.resume(sessions(game)[number])


def watch(game, number):
    return lambda tab: tab.watch(sessions(game)[number])


def _scroll_down(tab):
    tab.page.evaluate(
        "document.querySelectorAll('#screen, #screen *').forEach((box) => box.scrollBy(0, 200))"
    )


def _with_an_envoy(tab):
    session = Session(WORLD, sessions("world")[1].setup)
    while not envoys.waiting(session.state):
        session.step()
    tab.resume(session)


def _with_results(tab):
    for name, text in today.played(_DAILY).items():
        tab.store(name, text)


def _paste_results(tab):
    results = [pupils.link(number, f"{NAME} {number}", assignment=TITLE) for number in (1, 2)]
    fill("[name=results]", "\n".join([*results, results[0][:-9], pupils.SITE + _ANSWERS]))(tab)


def _solve_the_first_puzzle(tab):
    puzzles = items(
        _DAILY[2].plan, Catalogue((files("game.territory") / "content/puzzles.json").read_text("utf-8"))
    )
    run = PuzzleRun(puzzles)
    for cell in links.unpack(list[int], today.par_run(_DAILY[2]).replay):
        if not run.solved:
            run.take(cell)
            press("cell", cell)(tab)
            see("[data-says=yes]")(tab)
            tab.page.evaluate("(ms) => wording.openMenu(ms)", PATIENCE_MS)  # This waits for the answer.
    see("[data-do=next]")(tab)


def _to_the_second_puzzle_of_the_replay(tab):
    while "2" not in tab.page.locator(".task-where").inner_text():
        press("next")(tab)
        tab.page.evaluate("wording.settled()")


_ASSIGNMENT = links.fragment(links.invitation(TERRITORY, pupils.ASSIGNED, True, TITLE))
_WORK = pupils.TERRITORY.puzzles(TITLE, "", "", 5).fragment
_ANSWERS = "#/territory/answers/" + links.pack(
    Answers(links.unpack(Worksheet, _WORK.rpartition("/")[2]), NAME, ("",) * 5)
)
_DAILY = today.CHRISTMAS
_BEAT = [result_links.fragment(today.par_run(challenge)) for challenge in _DAILY]
_CELL = "[data-do=cell][data-arg='27']"

SCREENS = [
    ("home", "#/"),
    ("home translations", choose(".language select", ""), see("dialog *")),
    ("home clear", escape, press("clear")),
    ("home no games", "#/games"),
    ("home broken link", "#/world/replay/AAAA"),
    ("balls menu", "#/balls/menu"),
    ("balls times", press("page", "times")),
    ("balls skirmish form", press("page", "nations"), press("page", "skirmish")),
    ("balls battle", press("page", "nations"), press("nation", 0)),
    ("balls share", press("share")),
    ("balls paused", resume("balls", 0)),
    ("balls victory", resume("balls", 1)),
    ("balls skirmish", resume("balls", 2)),
    ("balls defeat", resume("balls", 3)),
    ("balls mission won", resume("balls", 4)),
    ("balls replay", watch("balls", 2)),
    ("tour", "#/balls/tour"),
    ("tour briefing", f"#/balls/tour/{next(iter(MISSIONS))}", see("[data-do=start]")),
    ("tour mission", press("start"), see(".balls-stage")),
    ("editor", "#/balls/editor"),
    ("editor new", press("new")),
    ("editor ball", press("start", "skirmish"), press("add-ball")),
    ("editor goal", press("panel", "goal")),
    ("editor opponent", press("panel", "opponent")),
    ("editor map", press("panel", "map")),
    ("editor my maps", press("my-maps")),
    ("editor help", escape, press("help")),
    ("world new", lambda tab: tab.resume(Session(WORLD, Setup(2030)))),
    ("world nation", resume("world", 0), press("country", 5)),
    ("world border", press("border")),
    ("world history", escape, press("history")),
    ("world help", escape, press("help")),
    ("world seed", escape, press("seed")),
    ("world mandate", escape, press("mandate")),
    ("world moments", escape, press("whatif")),
    (
        "world what if",
        press("whatif-today"),
        click(".q-header .w-segments button"),
        see(".q-findings li[data-verdict]"),
    ),
    ("world term", _with_an_envoy),
    ("world envoy", press("envoy")),
    ("world ending", resume("world", 1)),
    ("world after its ending", escape),
    ("world scenario ending", resume("world", 2)),
    ("world replay", watch("world", 0)),
    ("world replay rewound", fill("#timeline input", "3"), press("country", 2)),
    ("world scenarios", "#/world/scenarios"),
    ("world scenario", press("scenario")),
    ("territory start", "#/territory/start"),
    ("territory objectives", press("screen", "objectives")),
    ("territory rubric", press("rubric")),
    ("territory levels", escape, press("screen", "levels")),
    ("territory empty board", press("level", 0)),
    ("territory reasons", click(_CELL), press("preview", 0)),
    ("territory predictions", press("reason", 1), press("go")),
    ("territory mid-game", resume("territory", 0)),
    ("territory report", resume("territory", 1), see("dialog.report [data-do=review]")),
    ("territory review", press("review"), see("[data-do=review-move]")),
    ("territory two players", resume("territory", 2), see("dialog.report [data-do=review]")),
    ("territory after its report", escape),
    ("territory replay", watch("territory", 3)),
    ("study lessons", "#/territory/learn"),
    ("study lesson", press("lesson", "liberties"), press("hint"), see("[data-says]")),
    ("study second hint", press("hint")),
    ("study puzzles", "#/territory/puzzles", see("[data-arg^=capture-]")),
    ("study puzzle", press("open", "all"), press("hint"), see("[data-says]")),
    ("study setter", "#/territory/puzzles/set", press("check")),
    ("study answers", _ANSWERS, see(".sheet-tasks *")),
    ("study third answer", press("task", 3)),
    ("today", "#/today/2026-12-25", see("[data-game=territory] .today-aims li")),
    ("today scrolled to another month", press("month", -1), _scroll_down),
    ("today balls", _BEAT[0]),
    ("today share", press("share")),
    ("today world", _BEAT[1]),
    ("today puzzle", _BEAT[2], press("hint"), see("[data-says]")),
    ("today between puzzles", _solve_the_first_puzzle),
    ("today second puzzle", press("next"), press("hint"), see("[data-says=hint]")),
    ("today results", _with_results, "#/today/2026-12-25", see("[data-game=territory] .today-aims li")),
    ("today puzzles solved", _DAILY[2].route._replace(place="result").fragment),
    ("today friend", press("friend"), see("[data-do=next]")),
    ("today friend's second puzzle", _to_the_second_puzzle_of_the_replay),
    ("lab", "#/lab"),
    ("lab hint", press("hint")),
    ("lab battle", press("run"), see("[data-do=step]")),
    ("lab reference", press("reference")),
    ("lab bots", press("reference"), press("my-bots")),
    ("lab match", escape, press("task", 9)),
    ("lab by hand", press("run"), see("[data-do=restart]")),
    ("lab after a game by hand", press("menu"), see("[data-do=step]")),
    ("games", resume("territory", 1), resume("territory", 3), "#/games", see("[data-do=replay]")),
    ("games tries", press("fold"), see(".games:not([aria-busy]) .earlier")),
    ("games choice", press("choose"), press("choose-earlier"), see("[aria-checked=true]")),
    ("games question", press("delete-chosen"), see(".games-going")),
    ("games not found", escape, fill("[type=search]", "0000"), see(".games-not-found")),
    ("class", "#/class"),
    ("class link", fill("[name=title]", TITLE), press("assign"), see("[data-do=copy]")),
    ("class lessons", choose("[name=kind]", "lessons")),
    ("class puzzles", choose("[name=kind]", "puzzles")),
    ("class report", _paste_results, press("mark"), see(".classroom:not([aria-busy]) [data-do=sort]")),
    ("class gradebook", press("tab"), see(".classroom:not([aria-busy]) [data-do=sort]")),
    ("pupil who", _ASSIGNMENT),
    ("pupil game", fill(".who input", NAME), click(".who button"), see(_CELL)),
    ("pupil tasks", _WORK, fill(".who input", NAME), click(".who button"), see(".sheet-tasks *")),
    ("pupil task", press("task"), see("[data-do=hint]")),
]
