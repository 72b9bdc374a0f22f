"""News in words.

Translators: News, in the present tense. {nation} and {other} are invented names: no article, and no word that
agrees with them.
"""

from enum import StrEnum, auto
from typing import Literal, NamedTuple

from game.core.notation import number
from game.core.text import tr, tr_in, tr_n
from game.world.rules.atlas import NAMES
from game.world.rules.news import ENVOY_KINDS, News, NewsKind
from game.world.rules.relations import TRADE_MATERIALS
from game.world.rules.scenario import Request
from game.world.view.palette import ARROWS, DOVE, RINGS, SWORDS

Tone = Literal["war", "good", "plain"]
LETTER = "✉\ufe0e"


class NewsTopic(StrEnum):
    WARS = auto()
    TERRITORY = auto()
    TREATIES = auto()
    ALLIANCES = auto()
    ECONOMY = auto()
    ENVOYS = auto()
    OTHER = auto()


class Style(NamedTuple):
    topic: NewsTopic
    tone: Tone
    icon: str


_KINDS = {
    Style(NewsTopic.WARS, "war", SWORDS): (NewsKind.DECLARATION, NewsKind.BETRAYAL, NewsKind.PLUNDER),
    Style(NewsTopic.TERRITORY, "war", "⚑"): (NewsKind.CAPTURE, NewsKind.UPRISING),
    Style(NewsTopic.TREATIES, "good", DOVE): (NewsKind.TREATY,),
    Style(NewsTopic.TREATIES, "plain", DOVE): (NewsKind.TREATY_OVER,),
    Style(NewsTopic.ALLIANCES, "good", RINGS): (NewsKind.ALLIANCE, NewsKind.SUPPORT),
    Style(NewsTopic.ALLIANCES, "plain", RINGS): (NewsKind.ALLIANCE_OVER, NewsKind.ALLIANCE_LEFT),
    Style(NewsTopic.ECONOMY, "good", ARROWS): (NewsKind.TRADE,),
    Style(NewsTopic.ECONOMY, "good", "▲"): (NewsKind.RECRUITED, NewsKind.INVESTED),
    Style(NewsTopic.ENVOYS, "plain", LETTER): ENVOY_KINDS,
    Style(NewsTopic.OTHER, "plain", "◆"): (NewsKind.BEGINNING, NewsKind.TENSION),
    Style(NewsTopic.OTHER, "plain", "✕"): (NewsKind.NO_BORDER,),
    Style(NewsTopic.OTHER, "good", "★"): (NewsKind.CHOSEN, NewsKind.TERM_BEGUN, NewsKind.SCENARIO_BEGUN),
    Style(NewsTopic.OTHER, "plain", "★"): (NewsKind.TERM_OVER, NewsKind.SCENARIO_OVER),
}
_STYLES = {kind: style for style, kinds in _KINDS.items() for kind in kinds}


def style(news: News) -> Style:
    return _STYLES[news.kind]


def topic_name(topic: NewsTopic) -> str:
    return {
        # Translators: This and the next six are kinds of news, in a filter.
        NewsTopic.WARS: tr("Wars"),
        NewsTopic.TERRITORY: tr_in("land", "Territory"),
        NewsTopic.TREATIES: tr("Treaties"),
        NewsTopic.ALLIANCES: tr("Alliances"),
        NewsTopic.ECONOMY: tr("Economy"),
        # Translators: An envoy is a messenger whom a neighbor sends with an offer or a demand.
        NewsTopic.ENVOYS: tr("Envoys"),
        NewsTopic.OTHER: tr_in("news", "Other"),
    }[topic]


def sides(news: News) -> dict[str, str]:
    return {
        "nation": "" if news.by is None else NAMES[news.by],
        "other": "" if news.to is None else NAMES[news.to],
    }


