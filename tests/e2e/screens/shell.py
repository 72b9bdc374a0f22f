"""The home page, Today and My games."""

from importlib.resources import files

from game.core import links
from game.territory.daily import PuzzleRun, items
from game.territory.puzzles.catalogue import Catalogue
from game.today import result_links
from tests.e2e.screens import steps
from tests.e2e.screens.steps import (
    Screen,
    choose,
    escape,
    fill,
    press,
    resume,
    see,
)
from tests.today import samples as today

_DAILY = today.CHRISTMAS
_BEAT = [result_links.fragment(today.par_run(challenge)) for challenge in _DAILY]


def _scroll_down(tab):
    tab.page.evaluate(
        "document.querySelectorAll('#screen, #screen *').forEach((box) => box.scrollBy(0, 200))"
    )


def _with_results(tab):
    for name, text in today.played(_DAILY).items():
        tab.store(name, text)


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
            tab.page.evaluate("(ms) => wording.openMenu(ms)", steps.PATIENCE_MS)  # This waits for the answer.
    see("[data-do=next]")(tab)


def _to_the_second_puzzle_of_the_replay(tab):
    while "2" not in tab.page.locator(".task-where").inner_text():
        press("next")(tab)
        tab.page.evaluate("wording.settled()")


HOME = [
    Screen("home", "#/"),
    Screen("home translations", choose(".language select", ""), see("dialog *")),
    Screen("home clear", escape, press("clear")),
    Screen("home no games", "#/games"),
    Screen("home broken link", "#/world/replay/AAAA"),
]

TODAY = [
    Screen("today", "#/today/2026-12-25", see("[data-game=territory] .today-aims li")),
    Screen("today scrolled to another month", press("month", -1), _scroll_down),
    Screen("today balls", _BEAT[0]),
    Screen("today share", press("share")),
    Screen("today world", _BEAT[1]),
    Screen("today puzzle", _BEAT[2], press("hint"), see("[data-says]")),
    Screen("today between puzzles", _solve_the_first_puzzle),
    Screen("today second puzzle", press("next"), press("hint"), see("[data-says=hint]")),
    Screen("today results", _with_results, "#/today/2026-12-25", see("[data-game=territory] .today-aims li")),
    Screen("today puzzles solved", _DAILY[2].route._replace(place="result").fragment),
    Screen("today friend", press("friend"), see("[data-do=next]")),
    Screen("today friend's second puzzle", _to_the_second_puzzle_of_the_replay),
]

MY_GAMES = [
    Screen("games", resume("territory", 1), resume("territory", 3), "#/games", see("[data-do=replay]")),
    Screen("games tries", press("fold"), see(".games:not([aria-busy]) .earlier")),
    Screen("games choice", press("choose"), press("choose-earlier"), see("[aria-checked=true]")),
    Screen("games question", press("delete-chosen"), see(".games-going")),
    Screen("games not found", escape, fill("[type=search]", "0000"), see(".games-not-found")),
]
