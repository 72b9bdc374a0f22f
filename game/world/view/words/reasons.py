"""The figures behind a decision, in words. Nothing here decides anything.

Translators: In the list that explains a decision, an event or an opinion, beside its figure.
"""

from typing import NamedTuple

from game.core.notation import number, percent
from game.core.text import tr, tr_in, tr_n
from game.world.rules.news import Factor, Reason
from game.world.rules.scenario import Temperament
from game.world.rules.state import OPINION_LIMIT, Border, Cause
from game.world.view.words.joining import labelled
from game.world.view.words.names import gold, goods, signed, temperament_name


class Line(NamedTuple):
    label: str
    value: str = ""
    is_sum: bool = False


def lines(reasons: list[Reason], nation: str = "", other: str = "") -> list[Line]:
    """Returns a line for each reason, except those that are worth 0 points."""
    shown = []
    for factor, points, first, second in reasons:
        label = _weighed(factor, first, second)
        if label is None:
            shown.append(_fact(factor, first, second, nation, other))
        elif points:
            shown.append(Line(label, signed(points)))
    return shown


def _weighed(factor: Factor, a: int, b: int) -> str | None:
    match factor:
        case Factor.STRENGTH:
            # Translators: Military strength: a nation’s own, then the other side’s.
            return tr("Its strength is {own} against {theirs}, counting allies", own=a, theirs=b)
        case Factor.STABILITY:
            # Translators: “It” is the nation whose reasons are listed.
            return tr("Its Stability is {stability}", stability=a)
        case Factor.ECONOMY:
            # Translators: “It” is the nation whose reasons are listed.
            return tr("Its Economy is {economy}", economy=a)
        case Factor.OPINION:
            # Translators: How well two nations get on, from −100 to +100.
            return tr("Opinion is {opinion}", opinion=signed(a))
        case Factor.LAND:
            # Translators: How many territories each side holds.
            return tr("Its Territory is {own} against {theirs}", own=a, theirs=b)
        case Factor.FRONTS:
            # Translators: “It” is the nation whose reasons are listed.
            return tr("Wars it is already fighting: {count}", count=a)
        case Factor.WEARINESS:
            # Translators: “It” is the nation whose reasons are listed.
            return tr("Days of rest it still needs after its last war: {count}", count=a)
        case Factor.CALM:
            return tr_n(
                "It is restless after {n} day without a war anywhere",
                "It is restless after {n} days without a war anywhere",
                a,
            )
        case Factor.WARS_ABROAD:
            return tr_n(
                "It is careful because of {n} war elsewhere", "It is careful because of {n} wars elsewhere", a
            )
        case Factor.CHANCE:
            # Translators: Luck, as with a die.
            return tr("Luck: it rolled {roll} out of {most}", roll=a, most=b)
        case Factor.DANGER:
            # Translators: “It” is the nation whose reasons are listed. Both figures are military strength.
            return tr("Its strongest other neighbor has strength {theirs}, and it has {own}", theirs=a, own=b)
        case Factor.ENTANGLEMENT:
            # Translators: The two nations that might ally.
            return tr("Alliances that the two nations already have: {count}", count=a)
        case Factor.BLOCS:
            return tr("Alliances in the world: {count}", count=a)
        case Factor.PARTNER_AT_WAR:
            # Translators: The nation that it might ally with.
            return tr("Wars that the other nation is fighting: {count}", count=a)
        case Factor.STANDING:
            # Translators: “It” is the nation whose reasons are listed. A war’s score runs from −100 to +100;
            # {score} has its sign.
            return tr("Its war score is {score}", score=signed(a))
        case Factor.FATIGUE:
            return tr("Days of fighting: {count}", count=a)
        case Factor.GIFT:
            return tr("Your gift of {gold} Gold", gold=number(a))
        case Factor.TEMPER:
            # Translators: “It” is the nation whose reasons are listed.
            return labelled(tr("Its leader’s personality"), temperament_name(Temperament(a)))
        case Factor.INSULT:
            # Translators: “It” is the nation whose reasons are listed.
            return tr("You refused its demand for {gold} Gold", gold=number(a))
    return None


