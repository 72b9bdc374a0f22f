"""Tells the player what an iframe's sandbox has blocked, and offers the text or address to copy instead."""

from game.browser.embedding import Forbidden
from game.browser.scope import Scope
from game.core.text import tr
from game.shell.sharing import ShareDialog


def explain(scope: Scope, what: Forbidden, instead: str) -> None:
    title, about = {
        "download": (
            tr("The download may be blocked"),
            tr(
                "This game is inside another page, which may block downloads. "
                "If you got no file, copy its text from here."
            ),
        ),
        "print": (
            tr("Printing is blocked"),
            tr("This game is inside a page that blocks printing. To print, open this address in a new tab."),
        ),
        "tab": (
            tr("New tabs are blocked"),
            tr("This game is inside a page that blocks new tabs. Copy the address, and open it yourself."),
        ),
    }[what]
    ShareDialog(scope, title, about, instead, is_link=False)
