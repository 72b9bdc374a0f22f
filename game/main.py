"""Starts in the page."""

import gc

from game.browser import content
from game.shell.router import Router


def start() -> Router:
    content.add_screens("game")
    router = Router()
    # What start-up made lives for ever, so no collection need pause a frame to look at it.
    gc.freeze()
    router.open()
    return router
