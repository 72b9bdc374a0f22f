"""Completes Territory's puzzles.json: proves and grades each new puzzle, and sorts the file.

It also writes the choices of the teacher's form, which is shown before Territory is downloaded.

A new puzzle is a row with no `book`. A row that has one is left as it is, so a released grade never changes.
"""

import argparse
import json
from typing import Any

from game.core import arguments
from game.core.errors import BadData
from game.territory.content import lessons
from game.territory.content.lesson_records import RECORDS
from game.territory.course.flaws import flaw
from game.territory.course.words import puzzles
from game.territory.measure import mining, puzzle_commands
from game.territory.puzzles import addresses, catalogue
from game.territory.puzzles.catalogue import Catalogue, PuzzleGrade, PuzzleRecord
from game.territory.puzzles.model import PuzzleGoal
from game.territory.puzzles.solver import NotSettled
from game.territory.rules.model import Level
from game.territory.view.words import names
from tools import choices
from tools.content import refuse_repeated
from tools.site import ROOT

CHOICES = ROOT / "game/territory/for_classroom/choices.py"


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.content territory", description=__doc__)
    games = arguments.whole_number(1, 100_000)
    parser.add_argument(
        "--mine", type=games, metavar="GAMES", help="also find puzzles in this many bots' games"
    )
    parser.add_argument("--seed", type=arguments.seed, default=1)
    chosen = parser.parse_args(argv)

    refuse_repeated("lessons", (lesson.id for lesson in RECORDS))
    CHOICES.write_text(form_choices(), "utf-8")
    file = puzzle_commands.SHIPPED
    rows = json.loads(file.read_text("utf-8"))
    refuse_repeated("puzzles", (row["id"] for row in rows))
    known = Catalogue(json.dumps(rows))
    records = [known[row["id"]] if "book" in row else _completed(row) for row in rows]
    file.write_text(catalogue.written(records), "utf-8")
    print(f"Territory has {len(records)} puzzles.")
    if chosen.mine:
        puzzle_commands.mine(file, chosen.seed, chosen.mine)
    return 0


def form_choices() -> str:
    """Returns the text of `CHOICES`."""
    return choices.source(
        lambda: {
            "levels": {str(level.value): names.level(level) for level in Level},
            "lessons": {id: lessons.title(id) for id in lessons.LESSONS},
            "themes": {goal.value: puzzles.theme(goal) for goal in PuzzleGoal},
            "grades": {grade.value: puzzles.grade(grade) for grade in PuzzleGrade},
        }
    )


def _completed(row: dict[str, Any]) -> PuzzleRecord:
    """Returns a new puzzle's whole record, or exits with the reason why it cannot be shipped."""
    id = row["id"]
    try:
        puzzle = addresses.possible(catalogue.read_position(row))
    except (BadData, LookupError, TypeError, ValueError) as error:
        raise SystemExit(f"{id}: its goal, moves, blue, red or targets cannot be read: {error!r}") from None
    if fact := flaw(puzzle):
        raise SystemExit(f"{id}: its position makes no sense as a puzzle: {fact.kind}.")
    try:
        book = mining.proved(puzzle)
    except NotSettled:
        raise SystemExit(f"{id}: the solver cannot settle it.") from None
    if book is None:
        raise SystemExit(f"{id}: a puzzle must have one or two right first moves, and need all of its moves.")
    return mining.new_record(id, puzzle, book)
