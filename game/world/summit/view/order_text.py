"""A Summit's orders in words: their names, why one is refused, and what each led to.

Translators: A Summit is a game in which teams lead nations, and give secret orders in rounds. All teams share
the goal of building a sea wall out of blocks. {nation} and {other} are invented names: no article, and no
word that agrees with them.
"""

from game.core.facts import Fact
from game.core.text import tr, tr_in
from game.world.rules.order_types import Order, OrderType
from game.world.rules.state import World
from game.world.rules.summit_state import OrderResult, RevealedOrder
from game.world.summit.rules import goals, orders, reveal
from game.world.summit.rules.orders import PRICES, SummitRefusal
from game.world.view.words.summit import parties


def verb_name(verb: OrderType) -> str:
    return {
        OrderType.PEACE: tr_in("order", "Peace"),
        OrderType.ALLIANCE: tr_in("order", "Alliance"),
        OrderType.TRADE: tr_in("order", "Trade"),
        OrderType.WAR: tr_in("order", "War"),
        # Translators: A gift of Gold to another nation.
        OrderType.GIFT: tr_in("order", "Gift"),
        OrderType.RECRUIT: tr_in("order", "Recruit"),
        OrderType.WALL: tr_in("order", "Build the wall"),
    }[verb]


def name(order: Order) -> str:
    """Names an order for the team that gives it."""
    who = parties(order)
    return {
        OrderType.PEACE: tr("Peace with {other}", **who),
        OrderType.ALLIANCE: tr("Alliance with {other}", **who),
        OrderType.TRADE: tr("Trade with {other}", **who),
        OrderType.WAR: tr("Declare War on {other}", **who),
        OrderType.GIFT: tr("Give Gold to {other}", **who),
    }.get(order.verb) or verb_name(order.verb)


def effect(verb: OrderType) -> str:
    return {
        OrderType.PEACE: tr(
            "Ends a war, and promises no attack for {rounds} rounds. Both teams must order it. "
            "A computer nation agrees unless it is winning a war against you.",
            rounds=reveal.TREATY_ROUNDS,
        ),
        OrderType.ALLIANCE: tr(
            "Each ally adds a quarter of its Army to the other’s strength. Both teams must order it. "
            "A computer nation agrees if its opinion is {opinion} or more.",
            opinion=reveal.ALLY_OPINION,
        ),
        OrderType.TRADE: tr(
            "Both teams gain {growth} Economy. Both must order it.", growth=reveal.TRADE_GROWTH
        ),
        OrderType.WAR: tr(
            "The stronger side can plunder Gold and take a territory. Attacking during a treaty or an "
            "alliance breaks your word: you get a head start, and lose {points} points.",
            points=-goals.BROKEN_WORD_POINTS,
        ),
        OrderType.GIFT: tr(
            "Gives {gold} Gold. A computer nation’s opinion rises by {opinion}.",
            gold=PRICES[OrderType.GIFT],
            opinion=reveal.GIFT_OPINION,
        ),
        OrderType.RECRUIT: tr(
            "Adds {army} to your Army for {gold} Gold.", army=reveal.RECRUITS, gold=PRICES[OrderType.RECRUIT]
        ),
        OrderType.WALL: tr("Adds one block for {gold} Gold.", gold=PRICES[OrderType.WALL]),
    }[verb]


def refusal(reason: Fact) -> str:
    """Names no order and no nation, since the projector shows it for a slip."""
    return {
        SummitRefusal.NOT_NOW: tr("No orders can be given now."),
        SummitRefusal.NOT_AN_ORDER: tr("That order needs a border with that nation."),
        SummitRefusal.TOO_MANY: tr("A team gives at most {most} orders a round.", most=orders.MOST_ORDERS),
        SummitRefusal.TOO_LITTLE_GOLD: tr("The team does not have enough Gold for that."),
        SummitRefusal.CLASH: tr("One order repeats or contradicts the other."),
        SummitRefusal.AT_WAR: tr("Nations at war can only offer each other peace or Gold."),
        SummitRefusal.AT_PEACE: tr("Those nations already have a treaty."),
        SummitRefusal.ALLIED: tr("Those nations are already allies."),
    }[SummitRefusal(reason.kind)]


def outcome(world: World, revealed: RevealedOrder) -> str:
    order, result, who = revealed.order, revealed.result, parties(revealed.order)
    if order.verb in orders.DEALS:
        return _deal(order, result)
    if result is OrderResult.BROKE_WORD:
        return tr("{nation} breaks its word and attacks {other}!", **who)
    match order.verb:
        case OrderType.WAR:
            return tr("{nation} declares war on {other}.", **who)
        case OrderType.RECRUIT:
            return tr("{nation} recruits: Army +{gain}.", gain=reveal.RECRUITS, **who)
        case OrderType.GIFT if order.target is not None and world.is_led(order.target):
            return tr("{nation} gives {other} {gold} Gold.", gold=PRICES[order.verb], **who)
        case OrderType.GIFT:
            return tr(
                "{nation} gives {other} {gold} Gold, and gains its goodwill.", gold=PRICES[order.verb], **who
            )
    return tr("{nation} adds a block to the sea wall.", **who)


def _deal(order: Order, result: OrderResult) -> str:
    who = parties(order)
    match result, order.verb:
        case OrderResult.DONE, OrderType.PEACE:
            return tr("{nation} and {other} sign a peace treaty.", **who)
        case OrderResult.DONE, OrderType.ALLIANCE:
            return tr("{nation} and {other} form an alliance.", **who)
        case OrderResult.DONE, _:
            return tr("{nation} and {other} trade: Economy +{gain} each.", gain=reveal.TRADE_GROWTH, **who)
        case OrderResult.ATTACKED, OrderType.PEACE:
            return tr("{nation} offers peace, but {other} attacks.", **who)
        case OrderResult.ATTACKED, OrderType.ALLIANCE:
            return tr("{nation} offers an alliance, but {other} attacks.", **who)
        case OrderResult.ATTACKED, _:
            return tr("{nation} offers a trade, but {other} attacks.", **who)
        case OrderResult.DECLINED, OrderType.PEACE:
            return tr("{nation} offers peace, but {other} is winning and fights on.", **who)
        case OrderResult.DECLINED, _:
            return tr("{nation} offers an alliance, but {other} does not trust it enough.", **who)
        case _, OrderType.PEACE:
            return tr("{nation} offers peace, but {other} did not order it.", **who)
        case _, OrderType.ALLIANCE:
            return tr("{nation} offers an alliance, but {other} did not order it.", **who)
    return tr("{nation} offers a trade, but {other} did not order it.", **who)


def tone(revealed: RevealedOrder) -> str:
    """Returns the class that colors an outcome."""
    if revealed.order.verb is OrderType.WAR:
        return "war"
    return "good" if revealed.result is OrderResult.DONE else "plain"
