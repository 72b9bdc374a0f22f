"""Every screen, in the order of a walk. Nothing here may depend on the language."""

from playwright.sync_api import Error

from tests.e2e.screens import assignments, balls, classroom, codes, lab, shell, steps, territory, world

SCREENS = [
    *shell.HOME,
    *balls.SCREENS,
    *world.SCREENS,
    *territory.SCREENS,
    *shell.TODAY,
    *lab.SCREENS,
    *shell.MY_GAMES,
    *classroom.SCREENS,
    *codes.SCREENS,
    *assignments.SCREENS,
]


def visited(tab, only, found):
    """Goes to each screen whose name starts with one of `only`, if any are given, and yields it.

    A screen that cannot be reached is noted in `found`, which maps each fault to its screen's name.
    """
    for screen in SCREENS:
        if only and not screen.name.startswith(tuple(only)):
            continue
        try:
            for step in screen.steps:
                tab.open(step) if isinstance(step, str) else step(tab)
        except (Error, RuntimeError) as error:
            found[f"cannot be reached ({screen.name}): {str(error).splitlines()[0]}"] = screen.name
            continue
        parts = [screen.changed, screen.next_press]
        tab.page.evaluate("(given) => wording.arrived(...given)", [parts, steps.PATIENCE_MS])
        yield screen
