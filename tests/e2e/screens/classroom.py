"""The teacher's page, and what a pupil sees of an assignment."""

from game.core import links
from game.territory.rules import RULES as TERRITORY
from tests.classroom import pupils
from tests.e2e.screens.steps import (
    NAME,
    TITLE,
    Screen,
    choose,
    click,
    fill,
    press,
    see,
)
from tests.e2e.screens.territory import ANSWERS, CELL, WORK

_ASSIGNMENT = links.fragment(links.invitation(TERRITORY, pupils.ASSIGNED, True, TITLE))
_SHOWN = ".classroom:not([aria-busy]) [data-do=sort]"


def _choose_kind(kind):
    """A teacher has the menu in view to choose from it."""
    script = "menu => menu.scrollIntoView()"
    return lambda tab: tab.page.locator("[name=kind]").evaluate(script), choose("[name=kind]", kind)


def _paste_results(tab):
    results = [pupils.link(number, f"{NAME} {number}", assignment=TITLE) for number in (1, 2)]
    fill("[name=results]", "\n".join([*results, results[0][:-9], pupils.SITE + ANSWERS]))(tab)


SCREENS = [
    Screen("class", "#/class", changed=".class-next", next_press="[data-do=new-class]"),
    Screen(
        "class link",
        fill("[name=title]", TITLE),
        press("assign"),
        see("[data-do=copy]"),
        changed="[name=link]",
        next_press="[data-do=copy]",
    ),
    Screen(
        "class lessons", *_choose_kind("lessons"), changed="[name=kind]", next_press=".class-checklist input"
    ),
    Screen("class puzzles", *_choose_kind("puzzles"), changed="[name=kind]", next_press="[name=theme]"),
    Screen(
        "class report",
        _paste_results,
        press("mark"),
        see(_SHOWN),
        changed=".class-report h2",
        next_press="[data-do=csv]",
    ),
    Screen(
        "class gradebook",
        press("tab"),
        see(".for-pupils"),
        changed=".class-report h2",
        next_press="[data-do=csv]",
    ),
    Screen(
        "class editor",
        press("new-class"),
        fill("[name=class-name]", TITLE),
        fill("[name=pupils]", f"{NAME} Α\n{NAME} Β"),
        see(".class-editor tbody th"),
        changed=".class-editor .class-count",
        next_press="[data-do=save-class]",
    ),
    Screen(
        "class codes",
        press("save-class"),
        see(".class-slips li"),
        changed=".class-slips li",
        next_press="[data-do=print-codes]",
    ),
    Screen("pupil who", _ASSIGNMENT, changed=".who h2", next_press=".who input"),
    Screen(
        "pupil game",
        fill(".who input", NAME),
        click(".who button"),
        see(CELL),
        changed=".turn",
        next_press=CELL,
    ),
    Screen(
        "pupil tasks",
        WORK,
        fill(".who input", NAME),
        click(".who button"),
        see(".sheet-tasks *"),
        changed=".sheet-tasks > *",
        next_press="[data-do=task]",
    ),
    Screen(
        "pupil task",
        press("task"),
        see("[data-do=hint]"),
        changed=".task-sentence",
        next_press=".task-board canvas",
    ),
]
