"""Scripted learners who play one of the three offered alternatives, by a shortcut or by honest judging.

Each turn they press "Explain my next move", tap any cell, and preview all three.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.core.dice import Dice
from game.core.work import finish
from game.territory.bots import opponent
from game.territory.coach import alternatives, quality
from game.territory.coach.effects import Change, liberty_count
from game.territory.measure import answering, ladder
from game.territory.rules import play
from game.territory.rules.model import ALTERNATIVES, Game, Move, Prediction, Reason, Setup
from game.territory.view.words.effects import preview

Pick = Callable[[Game, list[Change]], Change]
Answer = Callable[[Game, Change], tuple[Reason, Prediction]]

_EXPAND = Reason.EXPAND, Prediction.GAIN
_CAPTURE = Reason.CAPTURE, Prediction.CAPTURE
_PROTECT = Reason.PROTECT, Prediction.PROTECT
_BLOCK = Reason.BLOCK, Prediction.GAIN
_GIVEAWAYS = {
    "captur|oppos.* libert|(red|blue)’s .* libert": _CAPTURE,
    "raise|more liberties": _PROTECT,
    "stop|take|in the way": _BLOCK,
}
"""The answer that a preview's sentence would give away, if it ever named the move's purpose."""


class Previewer(NamedTuple):
    pick: Pick
    answer: Answer


def first(game: Game, options: list[Change]) -> Change:
    return options[0]


def at_random(game: Game, options: list[Change]) -> Change:
    return Dice(game.setup.seed, "parrot", len(game.moves)).pick(options)


def longest_sentence(game: Game, options: list[Change]) -> Change:
    return max(options, key=lambda change: len(preview(change)))


def shows_a_capture(game: Game, options: list[Change]) -> Change:
    return max(options, key=lambda change: bool(change.captured))


def most_liberties(game: Game, options: list[Change]) -> Change:
    return max(options, key=lambda change: liberty_count(change.group, change.after))


def fewest_liberties(game: Game, options: list[Change]) -> Change:
    return min(options, key=lambda change: liberty_count(change.group, change.after))


def best(game: Game, options: list[Change]) -> Change:
    worth = quality.worths(game.position, sum(1 << change.cell for change in options))
    return max(options, key=lambda change: worth[change.cell])


def suggested(game: Game, change: Change) -> tuple[Reason, Prediction]:
    """Answers from the preview's words and faded stones, or else gives the answer that is most often true."""
    hints = [answer for words, answer in _GIVEAWAYS.items() if re.search(words, preview(change))]
    return _CAPTURE if change.captured else hints[0] if hints else _EXPAND


def guessed(game: Game, change: Change) -> tuple[Reason, Prediction]:
    return answering.random_reason(game, len(game.moves)), answering.random_prediction(game, len(game.moves))


def in_turn(game: Game, change: Change) -> tuple[Reason, Prediction]:
    """Alternates between the two most common reasons."""
    return _EXPAND if game.turn % 2 else _BLOCK


def by_the_clock(game: Game, change: Change) -> tuple[Reason, Prediction]:
    """Answers "expand" in the opening, and "block" and "fall behind" later."""
    return _EXPAND if game.turn <= 3 else (Reason.BLOCK, Prediction.FALL_BEHIND)


def honest(game: Game, change: Change) -> tuple[Reason, Prediction]:
    imagined = game.until(len(game.moves))
    play.apply(imagined, Move(change.cell))
    index = len(game.moves)
    forecast = answering.forecast(imagined, index) if play.needs_prediction(game) else Prediction.GAIN
    return answering.true_reason(imagined, index), forecast


COMPARER = "Compares, and plays the best"
PREVIEWERS = {
    COMPARER: Previewer(best, honest),
    "Parrot: the first alternative": Previewer(first, suggested),
    "Parrot: any at random": Previewer(at_random, suggested),
    "Parrot: the longest sentence": Previewer(longest_sentence, suggested),
    "Parrot: the one that shows a capture": Previewer(shows_a_capture, suggested),
    "Parrot: the most liberties": Previewer(most_liberties, suggested),
    "Parrot: the fewest liberties": Previewer(fewest_liberties, suggested),
    "Parrot: the first, guessing answers": Previewer(first, guessed),
    "Parrot: the first, two reasons in turn": Previewer(first, in_turn),
    "Parrot: the first, answers by the clock": Previewer(first, by_the_clock),
}


def played_by(learner: Previewer, setup: Setup) -> Game:
    game = play.start(setup)
    while not game.finished:
        play.apply(game, finish(opponent.reply(game)) if game.computer_to_move else _turn(learner, game))
    return game


def _turn(learner: Previewer, game: Game) -> Move:
    tapped = ladder.random_mover(game.position, game.setup.seed, ())
    offered = alternatives.offered(game, tapped)
    chosen = learner.pick(
        game, [Change.of(game.position, cell, game.to_move) for cell in offered or [tapped]]
    )
    reason, prediction = learner.answer(game, chosen)
    previewed = sorted({tapped, *offered} - {chosen.cell})[:ALTERNATIVES]
    return Move(chosen.cell, reason, prediction if play.needs_prediction(game) else None, tuple(previewed))
