"""The explanations that open over the game: a piece of news, a border, a refusal."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.notation import number, percent, sentences
from game.core.text import tr, tr_n
from game.world.rules import ai, temperaments, war
from game.world.rules.atlas import LEADERS, NAMES
from game.world.rules.news import Factor, News, NewsKind, with_verdict
from game.world.rules.order_types import DIPLOMACY, Order, OrderType
from game.world.rules.state import ALLIANCE, NEUTRAL, UNIT, WAR, World
from game.world.simulation import RULES
from game.world.term.rules.negotiation import GOLD_PER_POINT, OfferReply
from game.world.view.words import advice, headlines, names, previews, reasons
from game.world.view.words.joining import beside, labelled
from game.world.view.words.names import date, signed
from game.world.view.words.reasons import Line
from game.world.view.words.refusals import refusal


class SheetSection(NamedTuple):
    heading: str
    lines: Sequence[Line] = ()
    note: str = ""


class InfoSheet(NamedTuple):
    kicker: str
    title: str
    sections: list[SheetSection]
    unfolded: int | None = None
    """How many sections show at once. The others are folded. None shows them all."""
    fold: str = ""
    """The name of one fold that holds all the folded sections. Without it, each has its own."""
    lead: str = ""
    """A sentence that stands above the sections."""


def about_news(news: News) -> InfoSheet:
    return InfoSheet(date(news.day), headlines.headline(news), [_why(news)])


def _why(news: News) -> SheetSection:
    who, why = headlines.sides(news), news.reasons
    # Translators: A heading over the numbers behind a piece of news.
    heading = tr("The numbers behind it")
    if any(factor is Factor.VERDICT for factor, *_ in why):
        heading = (
            tr("Why {other} agreed", **who) if why[0][0] is Factor.ORDER else tr("{nation}’s reasons", **who)
        )
    return SheetSection(heading, reasons.lines(why, **who))


def about_border(world: World, nation: int, other: int) -> InfoSheet:
    border = world.border(nation, other)
    kicker = names.relation(border.relation)
    sections = [
        SheetSection(tr("Opinion"), reasons.opinion_lines(border), _opinion_note(world, nation, other))
    ]
    if border.relation is NEUTRAL:
        sections.append(_risk(world, *((nation, other) if other == world.player else (other, nation))))
    elif border.relation is WAR:
        sections[:0] = [front(world, nation, other), *_origin(world, nation, other)]
    else:
        kicker = beside(kicker, names.days_left(border.until - world.day))
        sections += _origin(world, nation, other)
    sections += leader(world, other)
    if nation == world.player:
        outlooks = [Line(previews.explained(world, Order(verb, other))) for verb in DIPLOMACY]
        sections.append(SheetSection(tr("What each order would do"), outlooks))
    title = tr("{nation} and {other}", nation=NAMES[nation], other=NAMES[other])
    return InfoSheet(kicker, title, sections, unfolded=1)


def _opinion_note(world: World, nation: int, other: int) -> str:
    if world.mode.diplomacy and nation == world.player and world.border(nation, other).relation is ALLIANCE:
        # Translators: {patience} is a figure of opinion.
        return tr_n(
            "If opinion is below {patience}, {nation} leaves the alliance when you refuse its "
            "envoy. Once the alliance is {n} day old, that opinion is enough to make it leave. Old "
            "events count less as months pass.",
            "If opinion is below {patience}, {nation} leaves the alliance when you refuse its "
            "envoy. Once the alliance is {n} days old, that opinion is enough to make it leave. Old "
            "events count less as months pass.",
            ai.NEW_ALLIANCE_DAYS,
            patience=number(temperaments.lowest_ally_opinion(world, other)),
            nation=NAMES[other],
        )
    return tr(
        "Opinion is how well two nations get along. A high opinion makes war less likely and an "
        "alliance more likely. Old events count less as months pass."
    )


def leader(world: World, nation: int) -> list[SheetSection]:
    """Returns a section on the leader's temperament, or an empty list if there is none."""
    if not (temper := names.temper(world, nation)):
        return []
    # Translators: A person, and the nation that she or he leads.
    who = tr("{leader} of {nation}", leader=LEADERS[nation], nation=NAMES[nation])
    return [SheetSection(labelled(who, temper), note=names.temperament_note(world, nation))]