def _fact(factor: Factor, a: int, b: int, nation: str, other: str) -> Line:
    who = {"nation": nation, "other": other}
    match factor:
        case Factor.VERDICT:
            # Translators: The sum of the points, and how many the decision needs.
            return Line(tr("Total points ({needed} needed)", needed=number(b)), signed(a), is_sum=True)
        case Factor.ORDER:
            # Translators: It happened because the player commanded it.
            return Line(tr("It was your order."))
        case Factor.FORCES:
            # Translators: Beside two figures, such as “80 : 60”.
            return Line(tr("Strength of {nation} against {other}", **who), f"{a} : {b}")
        case Factor.SCORE:
            # Translators: How far that side leads in a war.
            return Line(tr("War score for {nation}", **who), signed(a))
        case Factor.LENGTH:
            return Line(tr("Days of fighting"), number(a))
        case Factor.DECISIVE:
            return Line(tr("The war score reached {score}, so {nation} won the war.", score=a, **who))
        case Factor.PLEA:
            return Line(
                # Translators: {lead} is points of war score, and {chance} a percentage.
                tr(
                    "{other} was losing by {lead} or more. Each day there was a {chance} chance that "
                    "{nation} would agree to peace.",
                    lead=a,
                    chance=percent(b),
                    **who,
                )
            )
        case Factor.COLLAPSE:
            return Line(
                tr(
                    "One side’s Stability was down to {now}. A nation with less than {least} cannot keep "
                    "fighting for long.",
                    now=a,
                    least=b,
                )
            )
        case Factor.EXHAUSTION:
            return Line(
                tr_n(
                    "Both sides were exhausted after {n} day.", "Both sides were exhausted after {n} days.", a
                )
            )
        case Factor.BREAKTHROUGH:
            return Line(
                tr("War score for {nation} (it can plunder at {score} or more)", score=b, **who), signed(a)
            )
        case Factor.LOSSES:  # No stat falls below its limit.
            return Line(
                # Translators: Beside the losses of one attack.
                tr("{other} lost up to", **who),
                # Translators: Points of Army and of Economy that were lost.
                tr("{army} Army, {economy} Economy", army=a, economy=b),
            )
        case Factor.LOOT:
            return Line(tr("Plunder taken by {nation}", **who), goods(a, b))
        case Factor.HOLDINGS:
            return Line(
                tr_n(
                    "{nation} had no land. {other} could not control {n} territory with a Stability of only "
                    "{stability}.",
                    "{nation} had no land. {other} could not control {n} territories with a Stability of "
                    "only {stability}.",
                    a,
                    stability=b,
                    **who,
                )
            )
        case Factor.SOURED:
            return Line(
                # Translators: {least} is a number. The opinion itself stands beside this.
                tr("Opinion was too low: {nation} needs {least} to stay an ally", least=number(b), **who),
                signed(a),
            )
        case Factor.EXPIRY:
            # Translators: How long a treaty or an alliance had lasted.
            return Line(tr("Days it lasted"), number(a))
        case Factor.AID:
            # Translators: Beside an amount of Gold. An ally helps once it has {least} Gold.
            return Line(tr("{nation}’s Gold (an ally needs {least} to help)", least=b, **who), gold(a))
        case Factor.GOODWILL:
            return Line(tr("Opinion"), f"{signed(a)} → {signed(b)}")
        case Factor.SHAME:
            return Line(
                tr(
                    "Attacking an ally cost up to {loss} Stability, and up to {opinion} opinion with every "
                    "neighbor.",
                    loss=a,
                    opinion=-b,
                )
            )
        case Factor.COST:
            return Line(tr_in("noun", "Cost"), goods(a, b) if b else gold(a))
        case Factor.RECEIVED:
            return Line(tr("Payment from {other}", **who), gold(a))
        case Factor.TERMS:
            return Line(tr("Gold asked for") if a > 0 else tr("Gold offered"), gold(abs(a)))
        case Factor.INFLUENCE:
            # Translators: Influence is the points that answers to envoys earn in a Mandate.
            return Line(tr("Influence"), signed(a))
        case Factor.WAITS:
            return Line(tr("Days to answer"), str(a))
    raise LookupError(factor)


def opinion_lines(border: Border) -> list[Line]:
    labels = {
        # Translators: This and the next eleven are the causes of an opinion between two nations.
        Cause.HERITAGE: tr("Shared history"),
        Cause.INCIDENTS: tr("Quarrels and friendly visits"),
        Cause.TRADE: tr_in("noun", "Trade"),
        Cause.TREATIES: tr("Treaties signed"),
        Cause.ALLIANCE: tr_in("relation", "Alliance"),
        Cause.SUPPORT: tr("Support between allies"),
        Cause.WAR: tr("War between them"),
        Cause.LAND: tr("Captured territory"),
        Cause.AGGRESSION: tr("Wars declared on others"),
        # Translators: A treaty or an alliance was betrayed.
        Cause.BETRAYAL: tr("Broken promises"),
        # Translators: The answers pleased the nation that sent the envoys.
        Cause.FAVOURS: tr("Answers to envoys that pleased it"),
        # Translators: The answers offended the nation that sent the envoys.
        Cause.SLIGHTS: tr("Answers to envoys that offended it"),
    }
    causes = zip(Cause, border.causes, strict=False)
    items = [
        Line(labels[cause], signed(points)) for cause, points in causes if points or cause is Cause.HERITAGE
    ]
    if excess := border.opinion - sum(border.causes):
        # Translators: Points that do not count, as opinion stops at ±{limit}.
        items.append(
            Line(tr("Points past the limit of {limit} do not count", limit=OPINION_LIMIT), signed(excess))
        )
    return [*items, Line(tr("Opinion"), signed(border.opinion), is_sum=True)]
