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
_FIRST_CARD = {"changed": ".today-title", "next_press": ".today-play"}
_PUZZLE = {"changed": ".task-reply", "next_press": "[data-do=hint]"}
_ANSWER = {"changed": ".task-reply", "next_press": "[data-do=next]"}
_FRIEND = {"changed": ".task-where", "next_press": "[data-do=next]"}


def _to_the_calendar(tab):
    tab.page.evaluate("document.querySelector('.today-calendar').scrollIntoView()")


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
    Screen("home", "#/", changed=".home-card h2", next_press=".home-card"),
    Screen(
        "home translations",
        choose(".language select", ""),
        see("dialog *"),
        changed="h2",
        next_press="a, button",
    ),
    Screen("home clear", escape, press("clear"), changed="h2", next_press="[data-do=close]"),
    Screen("home no games", "#/games", changed=".games-none", next_press="#header a"),
    Screen("home broken link", "#/world/replay/AAAA", changed=".message h1", next_press="[data-game]"),
]

TODAY = [
    Screen("today", "#/today/2026-12-25", see("[data-game=territory] .today-aims li"), **_FIRST_CARD),
    Screen(
        "today scrolled to another month",
        _to_the_calendar,
        press("month", -1),
        changed=".today-days button",
        next_press=".today-months select",
    ),
    Screen("today balls", _BEAT[0], changed=".today-to-beat", next_press="canvas"),
    Screen("today share", press("share"), changed="textarea", next_press="[data-do=copy]"),
    Screen("today world", _BEAT[1], changed=".today-to-beat", next_press="[data-do=step]"),
    Screen("today puzzle", _BEAT[2], press("hint"), see("[data-says]"), **_PUZZLE),
    Screen("today between puzzles", _solve_the_first_puzzle, **_ANSWER),
    Screen("today second puzzle", press("next"), press("hint"), see("[data-says=hint]"), **_PUZZLE),
    Screen(
        "today results",
        _with_results,
        "#/today/2026-12-25",
        see("[data-game=territory] .today-aims li"),
        **_FIRST_CARD,
    ),
    Screen(
        "today puzzles solved",
        _DAILY[2].route._replace(place="result").fragment,
        changed=".today-verdict",
        next_press="[data-do=send]",
    ),
    Screen("today friend", press("friend"), see("[data-do=next]"), **_FRIEND),
    Screen("today friend's second puzzle", _to_the_second_puzzle_of_the_replay, **_FRIEND),
]

MY_GAMES = [
    Screen(
        "games",
        resume("territory", 1),
        resume("territory", 3),
        "#/games",
        see("[data-do=replay]"),
        changed=".games-result",
        next_press="[data-do=open]",
    ),
    Screen(
        "games tries",
        press("fold"),
        see(".games:not([aria-busy]) .earlier"),
        changed=".earlier .games-result",
        next_press=".earlier [data-do=open]",
    ),
    Screen(
        "games choice",
        press("choose"),
        press("choose-earlier"),
        see("[aria-checked=true]"),
        changed=".games-count",
        next_press="[data-do=delete-chosen]",
    ),
    Screen(
        "games question",
        press("delete-chosen"),
        see(".games-going"),
        changed="h2",
        next_press="[data-do=delete-all]",
    ),
    Screen(
        "games not found",
        escape,
        lambda tab: tab.page.locator("[type=search]").click(),
        fill("[type=search]", "0000"),
        see(".games-not-found"),
        changed=".games-status",
        next_press="[type=search]",
    ),
    Screen(
        "games delete",
        "#/",
        "#/games/delete",
        see(".choosing li"),
        changed=".games-choice h2",
        next_press="[data-do=stop-choosing]",
    ),
    Screen(
        "games clear",
        "#/",
        press("clear"),
        see(".clear label"),
        changed=".clear label",
        next_press="[data-do=confirm]",
    ),
    Screen(
        "games to continue",
        escape,
        see(".home-card[href*='/game/']"),
        changed=".home-card h2",
        next_press=".home-card",
    ),
]
