"""The figures behind a decision, in words. Nothing here decides anything."""

from typing import NamedTuple

from game.world.rules.news import Factor, Reason
from game.world.rules.state import Border, Cause


class Line(NamedTuple):
    label: str
    value: str = ""
    is_sum: bool = False


_WEIGHED = {
    Factor.STRENGTH: "Strength {0} against {1}, allies included",
    Factor.STABILITY: "Its Stability is {0}",
    Factor.ECONOMY: "Its Economy is {0}",
    Factor.OPINION: "Opinion is {signed}",
    Factor.LAND: "Territory {0} against {1}",
    Factor.FRONTS: "Wars it is already fighting: {0}",
    Factor.WEARINESS: "Days it stays weary of its last war: {0}",
    Factor.CALM: "Restlessness: days without a war anywhere, {0}",
    Factor.WARS_ABROAD: "Caution: wars elsewhere, {0}",
    Factor.CHANCE: "Chance: it rolled {0} out of {1}",
    Factor.DANGER: "Its strongest other neighbor: {0} against its own {1}",
    Factor.ENTANGLEMENT: "Alliances the two already hold: {0}",
    Factor.BLOCS: "Alliances in the world: {0}",
    Factor.PARTNER_AT_WAR: "Wars it would be drawn into: {0}",
    Factor.STANDING: "Its war score is {signed}",
    Factor.FATIGUE: "Days of fighting: {0}",
    Factor.GIFT: "Your gift of {0} Gold",
}

_FACTS = {
    Factor.ORDER: Line("It was your order."),
    Factor.FORCES: Line("Strength of {by} against {to}", "{0} : {1}"),
    Factor.SCORE: Line("War score for {by}", "{signed}"),
    Factor.LENGTH: Line("Days of fighting", "{0}"),
    Factor.DECISIVE: Line("The war score reached {0}: a decisive victory for {by}."),
    Factor.PLEA: Line(
        "{to} was losing by {0} or more and sued for peace. {by} agreed, a {1}% chance each day."
    ),
    Factor.COLLAPSE: Line("One side’s Stability fell to {0}. Below {1} a nation cannot fight on for long."),
    Factor.EXHAUSTION: Line("Both sides were exhausted after {0} days."),
    Factor.BREAKTHROUGH: Line("War score for {by}; plunder starts at {1}", "{signed}"),
    Factor.LOSSES: Line("{to} lost", "{0} Army, {1} Economy"),
    Factor.LOOT: Line("{by} took", "{0} Gold, {1} Materials"),
    Factor.HOLDINGS: Line(
        "{by} had no land. {to} was overstretched, holding {0} territories at Stability {1}."
    ),
    Factor.SOURED: Line("Opinion had fallen below the {1} that keeps allies together", "{signed}"),
    Factor.EXPIRY: Line("Days it had run", "{0}"),
    Factor.AID: Line("{by}’s treasury; an ally helps from {1}", "{0} Gold"),
    Factor.GOODWILL: Line("Opinion", "{signed} → {other}"),
    Factor.SHAME: Line("Betrayal cost {0} Stability, and opinion with every neighbor", "{other}"),
    Factor.COST: Line("It cost", "{0} Gold"),
}

_CAUSES = {
    Cause.HERITAGE: "Shared history",
    Cause.INCIDENTS: "Border incidents and visits",
    Cause.TRADE: "Trade",
    Cause.TREATIES: "Treaties signed",
    Cause.ALLIANCE: "Alliance",
    Cause.SUPPORT: "Support between allies",
    Cause.WAR: "War between them",
    Cause.LAND: "Captured territory",
    Cause.AGGRESSION: "Wars declared on others",
    Cause.BETRAYAL: "Broken word",
}


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def is_decision(reasons: list[Reason]) -> bool:
    return any(reason[0] is Factor.VERDICT for reason in reasons)


def lines(reasons: list[Reason], by: str = "", to: str = "") -> list[Line]:
    """A weighed factor that counted for nothing is left out, so the points shown still add up."""
    return [_line(reason, by, to) for reason in reasons if reason[1] or reason[0] not in _WEIGHED]


def _line(reason: Reason, by: str, to: str) -> Line:
    factor, points, first, second = reason

    def fill(wording: str) -> str:
        return wording.format(first, second, signed=signed(first), other=signed(second), by=by, to=to)

    if factor is Factor.VERDICT:
        return Line(f"Total, with {second} needed", signed(first), is_sum=True)
    if factor in _WEIGHED:
        return Line(fill(_WEIGHED[factor]), signed(points))
    label, value, _ = _FACTS[factor]
    if factor is Factor.COST and second:
        value += ", {1} Materials"
    return Line(fill(label), fill(value))


def opinion_lines(border: Border) -> list[Line]:
    causes = zip(Cause, border.causes, strict=True)
    items = [
        Line(_CAUSES[cause], signed(points)) for cause, points in causes if points or cause is Cause.HERITAGE
    ]
    if excess := border.opinion - sum(border.causes):
        items.append(Line("Beyond the limit of 100", signed(excess)))
    return [*items, Line("Opinion", signed(border.opinion), is_sum=True)]
