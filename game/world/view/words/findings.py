"""What the other futures show, in plain sentences.

Translators: What if? compares two histories, worlds A and B (keep the letters). A “future” is one more run of
both, with different luck.
"""

from game.core.notation import number, sentences
from game.core.text import tr, tr_n
from game.world.rules.atlas import NAMES
from game.world.rules.order_types import OrderType
from game.world.simulation import RULES
from game.world.view.words import screens
from game.world.view.words.joining import labelled
from game.world.whatif import significance
from game.world.whatif.futures import Future, Measure
from game.world.whatif.question import WhatIfQuestion
from game.world.whatif.significance import MeasureResult, Significance

_OFTEN, _HARDLY_EVER = 4, 1000
_UNDOES = {
    OrderType.NO_WAR: OrderType.WAR,
    OrderType.NO_ALLIANCE: OrderType.ALLIANCE,
    OrderType.NO_TREATY: OrderType.PEACE,
}


def _single_order(question: WhatIfQuestion) -> tuple[int, OrderType] | None:
    """If something is done in only one world, returns that world's index and the type of order."""
    first, second = question.choice(0), question.choice(1)
    undoing = question.moment.undoing
    if second and not first and undoing is not None and second == RULES.unpack_action(undoing):
        return 0, _UNDOES.get(second.verb, second.verb)
    if first and not second:
        return 0, first.verb
    return (1, second.verb) if second and not first else None


def _attacked(finding: MeasureResult, side: int, deed: OrderType) -> str:
    """Returns "" if there is no special sentence for this type of order."""
    count, times = len(finding.pairs), {"a": finding.total(side), "b": finding.total(1 - side)}
    match deed:
        case OrderType.WAR:
            # Translators: The nation was attacked. If that would need a gender, say “An attack in…”.
            return tr_n(
                "Attacked in {a} of {n} future with the war, in {b} of {n} without.",
                "Attacked in {a} of {n} futures with the war, in {b} of {n} without.",
                count,
                **times,
            )
        case OrderType.PEACE:
            return tr_n(
                "Attacked in {a} of {n} future with the treaty, in {b} of {n} without.",
                "Attacked in {a} of {n} futures with the treaty, in {b} of {n} without.",
                count,
                **times,
            )
        case OrderType.ALLIANCE:
            return tr_n(
                "Attacked in {a} of {n} future with the alliance, in {b} of {n} without.",
                "Attacked in {a} of {n} futures with the alliance, in {b} of {n} without.",
                count,
                **times,
            )
        case OrderType.TRADE:
            # Translators: One trade deal.
            return tr_n(
                "Attacked in {a} of {n} future with the trade, in {b} of {n} without.",
                "Attacked in {a} of {n} futures with the trade, in {b} of {n} without.",
                count,
                **times,
            )
    return ""


def averages(finding: MeasureResult) -> list[str]:
    """Returns both worlds' averages, with a decimal if whole numbers would hide the difference."""
    means = [finding.total(side) / len(finding.pairs) for side in (0, 1)]
    fine = finding.measure is Measure.TERRITORY or abs(means[0] - means[1]) < 2
    return [number(mean, int(fine)) for mean in means]


def sentence(finding: MeasureResult, question: WhatIfQuestion) -> str:
    count, times = len(finding.pairs), {"a": finding.total(0), "b": finding.total(1)}
    mean = dict(zip("ab", averages(finding), strict=True))
    match finding.measure:
        case Measure.FULFILLED:
            return tr_n(
                "Aims fulfilled in {a} of {n} future in world A, in {b} of {n} in world B.",
                "Aims fulfilled in {a} of {n} futures in world A, in {b} of {n} in world B.",
                count,
                **times,
            )
        case Measure.ATTACKED if (deed := _single_order(question)) and (said := _attacked(finding, *deed)):
            return said
        case Measure.ATTACKED:
            return tr_n(
                "Attacked in {a} of {n} future in world A, in {b} of {n} in world B.",
                "Attacked in {a} of {n} futures in world A, in {b} of {n} in world B.",
                count,
                **times,
            )
        case Measure.DAYS_AT_WAR:
            # Translators: “Average” is a verb: {a} and {b} are means over all futures.
            return tr("Days at war average {a} in world A, {b} in world B.", **mean)
        case Measure.TERRITORY:
            # Translators: “Final”: on the last day. {a} and {b} are means.
            return tr("Final Territory averages {a} in world A, {b} in world B.", **mean)
        case Measure.ARMY:
            return tr("Final Army averages {a} in world A, {b} in world B.", **mean)
        case Measure.ECONOMY:
            return tr("Final Economy averages {a} in world A, {b} in world B.", **mean)
        case Measure.STABILITY:
            return tr("Final Stability averages {a} in world A, {b} in world B.", **mean)
        case Measure.WARS:
            return tr("Wars begun by all nations average {a} in world A, {b} in world B.", **mean)


