"""Completes Territory's puzzles.json: proves and grades each new puzzle, and sorts the file.

A new puzzle is a row with no `book`. A row that has one is left as it is, so a released grade never changes.
"""

import argparse
import json
from typing import Any

from game.core import arguments
from game.core.errors import BadData
from game.territory.course.flaws import flaw
from game.territory.measure import mining, puzzle_commands
from game.territory.puzzles import addresses, catalogue
from game.territory.puzzles.catalogue import Catalogue, PuzzleRecord
from game.territory.puzzles.solver import NotSettled


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.content territory", description=__doc__)
    games = arguments.whole_number(1, 100_000)
    parser.add_argument(
        "--mine", type=games, metavar="GAMES", help="also find puzzles in this many bots' games"
    )
    parser.add_argument("--seed", type=arguments.seed, default=1)
    chosen = parser.parse_args(argv)

    file = puzzle_commands.SHIPPED
    rows = json.loads(file.read_text("utf-8"))
    ids = [row["id"] for row in rows]
    if repeated := [id for id in ids if ids.count(id) > 1]:
        raise SystemExit(f"{repeated[0]}: two puzzles have this id.")
    known = Catalogue(json.dumps(rows))
    records = [known[row["id"]] if "book" in row else _completed(row) for row in rows]
    file.write_text(catalogue.written(records), "utf-8")
    print(f"Territory has {len(records)} puzzles.")
    if chosen.mine:
        puzzle_commands.mine(file, chosen.seed, chosen.mine)
    return 0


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
