"""The ways in which scripted learners answer the coach about the move at an index of a game."""

from game.core.dice import Dice
from game.territory.coach import answers
from game.territory.coach.effects import BoardChange, effects
from game.territory.measure import ladder
from game.territory.rules import play
from game.territory.rules.model import Colour, Game, Level, Move, Prediction, Reason


def random_reason(game: Game, index: int) -> Reason:
    return Dice(game.setup.seed, "reason", index).pick(list(Reason))


def random_prediction(game: Game, index: int) -> Prediction:
    return Dice(game.setup.seed, "prediction", index).pick(list(Prediction))


def _change(game: Game, index: int) -> BoardChange:
    side = Colour(index % 2)
    return BoardChange.of(game.seen_by(side, index), game.moves[index].cell, side)


def true_reason(game: Game, index: int) -> Reason:
    support = answers.support(effects(_change(game, index)), index)
    return max(support, key=support.__getitem__)


def true_prediction(game: Game, index: int) -> Prediction:
    """Returns the prediction that came true. If several did, it returns the most specific one."""
    found = [effects(_change(game, at)) for at in range(index, index + answers.HORIZON, 2)]
    outcomes = answers.outcomes(game, index, found)
    order = (Prediction.CAPTURE, Prediction.PROTECT, Prediction.FALL_BEHIND, Prediction.GAIN)
    return next((choice for choice in order if outcomes[choice].true), Prediction.GAIN)


def forecast(game: Game, index: int) -> Prediction:
    """Returns an honest guess, by imagining the next moves without knowing the computer's seed."""
    imagined = game.until(index + 1)
    thinker = ladder.level(Level.INTERMEDIATE)
    while len(imagined.moves) < index + answers.HORIZON:
        play.apply(imagined, Move(thinker(imagined.position, game.setup.seed + 1, ())))
    return true_prediction(imagined, index)
