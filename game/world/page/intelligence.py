"""The Nation Intelligence panel. Its rows are reused, since replacing one could lose a click on it."""

from game.browser.dom import Element
from game.core.notation import number
from game.world.rules import economy
from game.world.rules.atlas import LEADERS, NAMES, NEIGHBOURS
from game.world.rules.history import charted
from game.world.rules.order_types import DIPLOMACY, Order
from game.world.rules.state import UNIT, World
from game.world.view.palette import COLOURS
from game.world.view.words import advice, names, previews, screens
from game.world.view.words.names import signed
from game.world.widgets.controls import show_order

_MOST_NEIGHBOURS = 4
_METER_SCALES = (130, 130, 100)


class BorderRow:
    """A border's relation, opinion and orders."""

    def __init__(self, row: Element) -> None:
        self.row = row
        self._opinion, self._figure = row.find(".w-opinion"), row.find(".w-opinion b")
        self._relation, self._status = row.find(".w-relation"), row.find(".w-status span")
        self._temper = row.find(".w-temper")
        self._tug = row.find(".w-tug")
        self._orders = row.find(".w-orders")
        self._buttons = row.all(".w-orders button")

    def show(self, world: World, nation: int, other: int, commanding: bool) -> None:
        border = world.border(nation, other)
        self.row.set("data-relation", border.relation.name.lower())
        self.row.set("data-threat", str(advice.threat_to(world, nation, other) or 0))
        self.row.toggle("wavering", advice.may_leave(world, nation, other))
        self._opinion.set("data-arg", str(other))
        self._opinion.set("aria-label", screens.opinion(border.opinion, other))
        self._figure.text(signed(border.opinion))
        self._figure.set("data-sign", signed(border.opinion)[0])
        self._relation.text(names.relation(border.relation))
        self._status.text(advice.border_status(world, nation, other))
        self._temper.text(names.temper(world, other))
        self._temper.set("title", names.temperament_note(world, other) or None)
        self._tug.style("--share", f"{(border.lead(nation) + 100) / 2}%")
        self._orders.show(commanding)
        if commanding:
            for button, verb in zip(self._buttons, DIPLOMACY, strict=True):
                button.set("aria-label", previews.order_name(Order(verb, other)))
                show_order(button, world, Order(verb, other))


class NeighborRow(BorderRow):
    """A row of Border relations, which also names the neighbor."""

    def __init__(self, row: Element) -> None:
        super().__init__(row)
        self._link, self._name = row.find(".w-neighbor"), row.find(".w-neighbor b")
        self._swatch = row.find(".w-swatch")

    def show(self, world: World, nation: int, other: int, commanding: bool) -> None:
        super().show(world, nation, other, commanding)
        self._link.set("data-arg", str(other))
        self._link.set("aria-label", screens.inspect(other))
        self._name.text(NAMES[other])
        self._swatch.style("background", COLOURS[other])


class Intelligence:
    def __init__(self, panel: Element) -> None:
        self._panel = panel
        self._empty, self._report = panel.find(".w-empty"), panel.find(".w-report")
        self._name = panel.find(".w-identity h3")
        self._leader, self._you = panel.find(".w-leader"), panel.find(".w-you")
        self._temper, self._habit = panel.find(".w-identity .w-temper"), panel.find(".w-habit")
        self._sight, self._command = panel.find(".w-sight"), panel.find(".w-command")
        self._territory = panel.find(".w-territory")
        self._stats = list(zip(panel.all(".w-stats b"), panel.all(".w-stats i"), strict=True))
        self._stocks = list(zip(panel.all(".w-resources b"), panel.all(".w-resources small"), strict=True))
        self._note = panel.find(".w-note")
        self._toward, self._toward_note = panel.find(".w-toward"), panel.find(".w-outlook")
        self._toward_row = BorderRow(self._toward.find(".w-border"))
        borders, template = panel.find(".w-borders"), panel.find("template")
        self._rows = [NeighborRow(borders.add_copy(template)) for _ in range(_MOST_NEIGHBOURS)]

    def show(self, world: World, selected: int | None, commanding: bool, note: str) -> None:
        self._empty.show(selected is None)
        self._report.show(selected is not None)
        if selected is None:
            return
        self._panel.toggle("commanding", commanding)
        self._panel.style("--nation", COLOURS[selected])
        self._name.text(NAMES[selected])
        self._leader.text(LEADERS[selected])
        self._temper.text(names.temper(world, selected))
        self._habit.text(names.temperament_note(world, selected))
        self._you.show(selected == world.player)
        self._show_figures(world, selected)
        self._note.text(note)
        others = list(NEIGHBOURS[selected])
        for at, row in enumerate(self._rows):
            row.row.show(at < len(others))
            if at < len(others):
                row.show(world, selected, others[at], commanding)

    def show_orders_toward(self, world: World, neighbor: int | None, considered: Order | None) -> None:
        """Offers the player's orders toward the inspected neighbor, or hides them if it is None."""
        self._toward.show(neighbor is not None)
        self._panel.toggle("neighboring", neighbor is not None)
        if neighbor is not None and world.player is not None:
            self._toward_row.show(world, world.player, neighbor, commanding=True)
            is_considered = considered is not None and considered.target == neighbor
            note = previews.note(world, world.player, considered) if is_considered else screens.order_hint()
            self._toward_note.text(note)

    def _show_figures(self, world: World, selected: int) -> None:
        nation = world.nations[selected]
        self._territory.text(screens.territory(nation.territory))
        for (figure, meter), value, scale in zip(self._stats, charted(nation), _METER_SCALES, strict=False):
            figure.text(str(value))
            meter.style("--share", f"{min(100, 100 * value // scale)}%")
        stocks = (
            (nation.gold, economy.gold_income(nation)),
            (nation.materials, economy.materials_income(nation)),
        )
        for (figure, income), (stock, change) in zip(self._stocks, stocks, strict=True):
            figure.text(number(stock // UNIT))
            income.text(names.per_day(change))

    def reveal(self) -> None:
        """Scrolls the part of the panel that the style sheet marks as `.w-sight` into view."""
        self._sight.reveal()

    def reveal_orders(self) -> None:
        self.reveal()  # A list that is taller than the view is scrolled to its top only from below.
        self._command.reveal()

    def focus(self) -> None:
        self._name.focus()
