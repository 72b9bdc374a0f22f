"""Says what is wrong with a map, and how to fix it.

Translators: What is wrong with a map. A region is a round base that holds troops, and {ball} is its number.
{least} and {most} are the limits, and {most} is never 1.
"""

from game.balls.rules.faults import Limit, MapFault
from game.balls.rules.state import SECOND
from game.core.facts import Fact
from game.core.notation import listed, number, percent
from game.core.text import tr, tr_n


def fault(fact: Fact) -> str:
    if fact.kind in tuple(Limit):
        return _limit(Limit(fact.kind), *fact.figures)
    balls = [str(ball + 1) for ball in fact.figures]
    if fact.kind == MapFault.OVERLAPPING:
        # Translators: Two balls’ numbers.
        return tr("Regions {one} and {other} are overlapping. Move them apart.", one=balls[0], other=balls[1])
    if fact.kind == MapFault.CUT_OFF:
        # Translators: {balls} is one number or a list.
        return tr_n(
            "Region {balls} is cut off. Draw a road to it.",
            "Regions {balls} are cut off. Draw a road to them.",
            len(balls),
            balls=listed(balls),
        )
    ball = "".join(balls)
    return {
        MapFault.OFF_BOARD: tr("Region {ball} is off the board.", ball=ball),
        MapFault.UNKNOWN_COUNTRY: tr("The country of region {ball} is not a two-letter code.", ball=ball),
        MapFault.BAD_ROAD: tr("A road is drawn twice, or does not join two regions."),
        MapFault.NO_HOME: tr("You have nowhere to start. Make a region yours."),
        MapFault.NO_ENEMY: tr("There is no enemy. Make a region red, yellow or purple."),
        MapFault.CAPITAL_NOT_ENEMY: tr("The capital must be an enemy region."),
        MapFault.POST_NOT_YOURS: tr("The region to defend must be one of yours."),
        MapFault.NO_FACTORY: tr("The goal is to hold the factories, but there is no factory."),
        MapFault.NO_ALLY: tr("The goal is to keep an ally alive, but no region belongs to an ally."),
    }[MapFault(fact.kind)]


def _limit(limit: Limit, least: int, most: int) -> str:
    return {
        Limit.BALLS: tr("A map holds at most {most} regions.", most=most),
        Limit.ROADS: tr("A map holds at most {most} roads and sea lanes.", most=most),
        Limit.NAME: tr("A map’s name has at most {most} characters.", most=most),
        Limit.SIZE: tr(
            "A map’s width and height must be from {least} to {most}.", least=number(least), most=number(most)
        ),
        Limit.TROOPS: tr("A region must start with {least} to {most} troops.", least=least, most=most),
        Limit.INTERVAL: tr(
            "The time between enemy orders must be from {least} to {most} seconds.",
            least=least // SECOND,
            most=most // SECOND,
        ),
        # Translators: Both have their sign: "50%".
        Limit.PRODUCTION: tr(
            "Enemy production must be from {least} to {most}.", least=percent(least), most=percent(most)
        ),
        Limit.SECONDS: tr(
            "A goal’s time must be from {least} to {most} seconds.", least=least, most=number(most)
        ),
        Limit.ORDERS: tr("A goal allows {least} to {most} orders.", least=least, most=most),
    }[limit]
