"""A day's plan, in days.txt, is the number of sticks."""

from game.nim.rules import RULES, Setup
from game.nim.view import WORDS

from game.core.daily import DailyChallenge, DailyPreview, WholeGame


def _setup(challenge: DailyChallenge) -> Setup:
    setup = Setup(*challenge.numbers(1))
    RULES.check_setup(setup)
    return setup


PLAY = WholeGame(
    setup=_setup,
    score=lambda session: session.state.turns if session.state.won else None,
    preview=lambda _challenge, session: DailyPreview(WORDS.setup(session.setup), ""),
)
