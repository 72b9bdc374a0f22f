"""Starts in the page and routes by URL fragment. A game is imported only when it is opened."""

import gc
from importlib import import_module

from game import GAMES
from game.browser.opening import Opening
from game.browser.router import Router
from game.browser.screen import Screen

PAGES = {"": "game.home", "class": "game.classroom.page"}


def route(screen: Screen, fragment: str) -> None:
    match fragment.lstrip("#").strip("/").split("/", 2):
        case [name] if name in PAGES:
            import_module(PAGES[name]).show(screen)
        case [name] if name in GAMES:
            _opening(screen, name).resume()
        case [name, "visit"] if name in GAMES:
            _opening(screen, name).resume(visiting=True)
        case [name, "play" | "replay", *token] if name in GAMES:
            _opening(screen, name).follow("".join(token))
        case _:
            screen.go("#/", replace=True)


def _opening(screen: Screen, name: str) -> Opening:
    return Opening(screen, import_module(f"game.{name}.rules").RULES, import_module(f"game.{name}.page").Page)


def start() -> Router:
    router = Router(route)
    # What start-up made lives for ever, so no collection need pause a frame to look at it.
    gc.freeze()
    router.open()
    gc.enable()
    return router
