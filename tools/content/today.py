"""Appends days to each game's list of daily challenges. A day that is already listed is never changed."""

import argparse
import sys
from datetime import timedelta

from game.core import arguments
from game.today import measure
from game.today.days import FIRST_DAY, FIRST_RELEASED, DayLists


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.content today", description=__doc__)
    length = arguments.whole_number(1, 100_000)
    parser.add_argument("--days", type=length, default=FIRST_RELEASED, help="how long the lists are to be")
    wanted, lists = parser.parse_args(argv).days, DayLists(measure.list_texts())
    try:
        for game, _ in measure.new_days(lists, wanted):
            # Each day is written as it is made, so that the command can be stopped and run again.
            measure.LISTS[game].write_text(list_text(lists.days[game]), "utf-8", newline="\n")
            print(f"{game}: {len(lists.days[game])} of {wanted} days", file=sys.stderr)
    except ValueError as error:
        parser.error(str(error))
    return 0


def list_text(days: list[str]) -> str:
    """Returns the days with a calendar month on each line, and `|` between the days of a month."""
    starts = ("\n" if (FIRST_DAY + timedelta(number)).day == 1 else "|" for number in range(len(days)))
    return "".join(start + day for start, day in zip(starts, days, strict=True)).lstrip() + "\n"
