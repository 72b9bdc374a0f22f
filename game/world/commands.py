"""`python3 -m game world`: the history as CSV, and the measurements behind docs/world.md."""

import argparse
import sys
from statistics import median

from game.core import arguments
from game.core.session import Session
from game.world.measure import players, vitality
from game.world.rules import RULES, ledger, mandate
from game.world.rules.atlas import YEAR
from game.world.rules.days import FIRST_SEED
from game.world.rules.state import Setup


def history(seed: int, days: int) -> int:
    sys.stdout.write(ledger.HEADER)
    sys.stdout.writelines(ledger.retrace(Session(RULES, Setup(seed)), days))
    return 0


def alive(seeds: int, years: int) -> int:
    worlds = [vitality.measure(seed, years) for seed in range(seeds)]
    print(f"{seeds} seeds, {years} years each, no player")
    print(f"{'Measure':40}{'Bounds':>11}{'Least':>8}{'Median':>8}{'Most':>8}")
    for name, (low, high) in vitality.BOUNDS.items():
        values = [figures[name] for figures in worlds]
        print(f"{name:40}{f'{low} to {high}':>11}{min(values):8.1f}{median(values):8.1f}{max(values):8.1f}")
    failures = [(seed, name) for seed, figures in enumerate(worlds) for name in vitality.breaches(figures)]
    for seed, name in failures:
        print(f"Seed {seed} is out of bounds: {name}")
    return 1 if failures else 0


def balance(seeds: int) -> int:
    print(f"{seeds} Mandates for each bot; the last five columns say how often it met each aim")
    aims = "".join(f"{aim.name.title():>11}" for aim in mandate.Aim)
    print(f"{'Bot':14}{'Fulfilled':>10}{'Score':>7}{aims}")
    for name, player in players.PLAYERS.items():
        ends = [players.serve_term(player, seed).state for seed in range(seeds)]
        fulfilled = sum(map(mandate.is_fulfilled, ends)) / seeds
        met = [sum(mandate.progress(end)[aim].met for end in ends) / seeds for aim in mandate.Aim]
        shares = "".join(f"{share:11.0%}" for share in met)
        print(f"{name:14}{fulfilled:10.0%}{median(map(mandate.score, ends)):7.0f}{shares}", flush=True)
    return 0


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m game world", description="World at War & Peace.")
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
    command.set_defaults(run=balance)

    options = vars(parser.parse_args(argv))
    status: int = options.pop("run")(**options)
    return status
