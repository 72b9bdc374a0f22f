"""The sentences of a battle's log."""

from game.balls.rules.refusals import ActionRefusal
from game.balls.view.words.news import refusal
from game.core import notation
from game.core.facts import Fact
from game.core.text import tr, tr_n
from game.lab.reports import BadOrder, LogEntry, LogKind


def entry(said: LogEntry) -> str:
    """Returns the entry's text, without its time and its line number."""
    match said.kind, said.figures:
        case LogKind.SEND, (troops, target, *sources):
            return _sent(troops, target + 1, [source + 1 for source in sources])
        case LogKind.BLITZKRIEG, _:
            return tr("Started a Blitzkrieg.")
        case LogKind.AIR_STRIKE, (target, lost):
            return tr_n(
                "Air Strike on region {ball}: it lost {n} troop.",
                "Air Strike on region {ball}: it lost {n} troops.",
                lost,
                ball=target + 1,
            )
        case LogKind.REFUSED, _:
            return notation.sentences([tr("Order refused."), reason(said)])
        case LogKind.FULL, _:
            return tr("The log is full. The battle goes on, but no more lines are added.")
    return said.text


def _sent(troops: int, target: int, sources: list[int]) -> str:
    if len(sources) == 1:
        return tr_n(
            "Sent {n} troop from region {source} to region {target}.",
            "Sent {n} troops from region {source} to region {target}.",
            troops,
            source=sources[0],
            target=target,
        )
    # Translators: {sources} is a list of two or more regions' numbers.
    return tr_n(
        "Sent {n} troop from regions {sources} to region {target}.",
        "Sent {n} troops from regions {sources} to region {target}.",
        troops,
        sources=notation.listed(map(str, sources)),
        target=target,
    )


def reason(refused: LogEntry) -> str:
    value = refused.text
    match refused.reason, refused.figures:
        case BadOrder.SOURCE, _:
            # Translators: {value} is a Python value, such as None or 3.
            return tr("The source must be a region or a list of regions, but it is {value}.", value=value)
        case BadOrder.TARGET, _:
            # Translators: {value} is a Python value, such as None or 3.
            return tr("The target must be one region, but it is {value}.", value=value)
        case BadOrder.PERCENT, _:
            # Translators: {value} is a Python value, such as 0.5.
            return tr("The percent must be 25, 50, 75 or 100, but it is {value}.", value=value)
        case BadOrder.NO_SOURCES, _:
            return tr("The list of regions to send from is empty.")
        case BadOrder.TOO_MANY, (most,):
            return tr_n(
                "A bot may send {n} time in a turn. One send can take a list of regions.",
                "A bot may send {n} times in a turn. One send can take a list of regions.",
                most,
            )
        case ActionRefusal.NOT_YOURS, (ball,):
            return tr("Region {ball} is not yours, so you cannot send troops from it.", ball=ball + 1)
    return refusal(Fact(refused.reason, refused.figures))
