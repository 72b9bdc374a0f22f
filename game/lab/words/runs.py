"""Names a run of a bot, and says how it did.

Translators: A run is one press of the button Run. {time} is like 1:05.
"""

from game.balls.view.words.names import clock
from game.core import notation
from game.core.text import tr, tr_n
from game.lab.progress import RunScore


def score(scored: RunScore) -> str:
    if scored.outcome == "failed":
        return tr("stopped with an error")
    if scored.games > 1:
        return tr_n("won {won} of {n} game", "won {won} of {n} games", scored.games, won=scored.won)
    time = clock(scored.ticks)
    endings = {"won": tr("won at {time}", time=time), "lost": tr("lost at {time}", time=time)}
    return endings.get(scored.outcome) or tr("had not won by {time}", time=time)


def compared(now: RunScore, before: RunScore) -> str:
    """Compares a run with the previous one. It gives this run's score only if that was a single game."""
    # Translators: {score} is like "lost at 1:05".
    this = tr("This run: {score}.", score=score(now)) if now.games == 1 else ""
    # Translators: {score} is like "won 3 of 20 games", or "lost at 1:05".
    return notation.sentences([this, tr("Previous run: {score}.", score=score(before))])
