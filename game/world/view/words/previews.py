"""The text that says what an order would do, shown on its button and under Border relations."""

from game.core.notation import number, sentences
from game.core.text import tr, tr_in, tr_n
from game.world.rules import orders, relations, war
from game.world.rules.atlas import NAMES
from game.world.rules.news import News, NewsKind
from game.world.rules.order_types import Order, OrderType
from game.world.rules.refusals import OrderRefusal
from game.world.rules.state import ALLIANCE, NEUTRAL, STABILITY_LIMITS, UNIT, WAR, World
from game.world.simulation import RULES, obstacle
from game.world.term.rules import building, influence, negotiation
from game.world.view.palette import ARROWS, DOVE, RINGS, SWORDS
from game.world.view.words import names
from game.world.view.words.headlines import headline
from game.world.view.words.joining import labelled
from game.world.view.words.names import signed
from game.world.view.words.refusals import refusal

_RESULTS = {
    OrderType.PEACE: (NewsKind.TREATY,),
    OrderType.ALLIANCE: (NewsKind.ALLIANCE,),
    OrderType.TRADE: (NewsKind.TRADE,),
    OrderType.WAR: (NewsKind.DECLARATION, NewsKind.BETRAYAL),
    OrderType.RECRUIT: (NewsKind.RECRUITED,),
    OrderType.INVEST: (NewsKind.INVESTED,),
}
_IN_FORCE = (OrderRefusal.ALREADY_AT_WAR, OrderRefusal.ALREADY_ALLIED, OrderRefusal.ALREADY_AT_PEACE)


def order_name(order: Order) -> str:
    """Returns the name of a diplomatic order, or of Recruit or Invest."""
    name = "" if order.target is None else NAMES[order.target]
    match order.verb:
        case OrderType.PEACE:
            # Translators: This and the next three name buttons that give an order.
            return tr("Peace with {nation}", nation=name)
        case OrderType.ALLIANCE:
            return tr("Alliance with {nation}", nation=name)
        case OrderType.TRADE:
            return tr("Trade with {nation}", nation=name)
        case OrderType.WAR:
            return tr("Declare War on {nation}", nation=name)
        case OrderType.RECRUIT:
            # Translators: A button: raise the Army.
            return tr_in("order", "Recruit")
    # Translators: A button: raise the Economy.
    return tr_in("order", "Invest")


def outlook(world: World, order: Order) -> str:
    """What the order will do, or why it is unavailable."""
    player, target = world.player, order.target
    reason = obstacle(world, order)
    if reason and reason.kind in _IN_FORCE and player is not None and target is not None:
        return _current_relation(world, player, target)
    if reason or player is None:
        return refusal(reason) if reason else ""
    if target is None:
        return _purchase(building.building_price(world, player, order.verb), order.verb)
    if unwilling := RULES.refusal(world, Order(order.verb, target)):
        return refusal(unwilling)
    change = orders.opinion_change(world, player, target, order.verb)
    # Translators: What an order does to opinion: “Opinion +10.”
    opinion = tr("Opinion {change}.", change=signed(change)) if change else tr("Opinion does not change.")
    if order.verb is not OrderType.WAR:
        return sentences([_effect(world, player, target, order.verb), opinion])
    first, *more = _war_effects(world, player, target)
    cost = influence.war_cost(world, player)
    blame = tr("It costs {count} Influence.", count=cost) if cost else ""
    return sentences([blame, first, opinion, *more])


def _current_relation(world: World, player: int, target: int) -> str:
    """Describes the current relation. The text must also read well just after the order that began it."""
    border, name = world.border(player, target), NAMES[target]
    left = border.until - world.day
    if border.relation is WAR:
        # Translators: {date} reads “Day 40 • 2031”.
        return tr("The war with {nation} began on {date}.", nation=name, date=names.date(border.since))
    if border.relation is ALLIANCE:
        return tr_n(
            "Your alliance with {nation} has {n} day left.",
            "Your alliance with {nation} has {n} days left.",
            left,
            nation=name,
        )
    return tr_n(
        "Your treaty with {nation} has {n} day left.",
        "Your treaty with {nation} has {n} days left.",
        left,
        nation=name,
    )


def _purchase(price: building.Price, verb: OrderType) -> str:
    if verb is OrderType.RECRUIT:
        return tr_n(
            "Pay {gold} Gold and {n} Material to raise your Army by {gain}.",
            "Pay {gold} Gold and {n} Materials to raise your Army by {gain}.",
            price.materials,
            gain=building.RECRUITS,
            gold=number(price.gold),
        )
    return tr_n(
        "Pay {gold} Gold and {n} Material to raise your Economy by {gain}.",
        "Pay {gold} Gold and {n} Materials to raise your Economy by {gain}.",
        price.materials,
        gain=building.GROWTH,
        gold=number(price.gold),
    )


