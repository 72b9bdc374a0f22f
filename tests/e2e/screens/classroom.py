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


def _paste_results(tab):
    results = [pupils.link(number, f"{NAME} {number}", assignment=TITLE) for number in (1, 2)]
    fill("[name=results]", "\n".join([*results, results[0][:-9], pupils.SITE + ANSWERS]))(tab)


SCREENS = [
    Screen("class", "#/class"),
    Screen("class link", fill("[name=title]", TITLE), press("assign"), see("[data-do=copy]")),
    Screen("class lessons", choose("[name=kind]", "lessons")),
    Screen("class puzzles", choose("[name=kind]", "puzzles")),
    Screen("class report", _paste_results, press("mark"), see(".classroom:not([aria-busy]) [data-do=sort]")),
    Screen("class gradebook", press("tab"), see(".classroom:not([aria-busy]) [data-do=sort]")),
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
