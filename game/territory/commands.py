"""The commands of `python3 -m game territory`."""

import argparse
import sys
from pathlib import Path

from game.core import arguments
from game.territory import gtp
from game.territory.coach.report import CoachReport
from game.territory.measure import ladder, learners, marks, previewers, puzzle_commands, recipes
from game.territory.rules.model import Level

_MATCH_HEADING = f"{'Player':15}{'Against':15}{'Won':>6}{'Drawn':>7}{'Lost':>6}{'Score':>8}{'Margin':>8}"


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog=arguments.program("territory"), description="Territory, headless.")
    commands, count = arguments.Commands(parser), arguments.whole_number(1, 100_000)
    engine = commands.add("gtp", "speak the Go Text Protocol on standard input and output")
    levels = [level.name.lower() for level in Level]
    engine.add_argument("--level", type=str.lower, choices=levels, default="expert")
    listing = commands.add("puzzles", "count the puzzles, and try lazy recipes on them")
    listing.add_argument("--json", action="store_true", help="print the puzzles themselves")
    matches = commands.add_for_maintainers("ladder", "play each level against the one below and simple bots")
    matches.add_argument("--games", type=count, default=200, help="for each pairing")
    coach = commands.add_for_maintainers("coach", "score scripted learners")
    coach.add_argument("--games", type=count, default=100, help="for each learner")
    lazy = commands.add_for_maintainers("recipes", "play the computer by mirroring, and by a learned line")
    lazy.add_argument("--games", type=count, default=100, help="for each row")
    marking = commands.add_for_maintainers("marks", "compare the coach's marks with a deep search")
    marking.add_argument("--positions", type=count, default=200)
    commands.add_for_maintainers("prove", "prove every puzzle again")
    miner = commands.add_for_maintainers("mine", "find puzzles in the bots' games, and add them to a file")
    miner.add_argument("file", type=Path, help="a file of your own, which need not exist yet")
    miner.add_argument("--games", type=count, default=2000, help="at most")
    for command in (engine, matches, coach, lazy, marking, miner):
        command.add_argument("--seed", type=arguments.seed, default=1)

    chosen = parser.parse_args(argv)
    match chosen.command:
        case "gtp":
            gtp.serve(gtp.Engine(Level[chosen.level.upper()], chosen.seed), sys.stdin.buffer, sys.stdout)
        case "puzzles":
            puzzle_commands.list_puzzles(chosen.json)
        case "ladder":
            _print_ladder(chosen.games, chosen.seed)
        case "coach":
            _print_learners(chosen.games, chosen.seed)
        case "recipes":
            _print_recipes(chosen.games, chosen.seed)
        case "marks":
            _print_marks(chosen.positions, chosen.seed)
        case "prove":
            return puzzle_commands.prove()
        case "mine":
            puzzle_commands.mine(chosen.file, chosen.seed, chosen.games)
    return 0


def _print_ladder(games: int, seed: int) -> None:
    print(f"{games} games a pairing, colours alternating, seed {seed}. A draw scores half.\n")
    print(_MATCH_HEADING)
    for player, rival in ladder.PAIRINGS:
        _print_match(player, rival, ladder.match(ladder.PLAYERS[player], ladder.PLAYERS[rival], games, seed))


def _print_recipes(games: int, seed: int) -> None:
    print(f"{games} games a row, seed {seed}. A draw scores half.\n\n{_MATCH_HEADING}")
    for level in ("Intermediate", "Advanced", "Expert"):
        _print_match("Mirror", level, recipes.mirrored(ladder.PLAYERS[level], games, seed))
    _print_match("Learned line", "Expert", recipes.learned_line(ladder.PLAYERS["Expert"], games, seed))


def _print_match(player: str, rival: str, match: ladder.LadderResult) -> None:
    results = f"{match.won:6}{match.drawn:7}{match.lost:6}{match.percent:7.1f}%{match.margin:+8.1f}"
    print(f"{player:15}{rival:15}{results}", flush=True)


def _print_marks(positions: int, seed: int) -> None:
    found = marks.measure(positions, seed)
    print(f"{positions} middle-game positions, seed {seed}.")
    print(f"Every best move is marked unsound in {found.unsound}, and below full points in {found.docked}.")
    print(f"Of {found.poor} moves that are a point worse or more, {found.poor_but_sound} are marked sound.")


def _print_learners(games: int, seed: int) -> None:
    columns = ("Strategic", "Planning", "Adaptability", "Reasoning", "Objectives", "All five")
    heading = f"{'Learner':42}" + "".join(f"{column:>14}" for column in columns)
    print(f"Means over {games} games a learner, against each level in turn, seed {seed}.\n\n{heading}")
    for name, reports in learners.reports(games, seed).items():
        _print_means(name, reports)
    print(f"\nLearners who play one of the three alternatives, against Basic.\n\n{heading}")
    for name in previewers.PREVIEWERS:
        _print_means(name, learners.previewer_reports(name, games, seed))


def _print_means(name: str, reports: list[CoachReport]) -> None:
    games = len(reports)
    means = [sum(scores) / games for scores in zip(*(report.metrics for report in reports), strict=True)]
    met = [sum(objective.met for objective in report.objectives) for report in reports]
    row = "".join(f"{mean:14.1f}" for mean in (*means, sum(met) / games))
    print(f"{name:42}{row}{met.count(5) / games:14.0%}", flush=True)
