"""Plays a battle from start to end, without a page."""

from collections.abc import Callable
from contextlib import closing

from game.lab.referee import SeatQuestion, refereed
from game.lab.reports import BattleReport, BattleRequest
from game.lab.seat import BotSeat


def play(request: BattleRequest) -> BattleReport:
    """Runs the bots in this very Python, so it is only for the project's own bots."""
    with closing(BotSeat()) as first, closing(BotSeat()) as second:
        return play_asking(request, lambda question: (first, second)[question.seat](question.text.encode()))


def play_asking(request: BattleRequest, ask: Callable[[SeatQuestion], bytes]) -> BattleReport:
    """A bot's exception is not raised, but returned as the report's failure."""
    battle, answer = refereed(request), None
    while True:
        try:
            question = battle.send(answer)
        except StopIteration as ended:
            report: BattleReport = ended.value
            return report
        answer = ask(question) if question else None
