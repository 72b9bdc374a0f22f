"""One team's private view, with its brief and its orders. It opens covered, and is emptied when it closes."""

from collections.abc import Callable

from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.notation import sentences
from game.shell.dialogs import Dialog
from game.world.rules.atlas import NAMES, NEIGHBOURS
from game.world.rules.order_types import TEAM_ORDERS, Order, pack_order, unpack_order
from game.world.rules.state import UNIT, World
from game.world.summit.rules import orders, slips
from game.world.summit.rules.drafts import OrderDrafts
from game.world.summit.view import brief_text, order_text, screen_text
from game.world.view.palette import COLOURS
from game.world.view.words import names
from game.world.view.words.joining import beside, labelled


class TeamDialog:
    """`changed` is called whenever the drafts change."""

    def __init__(
        self, scope: Scope, box: Element, world: World, drafts: OrderDrafts, changed: Callable[[], object]
    ) -> None:
        self._world, self._drafts, self._changed, self._box = world, drafts, changed, box
        self._seats = orders.summit_of(world).plan.seats
        self._nation = self._seats[0]
        self._covers, self._privates = box.all(".m-cover"), box.all(".m-private")
        self._title, self._warning = box.find("h2"), box.find(".m-cover p")
        self._brief, self._grid = box.find(".m-brief"), box.find(".m-orders")
        self._chosen, self._status = box.find(".m-chosen"), box.find("[role=status]")
        self._buttons: dict[Order, Element] = {}
        self.dialog: Dialog = Dialog(scope, box, lambda: None if self.dialog.is_open else self._cover())
        handlers = {
            "uncover": lambda _: self._uncover(),
            "give": lambda code: self._give(unpack_order(int(code))),
            "take-back": lambda at: self._take_back(int(at)),
            "done": lambda _: self._done(),
        }
        scope.actions(box, handlers)

    def open(self, nation: int) -> None:
        self._nation, team = nation, brief_text.team_name(self._world, nation)
        self._cover()
        self._box.style("--nation", COLOURS[nation])
        self._title.text(brief_text.team_title(self._world, nation))
        self._warning.text(screen_text.pass_to(team))
        self.dialog.open()
        self._box.find("[data-do=uncover]").focus()

    def _cover(self, covered: bool = True) -> None:
        for part in self._covers:
            part.show(covered)
        for part in self._privates:
            part.show(not covered)
        for part in (self._brief, self._grid, self._chosen):
            part.clear()
        self._buttons = {}
        self._status.text("")
        self._box.toggle("uncovered", not covered)

    def _uncover(self) -> None:
        world, nation = self._world, self._nation
        self._cover(False)
        goal = self._brief.add("p", "m-secret")
        goal.add("b", text=brief_text.goal_with_points(world, nation) + " ")
        goal.add("span", text=brief_text.goal_progress(world, nation))
        shared = brief_text.shared_goal(orders.summit_of(world).plan)
        self._brief.add("p", text=sentences([brief_text.position(world, nation), shared]))
        home = self._grid.add("div", "m-home")
        for verb in orders.AT_HOME:
            button = self._add_button(home, Order(verb, by=nation))
            button.add("small", text=names.gold(orders.PRICES[verb]))
        for other in slips.partners(self._seats, nation):
            row = self._grid.add("div", "m-partner")
            row.style("--nation", COLOURS[other])
            who = row.add("p")
            who.add("b", text=NAMES[other] + " ")
            who.add("small", text=self._about(other))
            for verb in TEAM_ORDERS:
                if other in orders.targets(self._seats, nation, verb):
                    self._add_button(row, Order(verb, other, by=nation))
                elif verb not in orders.AT_HOME:
                    row.add("span")
        self._show_orders()
        self._box.find(".w-sheet-body.m-private").scroll_to_top()
        self._title.focus()

    def _about(self, other: int) -> str:
        world, nation = self._world, self._nation
        army = screen_text.army(world.nations[other].army // UNIT)
        if other not in NEIGHBOURS[nation]:
            return beside(brief_text.team_name(world, other), army)
        border = world.border(nation, other)
        opinion = screen_text.opinion(border.opinion)
        leader = (
            brief_text.team_name(world, other)
            if world.is_led(other)
            else beside(screen_text.label("computer"), opinion)
        )
        return beside(leader, army, names.relation(border.relation))

    def _add_button(self, parent: Element, order: Order) -> Element:
        self._buttons[order] = button = parent.add("button", "shell-button")
        button.add("span", text=order_text.verb_name(order.verb) + " ")
        button.set("data-do", "give")
        button.set("data-arg", str(pack_order(order)))
        button.set("aria-label", order_text.name(order))
        button.set("title", order_text.effect(order.verb))
        return button

    def _show_orders(self) -> None:
        given = self._drafts.of(self._nation)
        for order, button in self._buttons.items():
            refused = orders.refusal_beside(self._world, order, given) is not None
            button.set("aria-pressed", order in given)
            button.set("aria-disabled", refused and order not in given)
        self._chosen.clear()
        if not given:
            self._chosen.add("span", text=screen_text.label("choose"))
        for at, order in enumerate(given):
            button = self._chosen.add("button", "shell-button", order_text.name(order) + " ×")
            button.set("data-do", "take-back")
            button.set("data-arg", str(at))
            button.set("aria-label", labelled(screen_text.label("take-back"), order_text.name(order)))

    def _give(self, order: Order) -> None:
        """A second press gives the order twice where that is allowed, and otherwise takes it back."""
        given = self._drafts.of(self._nation)
        if not (reason := orders.refusal_beside(self._world, order, given)):
            self._put([*given, order])
        elif order in given:
            self._put([one for one in given if one != order])
        else:
            self._status.text(order_text.refusal(reason))

    def _take_back(self, at: int) -> None:
        given = self._drafts.of(self._nation)
        self._buttons[given.pop(at)].focus()
        self._put(given)

    def _put(self, given: list[Order]) -> None:
        self._drafts.put(self._nation, given)
        self._status.text("")
        self._show_orders()
        self._changed()

    def _done(self) -> None:
        self._drafts.mark_ready(self._nation)
        self._changed()
        at = self._seats.index(self._nation)
        if waiting := [one for one in self._seats[at:] + self._seats[:at] if one not in self._drafts.ready]:
            self.open(waiting[0])
        else:
            self._cover()
            self.dialog.close()
