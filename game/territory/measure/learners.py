"""Scripted learners, to show what the coach rewards and what it does not."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.core.dice import SEEDS, Dice
from game.core.work import finish
from game.territory.bots import opponent
from game.territory.coach import answers
from game.territory.coach.effects import Change, effects
from game.territory.coach.report import Report, report
from game.territory.measure import ladder
from game.territory.rules import board, play
from game.territory.rules.model import ALTERNATIVES, Game, Level, Move, Prediction, Reason, Setup, Side

Reasoner = Callable[[Game, int], Reason]
Predictor = Callable[[Game, int], Prediction]
"""Both answer for the move at an index of a finished game. Answers never change how a game goes."""


class Learner(NamedTuple):
    moves: ladder.Player
    reason: Reasoner
    prediction: Predictor
    attentive: bool = False
    """Whether it previews the alternatives at each decision point, and explains every move."""


def random_reason(game: Game, index: int) -> Reason:
    return Dice(game.setup.seed, "reason", index).pick(list(Reason))


def random_prediction(game: Game, index: int) -> Prediction:
    return Dice(game.setup.seed, "prediction", index).pick(list(Prediction))


def _change(game: Game, index: int) -> Change:
    side = Side(index % 2)
    return Change.of(game.seen_by(side, index), game.moves[index].cell, side)


def true_reason(game: Game, index: int) -> Reason:
    support = answers.support(effects(_change(game, index)), index)
    return max(support, key=support.__getitem__)


def true_prediction(game: Game, index: int) -> Prediction:
    """What did happen; the most particular thing, if several did."""
    found = [effects(_change(game, at)) for at in range(index, index + answers.HORIZON, 2)]
    outcomes = answers.outcomes(game, index, found)
    order = (Prediction.CAPTURE, Prediction.PROTECT, Prediction.FALL_BEHIND, Prediction.GAIN)
    return next((choice for choice in order if outcomes[choice].true), Prediction.GAIN)


def forecast(game: Game, index: int) -> Prediction:
    """An honest guess: what happens when it imagines the next moves, without the computer's dice."""
    imagined = game.until(index + 1)
    thinker = ladder.level(Level.INTERMEDIATE)
    while len(imagined.moves) < index + answers.HORIZON:
        play.apply(imagined, Move(thinker(imagined.position, game.setup.seed + 1, ())))
    return true_prediction(imagined, index)


def constant(reason: Reason, prediction: Prediction, moves: ladder.Player) -> Learner:
    return Learner(moves, lambda game, index: reason, lambda game, index: prediction)


GOOD = ladder.level(Level.EXPERT)
NOVICE = ladder.level(Level.BASIC)

LEARNERS = {
    "Random moves, random answers": Learner(ladder.random_mover, random_reason, random_prediction),
    "Random moves, always the first answer": constant(Reason.EXPAND, Prediction.GAIN, ladder.random_mover),
    "Good moves, random answers": Learner(GOOD, random_reason, random_prediction),
    "Good moves, always expand and gain": constant(Reason.EXPAND, Prediction.GAIN, GOOD),
    "Good moves, always block and fall behind": constant(Reason.BLOCK, Prediction.FALL_BEHIND, GOOD),
    "Good moves, always capture": constant(Reason.CAPTURE, Prediction.CAPTURE, GOOD),
    "Good moves, always protect": constant(Reason.PROTECT, Prediction.PROTECT, GOOD),
    "Good moves, truthful answers": Learner(GOOD, true_reason, true_prediction),
    "Good moves, true reasons, forecasts": Learner(GOOD, true_reason, forecast),
    "Attentive beginner": Learner(NOVICE, true_reason, forecast, attentive=True),
}


def stones_only(player: ladder.Player, setup: Setup) -> Game:
    """A whole game with no answers in it yet."""
    game = play.start(setup)
    while not game.finished:
        if game.computer_to_move:
            play.apply(game, finish(opponent.reply(game)))
        else:
            play.apply(game, Move(player(game.position, setup.seed + 1, ())))
    return game


def answered(learner: Learner, played: Game) -> Game:
    """The same game, legal in full, with the learner's answers."""
    game = play.start(played.setup)
    for index, move in enumerate(played.moves):
        if game.to_move in game.setup.learners:
            asked = play.needs_reason(game, move.cell)
            if asked or learner.attentive:
                move = replace(move, reason=learner.reason(played, index))
            if play.needs_prediction(game):
                move = replace(move, prediction=learner.prediction(played, index))
            if asked and learner.attentive:
                others = board.each(game.position.legal() ^ 1 << move.cell)
                looked_at = Dice(game.setup.seed, "previews", index).shuffled(others)[:ALTERNATIVES]
                move = replace(move, previewed=tuple(sorted(looked_at)))
        play.apply(game, move)
    return game


def reports(games: int, seed: int) -> dict[str, list[Report]]:
    """Every learner's reports, against each of the five levels in turn."""
    found: dict[str, list[Report]] = {name: [] for name in LEARNERS}
    for number in range(games):
        setup = Setup(Level(number % len(Level)), seed=Dice(seed, "learners", number).below(SEEDS))
        played: dict[ladder.Player, Game] = {}
        for name, learner in LEARNERS.items():
            if learner.moves not in played:
                played[learner.moves] = stones_only(learner.moves, setup)
            found[name].append(finish(report(answered(learner, played[learner.moves]), Side.BLUE)))
    return found
