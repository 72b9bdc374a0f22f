"""The screens of the Bot Lab."""

from game.lab.solutions import solution
from tests.e2e.screens.steps import Screen, click, escape, fill, press, see

_RUN, _NEXT, _STATUS = "[data-do=run]", "[data-do=next-step]", ".lab-status p"
_HINT = ".lab-step li:last-child"
_ENDED = (see(_NEXT), see("[data-do=step]"))


def _write(code):
    return fill(".cm-content", code)


def _add_files(tab):
    bots = {"Ζωή": solution(8), "Άρης": solution(7), "Ηρώ": "def turn(view):\n    1 / 0"}
    tab.page.locator(".tournament [type=file]").set_input_files(
        [{"name": f"{name}.py", "mimeType": "", "buffer": code.encode()} for name, code in bots.items()]
    )


_TABLE_STATUS, _GO_ON = ".tournament-status p", "[data-do=go-on]"

SCREENS = [
    Screen("lab", "#/lab", changed=".lab-idea", next_press=_RUN),
    Screen("lab hint", press("hint"), changed=_HINT, next_press=_RUN),
    Screen("lab battle", press("run"), *_ENDED, changed=_STATUS, next_press=_NEXT),
    Screen("lab hint after a battle", press("next-step"), changed=_HINT, next_press=_RUN),
    Screen(
        "lab reference",
        press("hide-hints"),
        press("reference"),
        changed=".lab-reference > p",
        next_press="[data-do=reference]",
    ),
    Screen(
        "lab bots",
        press("reference"),
        press("my-bots"),
        changed=".lab-choice",
        next_press="[data-do=new-bot]",
    ),
    Screen(
        "lab error",
        escape,
        _write("def turn(view):\n    1 / 0"),
        press("run"),
        see("[data-do=failed-line]"),
        see("[data-do=step]"),
        changed=".lab-failure p",
        next_press="[data-do=failed-line]",
    ),
    Screen("lab step passed", _write(solution(8)), press("run"), *_ENDED, changed=_STATUS, next_press=_NEXT),
    Screen(
        "lab versions",
        press("versions"),
        changed="[data-do=show-version][aria-current=true]",
        next_press="[data-do=restore-version]",
    ),
    Screen(
        "lab odd characters",
        escape,
        _write(solution(1).replace("(ball, target)", "（ball, target）")),
        press("run"),
        see("[data-do=fix]"),
        see("[data-do=step]"),
        changed=".lab-failure p",
        next_press="[data-do=fix]",
    ),
    Screen("lab fixed", press("fix"), press("run"), *_ENDED, changed=".lab-status small", next_press=_NEXT),
    Screen("lab next step", press("next-step"), changed=".lab-step h2", next_press=_RUN),
    Screen(
        "lab loss",
        press("task", 4),
        _write(solution(0)),
        press("run"),
        see(".lab-chart canvas"),
        *_ENDED,
        changed=_STATUS,
        next_press=_NEXT,
    ),
    Screen("lab rivals", press("task", 12), changed=".lab-ladder", next_press=_RUN),
    Screen("lab rival hint", press("hint"), changed=_HINT, next_press=_RUN),
    Screen("lab match", press("task", 13), changed=".lab-match h2", next_press=_RUN),
    Screen("lab before a game by hand", press("task", 14), changed=".lab-match h2", next_press=_RUN),
    Screen(
        "lab by hand",
        press("run"),
        see("[data-do=pause]"),
        changed=".balls canvas",
        next_press=".balls canvas",
    ),
    Screen(
        "lab after a game by hand", press("pause"), press("menu"), *_ENDED, changed=_STATUS, next_press=_NEXT
    ),
    Screen(
        "lab tournament", "#/lab/tournament", changed=".tournament-add p", next_press=".tournament-add label"
    ),
    Screen(
        "lab tournament paste",
        press("paste"),
        changed="dialog[open] textarea",
        next_press="[data-do=add-pasted]",
    ),
    Screen(
        "lab tournament rivals",
        escape,
        press("pick"),
        changed="[data-do=switch]",
        next_press="dialog[open] .primary",
    ),
    Screen(
        "lab tournament bots",
        escape,
        _add_files,
        see("[data-do=bot]"),
        changed=_TABLE_STATUS,
        next_press=_RUN,
    ),
    Screen(
        "lab tournament table",
        press("run"),
        see("[data-do=knockout]"),
        changed=_TABLE_STATUS,
        next_press="[data-do=knockout]",
    ),
    Screen(
        "lab tournament bot",
        click(".forfeited button"),
        see("[data-do=watch]"),
        changed=".tournament-forfeit p",
        next_press="dialog[open] .primary",
    ),
    Screen(
        "lab tournament game",
        press("watch"),
        see("[data-do=step]"),
        changed=".tournament-watch .stage-ending",
        next_press=".tournament-watch [data-do=close]",
    ),
    Screen("lab tournament knockout", escape, press("knockout"), changed=".stage-names", next_press=_GO_ON),
    Screen(
        "lab tournament winner",
        *(press("go-on", step) for step in ("play", "next", "play", "skip")),
        see(".knockout-winner"),
        changed=".stage-ending",
        next_press=_GO_ON,
    ),
]
