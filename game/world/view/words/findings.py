"""What the other futures show, in plain sentences.

Translators: What if? compares two histories, worlds A and B (keep the letters). A “simulation” is one more
run of both, with different luck.
"""

from game.core.notation import number, sentences
from game.core.text import tr, tr_n
from game.world.rules.atlas import NAMES
from game.world.rules.order_types import OrderType
from game.world.simulation import RULES
from game.world.view.words import decisions, screens
from game.world.view.words.joining import labelled
from game.world.whatif import conclusion, significance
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
            # Translators: “It” is the nation that the charts follow.
            return tr_n(
                "It was attacked in {a} of {n} simulation with the war, and in {b} without it.",
                "It was attacked in {a} of {n} simulations with the war, and in {b} without it.",
                count,
                **times,
            )
        case OrderType.PEACE:
            return tr_n(
                "It was attacked in {a} of {n} simulation with the treaty, and in {b} without it.",
                "It was attacked in {a} of {n} simulations with the treaty, and in {b} without it.",
                count,
                **times,
            )
        case OrderType.ALLIANCE:
            return tr_n(
                "It was attacked in {a} of {n} simulation with the alliance, and in {b} without it.",
                "It was attacked in {a} of {n} simulations with the alliance, and in {b} without it.",
                count,
                **times,
            )
        case OrderType.TRADE:
            # Translators: “It” is the nation that the charts follow.
            return tr_n(
                "It was attacked in {a} of {n} simulation with the trade, and in {b} without it.",
                "It was attacked in {a} of {n} simulations with the trade, and in {b} without it.",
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
                "You won {a} of {n} simulation in world A, and {b} in world B.",
                "You won {a} of {n} simulations in world A, and {b} in world B.",
                count,
                **times,
            )
        case Measure.WALL:
            # Translators: The sea wall is the goal that all teams share in a Summit.
            return tr_n(
                "The sea wall was built in {a} of {n} simulation in world A, and in {b} in world B.",
                "The sea wall was built in {a} of {n} simulations in world A, and in {b} in world B.",
                count,
                **times,
            )
        case Measure.SCORE:
            return tr("Average score at the end: {a} in world A, {b} in world B.", **mean)
        case Measure.ATTACKED if (deed := _single_order(question)) and (said := _attacked(finding, *deed)):
            return said
        case Measure.ATTACKED:
            return tr_n(
                "It was attacked in {a} of {n} simulation in world A, and in {b} in world B.",
                "It was attacked in {a} of {n} simulations in world A, and in {b} in world B.",
                count,
                **times,
            )
        case Measure.DAYS_AT_WAR:
            # Translators: {a} and {b} are averages over all the simulations.
            return tr("Average days at war: {a} in world A, {b} in world B.", **mean)
        case Measure.TERRITORY:
            # Translators: {a} and {b} are means.
            return tr("Average Territory at the end: {a} in world A, {b} in world B.", **mean)
        case Measure.ARMY:
            return tr("Average Army at the end: {a} in world A, {b} in world B.", **mean)
        case Measure.ECONOMY:
            return tr("Average Economy at the end: {a} in world A, {b} in world B.", **mean)
        case Measure.STABILITY:
            return tr("Average Stability at the end: {a} in world A, {b} in world B.", **mean)
        case Measure.INFLUENCE:
            return tr("Your average Influence at the end: {a} in world A, {b} in world B.", **mean)
        case Measure.GOLD:
            return tr("Average Gold at the end: {a} in world A, {b} in world B.", **mean)
        case Measure.WARS:
            return tr("Average number of new wars anywhere: {a} in world A, {b} in world B.", **mean)


def verdict(finding: MeasureResult) -> str:
    return {
        Significance.SAME: tr("No difference"),
        # Translators: A verdict: the difference is no more than luck gives.
        Significance.NOISE: tr("Too close to tell"),
        # Translators: A verdict: between luck and a real effect.
        Significance.BORDERLINE: tr("Maybe more than luck"),
        # Translators: A verdict: luck does not explain the difference.
        Significance.REAL: tr("More than luck"),
    }[finding.verdict]


def too_early() -> str:
    return tr("Too early to say")


