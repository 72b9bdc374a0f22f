"""Small pieces that several panels put on screen."""

from collections.abc import Sequence
from typing import NamedTuple

from game.browser.dom import Element
from game.world.rules.atlas import NAMES
from game.world.rules.order_types import Order
from game.world.rules.state import World
from game.world.simulation import RULES, obstacle
from game.world.view.words import previews, screens
from game.world.view.words.reasons import Line


class ButtonSpec(NamedTuple):
    """A button's label, with its `data-do` action and `data-arg` argument."""

    label: str
    do: str
    arg: str = ""
    enabled: bool = True

    @staticmethod
    def to(do: str, arg: str = "") -> "ButtonSpec":
        return ButtonSpec(screens.button(do), do, arg)

    @staticmethod
    def closing(reason: str) -> "ButtonSpec":
        return ButtonSpec(screens.button(reason), "close")

    def put_on(self, button: Element) -> None:
        button.text(self.label)
        button.set("data-do", self.do)
        button.set("data-arg", self.arg)
        button.enable(self.enabled)


def add_nations(select: Element) -> None:
    for nation, name in enumerate(NAMES):
        select.add_option(str(nation), name).set("translate", "no")


def list_lines(parent: Element, lines: Sequence[Line]) -> None:
    for line in lines:
        row = parent.add("li", "sum" if line.is_sum else "")
        row.add("span", text=line.label + " ")
        row.add("b", text=line.value).set("data-sign", line.value[:1])


def show_order(button: Element, world: World, order: Order) -> None:
    """Makes a button give an order. If the order is not allowed, the button stays focusable and says why."""
    button.set("data-arg", str(RULES.pack_action(order)))
    button.set("aria-disabled", obstacle(world, order) is not None)
    button.set("title", previews.outlook(world, order))
