"""Lets one element fill the screen, as for a projector."""

from game.browser.bridge import document, optional
from game.browser.dom import Element
from game.browser.scope import Scope


def offer(scope: Scope, button: Element, element: Element) -> None:
    """Makes the button switch full screen on and off. It is hidden where that cannot be, as on an iPhone."""

    def is_on() -> bool:
        return optional(document.fullscreenElement) is not None

    def switch() -> None:
        asked = document.exitFullscreen() if is_on() else element._node.requestFullscreen()
        scope.when(asked, lambda _: None, lambda: None)

    button.show(bool(getattr(document, "fullscreenEnabled", False)))
    scope.on(button, "click", switch)
    scope.on(element, "fullscreenchange", lambda: button.set("aria-pressed", is_on()))
