"""The screens of Country Balls, its World Tour and its editor."""

from game.balls.rules.tour import MISSIONS
from tests.e2e.screens.steps import (
    Screen,
    choose,
    click,
    escape,
    fill,
    press,
    resume,
    see,
    watch,
)

_NATION, _BOARD, _RESULT = "[data-do=nation]", ".balls-board canvas", ".balls-overlay h2"
_POWER, _NEXT, _CLOSE = "[data-do=blitzkrieg]", "[data-do=next]", "[data-do=close]"
_FRONT = ".conquest-fronts button"


def _panel(name):
    """A wide window shows all the editor's panels at once, and has no tabs."""
    return lambda tab: tab.page.locator(".editor-tabs").is_visible() and press("panel", name)(tab)


SCREENS = [
    Screen("balls menu", "#/balls/menu", changed=".shell-modes", next_press=f"{_NATION}[data-arg='7']"),
    Screen("balls times", press("page", "times"), changed="[data-page=times] h2", next_press="td button"),
    Screen(
        "balls skirmish form",
        press("page", "nations"),
        press("page", "skirmish"),
        changed=".balls-preview canvas",
        next_press="form .primary",
    ),
    Screen(
        "balls rival", press("rival", 7), changed=".balls-preview .balls-rival", next_press="form .primary"
    ),
    Screen("balls battle", press("page", "nations"), press("nation", 0), changed=_BOARD, next_press=_POWER),
    Screen("balls share", press("share"), changed="h2", next_press="[data-do=copy]"),
    Screen("balls paused", resume("balls", 0), changed=_RESULT, next_press="[data-do=pause]"),
    Screen("balls menu with a game", press("menu"), changed=".balls-continue", next_press=_NATION),
    Screen("balls victory", resume("balls", 1), changed=_RESULT, next_press=_NEXT),
    Screen("balls skirmish", resume("balls", 2), changed=_RESULT, next_press="[data-do=menu]"),
    Screen("balls skirmish resumed", press("pause"), changed=_BOARD, next_press="[data-do=select-all]"),
    Screen("balls defeat", resume("balls", 3), changed=_RESULT, next_press="[data-do=restart]"),
    Screen("balls mission won", resume("balls", 4), changed=_RESULT, next_press=_NEXT),
    Screen("balls replay", watch("balls", 2), changed=_BOARD, next_press="#timeline [data-do=play]"),
    Screen(
        "balls chart",
        resume("balls", 4),
        press("chart"),
        see(".balls-charts"),
        changed=".balls-turn",
        next_press=".chart-timeline [data-do=play]",
    ),
    Screen("balls together form", "#/balls/together", changed=".balls-preview", next_press="form .primary"),
    Screen(
        "balls together ready",
        click("form .primary"),
        see(".together-ready"),
        changed=_RESULT,
        next_press=".together-ready .primary",
    ),
    Screen("balls together battle", click(".together-ready .primary"), changed=_BOARD, next_press=_POWER),
    Screen("conquest", "#/balls/conquest/new", changed=".conquest-map", next_press="form .primary"),
    Screen(
        "conquest fronts",
        fill("[name=seed]", "7"),
        choose("[name=country]", "br"),
        click("form .primary"),
        see(_FRONT),
        changed=".conquest-run h2",
        next_press=_FRONT,
    ),
    Screen("conquest briefing", click(_FRONT), changed=".conquest-goal", next_press="[data-do=fight]"),
    Screen("conquest battle", press("fight"), see(".balls-stage"), changed=".balls-goal", next_press=_POWER),
    Screen(
        "conquest under way", "#/balls/conquest", changed=".conquest-run h2", next_press="[data-do=resume]"
    ),
    Screen("tour", "#/balls/tour", changed=".tour-map", next_press=".tour-score button"),
    Screen(
        "tour briefing",
        f"#/balls/tour/{list(MISSIONS)[1]}",
        see("[data-do=start]"),
        changed=".tour-goal",
        next_press="[data-do=start]",
    ),
    Screen("tour mission", press("start"), see(".balls-stage"), changed=".balls-goal", next_press=_POWER),
    Screen("tour mission paused", press("pause"), changed=_RESULT, next_press="[data-do=retry]"),
    Screen("editor", "#/balls/editor", changed=".editor-hint", next_press=".editor-board canvas"),
    Screen("editor new", press("new"), changed="h2", next_press="[data-do=start]"),
    Screen(
        "editor ball",
        press("start", "skirmish"),
        press("add-ball"),
        changed=".editor-board",
        next_press="[data-do=owner]",
    ),
    Screen("editor goal", _panel("goal"), changed=".editor-board", next_press="[name=goal]"),
    Screen("editor opponent", _panel("opponent"), changed=".editor-board", next_press="[name=bot]"),
    Screen("editor map", _panel("map"), changed=".editor-board", next_press="[name=name]"),
    Screen("editor my maps", press("my-maps"), changed="h2", next_press="[data-do=open-map]"),
    Screen("editor help", escape, press("help"), changed="h2", next_press=_CLOSE),
]
