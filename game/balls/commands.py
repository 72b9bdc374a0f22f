"""`python3 -m game balls …`: lets bots play on the real rules, to print who wins or to find runs."""

import argparse
import json
import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from game.balls.measure import balance, conquest, ladder, recording, runs, rushes, tour_balance
from game.balls.measure.tables import Mapper
from game.balls.rules.board import MOST_BALLS
from game.balls.rules.setup import FEWEST_BALLS, Difficulty
from game.balls.rules.tour import MISSIONS
from game.core import arguments
from game.core.dice import SEEDS

TABLES = ("levels", "nations", "skirmish")
LONG_TABLES = {"tour": 40, "conquest": 100, "rivals": 100, "rush": 100, "rush-search": 100}
"""These tables are printed only with `--only`. Each has its own default number of games for a cell."""
GAMES = 200


def main(argv: list[str]) -> int:
    parser = _parser()
    chosen = parser.parse_args(argv)
    if chosen.command == "record":
        return _record(parser, chosen.missions, chosen.output)
    chosen.games = chosen.games or LONG_TABLES.get(chosen.only, GAMES)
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
    parser = argparse.ArgumentParser(prog=arguments.program("balls"), description="Country Balls, headless.")
    commands = arguments.Commands(parser)
    # These two are only listed here: game.lab runs them.
    commands.add("match", "play your own bot against a rival")
    commands.add("tournament", "play a round robin between bots")
    add = commands.add_for_maintainers("balance", "print bots' wins and median times").add_argument
    add(
        "--games",
        type=arguments.whole_number(1, 100_000),
        help="per cell (default 200; tour 40, conquest, rivals and rushes 100)",
    )
    add("--seed", type=arguments.seed, default=0, help="the first seed (default 0)")
    add(
        "--only",
        choices=[*TABLES, *LONG_TABLES],
        help="print one table (default: levels, nations and skirmish)",
    )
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
        help="map sizes of the skirmish and rush tables (default 8 12 24)",
    )
    add(
        "--jobs",
        type=arguments.whole_number(1, 60),
        default=min(4, os.cpu_count() or 1),
        help="processes to use (default: one per core, up to 4)",
    )
    record = commands.add_for_maintainers("record", "search for runs that earn the World Tour's stars")
    record.add_argument("missions", nargs="*", help="their ids (default: all)")
    record.add_argument("--output", type=Path, metavar="FILE", help="save the runs in this JSON file")
    return parser


def _record(parser: argparse.ArgumentParser, missions: list[str], output: Path | None) -> int:
    if unknown := [mission for mission in missions if mission not in MISSIONS]:
        parser.error(f"there is no mission {unknown[0]}; choose from {', '.join(MISSIONS)}")
    found = recording.record_all(missions or MISSIONS)
    if output:
        try:
            output.write_text(json.dumps(found) + "\n", "utf-8")
        except OSError as error:
            parser.error(f"cannot write {output}: {error.strerror}")
    return 0 if all(runs.proves_all(mission, found[mission]) for mission in found) else 1


def _report(chosen: argparse.Namespace, run: Mapper) -> None:
    seeds = range(chosen.seed, chosen.seed + chosen.games)
    tables: dict[str, Iterator[str]] = {
        "levels": balance.levels_table(seeds, run),
        "nations": balance.nations_table(seeds, run, Difficulty[chosen.difficulty.upper()]),
        "skirmish": balance.skirmish_table(seeds, run, chosen.balls),
        "tour": tour_balance.tour_table(seeds, run),
        "rivals": ladder.rivals_table(seeds, run),
        "conquest": conquest.conquest_table(seeds, run),
        "rush": rushes.rush_table(seeds, run, chosen.balls),
        "rush-search": rushes.search_table(seeds, run, chosen.balls),
    }
    print(f"Games won (median time of a win), over seeds {seeds[0]} to {seeds[-1]}. Every player is a bot.")
    for name in [chosen.only] if chosen.only else TABLES:
        for line in tables[name]:
            print(line, flush=True)
