"""Games played by bots up to a telling moment, for tests and benchmarks."""

from game.balls.measure.matches import play
from game.balls.measure.stand_ins import STEADY
from game.balls.rules import Game
from game.balls.rules.nations import Nation
from game.balls.rules.setup import SKIRMISH, Difficulty, Setup
from game.balls.rules.state import SECOND


def sample_sessions() -> dict[str, Game]:
    skirmish = Setup(SKIRMISH, Nation.JAPAN, Difficulty.HARD, seed=7, balls=24, rivals=2)
    return {
        "level-4": play(Setup(4, Nation.BRAZIL, seed=1), STEADY.seats, 25 * SECOND),
        "level-1-won": play(Setup(1, Nation.FRANCE, seed=2), STEADY.seats),
        "skirmish": play(skirmish, STEADY.seats, 30 * SECOND),
        "hard-lost": play(Setup(3, Nation.INDIA, Difficulty.HARD, seed=3), []),
    }
