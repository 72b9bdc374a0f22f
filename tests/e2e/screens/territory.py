"""The screens of Territory, its lessons and its puzzles."""

from game.core import links
from game.territory.course.worksheets import Answers, Worksheet
from game.territory.friend import link
from game.territory.rules.model import Colour
from tests.classroom import pupils
from tests.e2e.screens.steps import (
    NAME,
    TITLE,
    Screen,
    click,
    escape,
    press,
    resume,
    see,
    watch,
)
from tests.territory.positions import crowded_game

WORK = pupils.TERRITORY.puzzles(TITLE, "", "", 5).fragment
ANSWERS = "#/territory/answers/" + links.pack(
    Answers(links.unpack(Worksheet, WORK.rpartition("/")[2]), NAME, ("",) * 5)
)
_FRIENDS = crowded_game(8, link.setup_of(5, Colour.BLUE, 1, (NAME, "Άρης")))
BY_LINK = {moves: f"#/territory/{link.place_of(_FRIENDS.until(moves))}" for moves in (3, 30)}
CELL = "[data-do=cell][data-arg='27']"


BOARD, REMARK, REPLY, NEXT = ".board canvas", ".remarks .remark", ".task-reply", "[data-do=next]"
AGAIN = "[data-do=play-again]"

SCREENS = [
    Screen("territory start", "#/territory/start", changed="h1", next_press=".mode-press"),
    Screen(
        "territory objectives", press("screen", "objectives"), changed=".aims", next_press="[data-arg=levels]"
    ),
    Screen("territory rubric", press("rubric"), changed="h2", next_press="[data-do=close]"),
    Screen("territory levels", escape, press("screen", "levels"), changed=".more", next_press=".level"),
    Screen("territory empty board", press("level", 0), changed=".turn", next_press=CELL),
    Screen(
        "territory reasons",
        click(CELL),
        press("preview", 0),
        changed=".option.current p",
        next_press="[data-do=instead]",
    ),
    Screen(
        "territory predictions",
        press("reason", 1),
        press("go"),
        changed="h2",
        next_press="[data-do=predict][data-arg='4']",
    ),
    Screen(
        "territory first remark",
        press("predict", 1),
        press("go"),
        see(".remark[data-mark=plain] + .remark, .remark[data-mark=yes]"),
        changed=REMARK,
        next_press=CELL,
    ),
    Screen("territory mid-game", resume("territory", 0), see(REMARK), changed=REMARK, next_press=CELL),
    Screen(
        "territory report",
        resume("territory", 1),
        see("dialog.report [data-do=review]"),
        changed="h2",
        next_press=AGAIN,
    ),
    Screen(
        "territory review",
        press("review"),
        see("[data-do=review-move]"),
        press("review-move"),
        changed=".review .remark",
        next_press=".review [data-do=step][data-arg='1']",
    ),
    Screen(
        "territory two players",
        resume("territory", 2),
        see("dialog.report [data-do=review]"),
        changed="h2",
        next_press=AGAIN,
    ),
    Screen("territory after its report", escape, changed=".turn", next_press=".hud [data-do=report]"),
    Screen("territory replay", watch("territory", 3), changed=".turn", next_press=".timeline [data-do=play]"),
    Screen("territory friend", "#/territory/friend", changed="h1", next_press="[data-do=by-link]"),
    Screen("territory friend’s move", BY_LINK[3], see(".turn"), changed=".friend-next", next_press=CELL),
    Screen("territory link to send", press("cell", 63), changed=".turn", next_press="[data-do=copy]"),
    Screen("territory QR code", press("qr"), changed=".friend-qr canvas", next_press="[data-do=close]"),
    Screen(
        "territory games by link",
        escape,
        "#/territory/friend",
        see(".friend-games a"),
        changed=".friend-games h2",
        next_press=".friend-games a",
    ),
    Screen(
        "territory link that differs",
        BY_LINK[30],
        see(".shell-choices button + button"),
        changed="h2",
        next_press=".shell-choices button + button",
    ),
    Screen(
        "territory end by link",
        click("dialog[open] .shell-choices button + button"),
        changed=".turn",
        next_press="[data-do=copy]",
    ),
    Screen(
        "territory mistake",
        press("review"),
        press("review-move"),
        see(".review .next-steps a"),
        changed=".review .remark b",
        next_press=".review .next-steps a",
    ),
    Screen("study lessons", "#/territory/learn", changed=".study-standing", next_press=".study-go"),
    Screen(
        "study lesson",
        press("lesson", "liberties"),
        press("hint"),
        see("[data-says]"),
        changed=REPLY,
        next_press=NEXT,
    ),
    Screen("study second hint", press("hint"), changed=BOARD, next_press=NEXT),
    Screen(
        "study question",
        "#/territory/learn/predictions",
        press("hint"),
        see("[data-says]"),
        changed=REPLY,
        next_press=NEXT,
    ),
    Screen(
        "study puzzles",
        "#/territory/puzzles",
        see("[data-arg^=capture-]"),
        changed=".study-standing",
        next_press="[data-arg=all]",
    ),
    Screen(
        "study puzzle",
        press("open", "all"),
        press("hint"),
        see("[data-says]"),
        changed=REPLY,
        next_press=NEXT,
    ),
    Screen(
        "study setter", "#/territory/puzzles/set", press("check"), changed=REPLY, next_press="[data-do=check]"
    ),
    Screen(
        "study answers",
        ANSWERS,
        see(".sheet-tasks *"),
        changed=".sheet-task",
        next_press=".sheet-tasks button",
    ),
    Screen("study third answer", press("task", 3), changed=REPLY, next_press=".sheet-tasks button"),
]
