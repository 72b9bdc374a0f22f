"""The command `python3 -m game balls tournament A.py B.py …`, which plays the page's round robin."""

import argparse
import json
import multiprocessing
import os
import re
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import starmap

from game.core import arguments
from game.core.errors import BadData
from game.lab.commands import inputs, processes
from game.lab.progress import Tournament
from game.lab.reports import BattleReport, BattleRequest
from game.lab.tournament import entries
from game.lab.tournament.league import MOST_GAMES, League, Standing
from game.lab.tournament.results import result_of
from game.lab.words import failures

_Job = tuple[BattleRequest, tuple[str, str]]


def main(argv: list[str]) -> int:
    parser = _parser()
    chosen = parser.parse_intermixed_args(argv)
    if chosen.games % 2:
        parser.error("--games must be even, so that each bot plays both seats")
    tournament, paths = Tournament("", games=chosen.games, seed=chosen.seed), {}
    for entrant, path in dict.fromkeys(one for found in chosen.bots for one in found):
        try:
            paths[entries.enter(tournament, entrant).key] = path
        except BadData as error:
            parser.error(str(error))
    if len(paths) < 2:
        parser.error(f"a tournament needs at least two bots, and these files hold {len(paths)}")
    league = League(tournament, {})
    _play(league, paths, chosen.jobs)
    _print_table(league.table(), chosen.json)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=arguments.program("balls", "tournament"),
        description="Plays a round robin, and prints the table. Progress and forfeits go to stderr.",
    )
    add = parser.add_argument
    add(
        "bots",
        metavar="BOT",
        nargs="+",
        type=inputs.entrants,
        help="a .py file, a file of hand-ins, a folder of such files, or rival1 to rival8",
    )
    games = arguments.whole_number(2, MOST_GAMES)
    add("--games", type=games, default=Tournament.games, help="of one pairing, an even number (default 2)")
    add("--seed", type=arguments.seed, default=Tournament.seed, help="each pairing's first (default 1)")
    add("--json", action="store_true", help='print [{"bot": …, "points": …, "won": …, …}, …]')
    cores = min(os.cpu_count() or 1, 60)
    add(
        "--jobs", type=arguments.whole_number(1, 60), default=cores, help="games at once (default: all cores)"
    )
    return parser


def _play(league: League, paths: dict[str, str], at_once: int) -> None:
    fixtures, printed = league.fixtures, set()
    jobs = [(league.request(one), (paths[one.first], paths[one.second])) for one in fixtures]
    for number, (fixture, battle) in enumerate(zip(fixtures, _battles(jobs, at_once), strict=True), 1):
        league.record(fixture, result_of(battle))
        if failure := battle.failure:
            key = fixture.second if failure.rival else fixture.first
            if (key, failure.kind, failure.line) not in printed:
                printed.add((key, failure.kind, failure.line))
                why = (
                    failures.forfeit(failure, league.entrants[key].name),
                    failures.traceback(failure, paths[key]),
                )
                print("\r" * sys.stderr.isatty() + "\n".join(filter(None, why)), file=sys.stderr)
        _show_progress(number, len(fixtures))


def _battles(jobs: list[_Job], at_once: int) -> Iterator[BattleReport]:
    if any(re.search(r"^[^#\n]*\bbreakpoint\(", request.source, re.M) for request, _ in jobs):
        # The debugger needs the terminal to itself, and a person's time is not the bot's.
        yield from (processes.play(replace(one, thinking_seconds=0), paths, True) for one, paths in jobs)
    elif at_once == 1:
        yield from starmap(processes.play, jobs)
    else:
        context, ignored = multiprocessing.get_context("spawn"), (signal.SIGINT, signal.SIG_IGN)
        with ProcessPoolExecutor(at_once, context, signal.signal, ignored) as pool:
            try:
                yield from pool.map(processes.play, *zip(*jobs, strict=True))
            finally:
                pool.shutdown(cancel_futures=True)


def _show_progress(played: int, games: int) -> None:
    """A terminal gets one line that changes, and a file gets a line for each tenth."""
    line = f"Played {played} of {games} games."
    if sys.stderr.isatty():
        print(f"\r{line}", end="\n" * (played == games), file=sys.stderr, flush=True)
    elif played * 10 // games > (played - 1) * 10 // games:
        print(line, file=sys.stderr, flush=True)


def _print_table(table: list[Standing], as_json: bool) -> None:
    if as_json:
        print(json.dumps([{"bot": row.entrant.name, **row.figures()} for row in table]))
        return
    print("Place  Points   Won  Drawn  Lost  Forfeits  Bot")
    for row in table:
        figures = "{points:8}{won:6}{drawn:7}{lost:6}{forfeits:10}".format(**row.figures())
        print(f"{row.place:5}{figures}  {row.entrant.name}")
