"""A decision in words: as a choice, as a moment of the past, and as What if's question.

Translators: What if? compares two decisions. This is a choice in its menu, or its title. {nation} and {other}
are invented names: no article, and no word that agrees with them.
"""

from game.core.text import tr
from game.world.rules.atlas import NAMES
from game.world.rules.news import NewsKind
from game.world.rules.order_types import ANSWERS, BANS, Order, OrderType
from game.world.rules.state import World
from game.world.simulation import RULES
from game.world.view.words import headlines, previews, summit
from game.world.view.words.joining import beside
from game.world.whatif.log import Log
from game.world.whatif.moments import Moment
from game.world.whatif.question import WhatIfQuestion

_ANSWERED = (NewsKind.ENVOY_ACCEPTED, NewsKind.ENVOY_REFUSED)


def parties(order: Order) -> dict[str, str]:
    by = NAMES[order.number] if order.verb in BANS else ""
    return {"nation": by, "other": "" if order.target is None else NAMES[order.target]}


def decision(order: Order) -> str:
    if order.by is not None:
        return summit.name(order)
    names = parties(order)
    match order.verb:
        case OrderType.NO_WAR:
            return tr("{nation} never declares war on {other}", **names)
        case OrderType.NO_ALLIANCE:
            return tr("{nation} and {other} do not become allies", **names)
        case OrderType.NO_TREATY:
            # Translators: They go on fighting.
            return tr("{nation} and {other} keep fighting", **names)
        case OrderType.CHOOSE:
            # Translators: A choice: the player takes over that nation.
            return tr("Lead {other}", **names) if names["other"] else tr("Lead a nation picked at random")
        case OrderType.ACCEPT:
            # Translators: A choice: accept what that nation’s envoy proposes.
            return tr("Say yes to the envoy from {other}", **names)
        case OrderType.REFUSE:
            # Translators: A choice: refuse what that nation’s envoy proposes.
            return tr("Say no to the envoy from {other}", **names)
        case OrderType.LUCK:
            # Translators: A choice: nothing changes but the dice.
            return tr("Different luck")
        case OrderType.PEACE if order.paid:
            return tr("Pay {other} for peace", **names)
        case OrderType.ALLIANCE if order.paid:
            return tr("Pay {other} for an alliance", **names)
    return previews.order_name(order)


def _event(undoing: Order) -> str:
    if undoing.verb is OrderType.NO_WAR:
        return tr("{nation} declares war on {other}", **parties(undoing))
    if undoing.verb is OrderType.NO_ALLIANCE:
        return tr("{nation} and {other} form an alliance", **parties(undoing))
    return tr("{nation} and {other} make peace", **parties(undoing))


def choice(moment: Moment, order: Order | None) -> str:
    if order:
        return decision(order)
    return tr("Give no order") if moment.undoing is None else _event(RULES.unpack_action(moment.undoing))


def given(world: World, day: int, order: Order) -> str:
    """Names a past order. For an answer it names the envoy's request, if the chronicle still holds it."""
    if order.verb in ANSWERS:
        for news in reversed(world.chronicle):
            if news.day == day and news.kind in _ANSWERED and news.concerns(order.target):
                return headlines.headline(news)
    return decision(order)


def moment_name(log: Log, world: World, moment: Moment) -> str:
    return given(world, moment.day, log.order(moment.done)) if moment.ordered else choice(moment, None)


def title(question: WhatIfQuestion) -> str:
    first, second = question.choice(0), question.choice(1)
    if first == second:
        return tr("What if you make the same choice twice?")
    return _doing(second) if second else _not_doing(first) if first else ""


def side_title(question: WhatIfQuestion, side: int) -> str:
    """Names one world's decision, so that it can be understood without the other's."""
    own, other = question.choice(side), question.choice(1 - side)
    if own is None and other and question.moment.undoing is None:
        return _not_doing(other)
    return _doing(own) if own else choice(question.moment, None)


def _doing(order: Order) -> str:
    if order.by is not None:
        return beside(tr("What if?"), summit.name(order))
    names = parties(order)
    titles = {
        OrderType.NO_WAR: tr("What if {nation} never declares war on {other}?", **names),
        OrderType.NO_ALLIANCE: tr("What if {nation} and {other} do not become allies?", **names),
        OrderType.NO_TREATY: tr("What if {nation} and {other} keep fighting?", **names),
        OrderType.PEACE: tr("What if you sign a treaty with {other}?", **names),
        OrderType.ALLIANCE: tr("What if you ally with {other}?", **names),
        OrderType.TRADE: tr("What if you trade with {other}?", **names),
        OrderType.WAR: tr("What if you declare war on {other}?", **names),
        OrderType.RECRUIT: tr("What if you recruit?"),
        OrderType.INVEST: tr("What if you invest?"),
        OrderType.ACCEPT: tr("What if you say yes to the envoy from {other}?", **names),
        OrderType.REFUSE: tr("What if you say no to the envoy from {other}?", **names),
    }
    if order.verb is OrderType.CHOOSE and names["other"]:
        return tr("What if you lead {other}?", **names)
    return titles.get(order.verb) or tr("What if you make a different choice?")


def _not_doing(order: Order) -> str:
    if order.by is not None:
        return summit.title_without(order)
    names = parties(order)
    titles = {
        OrderType.PEACE: tr("What if you sign no treaty with {other}?", **names),
        OrderType.ALLIANCE: tr("What if you do not ally with {other}?", **names),
        OrderType.TRADE: tr("What if you do not trade with {other}?", **names),
        OrderType.WAR: tr("What if you do not declare war on {other}?", **names),
        OrderType.RECRUIT: tr("What if you do not recruit?"),
        OrderType.INVEST: tr("What if you do not invest?"),
        OrderType.ACCEPT: tr("What if you do not answer the envoy from {other}?", **names),
        OrderType.REFUSE: tr("What if you do not answer the envoy from {other}?", **names),
    }
    return titles.get(order.verb) or tr("What if you give no order?")
