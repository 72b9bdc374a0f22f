"""Why "Run to the next event" has stopped."""

from game.core.text import tr
from game.world.rules.atlas import NAMES
from game.world.rules.economy import GOLD_RESERVE
from game.world.rules.news import News
from game.world.rules.state import UNIT
from game.world.term.rules.events import Prompt, PromptKind
from game.world.view.words.headlines import headline


def run_label() -> str:
    # Translators: A button: skip the days on which there is nothing to decide.
    return tr("Run to the next event")


def why_stopped(event: News | Prompt) -> str:
    if isinstance(event, News):
        return headline(event)
    name = NAMES[event.nation]
    return {
        PromptKind.LAST_DAY: tr("This is the last day. Give your last orders."),
        PromptKind.LOSING: tr("You are losing the war with {nation}.", nation=name),
        PromptKind.THREAT: tr("{nation} may attack. Trade, a treaty or an ally could stop it.", nation=name),
        PromptKind.ALLY_MAY_LEAVE: tr("{nation} may leave your alliance. Trade could keep it.", nation=name),
        PromptKind.CAN_INVEST: tr("You can afford to invest."),
        PromptKind.CAN_RECRUIT: tr("You can afford to recruit."),
        PromptKind.CAN_TRADE: tr("{nation} will trade again.", nation=name),
        PromptKind.GOLD_FULL: tr("Gold above {gold} slowly goes to waste.", gold=GOLD_RESERVE // UNIT),
    }[event.kind]
