"""The screens of Country Balls, its World Tour and its editor."""

from game.balls.rules.tour import MISSIONS
from tests.e2e.screens.steps import (
    Screen,
    escape,
    press,
    resume,
    see,
    watch,
)

SCREENS = [
    Screen("balls menu", "#/balls/menu"),
    Screen("balls times", press("page", "times")),
    Screen("balls skirmish form", press("page", "nations"), press("page", "skirmish")),
    Screen("balls battle", press("page", "nations"), press("nation", 0)),
    Screen("balls share", press("share")),
    Screen("balls paused", resume("balls", 0)),
    Screen("balls victory", resume("balls", 1)),
    Screen("balls skirmish", resume("balls", 2)),
    Screen("balls defeat", resume("balls", 3)),
    Screen("balls mission won", resume("balls", 4)),
    Screen("balls replay", watch("balls", 2)),
    Screen("tour", "#/balls/tour"),
    Screen("tour briefing", f"#/balls/tour/{next(iter(MISSIONS))}", see("[data-do=start]")),
    Screen("tour mission", press("start"), see(".balls-stage")),
    Screen("editor", "#/balls/editor"),
    Screen("editor new", press("new")),
    Screen("editor ball", press("start", "skirmish"), press("add-ball")),
    Screen("editor goal", press("panel", "goal")),
    Screen("editor opponent", press("panel", "opponent")),
    Screen("editor map", press("panel", "map")),
    Screen("editor my maps", press("my-maps")),
    Screen("editor help", escape, press("help")),
]
