"""Conquest's tables, and whether it meets each of its targets. The bots choose their fronts at random."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import repeat
from statistics import median
from typing import Any

from game.balls.bots.forecaster import forecaster_bots
from game.balls.bots.stand_ins import STEADY
from game.balls.bots.turns import ScheduledBot
from game.balls.conquest.armies import battle_setup
from game.balls.conquest.fronts import FrontOffer, offers
from game.balls.measure.matches import play
from game.balls.measure.recipes import NEAREST_RUSH
from game.balls.measure.tables import head, row, verdict
from game.balls.progress.conquest import TIERS, WINS_NEEDED, ConquestRun, FoughtBattle, Reward
from game.balls.rules.state import SECOND, State
from game.balls.rules.tour import COUNTRIES
from game.core.dice import Dice

LONGEST_BATTLE = 10 * 60 * SECOND
"""A bot gives up a battle that lasts this long."""
OFFERS_TRIED = 3
"""The rewards are compared in this many offers of each run."""
TRIAL_BATTLES = 6

AnyMapper = Callable[..., Iterable[Any]]


def play_run(seed: int, tier: int, player: Sequence[ScheduledBot]) -> ConquestRun:
    run = ConquestRun(0, Dice(seed, "home").pick(sorted(COUNTRIES)), seed, tier)
    while not run.over:
        offer = _choice(run)
        end = play(battle_setup(run, offer), player, LONGEST_BATTLE).state
        run.battles.append(FoughtBattle(offer.front, offer.reward, end.result == "victory", end.tick))
    return run


def _choice(run: ConquestRun) -> FrontOffer:
    return Dice(run.seed, "choice", len(run.battles)).pick(offers(run))


def stages(run: ConquestRun) -> list[ConquestRun]:
    """Returns the run as it stood before each of its battles."""
    return [replace(run, battles=run.battles[:count]) for count in range(len(run.battles))]


def idle_wins(run: ConquestRun) -> int:
    """Returns how many of the run's battles a player who does nothing wins, with the rewards of the time."""
    setups = (battle_setup(stage, _choice(stage)) for stage in stages(run))
    return sum(play(setup, [], LONGEST_BATTLE).state.result == "victory" for setup in setups)


def compare_rewards(run: ConquestRun) -> list[dict[Reward, tuple[int, int]]]:
    """Scores each reward of some of the run's offers, by adding it to those held in the same trial battles.

    The trials are the next battles on offer, had the run gone on. A score is the wins, and then the time.
    """
    scores = []
    early = [stage for stage in stages(run) if stage.wins < WINS_NEEDED - 1]
    for stage in Dice(run.seed, "offers tried").shuffled(early)[:OFFERS_TRIED]:
        dice, choices = Dice(run.seed, "trials", len(stage.battles)), offers(stage)
        trials = []
        for _ in range(TRIAL_BATTLES):
            won = FoughtBattle(dice.pick(choices).front, None, True, 1)
            later = replace(stage, seed=dice.below(10**6), battles=[*stage.battles, won])
            trials.append((later, dice.pick(offers(later))))
        score = {}
        for reward in (offer.reward for offer in choices if offer.reward):
            setups = (battle_setup(*trial, [*stage.rewards, reward]) for trial in trials)
            score[reward] = _score([play(setup, STEADY.bots, LONGEST_BATTLE).state for setup in setups])
        scores.append(score)
    return scores


def _score(ends: list[State]) -> tuple[int, int]:
    """A quick win is better than a slow one, and a slow loss than a quick one."""
    wins = [end.result == "victory" for end in ends]
    return sum(wins), sum(-end.tick if won else end.tick for end, won in zip(ends, wins, strict=True))


def conquest_table(seeds: range, run: AnyMapper) -> Iterator[str]:
    yield from head("Conquest", ["Bot", "Tier", "Runs won", "Battles won", "Battles in a won run", "Minutes"])
    steady = [*run(play_run, seeds, repeat(TIERS[0]), repeat(STEADY.bots))]
    yield _runs_row("Steady", steady)
    strong = [*run(play_run, seeds, repeat(TIERS[-1]), repeat(forecaster_bots()))]
    yield _runs_row("Forecaster", strong)
    for tier in TIERS[::2]:
        yield _runs_row("Rush", [*run(play_run, seeds, repeat(tier), repeat(NEAREST_RUSH.bots))])
    idle, battles = sum(run(idle_wins, steady)), sum(len(one.battles) for one in steady)
    yield ""
    yield verdict(30 <= _percent_won(steady) <= 60, "the steady stand-in wins 30 to 60% of the first tier")
    yield verdict(_percent_won(strong) < 30, "the forecasting bot wins under 30% of the last tier")
    yield verdict(not idle, f"idling wins no battle ({idle} of {battles})")
    yield from _rewards_table([score for scores in run(compare_rewards, steady) for score in scores])


def _percent_won(runs: list[ConquestRun]) -> float:
    return 100 * sum(run.won for run in runs) / len(runs)


def _runs_row(name: str, runs: list[ConquestRun]) -> str:
    won = [run for run in runs if run.won]
    battles = 100 * sum(run.wins for run in runs) / sum(len(run.battles) for run in runs)
    cells = [name, str(runs[0].tier), f"{_percent_won(runs):.0f}%", f"{battles:.0f}%"]
    if not won:
        return row(cells, blanks=2)
    minutes = median(sum(battle.ticks for battle in run.battles) for run in won) / SECOND / 60
    return row([*cells, f"{median(len(run.battles) for run in won):.0f}", f"{minutes:.0f}"])


def _rewards_table(scores: list[dict[Reward, tuple[int, int]]]) -> Iterator[str]:
    """Rewards that tie for the best score are each counted as the best."""
    held = Counter(reward for score in scores for reward in score)
    best = Counter(reward for score in scores for reward in score if score[reward] == max(score.values()))
    yield from head("Conquest's rewards", ["Reward", "Offers", "Best choice", "Trials won"])
    for reward in sorted(held):
        wins = sum(score[reward][0] for score in scores if reward in score) / TRIAL_BATTLES
        yield row([reward, str(held[reward]), *(f"{n / held[reward]:.0%}" for n in (best[reward], wins))])
    yield ""
    yield verdict(
        all(2 * best[reward] <= held[reward] for reward in held),
        "no reward is the best choice in more than half of the offers that hold it",
    )
