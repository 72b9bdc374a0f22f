"""Tells when an element scrolls into view, so that a long list builds only what is seen."""

from collections.abc import Callable

from game.browser.bridge import options, window
from game.browser.dom import PAGE, Element
from game.browser.scope import Scope

_MARGIN = "400px"


def watch(scope: Scope, element: Element, changed: Callable[[bool], object]) -> None:
    """Calls `changed` with whether the element is in or near the view: soon, and then on each change."""
    observer = window.IntersectionObserver.new(
        scope.proxy(lambda entries, _observer: changed(entries.pop().isIntersecting)),
        options(root=PAGE.find("#screen")._node, rootMargin=_MARGIN),
    )
    observer.observe(element._node)
    scope.on_close(lambda: observer.disconnect())
