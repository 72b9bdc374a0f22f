"""Simulates long use, to find memory leaks: restarts, changes of game, and random input."""

import random
import re

from game.core.session import AnySession
from tools.driver import Tab

_KEYS = [*"abmpsd124 ", "Tab", "Tab", "Enter", "Enter", "Escape", "Shift+Tab", "Home", "End"]
_KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
_SIZES = [(1366, 768), (390, 844), (844, 390), (320, 480), (200, 150), (1920, 1080)]

CENTRES = """(selector) => [...document.querySelectorAll(selector)].flatMap((node) => {
  const box = node.getBoundingClientRect();
  const x = box.x + box.width / 2, y = box.y + box.height / 2;
  const covered = document.querySelector("dialog:modal") && !node.closest("dialog:modal");
  return box.width && x > 0 && y > 0 && x < innerWidth && y < innerHeight && !covered ? [[x, y]] : [];
})"""
"""A script that returns the centre of each matching element that a pointer could reach now."""


def press(tab: Tab, name: str) -> None:
    """Clicks a button without Playwright's usual checks, which are too slow for thousands of clicks."""
    tab.page.get_by_role("button", name=re.compile(f"^{name}")).filter(visible=True).last.dispatch_event(
        "click"
    )


def afresh(tab: Tab, game: AnySession) -> Tab:
    """Clears storage and opens the game, so that an earlier visit's save cannot take its place."""
    tab.open("#/").clear()
    return tab.resume(game)


def drag(tab: Tab, start: tuple[float, float], end: tuple[float, float]) -> None:
    mouse = tab.page.mouse
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=2)
    mouse.up()


def start_every_game(tab: Tab) -> None:
    press(tab.open("#/balls"), "France")
    tab.open("#/territory")
    for name in ("Territory", "Continue", "Beginner"):
        press(tab, name)


def restart_round(tab: Tab) -> None:
    """Opens and restarts each of the three games."""
    for game, restart in (("balls", "RESTART"), ("world", "New World"), ("territory", "Restart")):
        press(tab.open(f"#/{game}"), restart)
        tab.page.wait_for_timeout(60)


def monkey(tab: Tab, route: str, seed: int, steps: int) -> None:
    """Makes random clicks, drags, key presses, resizes and changes of route."""
    dice, page = random.Random(seed), tab.page
    page.evaluate("window.print = () => {}")

    def point() -> tuple[float, float]:
        size = page.viewport_size
        assert size
        targets = page.evaluate(CENTRES, "button:enabled, input, summary") if dice.random() < 0.85 else []
        x, y = dice.choice(targets or [(dice.uniform(0, size["width"]), dice.uniform(0, size["height"]))])
        return x, y

    for _ in range(steps):
        match dice.choices(["click", "drag", "key", "resize", "route"], [50, 15, 28, 4, 3])[0]:
            case "click":
                page.mouse.click(*point())
            case "drag":
                drag(tab, point(), point())
            case "key":
                page.keyboard.press(dice.choice(_KEYS))
            case "resize":
                width, height = dice.choice(_SIZES[:3] * 2 + _SIZES)
                page.set_viewport_size({"width": width, "height": height})
            case "route":
                tab.open(dice.choice([other for other in ("#/", "#/balls", "#/world") if other != route]))
        if route not in page.url:
            tab.open(route)