def _risk(world: World, nation: int, target: int) -> SheetSection:
    heading = tr("Would {nation} attack {other}?", nation=NAMES[nation], other=NAMES[target])
    case = ai.war_case(world, nation, target)
    if case is None:
        return SheetSection(heading, note=why_no_attack(world, nation, target))
    if ai.awaits_answer(world, nation, target):
        # Translators: Answers “Would it attack?”
        return SheetSection(heading, note=tr("Not while its envoy waits for your answer."))
    # Translators: “It” is the nation that might attack.
    note = tr(
        "Every fourth day it picks the neighbor with the most points, and adds a dice roll of 1 "
        "to {most}. With today’s points, the roll would start this war {odds} of the time. The "
        "points grow while there is no war anywhere.",
        most=ai.WAR_DIE,
        odds=percent(ai.attack_odds(case)),
    )
    return SheetSection(heading, reasons.lines(with_verdict(case, ai.WAR_NEEDS)), note)


def why_no_attack(world: World, nation: int, target: int) -> str:
    if world.is_banned(OrderType.NO_WAR, nation, target):
        return tr("No. You used What if? to prevent that war.")
    own, theirs = war.forces(world, nation, target)
    # Translators: Answers “Would it attack?” {own} and {theirs} are numbers.
    return tr(
        "No. Only the stronger side attacks, and its strength is {own} against {theirs}.",
        own=own,
        theirs=theirs,
    )


def front(world: World, nation: int, enemy: int) -> SheetSection:
    lead = world.border(nation, enemy).lead(nation)
    winner = NAMES[nation if lead > 0 else enemy]
    heading = tr("{nation} is winning", nation=winner) if lead else tr("Neither side is ahead")
    gain = war.daily_gain(*war.forces(world, nation, enemy))
    lines = reasons.lines(war.front(world, nation, enemy), NAMES[nation], NAMES[enemy])
    notes = [
        # Translators: Once the war score reaches {score}.
        tr(
            "With a score of {score} or more, a nation can plunder: it takes Gold and Materials.",
            score=war.WINNING,
        ),
        advice.stakes(world, nation, enemy),
    ]
    if not world.is_banned(OrderType.NO_TREATY, nation, enemy):
        notes.append(
            tr_n(
                "After {n} day, both sides are too tired to fight.",
                "After {n} days, both sides are too tired to fight.",
                war.LONGEST_WAR,
            )
        )
    # Translators: Beside the war score’s daily change.
    return SheetSection(
        heading, [*lines, Line(tr("How the score is changing"), names.per_day(gain))], sentences(notes)
    )


def _origin(world: World, nation: int, other: int) -> list[SheetSection]:
    """Explains the news that began the current relation, if the chronicle still holds it."""
    kinds = (NewsKind.DECLARATION, NewsKind.BETRAYAL, NewsKind.TREATY, NewsKind.ALLIANCE)
    for news in reversed(world.chronicle):
        if news.kind in kinds and news.concerns(nation) and news.concerns(other):
            heading = labelled(date(news.day), headlines.headline(news))
            return [_why(news)._replace(heading=heading)]
    return []


def about_refusal(world: World, player: int, order: Order, reply: OfferReply) -> InfoSheet:
    target = order.target or 0
    too_dear = RULES.refusal(world, Order(order.verb, target, paid=True))
    gift = Line(
        # Translators: The price of an offer that falls some points short of being accepted.
        tr("A gift of {gold} Gold for each missing point", gold=GOLD_PER_POINT),
        names.gold(reply.price),
        is_sum=True,
    )
    means = (
        refusal(too_dear)
        if too_dear
        else tr("You have {gold} Gold.", gold=number(world.nations[player].gold // UNIT))
    )
    name = NAMES[target]
    return InfoSheet(
        # Translators: {opinion} is a number with its sign.
        tr("Opinion {opinion}", opinion=signed(world.border(player, target).opinion)),
        tr("{nation} refuses peace.", nation=name)
        if order.verb is OrderType.PEACE
        else tr("{nation} refuses an alliance.", nation=name),
        [
            # Translators: Of the nation that refuses.
            SheetSection(tr("Its reasons"), reasons.lines(with_verdict(reply.reasons, reply.needed))),
            # Translators: Of the nation that refuses.
            SheetSection(tr("What would change its mind"), [gift], means),
        ],
    )
