"""Ties a game to its run. However many saves and tabs hold a battle, only its first ending counts."""

from game.balls.conquest.armies import battle_setup
from game.balls.conquest.fronts import offers
from game.balls.progress.conquest import ConquestRun, Conquests, OpenBattle
from game.balls.rules import Game
from game.balls.rules.setup import Setup
from game.core import setups
from game.core.library import setup_checksum


def checksum_of(setup: Setup) -> int:
    return setup_checksum(setups.pack(setup))


def open_battle(conquests: Conquests, id: int, number: int, choice: int) -> None:
    """Starts the run's battle of this number, unless another tab has chosen a different one or moved on."""
    run = _before_battle(conquests, id, number)
    if run and (run.open is None or run.open.choice == choice):
        offer = offers(run)[choice]
        run.open = OpenBattle(offer.front, offer.reward, choice, checksum_of(battle_setup(run, offer)))
        conquests.put_last(run)


def run_fighting(conquests: Conquests, checksum: int) -> ConquestRun | None:
    """Returns the run whose open battle has the set-up with this checksum."""
    return next((run for run in conquests.runs if run.open and run.open.setup == checksum), None)


def log_ending(conquests: Conquests, game: Game) -> None:
    if game.finished and not game.retried and (run := run_fighting(conquests, checksum_of(game.setup))):
        run.close_battle(game.state.result == "victory", game.state.tick, game.state.speed)
        conquests.put_last(run)


def give_up(conquests: Conquests, id: int, number: int) -> None:
    """Counts the run's battle of this number as lost, if it is still open."""
    if run := _before_battle(conquests, id, number):
        run.close_battle(False, 0)


def _before_battle(conquests: Conquests, id: int, number: int) -> ConquestRun | None:
    run = conquests.find(id)
    return run if run and not run.over and len(run.battles) + 1 == number else None
