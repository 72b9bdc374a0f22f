"""`python3 -m game today`: shows a day, lengthens the list, and runs its pars again."""

import argparse
import sys
from datetime import date

from game.core import arguments
from game.territory.daily import measure as puzzles
from game.today import days, words
from game.today.measure import checking, making


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog=arguments.program("today"), description="The daily challenges.")
    commands = parser.add_subparsers(dest="command", required=True)
    show = commands.add_parser("show", help="print a day's pars and addresses")
    show.add_argument("date", nargs="?", type=_date, default=date.today(), help="such as 2026-12-25")
    make = commands.add_parser("make", help="append days to the list, at about a second each")
    make.add_argument("--days", type=_length, default=days.FIRST_RELEASED, help="how long it is to be")
    check = commands.add_parser("check", help="run the par bots and every lazy recipe again")
    check.add_argument("--days", type=arguments.whole_number(1, 100_000), default=30, help="to sample")
    check.add_argument("--seed", type=arguments.seed, default=1)

    chosen = parser.parse_args(argv)
    if chosen.command == "make":
        for length in making.extend(making.PATH, chosen.days):
            print(f"{length} of {chosen.days} days", end="\r", file=sys.stderr)
        print(f"{making.PATH.name} has {len(checking.listed())} days.")
    elif chosen.command == "show":
        for challenge in checking.listed().on(chosen.date):
            print(f"{challenge.game:10} {words.par(challenge):16} {challenge.route.fragment}")
    else:
        return _check(chosen.days, chosen.seed)
    return 0


def _check(count: int, seed: int) -> int:
    sample = checking.sample(count, seed)
    faults = [fault for challenge in sample for fault in checking.faults(challenge, every_recipe=True)]
    print(*faults, f"{len(sample)} challenges, {len(faults)} faults", sep="\n")
    return int(bool(faults))


def _date(text: str) -> date:
    if day := days.date_in(text):
        return day
    raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2026-12-25")


def _length(text: str) -> int:
    length = arguments.whole_number(1, 100_000)(text)
    if length % puzzles.ROUND:
        raise argparse.ArgumentTypeError(
            f"{length} is not a multiple of {puzzles.ROUND}, which keeps puzzles apart where the list cycles"
        )
    return length
