"""What screens outside a Summit say about one.

Translators: A Summit is a game in which teams lead nations, and give secret orders in rounds. {nation} and
{other} are invented names: no article, and no word that agrees with them.
"""

from game.core.notation import listed
from game.core.text import isolated, tr, tr_n
from game.world.rules.atlas import NAMES
from game.world.rules.order_types import Order, OrderType
from game.world.rules.summit_state import SummitPlan


def setup(plan: SummitPlan, seed: int) -> str:
    # Translators: Names a game. {teams} lists the teams’ names.
    return tr_n(
        "Summit of {teams}: {n} round, seed {seed}",
        "Summit of {teams}: {n} rounds, seed {seed}",
        plan.rounds,
        teams=listed(map(isolated, plan.teams)),
        seed=seed,
    )


def round_name(number: int, rounds: int) -> str:
    return tr("Round {number} of {rounds}", number=number, rounds=rounds)


def ending(is_wall_built: bool) -> str:
    # Translators: The sea wall is the goal that all teams share.
    return tr("The sea wall was built") if is_wall_built else tr("The sea wall was not built")


def parties(order: Order) -> dict[str, str]:
    return {"nation": NAMES[order.by or 0], "other": NAMES[order.target or 0]}


def name(order: Order) -> str:
    """Names a team's order as a choice in What if."""
    who = parties(order)
    return {
        OrderType.PEACE: tr("{nation} offers {other} peace", **who),
        OrderType.ALLIANCE: tr("{nation} offers {other} an alliance", **who),
        OrderType.TRADE: tr("{nation} offers {other} a trade", **who),
        OrderType.WAR: tr("{nation} declares war on {other}", **who),
        OrderType.GIFT: tr("{nation} gives Gold to {other}", **who),
        OrderType.RECRUIT: tr("{nation} recruits", **who),
        OrderType.WALL: tr("{nation} pays for the sea wall", **who),
    }[order.verb]


def title_without(order: Order) -> str:
    who = parties(order)
    return {
        OrderType.PEACE: tr("What if {nation} does not offer {other} peace?", **who),
        OrderType.ALLIANCE: tr("What if {nation} does not offer {other} an alliance?", **who),
        OrderType.TRADE: tr("What if {nation} does not offer {other} a trade?", **who),
        OrderType.WAR: tr("What if {nation} does not declare war on {other}?", **who),
        OrderType.GIFT: tr("What if {nation} gives {other} no Gold?", **who),
        OrderType.RECRUIT: tr("What if {nation} does not recruit?", **who),
        OrderType.WALL: tr("What if {nation} does not pay for the sea wall?", **who),
    }[order.verb]
