"""The screens of the Bot Lab."""

from tests.e2e.screens.steps import Screen, escape, press, see

SCREENS = [
    Screen("lab", "#/lab", changed="h2", next_press="[data-do=run]"),
    Screen("lab hint", press("hint")),
    Screen("lab battle", press("run"), see("[data-do=step]")),
    Screen("lab reference", press("reference")),
    Screen("lab bots", press("reference"), press("my-bots")),
    Screen("lab match", escape, press("task", 9)),
    Screen("lab by hand", press("run"), see("[data-do=restart]")),
    Screen("lab after a game by hand", press("menu"), see("[data-do=step]")),
]
