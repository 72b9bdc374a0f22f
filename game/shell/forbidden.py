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
                "The page around this game restricts it, and may forbid downloads. "
                "If no file arrived, copy its text from here."
            ),
        ),
        "print": (
            tr("Printing is blocked"),
            tr("The page around this game forbids printing. Open this address in a tab of its own to print."),
        ),
        "tab": (
            tr("New tabs are blocked"),
            tr("The page around this game forbids new tabs. Copy the address, and open it yourself."),
        ),
    }[what]
    ShareDialog(scope, title, about, instead, is_link=False)
