"""`python3 -m game world`: prints a history as CSV, or measures the game for its maintainers."""

import argparse
import sys
from collections.abc import Iterable
from statistics import median

from game.core import arguments
from game.core.session import Session
from game.world.measure import activity, balance
from game.world.measure.players import PLAYERS
from game.world.rules.atlas import YEAR
from game.world.rules.days import FIRST_SEED
from game.world.rules.scenario import TermDifficulty
from game.world.rules.state import Setup
from game.world.simulation import RULES
from game.world.summit.measure import balance as summit_balance
from game.world.summit.measure.bots import RECIPES
from game.world.view import history_csv

_DIFFICULTIES = {difficulty.name.lower(): difficulty for difficulty in TermDifficulty}


def alive(seeds: int, years: int) -> int:
    worlds = [activity.measure(seed, years) for seed in range(seeds)]
    print(f"{seeds} seeds, {years} years each, no player")
    print(f"{'Measure':40}{'Bounds':>11}{'Least':>8}{'Median':>8}{'Most':>8}")
    for name, (low, high) in activity.BOUNDS.items():
        values = [figures[name] for figures in worlds]
        print(f"{name:40}{f'{low} to {high}':>11}{min(values):8.1f}{median(values):8.1f}{max(values):8.1f}")
    failures = [(seed, name) for seed, figures in enumerate(worlds) for name in activity.breaches(figures)]
    for seed, name in failures:
        print(f"Seed {seed} is out of bounds: {name}")
    return 1 if failures else 0


def _table(args: argparse.Namespace) -> Iterable[str]:
    if args.command == "summit":
        seeds = range(args.first, args.first + args.seeds)
        if args.wars:
            return summit_balance.chance_in_war(seeds)
        return summit_balance.report(args.teams, args.rounds, seeds, args.bot or list(RECIPES))
    if args.command == "scenarios":
        return balance.scenarios(args.bot or list(PLAYERS))
    difficulty, seeds = _DIFFICULTIES[args.difficulty], range(args.first, args.first + args.seeds)
    if args.command == "envoys":
        return balance.envoys(difficulty, seeds)
    if args.command == "recipes":
        return balance.best_recipe(difficulty, seeds, args.sample)
    if args.command == "answers":
        return balance.turned_answers(difficulty, seeds)
    return balance.mandates(args.bot or list(PLAYERS), difficulty, seeds)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog=arguments.program("world"), description="World at War & Peace.")
    commands, count = arguments.Commands(parser), arguments.whole_number(1, 10_000)

    command = commands.add("history", "print a world's history as CSV, a row per day and nation")
    command.add_argument("--seed", type=arguments.seed, default=FIRST_SEED, help="default: the first world's")
    days = arguments.whole_number(1, 1000 * YEAR)
    command.add_argument("--days", type=days, default=YEAR, help="default: 365")

    command = commands.add_for_maintainers("alive", "check that worlds with no player stay alive")
    command.add_argument("--seeds", type=count, default=30, help="default: 30")
    command.add_argument("--years", type=arguments.whole_number(1, 1000), default=20, help="default: 20")

    mandates = commands.add_for_maintainers("balance", "let bots play Mandates, and print how they did")
    envoys = commands.add_for_maintainers("envoys", "print which envoys the reader bot gets, and its answers")
    scenarios = commands.add_for_maintainers("scenarios", "let bots play the scenarios, and print the stars")
    recipes = commands.add_for_maintainers("recipes", "search for the best fixed recipe for a Mandate")
    recipes.add_argument("--sample", type=count, default=32, help="terms for each recipe tried; default: 32")
    answers = commands.add_for_maintainers("answers", "count how often one answer decides a Mandate")
    for command in (mandates, envoys, recipes, answers):
        command.add_argument("--first", type=arguments.seed, default=0, help="the first seed; default: 0")
        command.add_argument("--seeds", type=count, default=100, help="default: 100")
        command.add_argument("--difficulty", choices=_DIFFICULTIES, default="normal", help="default: normal")
    for command in (mandates, scenarios):
        command.add_argument("--bot", choices=PLAYERS, action="append", help="may be repeated; default: all")

    command = commands.add_for_maintainers("summit", "let bots play Summits, and print how fair they were")
    command.add_argument("--teams", type=arguments.whole_number(2, 8), default=4, help="default: 4")
    command.add_argument("--rounds", type=arguments.whole_number(3, 8), default=5, help="default: 5")
    command.add_argument("--seeds", type=count, default=200, help="default: 200")
    command.add_argument("--first", type=arguments.seed, default=0, help="the first seed; default: 0")
    command.add_argument("--bot", choices=RECIPES, action="append", help="may be repeated; default: all")
    command.add_argument("--wars", action="store_true", help="print how often chance decides a war instead")

    args = parser.parse_args(argv)
    if args.command == "history":
        sys.stdout.write(history_csv.HEADER)
        sys.stdout.writelines(history_csv.daily_rows(Session(RULES, Setup(args.seed)), args.days))
        return 0
    if args.command == "alive":
        return alive(args.seeds, args.years)
    for line in _table(args):
        print(line, flush=True)
    return 0
