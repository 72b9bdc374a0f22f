"""Takes the numbers from the teams' paper slips. They are masked, so the projector can stay on."""

from collections.abc import Callable

from game.browser.dom import Element
from game.browser.scope import Scope
from game.shell.dialogs import Dialog
from game.world.rules.order_types import Order
from game.world.rules.state import World
from game.world.summit.rules import slips
from game.world.summit.rules.drafts import OrderDrafts, first_refusal
from game.world.summit.rules.orders import summit_of
from game.world.summit.view import brief_text, order_text, screen_text
from game.world.view.words.joining import labelled


class SlipsDialog:
    def __init__(
        self, scope: Scope, box: Element, world: World, drafts: OrderDrafts, changed: Callable[[], object]
    ) -> None:
        self._world, self._drafts, self._changed = world, drafts, changed
        self._seats = summit_of(world).plan.seats
        self._error, self._unmasked = box.find("[role=alert]"), box.find("[type=checkbox]")
        self.dialog = Dialog(scope, box)
        self._fields: dict[int, Element] = {}
        for nation in self._seats:
            label = box.find(".m-slip-fields").add(
                "label", "shell-field", brief_text.team_title(world, nation)
            )
            self._fields[nation] = field = label.add("input")
            field.set("inputmode", "numeric")
            field.set("autocomplete", "off")
        scope.on(self._unmasked, "change", self._mask)
        scope.on(box.find("form"), "submit", self._take, prevent=True)

    def open(self) -> None:
        self._unmasked.checked = False
        self._mask()
        self._error.text("")
        for nation, field in self._fields.items():
            field.value = ""
            field.set("aria-invalid", None)
            field.set("placeholder", screen_text.label("ready") if nation in self._drafts.ready else None)
        self.dialog.open()
        self._fields[self._seats[0]].focus()

    def _mask(self) -> None:
        for field in self._fields.values():
            field.set("type", "text" if self._unmasked.checked else "password")

    def _take(self) -> None:
        """Keeps every slip that can be used, and stays open at the first that cannot."""
        faults = {}
        for nation, field in self._fields.items():
            if field.value.strip():
                given = slips.read(self._seats, nation, field.value)
                if fault := self._fault(given):
                    faults[nation] = labelled(brief_text.team_name(self._world, nation), fault)
                else:
                    self._drafts.put(nation, given or [])
                    self._drafts.mark_ready(nation)
            field.set("aria-invalid", nation in faults)
        self._changed()
        if faults:
            nation, fault = next(iter(faults.items()))
            self._error.text(fault)
            self._fields[nation].focus(scroll=True)
        else:
            self.dialog.close()

    def _fault(self, given: list[Order] | None) -> str:
        if given is None:
            return screen_text.label("wrong-number")
        reason = first_refusal(self._world, given)
        return order_text.refusal(reason) if reason else ""
