"""News in words."""

from typing import Literal, NamedTuple

from game.world.rules.atlas import NAMES
from game.world.rules.news import Kind, News
from game.world.rules.relations import TRADE_MATERIALS
from game.world.view.palette import ARROWS, DOVE, RINGS, SWORDS

Tone = Literal["war", "good", "plain"]


class Style(NamedTuple):
    topic: str
    tone: Tone
    icon: str
    wording: str


_STYLES = {
    Kind.BEGINNING: Style(
        "Other", "plain", "◆", "The world order begins. Choose a nation and shape the balance."
    ),
    Kind.TENSION: Style("Other", "plain", "◆", "Neutral borders are tense; alliances can turn a war."),
    Kind.CHOSEN: Style("Other", "good", "★", "You now lead {by}."),
    Kind.NO_BORDER: Style("Other", "plain", "✕", "Order rejected: {to} is not a neighbor of {by}."),
    Kind.DECLARATION: Style("Wars", "war", SWORDS, "{by} declares war on {to}."),
    Kind.BETRAYAL: Style("Wars", "war", SWORDS, "{by} breaks its word and declares war on {to}."),
    Kind.PLUNDER: Style("Wars", "war", SWORDS, "{by} breaks through and plunders {to}."),
    Kind.CAPTURE: Style("Territory", "war", "⚑", "{by} captures territory from {to}."),
    Kind.UPRISING: Style("Territory", "war", "⚑", "{by} rises up and wins territory back from {to}."),
    Kind.TREATY: Style("Treaties", "good", DOVE, "{by} and {to} sign a {amount}-day Peace Treaty."),
    Kind.TREATY_OVER: Style("Treaties", "plain", DOVE, "The treaty between {by} and {to} expires."),
    Kind.ALLIANCE: Style("Alliances", "good", RINGS, "{by} and {to} form an alliance."),
    Kind.ALLIANCE_OVER: Style("Alliances", "plain", RINGS, "The alliance of {by} and {to} runs its course."),
    Kind.ALLIANCE_LEFT: Style("Alliances", "plain", RINGS, "{by} ends its alliance with {to}."),
    Kind.SUPPORT: Style("Alliances", "good", RINGS, "{by} pays for {amount} more Army for its ally {to}."),
    Kind.TRADE: Style(
        "Economy", "good", ARROWS, "{by} trades {amount} Gold to {to} for {materials} Materials."
    ),
    Kind.RECRUITED: Style("Economy", "good", "▲", "{by} recruits: Army +{amount}."),
    Kind.INVESTED: Style("Economy", "good", "▲", "{by} invests: Economy +{amount}."),
    Kind.TERM_BEGUN: Style("Other", "good", "★", "Your three-year Mandate in {by} begins."),
    Kind.TERM_OVER: Style("Other", "plain", "★", "Your term in {by} ends with a score of {amount}."),
}

TOPICS = ("Wars", "Territory", "Treaties", "Alliances", "Economy", "Other")


def style(news: News) -> Style:
    return _STYLES[news.kind]


def names(news: News) -> dict[str, str]:
    return {"by": "" if news.by is None else NAMES[news.by], "to": "" if news.to is None else NAMES[news.to]}


def headline(news: News) -> str:
    text = style(news).wording.format(amount=news.amount, materials=TRADE_MATERIALS, **names(news))
    if news.kind is Kind.CAPTURE and not news.amount:
        text += " {to} is now occupied.".format(**names(news))
    return text


def is_attack_on(news: News, player: int | None) -> bool:
    return news.kind is Kind.DECLARATION and news.to == player


def matches(news: News, nation: int | None, topic: str) -> bool:
    """The chronicle's filter; None and "" let everything through."""
    return (nation is None or news.concerns(nation)) and topic in ("", style(news).topic)
