"""Chooses what judges each kind of task in a lesson."""

from game.territory.content.lessons import Task
from game.territory.content.model import TaskKind
from game.territory.course import drills, finding
from game.territory.course.questions import CoachQuestion
from game.territory.puzzles.attempt import Exercise, PuzzleAttempt
from game.territory.puzzles.solver import LadderSolver, Solver

_FAULTS = {
    TaskKind.ATARI: drills.atari,
    TaskKind.CONNECT: drills.connect,
    TaskKind.CUT: drills.cut,
    TaskKind.INTRUDE: drills.intrude,
}
_TO_FIND = {
    TaskKind.FIND_LIBERTIES: finding.LIBERTIES,
    TaskKind.FIND_ATARI: finding.IN_ATARI,
    TaskKind.FIND_GROUP: finding.GROUP,
    TaskKind.FIND_ILLEGAL: finding.ILLEGAL,
    TaskKind.FIND_TERRITORY: finding.TERRITORY,
    TaskKind.FIND_INTRUDERS: finding.INTRUDERS,
}


def begin(task: Task, refutes: bool = True) -> Exercise:
    if puzzle := task.puzzle:
        return PuzzleAttempt(puzzle, None, refutes, LadderSolver if task.ask is TaskKind.CHASE else Solver)
    if task.ask in _FAULTS:
        return drills.Drill(task.layout, _FAULTS[task.ask])
    if task.ask in _TO_FIND:
        return finding.FindingExercise(task.layout, _TO_FIND[task.ask])
    return CoachQuestion(task.layout, task.line)
