"""The bar of waiting envoys. With none waiting it runs to the next event, so the layout never shifts."""

from game.browser.dom import Element
from game.world.rules.order_types import Order, OrderType
from game.world.rules.state import World
from game.world.simulation import RULES
from game.world.term.rules import envoys
from game.world.term.view import envoy_text as said
from game.world.term.view import event_text
from game.world.view.palette import COLOURS
from game.world.view.words import screens
from game.world.widgets.controls import ButtonSpec
from game.world.widgets.sheet import SheetDialog


class EnvoyPanel:
    def __init__(self, root: Element, watching: bool) -> None:
        self._watching = watching
        self._root, self._button = root, root.find(".w-envoy")
        self._summary, self._left = self._button.find("b"), self._button.find("small")

    def show(self, world: World) -> None:
        waiting = envoys.waiting(world)
        receives = world.mode.diplomacy and not RULES.finished(world)
        self._root.toggle("receives-envoys", receives)
        self._root.toggle("envoy-waits", receives and bool(waiting))
        self._button.show(receives)
        self._button.set("aria-disabled", self._watching and not waiting)
        self._button.set("data-do", "envoy" if waiting or self._watching else "run")
        if not waiting:
            self._summary.text(screens.no_envoy() if self._watching else event_text.run_label())
            self._left.text("")
            return
        first, others = waiting[0], len(waiting) - 1
        left = said.time_left(world, first)
        self._button.style("--nation", COLOURS[first.sender])
        self._summary.text(said.summary(world, first))
        self._left.text(screens.hear_envoy(left, others))


def open_envoy(sheet: SheetDialog, world: World, sender: int | None, may_answer: bool) -> None:
    """Opens the dialog of that nation's envoy, or of the first in line. Neither answer is highlighted."""
    waiting = envoys.waiting(world)
    if not (envoy := envoys.sent_by(world, sender) or next(iter(waiting), None)):
        return
    choices = [ButtonSpec.closing("postpone")]
    if len(waiting) > 1:
        following = waiting[(waiting.index(envoy) + 1) % len(waiting)]
        choices.append(ButtonSpec.to("envoy", str(following.sender)))
    for verb in (OrderType.REFUSE, OrderType.ACCEPT):
        order = Order(verb, envoy.sender)
        allowed = not RULES.refusal(world, order)
        choices.append(
            ButtonSpec(said.answer_label(envoy, verb), "order", str(RULES.pack_action(order)), allowed)
        )
    sheet.open(said.sheet(world, envoy), choices if may_answer else [], "envoy", lead_to_last=False)
