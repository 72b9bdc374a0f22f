"""Scripted learners who play one of the three offered alternatives, by a shortcut or by honest judging.

Each turn they press "Explain my next move", tap any cell, and preview all three.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.core.dice import Dice
from game.territory.coach import alternatives, quality
from game.territory.coach.effects import BoardChange, liberty_count
from game.territory.measure import answering, ladder
from game.territory.rules import play
from game.territory.rules.model import ALTERNATIVES, Game, Move, Prediction, Reason
from game.territory.view.words.effects import preview

Pick = Callable[[Game, list[BoardChange]], BoardChange]
Answer = Callable[[Game, BoardChange], tuple[Reason, Prediction]]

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


def highest(value: Callable[[BoardChange], int]) -> Pick:
    """Returns a way to pick the alternative with the highest value, or the first of several that tie."""
    return lambda game, options: max(options, key=value)


def _liberties(change: BoardChange) -> int:
    return liberty_count(change.group, change.after)


def at_random(game: Game, options: list[BoardChange]) -> BoardChange:
    return Dice(game.setup.seed, "parrot", len(game.moves)).pick(options)


def best(game: Game, options: list[BoardChange]) -> BoardChange:
    worth = quality.worths(game.position, sum(1 << change.cell for change in options))
    return max(options, key=lambda change: worth[change.cell])


def suggested(game: Game, change: BoardChange) -> tuple[Reason, Prediction]:
    """Answers from the preview's words and faded stones, or else gives the answer that is most often true."""
    hints = [answer for words, answer in _GIVEAWAYS.items() if re.search(words, preview(change))]
    return _CAPTURE if change.captured else hints[0] if hints else _EXPAND


def guessed(game: Game, change: BoardChange) -> tuple[Reason, Prediction]:
    return answering.random_reason(game, len(game.moves)), answering.random_prediction(game, len(game.moves))


def in_turn(game: Game, change: BoardChange) -> tuple[Reason, Prediction]:
    """Alternates between the two most common reasons."""
    return _EXPAND if game.turn % 2 else _BLOCK


def by_the_clock(game: Game, change: BoardChange) -> tuple[Reason, Prediction]:
    """Answers "expand" in the opening, and "block" and "fall behind" later."""
    return _EXPAND if game.turn <= 3 else (Reason.BLOCK, Prediction.FALL_BEHIND)


def honest(game: Game, change: BoardChange) -> tuple[Reason, Prediction]:
    imagined = game.until(len(game.moves))
    play.apply(imagined, Move(change.cell))
    index = len(game.moves)
    forecast = answering.forecast(imagined, index) if play.needs_prediction(game) else Prediction.GAIN
    return answering.true_reason(imagined, index), forecast


first = highest(lambda change: 0)
COMPARER = "Compares, and plays the best"
PREVIEWERS = {
    COMPARER: Previewer(best, honest),
    "Lazy: the first alternative": Previewer(first, suggested),
    "Lazy: any at random": Previewer(at_random, suggested),
    "Lazy: the longest sentence": Previewer(highest(lambda move: len(preview(move))), suggested),
    "Lazy: the one that shows a capture": Previewer(highest(lambda move: bool(move.captured)), suggested),
    "Lazy: the most liberties": Previewer(highest(_liberties), suggested),
    "Lazy: the fewest liberties": Previewer(highest(lambda move: -_liberties(move)), suggested),
    "Lazy: the first, guessing answers": Previewer(first, guessed),
    "Lazy: the first, two reasons in turn": Previewer(first, in_turn),
    "Lazy: the first, answers by the clock": Previewer(first, by_the_clock),
}


def turn(learner: Previewer, game: Game) -> Move:
    tapped = ladder.random_mover(game.position, game.setup.seed, ())
    offered = alternatives.offered(game, tapped)
    chosen = learner.pick(
        game, [BoardChange.of(game.position, cell, game.to_move) for cell in offered or [tapped]]
    )
    reason, prediction = learner.answer(game, chosen)
    previewed = sorted({tapped, *offered} - {chosen.cell})[:ALTERNATIVES]
    return Move(chosen.cell, reason, prediction if play.needs_prediction(game) else None, tuple(previewed))
