"""The commands `puzzles`, `prove` and `mine`."""

import json
from collections import Counter
from pathlib import Path
from statistics import mean
from typing import Any

from game.territory import content
from game.territory.measure import guessers, mining
from game.territory.puzzles import catalogue
from game.territory.puzzles.catalogue import Catalogue, PuzzleRecord
from game.territory.puzzles.model import MOST_MOVES, Puzzle, PuzzleGoal, names
from game.territory.rules import board

SHIPPED = Path(content.__file__).with_name("puzzles.json")


def shipped() -> Catalogue:
    return Catalogue(SHIPPED.read_text())


def described(puzzle: Puzzle) -> dict[str, Any]:
    """Returns a puzzle as `--json` prints it, without its id and its answers."""
    return {
        "goal": puzzle.goal,
        "moves": puzzle.moves,
        "to_move": puzzle.to_move.colour,
        "blue": names(puzzle.blue),
        "red": names(puzzle.red),
        "targets": names(puzzle.targets),
    }


def list_puzzles(as_json: bool) -> None:
    entries = shipped().entries()
    if as_json:
        rows = (
            {"id": id, **described(puzzle), "answers": [*map(board.name, book)]}
            for id, puzzle, _, book, _ in entries
        )
        print("[" + ",\n ".join(map(json.dumps, rows)) + "]")
        return
    print("Puzzles, and the share that each recipe finishes with no wrong move.\n")
    print(f"{'Goal':9}{'Moves':>5}{'Puzzles':>9}" + "".join(f"{name:>19}" for name in guessers.RECIPES))
    for goal in PuzzleGoal:
        for moves in range(1, MOST_MOVES + 1):
            if some := [one for one in entries if (one.puzzle.goal, one.puzzle.moves) == (goal, moves)]:
                _print_row(f"{goal:9}{moves:5}", some)
    _print_row(f"{'all':14}", entries)


def _print_row(title: str, entries: list[PuzzleRecord]) -> None:
    shares = (
        mean(guessers.chance(recipe, entry.puzzle, entry.book) for entry in entries)
        for recipe in guessers.RECIPES.values()
    )
    print(f"{title}{len(entries):9}" + "".join(f"{share:19.0%}" for share in shares))


def prove() -> int:
    entries = shipped().entries()
    seen = Counter(key for entry in entries for key in mining.fingerprints(entry.puzzle, entry.book))
    faults = 0
    for id, puzzle, difficulty, book, _ in entries:
        checks = {
            "the search does not give its answers and defences": mining.proved(puzzle) == book,
            "its difficulty is not the measured one": guessers.difficulty(puzzle, book) == difficulty,
            "another puzzle looks the same": all(seen[key] == 1 for key in mining.fingerprints(puzzle, book)),
        }
        for fault in (fault for fault, passed in checks.items() if not passed):
            faults += 1
            print(f"{id}: {fault}.", flush=True)
    print(f"{len(entries)} puzzles, {faults} faults.")
    return 1 if faults else 0


def mine(file: Path, seed: int, games: int) -> None:
    try:
        entries = Catalogue(file.read_text()).entries() if file.exists() else []
        file.write_text(catalogue.written(entries))
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise SystemExit(f"{file} cannot be used as a file of puzzles: {error}") from None
    for entry in mining.mine([*entries], seed, games):
        entries.append(entry)
        # Written each time, so that a run can be stopped and its finds kept.
        file.write_text(catalogue.written(entries))
        print(f"{entry.id}: {entry.puzzle.goal} in {entry.puzzle.moves}", flush=True)
    print(f"{len(entries)} puzzles in {file}.")
