"""Why an order cannot be given, in words.

Translators: Why the player’s order cannot be given. {nation} is a neighbor’s invented name.
"""

from game.core.facts import Fact
from game.core.notation import number
from game.core.text import tr, tr_n
from game.world.rules.atlas import NAMES
from game.world.rules.refusals import OrderRefusal


def refusal(fact: Fact) -> str:
    match fact:
        case OrderRefusal.TERM_OVER, _:
            # Translators: The player’s time in office.
            return tr("This game is over.")
        case OrderRefusal.ONE_NATION, _:
            return tr("You lead one nation for this whole game.")
        case OrderRefusal.NO_NATION, _:
            return tr("Choose a nation first.")
        case OrderRefusal.NO_TARGET, _:
            # Translators: The command needs a neighboring nation as its target.
            return tr("Choose a neighbor for that order.")
        case OrderRefusal.NO_BORDER, _:
            return tr("Those two nations share no border.")
        case OrderRefusal.NO_ENVOY, _:
            return tr("No envoy from that nation is waiting.")
        case OrderRefusal.NO_GOLD, _:
            return tr("You have no Gold to trade.")
        case OrderRefusal.SANDBOX, _:
            # Translators: Two buttons, which work only in that mode.
            return tr("You can Recruit and Invest only in a Mandate or a scenario.")
        case OrderRefusal.ARMY_FULL, _:
            return tr("Your Army can grow no larger.")
        case OrderRefusal.ECONOMY_FULL, _:
            return tr("Your Economy can grow no larger.")
        case OrderRefusal.LACKING, [gold, materials]:
            return _lacking(gold, materials)
    return _about_a_nation(fact.kind, NAMES[fact.figures[0]], fact.figures[-1])


def _lacking(gold: int, materials: int) -> str:
    if not materials:
        return tr("You need {gold} more Gold.", gold=number(gold))
    if not gold:
        return tr_n("You need {n} more Material.", "You need {n} more Materials.", materials)
    return tr_n(
        "You need {gold} more Gold and {n} more Material.",
        "You need {gold} more Gold and {n} more Materials.",
        materials,
        gold=number(gold),
    )


def _about_a_nation(kind: str, name: str, n: int) -> str:
    match kind:
        case OrderRefusal.ALREADY_LEADING:
            return tr("You already lead {nation}.", nation=name)
        case OrderRefusal.ALREADY_AT_PEACE:
            return tr_n(
                "You already have a treaty with {nation} for {n} more day.",
                "You already have a treaty with {nation} for {n} more days.",
                n,
                nation=name,
            )
        case OrderRefusal.ALREADY_ALLIED:
            return tr_n(
                "You are already allied with {nation} for {n} more day.",
                "You are already allied with {nation} for {n} more days.",
                n,
                nation=name,
            )
        case OrderRefusal.ALREADY_AT_WAR:
            return tr("You are already at war with {nation}.", nation=name)
        case OrderRefusal.TREATY_BINDS:
            return tr_n(
                "Your treaty stops you from attacking {nation} for {n} more day.",
                "Your treaty stops you from attacking {nation} for {n} more days.",
                n,
                nation=name,
            )
        case OrderRefusal.PEACE_FIRST:
            return tr("Make peace with {nation} first.", nation=name)
        case OrderRefusal.TRADE_AT_WAR:
            return tr("You cannot trade with {nation} while at war.", nation=name)
        case OrderRefusal.TRADE_LATER:
            return tr_n(
                "{nation} will trade again in {n} day.",
                "{nation} will trade again in {n} days.",
                n,
                nation=name,
            )
        case OrderRefusal.FULL_PRICE:
            # Translators: The whole price of a trade.
            return tr("{nation} wants the full {gold} Gold.", nation=name, gold=number(n))
        case OrderRefusal.SOLD_OUT:
            return tr_n(
                "{nation} has less than {n} Material.",
                "{nation} has fewer than {n} Materials.",
                n,
                nation=name,
            )
        case OrderRefusal.UNWILLING:
            # Translators: It would refuse the player’s offer, unless paid.
            return tr(
                "{nation} would refuse. {gold} Gold would change its mind.", nation=name, gold=number(n)
            )
        case OrderRefusal.TOO_DEAR:
            return tr("{nation} wants {gold} Gold, which is more than you have.", nation=name, gold=number(n))
    raise LookupError(kind)
