"""`python3 -m game balls balance`: plays stand-ins on the real rules and prints who wins."""

import argparse
import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from game.balls.measure import balance
from game.balls.rules.board import MOST_BALLS
from game.balls.rules.setup import FEWEST_BALLS, Difficulty
from game.core import arguments
from game.core.dice import SEEDS

TABLES = ("levels", "nations", "skirmish")


def main(argv: list[str]) -> int:
    parser = _parser()
    chosen = parser.parse_args(argv)
    if chosen.seed + chosen.games > SEEDS:
        parser.error(f"--seed plus --games must not pass {SEEDS}")
    if any(balls % 2 for balls in chosen.balls):
        parser.error("--balls must be even, so that two sides get equal shares")
    if chosen.jobs == 1:
        _report(chosen, map)
    else:
        with ProcessPoolExecutor(chosen.jobs) as pool:
            _report(chosen, pool.map)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python3 -m game balls", description="Country Balls, headless.")
    commands = parser.add_subparsers(dest="command", required=True)
    add = commands.add_parser("balance", help="print bots' wins and median times").add_argument
    add("--games", type=arguments.whole_number(1, 100_000), default=200, help="per cell (default 200)")
    add("--seed", type=arguments.seed, default=0, help="the first seed (default 0)")
    add("--only", choices=TABLES, help="print one table")
    add(
        "--difficulty",
        choices=[difficulty.name.lower() for difficulty in Difficulty],
        default="normal",
        help="of the nations table (default normal)",
    )
    add(
        "--balls",
        type=arguments.whole_number(FEWEST_BALLS, MOST_BALLS),
        nargs="+",
        default=[8, 12, 24],
        help="map sizes of the skirmish table (default 8 12 24)",
    )
    add(
        "--jobs",
        type=arguments.whole_number(1, 60),
        default=min(4, os.cpu_count() or 1),
        help="processes to use (default: one per core, up to 4)",
    )
    return parser


def _report(chosen: argparse.Namespace, run: balance.Mapper) -> None:
    seeds = range(chosen.seed, chosen.seed + chosen.games)
    tables: dict[str, Iterator[str]] = {
        "levels": balance.levels_table(seeds, run),
        "nations": balance.nations_table(seeds, run, Difficulty[chosen.difficulty.upper()]),
        "skirmish": balance.skirmish_table(seeds, run, chosen.balls),
    }
    print(f"Games won (median time of a win), over seeds {seeds[0]} to {seeds[-1]}. Every player is a bot.")
    for name in [chosen.only] if chosen.only else TABLES:
        for line in tables[name]:
            print(line, flush=True)
