"""Scripted learners, to show what the coach rewards and what it does not."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.core.dice import SEEDS, Dice
from game.core.work import finish
from game.territory.bots import opponent
from game.territory.coach.report import CoachReport, report
from game.territory.measure import ladder, previewers
from game.territory.measure.answering import (
    forecast,
    random_prediction,
    random_reason,
    true_prediction,
    true_reason,
)
from game.territory.rules import board, play
from game.territory.rules.model import LATEST_OPPONENT, Colour, Game, Level, Move, Prediction, Reason, Setup

Reasoner = Callable[[Game, int], Reason]
Predictor = Callable[[Game, int], Prediction]
"""Both take a finished game and a move's index. Answers can be added afterwards, as they change no move."""


class Learner(NamedTuple):
    moves: ladder.Player
    reason: Reasoner
    prediction: Predictor
    attentive: bool = False
    """Whether it previews the alternatives at each decision point, and explains every move."""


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


def play_game(setup: Setup, turn: Callable[[Game], Move]) -> Game:
    """Plays a whole game, in which `turn` makes each of the learner's moves."""
    game = play.start(setup)
    while not game.finished:
        play.apply(game, finish(opponent.reply(game)) if game.computer_to_move else turn(game))
    return game


def stones_only(player: ladder.Player, setup: Setup) -> Game:
    """Returns a whole game against the computer, with no reasons or predictions in it yet."""
    return play_game(setup, lambda game: Move(player(game.position, setup.seed + 1, ())))


def answered(learner: Learner, played: Game) -> Game:
    """Returns the same game with the learner's answers added, which makes every move legal."""
    game = play.start(played.setup)
    for index, move in enumerate(played.moves):
        if game.coached:
            asked = play.needs_reason(game, move.cell)
            if asked or learner.attentive:
                move = replace(move, reason=learner.reason(played, index))
            if play.needs_prediction(game):
                move = replace(move, prediction=learner.prediction(played, index))
            if asked and learner.attentive:
                others = board.each(game.position.legal() ^ 1 << move.cell)
                shuffled = Dice(game.setup.seed, "previews", index).shuffled(others)
                move = replace(move, previewed=tuple(sorted(shuffled[: game.setup.alternatives])))
        play.apply(game, move)
    return game


def reports(games: int, seed: int) -> dict[str, list[CoachReport]]:
    """Returns every learner's reports, from games against each of the five levels in turn."""
    found: dict[str, list[CoachReport]] = {name: [] for name in LEARNERS}
    for number in range(games):
        setup = _setup(Level(number % len(Level)), seed, number)
        played: dict[ladder.Player, Game] = {}
        for name, learner in LEARNERS.items():
            if learner.moves not in played:
                played[learner.moves] = stones_only(learner.moves, setup)
            found[name].append(finish(report(answered(learner, played[learner.moves]), Colour.BLUE)))
    return found


def previewer_reports(name: str, games: int, seed: int) -> list[CoachReport]:
    """Returns the reports of one of the `previewers`, from games against Basic."""
    setups = (_setup(Level.BASIC, seed, number) for number in range(games))
    turn = partial(previewers.turn, previewers.PREVIEWERS[name])
    return [finish(report(play_game(setup, turn), Colour.BLUE)) for setup in setups]


def _setup(level: Level, seed: int, number: int) -> Setup:
    return Setup(level, seed=Dice(seed, "learners", number).below(SEEDS), opponent_version=LATEST_OPPONENT)