def headline(news: News) -> str:
    who, n = sides(news), news.amount
    match news.kind:
        case NewsKind.BEGINNING:
            return tr("The world order begins. Choose a nation and shape the balance.")
        case NewsKind.TENSION:
            return tr("Neutral borders are tense; alliances can turn a war.")
        case NewsKind.CHOSEN:
            return tr("You now lead {nation}.", **who)
        case NewsKind.NO_BORDER:
            # Translators: The player’s command cannot be carried out.
            return tr("Order rejected: {other} is not a neighbor of {nation}.", **who)
        case NewsKind.DECLARATION:
            return tr("{nation} declares war on {other}.", **who)
        case NewsKind.BETRAYAL:
            # Translators: It breaks a treaty or an alliance.
            return tr("{nation} breaks its promise and declares war on {other}.", **who)
        case NewsKind.PLUNDER:
            # Translators: Through the front line.
            return tr("{nation} breaks through and plunders {other}.", **who)
        case NewsKind.CAPTURE if n:
            return tr("{nation} captures territory from {other}.", **who)
        case NewsKind.CAPTURE:
            # Translators: An occupied nation has lost all its land.
            return tr("{nation} captures territory from {other}. {other} is now occupied.", **who)
        case NewsKind.UPRISING:  # The holder need not be the nation that took its land.
            # Translators: An occupied nation revolts.
            return tr("{nation} rises up and wins a territory from {other}.", **who)
        case NewsKind.TREATY:
            return tr_n(
                "{nation} and {other} sign a {n}-day Peace Treaty.",
                "{nation} and {other} sign a {n}-day Peace Treaty.",
                n,
                **who,
            )
        case NewsKind.TREATY_OVER:
            return tr("The treaty between {nation} and {other} expires.", **who)
        case NewsKind.ALLIANCE:
            return tr("{nation} and {other} form an alliance.", **who)
        case NewsKind.ALLIANCE_OVER:
            # Translators: It has lasted its full time, and ends.
            return tr("The alliance between {nation} and {other} expires.", **who)
        case NewsKind.ALLIANCE_LEFT:
            return tr("{nation} ends its alliance with {other}.", **who)
        case NewsKind.SUPPORT:
            # Translators: Army is a figure: {nation} pays to raise its ally’s by {army}.
            return tr("{nation} helps its ally {other}: Army +{army}.", army=n, **who)
        case NewsKind.TRADE:
            # Translators: {nation} pays Gold and receives Materials.
            return tr_n(
                "{nation} trades {gold} Gold to {other} for {n} Material.",
                "{nation} trades {gold} Gold to {other} for {n} Materials.",
                TRADE_MATERIALS,
                gold=n,
                **who,
            )
        case NewsKind.RECRUITED:
            return tr("{nation} recruits: Army +{gain}.", gain=n, **who)
        case NewsKind.INVESTED:
            return tr("{nation} invests: Economy +{gain}.", gain=n, **who)
        case NewsKind.TERM_BEGUN:
            return tr("Your three-year Mandate in {nation} begins.", **who)
        case NewsKind.TERM_OVER:
            return tr("Your Mandate in {nation} ends with a score of {score}.", score=number(n), **who)
        case NewsKind.SCENARIO_BEGUN:
            return tr_n("You lead {nation} for {n} day.", "You lead {nation} for {n} days.", n, **who)
        case NewsKind.SCENARIO_OVER:
            return tr_n(
                "Your time as leader of {nation} ends with {n} star.",
                "Your time as leader of {nation} ends with {n} stars.",
                n,
                **who,
            )
        case NewsKind.ENVOY:
            return _arrival(who)[Request(n)]
        case NewsKind.ENVOY_ACCEPTED:
            return _acceptance(who)[Request(n)]
        case NewsKind.ENVOY_REFUSED:
            return _refusal(who)[Request(n)]
        case NewsKind.ENVOY_IGNORED:
            # Translators: The envoy was sent by {other}.
            return tr("{nation} gives the envoy from {other} no answer, which counts as a no.", **who)
        case NewsKind.ENVOY_RECALLED:
            # Translators: What the envoy came for no longer applies.
            return tr("{nation} calls its envoy home from {other}, because things have changed.", **who)


def _arrival(who: dict[str, str]) -> dict[Request, str]:
    return {
        Request.ALLIANCE: tr("An envoy from {nation} offers {other} an alliance.", **who),
        Request.PEACE: tr("An envoy from {nation} offers {other} peace.", **who),
        # Translators: It asks for troops in its war.
        Request.CALL_TO_ARMS: tr("An envoy from {nation} asks its ally {other} for troops.", **who),
        Request.TRIBUTE: tr("An envoy from {nation} demands Gold from {other}.", **who),
        Request.RIVALRY: tr("An envoy from {nation} asks {other} to cut ties with another nation.", **who),
    }


def _acceptance(who: dict[str, str]) -> dict[Request, str]:
    return {
        Request.ALLIANCE: tr("{nation} accepts the alliance that {other} offers.", **who),
        Request.PEACE: tr("{nation} accepts the peace that {other} offers.", **who),
        # Translators: It sends the troops that {other} asked for.
        Request.CALL_TO_ARMS: tr("{nation} sends troops to help {other}.", **who),
        Request.TRIBUTE: tr("{nation} pays the Gold that {other} demands.", **who),
        Request.RIVALRY: tr("{nation} cuts ties with another nation, as {other} asked.", **who),
    }


def _refusal(who: dict[str, str]) -> dict[Request, str]:
    return {
        Request.ALLIANCE: tr("{nation} refuses the alliance that {other} offers.", **who),
        Request.PEACE: tr("{nation} refuses the peace that {other} offers.", **who),
        Request.CALL_TO_ARMS: tr("{nation} refuses to send troops to help {other}.", **who),
        Request.TRIBUTE: tr("{nation} refuses to pay the Gold that {other} demands.", **who),
        Request.RIVALRY: tr(
            "{nation} refuses to cut ties with another nation, as {other} asked it to.", **who
        ),
    }


def is_attack_on(news: News, player: int | None) -> bool:
    return news.kind is NewsKind.DECLARATION and news.to == player


def matches(news: News, nation: int | None, topic: str) -> bool:
    """Whether the news passes the chronicle's filter. None means any nation, and "" any topic."""
    return (nation is None or news.concerns(nation)) and topic in ("", style(news).topic)
