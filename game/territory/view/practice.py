"""What to practise after a game: the lesson for each weakness, and puzzles from the learner's own board."""

from collections import Counter
from typing import NamedTuple

from game.core.work import Work
from game.territory.coach.effects import BoardChange, effects, highlights, in_danger, liberty_count
from game.territory.coach.metrics import CostKind
from game.territory.coach.mistakes import COSTLY, Mistake, MistakeKind, find_mistake
from game.territory.coach.notes import Note
from game.territory.coach.quality import MoveGrade
from game.territory.coach.report import CoachReport
from game.territory.puzzles.model import Puzzle, PuzzleGoal
from game.territory.puzzles.solver import Solver, decided
from game.territory.rules import board
from game.territory.rules.model import STAGE_MOVES, Colour, Game, Level, Reason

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
_PUZZLE_FOR = {
    MistakeKind.MISSED_CAPTURE: PuzzleGoal.CAPTURE,
    MistakeKind.IGNORED_THREAT: PuzzleGoal.SAVE,
    MistakeKind.INTO_DANGER: PuzzleGoal.SAVE,
    MistakeKind.FILLED_TERRITORY: PuzzleGoal.ENCLOSE,
    MistakeKind.MISSED_ENCLOSURE: PuzzleGoal.ENCLOSE,
    MistakeKind.MISSED_INVASION: PuzzleGoal.SPOIL,
    MistakeKind.MISSED_BLOCK: PuzzleGoal.SPOIL,
}
_NEAREST_MISTAKE = {
    Reason.EXPAND: MistakeKind.MISSED_ENCLOSURE,
    Reason.BLOCK: MistakeKind.MISSED_BLOCK,
    Reason.CAPTURE: MistakeKind.MISSED_CAPTURE,
    Reason.PROTECT: MistakeKind.IGNORED_THREAT,
}
"""For a costly move with no named mistake, by what the better move does."""


class Practice(NamedTuple):
    lessons: list[str]
    puzzle: Puzzle | PuzzleGoal | None
    """The position itself if it makes a puzzle, or else the theme of the puzzles that are like it."""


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


def for_move(report: CoachReport, number: int, better: int | None) -> Work[Practice]:
    """Returns the practice for one move's mistakes. `better` is a move that the review prefers, if any."""
    note, mistakes = report.notes[(number - 1) // 2], [one for one in report.mistakes if one.move == number]
    if better is not None and not any(one.cells for one in mistakes):
        mistakes.insert(0, _passed_over(note, better))
    taught, puzzle = [LESSON_FOR[one.kind] for one in mistakes], None
    if mistakes and (goal := _PUZZLE_FOR.get(mistakes[0].kind)):
        first = mistakes[0]
        # An invasion is no puzzle, since its cells are enclosed already.
        if first.instead is not None and first.kind is not MistakeKind.MISSED_INVASION:
            puzzle = yield from _solvable(
                note, goal, first.cells, (2, 1) if goal is PuzzleGoal.SAVE else (1,)
            )
        return Practice(taught, puzzle or goal)
    return Practice(taught, None)


def _passed_over(note: Note, better: int) -> Mistake:
    if mistake := find_mistake(note.change, MoveGrade(0, COSTLY, better)):
        return mistake
    gains = highlights(effects(BoardChange.of(note.change.before, better, note.change.side)))
    reason = next((effect.reason for effect in gains if effect.reason), Reason.EXPAND)
    return Mistake(_NEAREST_MISTAKE[reason], note.number, note.move.cell)


def _made(goal: PuzzleGoal, group: int, note: Note) -> bool:
    after = note.change.after
    if goal.attacks:
        return bool(note.change.captured & group)
    stands = note.change.before.mine & group == group
    return stands and liberty_count(board.flood(group, after.mine), after) > 1


def _solvable(note: Note, goal: PuzzleGoal, group: int, depths: tuple[int, ...]) -> Work[Puzzle | None]:
    side, position = note.change.side, note.change.before
    blue, red, _ = position if side is Colour.BLUE else position.turned
    if not (blue and red) or (not goal.marks_stones and group & position.stones):
        return None
    for moves in depths:
        puzzle = Puzzle(goal, moves, blue, red, group, side)
        if not decided(puzzle) and (yield from Solver(puzzle).solvable(puzzle)):
            return puzzle
    return None


def next_level(game: Game) -> Level | None:
    """Returns the level to offer after a game: the next one up, if the player has beaten the computer."""
    setup = game.setup
    won = not setup.two_players and game.seen_by(setup.side).lead() > 0
    return Level(setup.level + 1) if won and setup.level < max(Level) else None
