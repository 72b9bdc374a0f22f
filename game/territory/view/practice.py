"""What to practise after a game: the lesson for each weakness, and puzzles from the learner's own board."""

from collections import Counter
from typing import NamedTuple

from game.core.work import Work
from game.territory.coach.effects import in_danger, liberty_count
from game.territory.coach.metrics import CostKind
from game.territory.coach.mistakes import MistakeKind
from game.territory.coach.notes import Note
from game.territory.coach.report import CoachReport
from game.territory.puzzles.model import Puzzle, PuzzleGoal
from game.territory.puzzles.solver import Solver
from game.territory.rules import board
from game.territory.rules.model import STAGE_MOVES, Colour, Game, Level

LESSON_FOR = {
    MistakeKind.MISSED_CAPTURE: "capture",
    MistakeKind.IGNORED_THREAT: "escape",
    MistakeKind.INTO_DANGER: "atari",
    MistakeKind.FILLED_TERRITORY: "enclosing",
    MistakeKind.MISSED_ENCLOSURE: "enclosing",
    MistakeKind.MISSED_INVASION: "intruder",
    MistakeKind.MISSED_BLOCK: "intruder",
    MistakeKind.UNSUPPORTED_REASON: "reasons",
    MistakeKind.WRONG_PREDICTION: "predictions",
}


class MissedChance(NamedTuple):
    move: int
    puzzle: Puzzle


def lessons(report: CoachReport) -> list[list[str]]:
    """Returns, for each metric, the ids of the lessons that teach what cost it points."""
    strategic, planning, adaptability, reasoning = report.costs
    counts = Counter(LESSON_FOR[mistake.kind] for mistake in report.mistakes if mistake.cells)
    weak = ["enclosing"] if any(cost.kind is CostKind.WEAK_MOVES for cost in strategic) else []
    return [
        [lesson for lesson, _ in counts.most_common(2)] or weak,
        ["predictions"] if planning else [],
        ["escape" if cost.figures[0] == STAGE_MOVES else "intruder" for cost in adaptability],
        ["reasons"] if reasoning else [],
    ]


def missed(report: CoachReport) -> Work[list[MissedChance]]:
    """Returns a puzzle for each capture or rescue that the learner could have made and never did."""
    found: list[MissedChance] = []
    for at, note in enumerate(report.notes):
        before, later = note.change.before, report.notes[at:]
        named = [mistake for mistake in report.mistakes if mistake.move == note.number]
        for goal, owner in ((PuzzleGoal.CAPTURE, before.turned), (PuzzleGoal.SAVE, before)):
            for group in in_danger(owner):
                flagged = any(mistake.cells & group for mistake in named)
                repeated = any(one.puzzle.goal is goal and one.puzzle.targets & group for one in found)
                if repeated or (not flagged and any(_made(goal, group, then) for then in later)):
                    continue
                # A rescue must hold for two moves, unless the coach has called it a mistake to miss it.
                depths = (1,) if goal.attacks else (2, 1) if flagged else (2,)
                if puzzle := (yield from _solvable(note, goal, group, depths)):
                    found.append(MissedChance(note.number, puzzle))
    return found


def _made(goal: PuzzleGoal, group: int, note: Note) -> bool:
    after = note.change.after
    if goal.attacks:
        return bool(note.change.captured & group)
    stands = note.change.before.mine & group == group
    return stands and liberty_count(board.flood(group, after.mine), after) > 1


def _solvable(note: Note, goal: PuzzleGoal, group: int, depths: tuple[int, ...]) -> Work[Puzzle | None]:
    side, position = note.change.side, note.change.before
    blue, red, _ = position if side is Colour.BLUE else position.turned
    for moves in depths:
        puzzle = Puzzle(goal, moves, blue, red, group, side)
        if (yield from Solver(puzzle).solvable(puzzle)):
            return puzzle
    return None


def next_level(game: Game) -> Level | None:
    """Returns the level to offer after a game: the next one up, if the player has beaten the computer."""
    setup = game.setup
    won = not setup.two_players and game.seen_by(setup.side).lead() > 0
    return Level(setup.level + 1) if won and setup.level < max(Level) else None