def verdict(finding: MeasureResult) -> str:
    return {
        Significance.SAME: tr("No difference"),
        # Translators: A verdict: the difference is no more than luck gives.
        Significance.NOISE: tr("Within the noise"),
        # Translators: A verdict: between luck and a real effect.
        Significance.BORDERLINE: tr("Borderline"),
        # Translators: A verdict: luck does not explain the difference.
        Significance.REAL: tr("More than luck"),
    }[finding.verdict]


def too_early() -> str:
    return tr("Too early to say")


def odds(finding: MeasureResult) -> str:
    """Says how often luck alone would give this difference."""
    if finding.verdict is Significance.SAME:
        return tr("Equal in every future")
    if finding.rarity < _OFTEN:
        # Translators: “Such a gap” is the difference between the two worlds.
        return tr("Luck often gives such a gap")
    if finding.rarity > _HARDLY_EVER:
        return tr("Luck gives such a gap under 1 time in {tries}", tries=number(_HARDLY_EVER))
    return tr("Luck gives such a gap about 1 time in {tries}", tries=number(finding.rarity))


def answer(found: list[MeasureResult], question: WhatIfQuestion, nation: int) -> tuple[str, str]:
    """Returns the conclusion, and a sentence that supports it."""
    count = len(found[0].pairs)
    if real := [finding for finding in found if finding.verdict is Significance.REAL]:
        gist = tr("For {nation} the choice matters: it is more than luck.", nation=NAMES[nation])
        if real[0].measure is Measure.WARS:
            gist = tr("For the world the choice matters: it is more than luck.")
        return gist, sentence(real[0], question)
    if all(finding.verdict is Significance.SAME for finding in found):
        return tr("No difference for {nation}.", nation=NAMES[nation]), tr_n(
            "Both choices end the same in the {n} future.",
            "Both choices end the same in all {n} futures.",
            count,
        )
    gist = tr("For {nation} the difference could be luck: it is within the noise.", nation=NAMES[nation])
    if any(finding.verdict is Significance.BORDERLINE for finding in found):
        return gist, tr("Some results are borderline. Run more futures to be surer.")
    return gist, tr_n(
        "Played again {n} time with different luck, the two choices showed no clear difference.",
        "Played again {n} times with different luck, the two choices showed no clear difference.",
        count,
    )


def running(done: int, wanted: int) -> tuple[str, str]:
    return tr("One history is mostly luck."), tr_n(
        "Playing both choices again with different luck: {done} of {n} future.",
        "Playing both choices again with different luck: {done} of {n} futures.",
        wanted,
        done=done,
    )


def heading(count: int) -> str:
    # Translators: A heading.
    return tr_n("In {n} other future", "In {n} other futures", count)


def run_more(count: int) -> str:
    # Translators: A button: play that many further runs.
    return tr_n("Run {n} more future", "Run {n} more futures", count)


def method(measures: int) -> str:
    # Translators: Quote the three verdicts as you translated them.
    labels = tr(
        "“More than luck” means that luck alone gives so wide a gap at most once in {rare} tries, and "
        "“Borderline” at most once in {level}. “Within the noise” means that no effect was shown, though "
        "there may be one. Each further nation or run that you look at gives luck another try.",
        rare=significance.ONE_IN * measures,
        level=significance.ONE_IN,
    )
    test = tr_n(
        "The odds come from swapping A and B at random in each future (a permutation test), "
        "with 1 chance in {level} shared among the {n} result.",
        "The odds come from swapping A and B at random in each future (a permutation test), "
        "with 1 chance in {level} shared among the {n} results.",
        measures,
        level=significance.ONE_IN,
    )
    return sentences([labels, test])


def skipped(futures: list[Future]) -> str:
    first, second = (sum(future[side].skipped for future in futures) / len(futures) for side in (0, 1))
    if not first + second:
        return ""
    # Translators: “Average” is a verb: how many of the player’s later orders could not be given.
    return tr(
        "Later orders skipped average {a} in world A, {b} in world B.",
        a=number(first, 1),
        b=number(second, 1),
    )


def chart_label(stat: int, nation: int, first: int, second: int) -> str:
    # Translators: Describes a chart: its last figure in each world.
    ends = tr("{a} at the end in world A, {b} in world B", a=first, b=second)
    return labelled(screens.whose(stat, nation), ends)
