"""How far the learner has come with the lessons, puzzles and worksheets, and the position being set."""

from dataclasses import dataclass, field
from enum import IntEnum
from itertools import zip_longest

from game.core.stored import Format


class PuzzleStatus(IntEnum):
    """How the learner has done on one puzzle."""

    MISSED = 1
    SOLVED_WITH_MISTAKES = 2
    SOLVED = 3


@dataclass
class Course:
    positions: list[str] = field(default_factory=list)
    """The ids of the lessons' positions that have been solved."""
    puzzles: dict[str, PuzzleStatus] = field(default_factory=dict)

    @property
    def begun(self) -> bool:
        return bool(self.positions)

    def finish_position(self, id: str) -> None:
        if id not in self.positions:
            self.positions.append(id)

    def solved(self, id: str) -> bool:
        return self.puzzles.get(id, PuzzleStatus.MISSED) > PuzzleStatus.MISSED

    def to_retry(self, id: str) -> bool:
        return self.puzzles.get(id, PuzzleStatus.SOLVED) < PuzzleStatus.SOLVED

    def miss(self, id: str) -> None:
        self.puzzles[id] = PuzzleStatus.SOLVED_WITH_MISTAKES if self.solved(id) else PuzzleStatus.MISSED

    def solve(self, id: str, cleanly: bool) -> None:
        self.puzzles[id] = PuzzleStatus.SOLVED if cleanly else PuzzleStatus.SOLVED_WITH_MISTAKES

    def merge(self, other: "Course") -> None:
        for id in other.positions:
            self.finish_position(id)
        for id, standing in other.puzzles.items():
            self.puzzles[id] = max(standing, self.puzzles.get(id, standing))


COURSE = Format("territory.course", Course, merge=Course.merge)


@dataclass
class Worksheets:
    tries: dict[str, list[str]] = field(default_factory=dict)
    """The tries at each task, by the worksheet's checksum."""

    def keep_one(self, key: str, tasks: int, at: int, tries: str) -> None:
        """Stores the tries at one task, unless another tab has got further with that task."""
        stored = self.tries.setdefault(key, [""] * tasks)
        stored[at] = max(tries, stored[at], key=len)

    def merge(self, other: "Worksheets") -> None:
        for key, theirs in other.tries.items():
            pairs = zip_longest(self.tries.get(key, []), theirs, fillvalue="")
            self.tries[key] = [max(pair, key=len) for pair in pairs]


WORKSHEETS = Format("territory.worksheets", Worksheets, merge=Worksheets.merge)


@dataclass
class PositionDraft:
    token: str = ""
    """The position that was last changed in Set a position, as the token of its link."""

    def merge(self, other: "PositionDraft") -> None:
        self.token = self.token or other.token


DRAFT = Format("territory.draft", PositionDraft, merge=PositionDraft.merge)
