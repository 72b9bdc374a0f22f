"""Lists that several parts of the Summit's screen show."""

from collections.abc import Sequence

from game.browser.dom import Element
from game.world.rules.order_types import TEAM_ORDERS
from game.world.summit.view import order_text
from game.world.summit.view.round_text import Sentence


class SentenceList:
    def __init__(self, element: Element) -> None:
        self._element = element
        self._shown: list[Sentence] = []

    def show(self, sentences: Sequence[Sentence]) -> None:
        if self._shown != [*sentences]:
            self._shown = [*sentences]
            self._element.clear()
            for text, tone in sentences:
                self._element.add("li", tone, text)


def list_order_effects(terms: Element) -> None:
    for verb in TEAM_ORDERS:
        terms.add("dt", text=order_text.verb_name(verb))
        terms.add("dd", text=order_text.effect(verb))
