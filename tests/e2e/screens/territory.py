"""The screens of Territory, its lessons and its puzzles."""

from game.core import links
from game.territory.course.worksheets import Answers, Worksheet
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

WORK = pupils.TERRITORY.puzzles(TITLE, "", "", 5).fragment
ANSWERS = "#/territory/answers/" + links.pack(
    Answers(links.unpack(Worksheet, WORK.rpartition("/")[2]), NAME, ("",) * 5)
)
CELL = "[data-do=cell][data-arg='27']"


SCREENS = [
    Screen("territory start", "#/territory/start"),
    Screen("territory objectives", press("screen", "objectives")),
    Screen("territory rubric", press("rubric")),
    Screen("territory levels", escape, press("screen", "levels")),
    Screen("territory empty board", press("level", 0)),
    Screen("territory reasons", click(CELL), press("preview", 0)),
    Screen("territory predictions", press("reason", 1), press("go")),
    Screen("territory mid-game", resume("territory", 0)),
    Screen("territory report", resume("territory", 1), see("dialog.report [data-do=review]")),
    Screen("territory review", press("review"), see("[data-do=review-move]")),
    Screen("territory two players", resume("territory", 2), see("dialog.report [data-do=review]")),
    Screen("territory after its report", escape),
    Screen("territory replay", watch("territory", 3)),
    Screen("study lessons", "#/territory/learn"),
    Screen("study lesson", press("lesson", "liberties"), press("hint"), see("[data-says]")),
    Screen("study second hint", press("hint")),
    Screen("study puzzles", "#/territory/puzzles", see("[data-arg^=capture-]")),
    Screen("study puzzle", press("open", "all"), press("hint"), see("[data-says]")),
    Screen("study setter", "#/territory/puzzles/set", press("check")),
    Screen("study answers", ANSWERS, see(".sheet-tasks *")),
    Screen("study third answer", press("task", 3)),
]