def odds(finding: MeasureResult) -> str:
    """Says how often luck alone would give this difference."""
    if finding.verdict is Significance.SAME:
        return tr("The same in every simulation")
    if finding.rarity < _OFTEN:
        return tr("Luck often makes a difference this big")
    if finding.rarity > _HARDLY_EVER:
        return tr("Luck makes a difference this big less than 1 time in {tries}", tries=number(_HARDLY_EVER))
    return tr("Luck makes a difference this big about 1 time in {tries}", tries=number(finding.rarity))


def answer(found: list[MeasureResult], question: WhatIfQuestion, nation: int) -> tuple[str, str]:
    """Returns the conclusion, and the sentences that support it."""
    count, outcomes = len(found[0].pairs), conclusion.outcomes(found, question, nation)
    if result := conclusion.conclude(outcomes):
        if result.against:
            gist = tr("For {nation} it is a trade-off.", nation=NAMES[nation])
            return gist, sentences([sentence(result.reason, question), sentence(result.against, question)])
        side = conclusion.better_side(result.reason)
        # Translators: {letter} is A or B. {choice} is that world’s choice, as the menu names it.
        gist = tr(
            "{nation} does better in world {letter} ({choice}).",
            nation=NAMES[nation],
            letter="AB"[side],
            choice=decisions.choice(question.moment, question.choice(side)),
        )
        return gist, sentence(result.reason, question)
    if all(finding.verdict is Significance.SAME for finding in found):
        return tr("No difference for {nation}.", nation=NAMES[nation]), tr_n(
            "Both choices end the same in the {n} simulation.",
            "Both choices end the same in all {n} simulations.",
            count,
        )
    gist = tr("For {nation} it is too close to tell which choice is better.", nation=NAMES[nation])
    if any(finding.verdict is Significance.BORDERLINE for finding in outcomes):
        return gist, tr("Some differences may be more than luck. Run more simulations to find out.")
    if any(finding.verdict in (Significance.REAL, Significance.BORDERLINE) for finding in found):
        return gist, tr("The choice changes some figures below, but neither world ends clearly ahead.")
    return gist, tr_n(
        "In {n} simulation with different luck, the two choices showed no clear difference.",
        "In {n} simulations with different luck, the two choices showed no clear difference.",
        count,
    )


def running(done: int, wanted: int) -> tuple[str, str]:
    return tr("One game alone can be just luck."), tr_n(
        "Playing both choices again with different luck: {done} of {n} simulation.",
        "Playing both choices again with different luck: {done} of {n} simulations.",
        wanted,
        done=done,
    )


def heading(count: int) -> str:
    # Translators: A heading.
    return tr_n("In {n} simulation", "In {n} simulations", count)


def run_more(count: int) -> str:
    # Translators: A button: run that many more simulations. Each is one possible future.
    return tr_n("Run {n} more future", "Run {n} more futures", count)


def method(measures: int) -> str:
    # Translators: Quote the three verdicts as you translated them.
    labels = tr(
        "“More than luck” means that luck alone makes a difference this big at most 1 time in "
        "{rare}. For “Maybe more than luck” it is at most 1 time in {level}. “Too close to "
        "tell” means that the choice may matter, but these simulations do not show it. The more "
        "nations you look at, the more likely it is that luck fools you once.",
        rare=significance.ONE_IN * measures,
        level=significance.ONE_IN,
    )
    test = tr_n(
        "To see what luck can do, the computer swaps the results of A and B at random, many "
        "times. It allows 1 chance in {level} of being fooled, shared among the {n} result.",
        "To see what luck can do, the computer swaps the results of A and B at random, many "
        "times. It allows 1 chance in {level} of being fooled, shared among the {n} results.",
        measures,
        level=significance.ONE_IN,
    )
    return sentences([labels, test])


def skipped(futures: list[Future]) -> str:
    first, second = (sum(future[side].skipped for future in futures) / len(futures) for side in (0, 1))
    if not first + second:
        return ""
    return tr(
        "Average number of your later orders that could not be given: {a} in world A, {b} in world B.",
        a=number(first, 1),
        b=number(second, 1),
    )


def chart_label(stat: int, nation: int, first: int, second: int) -> str:
    # Translators: Describes a chart: its last figure in each world.
    ends = tr("{a} at the end in world A, {b} in world B", a=first, b=second)
    return labelled(screens.whose(stat, nation), ends)
