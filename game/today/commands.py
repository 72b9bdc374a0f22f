"""`python3 -m game today`: shows a day's challenges, and lets maintainers try out and check days."""

import argparse
from datetime import date

from game.core import arguments
from game.today import days, measure, words

_COUNT = arguments.whole_number(1, 100_000)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog=arguments.program("today"), description="The daily challenges.")
    commands = arguments.Commands(parser)
    show = commands.add("show", "print a day's pars and addresses")
    show.add_argument("date", nargs="?", type=_date, default=date.today(), help="such as 2026-12-25")
    make = commands.add_for_maintainers("make", "print the days that `make content` would add to the lists")
    make.add_argument("--days", type=_COUNT, default=days.FIRST_RELEASED, help="how long the lists are to be")
    check = commands.add_for_maintainers("check", "run the par bots and every lazy recipe again")
    check.add_argument("--days", type=_COUNT, default=30, help="how many days to sample")
    check.add_argument("--seed", type=arguments.seed, default=1)

    chosen, lists = parser.parse_args(argv), days.DayLists(measure.list_texts())
    if chosen.command == "show":
        for challenge in lists.on(chosen.date):
            print(f"{challenge.game:10} {words.par(challenge):16} {challenge.route.fragment}")
    elif chosen.command == "make":
        try:
            for game, day in measure.new_days(lists, chosen.days):
                print(f"{game:10} {day}", flush=True)
        except ValueError as error:
            make.error(str(error))
    else:
        sample = measure.sample(chosen.days, chosen.seed)
        faults = [fault for challenge in sample for fault in measure.faults(challenge, thorough=True)]
        print(*faults, f"{len(sample)} challenges, {len(faults)} faults", sep="\n")
        return int(bool(faults))
    return 0


def _date(text: str) -> date:
    if day := days.date_in(text):
        return day
    raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2026-12-25")
