"""What the projector says during a Summit. Nothing here may depend on a secret goal or a sealed order.

Translators: A Summit is a game in which teams lead nations, and give secret orders in rounds. All teams share
the goal of building a sea wall out of blocks.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.notation import sentences
from game.core.text import tr, tr_n
from game.world.rules.atlas import NAMES, PAIRS
from game.world.rules.news import Factor, News, NewsKind
from game.world.rules.order_types import OrderType
from game.world.rules.state import WAR, World
from game.world.rules.war import DECISIVE
from game.world.summit.rules import goals, orders, reveal
from game.world.summit.rules.orders import round_of, summit_of
from game.world.summit.view import brief_text, order_text
from game.world.view.words import headlines

_WEIGHTS = {
    NewsKind.CAPTURE: 0,
    NewsKind.UPRISING: 0,
    NewsKind.DECLARATION: 1,
    NewsKind.TREATY: 2,
    NewsKind.PLUNDER: 3,
    NewsKind.ALLIANCE: 4,
    NewsKind.TREATY_OVER: 4,
    NewsKind.SUPPORT: 5,
}


class Sentence(NamedTuple):
    text: str
    tone: str = "plain"


def shown_round(world: World) -> int:
    return min(round_of(world.day), summit_of(world).plan.rounds)


def events(world: World, number: int, most: int, elsewhere: bool = True) -> list[Sentence]:
    """Returns the main news of a round's weeks, in order of time. News about a team is picked first."""

    def is_far(news: News) -> bool:
        return not any(map(news.concerns, summit_of(world).plan.seats))

    found = {
        headlines.headline(news): news
        for news in world.chronicle
        if news.kind in _WEIGHTS and news.why[:1] != (Factor.ORDER,) and round_of(news.day - 1) == number
        if elsewhere or not is_far(news)
    }
    picked = sorted(found, key=lambda text: (is_far(found[text]), _WEIGHTS[found[text].kind]))[:most]
    in_time = sorted(picked, key=lambda text: world.chronicle.index(found[text]))
    return [Sentence(text, headlines.style(found[text]).tone) for text in in_time]


def news(world: World, most: int) -> list[Sentence]:
    """Returns the news of the weeks that are passing, or else of those that have just passed."""
    if world.day == 1:
        return [
            Sentence(brief_text.shared_goal(summit_of(world).plan), "good"),
            Sentence(brief_text.war_damage(), "war"),
            Sentence(tr("Read your brief, bargain, and give up to two secret orders.")),
        ]
    if not orders.takes_orders(world):
        return events(world, round_of(world.day - 1), most)
    wars = [Sentence(war, "war") for war in _wars(world)]
    past = events(world, round_of(world.day - 1), max(most // 2, most - len(wars)))
    return past + wars or [Sentence(tr("These weeks were quiet."))]


def _wars(world: World) -> Iterator[str]:
    """Says how each war of a team stands."""
    for pair, border in zip(PAIRS, world.borders, strict=True):
        if border.relation is WAR and any(map(world.is_led, pair)):
            ahead, behind = sorted(pair, key=border.lead, reverse=True)
            who = {"nation": NAMES[ahead], "other": NAMES[behind]}
            if lead := border.lead(ahead):
                # Translators: A war is won when one side's score reaches {most}.
                yield tr(
                    "{nation} is winning its war with {other}: {lead} of {most}.",
                    lead=lead,
                    most=DECISIVE,
                    **who,
                )
            else:
                yield tr("The war between {nation} and {other} is even.", **who)


def outcomes(world: World, number: int, nation: int | None = None) -> list[Sentence]:
    """Returns what one team's orders led to in a round, or else everyone's, with each deal only once."""
    given = [one for one in summit_of(world).revealed if one.round == number]
    said = []
    for at, one in enumerate(given):
        is_answer = one.order.verb in orders.DEALS and reveal.answer(one.order) in (
            o.order for o in given[:at]
        )
        if one.order.by == nation or (nation is None and not is_answer):
            said.append(Sentence(order_text.outcome(world, one), order_text.tone(one)))
    return said


def wall(world: World) -> str:
    needed = goals.blocks_needed(summit_of(world).plan)
    return tr_n(
        "Sea wall: {built} of {n} block", "Sea wall: {built} of {n} blocks", needed, built=goals.blocks(world)
    )


def wall_change(world: World, number: int) -> str:
    summit = summit_of(world)
    laid = sum(one.round == number and one.order.verb is OrderType.WALL for one in summit.revealed)
    before, after = [0, *summit.wall][number - 1 : number + 1]
    lost = before + laid - after
    added = tr_n("The teams add {n} block to the wall.", "The teams add {n} blocks to the wall.", laid)
    damage = tr_n("War knocks down {n} block.", "War knocks down {n} blocks.", lost)
    return sentences([added if laid else tr("Nobody adds to the wall."), damage * bool(lost)])


def broken_words(count: int) -> str:
    return tr_n("Broke its word {n} time", "Broke its word {n} times", count) if count else ""