def _effect(world: World, player: int, target: int, verb: OrderType) -> str:
    relation = world.border(player, target).relation
    if verb is OrderType.TRADE:
        return tr_n(
            "Pay {gold} Gold for {n} Material.",
            "Pay {gold} Gold for {n} Materials.",
            relations.TRADE_MATERIALS,
            gold=relations.trade_price(world, player),
        )
    if verb is OrderType.ALLIANCE and relation is WAR:
        # Translators: What the order would do. The alliance replaces the war.
        return tr_n(
            "Ends the war and makes you allies for {n} day, each helping with a quarter of its Army.",
            "Ends the war and makes you allies for {n} days, each helping with a quarter of its Army.",
            relations.ALLIANCE_DAYS,
        )
    if verb is OrderType.ALLIANCE:
        # Translators: What the order would do.
        return tr_n(
            "Makes you allies for {n} day, each helping with a quarter of its Army.",
            "Makes you allies for {n} days, each helping with a quarter of its Army.",
            relations.ALLIANCE_DAYS,
        )
    days = orders.treaty_days(world, player, target)
    if relation is WAR:
        # Translators: What the order would do. The treaty replaces the war.
        return tr_n(
            "Ends the war with a treaty: no attack for {n} day.",
            "Ends the war with a treaty: no attack for {n} days.",
            days,
        )
    if relation is ALLIANCE:
        # Translators: What the order would do. The treaty replaces the alliance.
        return tr_n(
            "Ends the alliance with a treaty: no attack for {n} day.",
            "Ends the alliance with a treaty: no attack for {n} days.",
            days,
        )
    # Translators: What the order would do.
    return tr_n("Signs a treaty: no attack for {n} day.", "Signs a treaty: no attack for {n} days.", days)


def _war_effects(world: World, player: int, target: int) -> list[str]:
    relation = world.border(player, target).relation
    own, theirs = war.forces(world, player, target)
    # Translators: Military strength: the player’s, then the enemy’s.
    effects = [tr("Your strength is {own}, and theirs is {theirs}.", own=own, theirs=theirs)]
    if world.mode.term and relation is ALLIANCE:
        loss = min(
            negotiation.BETRAYAL_STABILITY, (world.nations[player].stability - STABILITY_LIMITS[0]) // UNIT
        )
        effects.append(tr("Attacking an ally costs {loss} Stability and every neighbor’s trust.", loss=loss))
    elif relation is not NEUTRAL:
        # Translators: The order would betray a treaty or an alliance.
        effects.append(tr("This breaks your promise."))
    if not world.nations[target].territory:
        # Translators: “It” is the nation that would be attacked.
        effects.append(tr("It has no land to take."))
    return effects


def note(world: World, selected: int, considered: Order | None) -> str:
    """Returns the text under Border relations. `considered` is the order that is hovered or focused."""
    if selected != world.player:
        if world.mode.term:
            return tr("In this game you lead one nation, and can give orders only toward its neighbors.")
        return tr(
            "Choose {nation} as your playable country to issue diplomacy orders from its borders.",
            nation=NAMES[selected],
        )
    if considered is None or considered.verb not in _RESULTS:
        # Translators: A key to four buttons: each placeholder is a symbol. An opinion is a figure that can be
        # pressed.
        return tr(
            "{peace} Peace, {alliance} Alliance, {trade} Trade, {war} Declare War. Press Opinion to "
            "see what each would do.",
            peace=DOVE,
            alliance=RINGS,
            trade=ARROWS,
            war=SWORDS,
        )
    reason = obstacle(world, considered)
    if reason and (news := _carried_out(world, considered)):
        return labelled(tr_in("order carried out", "Done"), headline(news))
    if reason and reason.kind in _IN_FORCE:
        return outlook(world, considered)
    return explained(world, considered)


def explained(world: World, order: Order) -> str:
    return labelled(order_name(order), outlook(world, order))


def _carried_out(world: World, order: Order) -> News | None:
    """Returns the news of this order if it was the last thing that the player did today."""
    for news in reversed(world.chronicle):
        if news.day < world.day:
            break
        if news.by == world.player:
            return news if news.to == order.target and news.kind in _RESULTS[order.verb] else None
    return None
