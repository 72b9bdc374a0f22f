"""The printed briefs: a page for each team, with the numbers of its orders and a slip for each round."""

from game.browser.dom import Element
from game.core.notation import sentences
from game.world.rules.atlas import NAMES
from game.world.rules.order_types import TEAM_ORDERS, Order
from game.world.rules.state import World
from game.world.summit.page.lists import list_order_effects
from game.world.summit.rules import orders, slips
from game.world.summit.view import brief_text, order_text, screen_text
from game.world.view.words.joining import beside
from game.world.view.words.summit import round_name


def add_briefs(parent: Element, world: World) -> None:
    plan = orders.summit_of(world).plan
    for nation in plan.seats:
        page = parent.add("section")
        page.add("h2", text=brief_text.team_title(world, nation))
        page.add("p", text=sentences([brief_text.position(world, nation), brief_text.neighbors(nation)]))
        page.add("p", "m-secret", brief_text.goal_with_points(world, nation))
        page.add("p", text=sentences([brief_text.shared_goal(plan), brief_text.war_damage()]))
        page.add("p", text=brief_text.scoring())
        list_order_effects(page.add("dl"))
        page.add("p", text=screen_text.label("slip"))
        _add_numbers(page, world, nation)
        strips = page.add("ul")
        for number in range(orders.round_of(world.day), plan.rounds + 1):
            slip = strips.add("li")
            slip.add(
                "span", text=beside(brief_text.team_name(world, nation), round_name(number, plan.rounds))
            )
            for _ in range(orders.MOST_ORDERS):
                slip.add("i")


def _add_numbers(page: Element, world: World, nation: int) -> None:
    seats = orders.summit_of(world).plan.seats
    abroad, table = [verb for verb in TEAM_ORDERS if verb not in orders.AT_HOME], page.add("table")
    head = table.add("tr")
    for title in ("", *map(order_text.verb_name, abroad)):
        head.add("th", text=title)
    for other in slips.partners(seats, nation):
        row = table.add("tr")
        row.add("th", text=brief_text.team_title(world, other) if other in seats else NAMES[other])
        for order in (Order(verb, other, by=nation) for verb in abroad):
            row.add(
                "td", text=str(slips.number_of(seats, order)) if orders.is_team_order(seats, order) else ""
            )
    for verb in orders.AT_HOME:
        row = table.add("tr")
        row.add("th", text=order_text.verb_name(verb))
        row.add("td", text=str(slips.number_of(seats, Order(verb, by=nation)))).set(
            "colspan", str(len(abroad))
        )
