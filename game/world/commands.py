"""`python3 -m game world`: the history as CSV, and the measurements behind docs/world.md."""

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
from game.world.view import history_csv

_DIFFICULTIES = {difficulty.name.lower(): difficulty for difficulty in TermDifficulty}


def history(seed: int, days: int) -> int:
    sys.stdout.write(history_csv.HEADER)
    sys.stdout.writelines(history_csv.daily_rows(Session(RULES, Setup(seed)), days))
    return 0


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


def _print(lines: Iterable[str]) -> int:
    for line in lines:
        print(line, flush=True)
    return 0


def mandates(seeds: int, difficulty: str | None, bot: list[str] | None) -> int:
    return _print(balance.mandates(bot or list(PLAYERS), _DIFFICULTIES.get(difficulty or ""), seeds))


def envoys(seeds: int, difficulty: str) -> int:
    return _print(balance.envoys(_DIFFICULTIES[difficulty], seeds))


def scenarios(bot: list[str] | None) -> int:
    return _print(balance.scenarios(bot or list(PLAYERS)))


def _add_bots(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--bot", choices=PLAYERS, action="append", help="may be repeated; default: every bot"
    )


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog=arguments.program("world"), description="World at War & Peace.")
    commands = parser.add_subparsers(required=True, metavar="command")
    count = arguments.whole_number(1, 10_000)

    command = commands.add_parser("history", help="print a world's history as CSV, a row per day and nation")
    command.add_argument("--seed", type=arguments.seed, default=FIRST_SEED, help="default: the first world's")
    command.add_argument(
        "--days", type=arguments.whole_number(1, 1000 * YEAR), default=YEAR, help="default: 365"
    )
    command.set_defaults(run=history)

    command = commands.add_parser("alive", help="check that worlds with no player stay alive")
    command.add_argument("--seeds", type=count, default=30, help="default: 30")
    command.add_argument("--years", type=arguments.whole_number(1, 1000), default=20, help="default: 20")
    command.set_defaults(run=alive)

    command = commands.add_parser("balance", help="let bots serve Mandates, and print how they did")
    command.add_argument("--seeds", type=count, default=100, help="default: 100")
    command.add_argument(
        "--difficulty", choices=_DIFFICULTIES, help="default: the first kind, with no envoys"
    )
    _add_bots(command)
    command.set_defaults(run=mandates)

    command = commands.add_parser(
        "envoys", help="print which envoys come to the reading bot, and its answers"
    )
    command.add_argument("--seeds", type=count, default=100, help="default: 100")
    command.add_argument("--difficulty", choices=_DIFFICULTIES, default="normal", help="default: normal")
    command.set_defaults(run=envoys)

    command = commands.add_parser("scenarios", help="let bots play the scenarios, and print their stars")
    _add_bots(command)
    command.set_defaults(run=scenarios)

    options = vars(parser.parse_args(argv))
    status: int = options.pop("run")(**options)
    return status
