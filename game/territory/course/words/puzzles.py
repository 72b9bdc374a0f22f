"""The words for puzzles, for the result of a try at any task, and for the position editor.

Translators: Go puzzles, for children: keep it short and plain. Red and blue are the two players. A ringed
stone has a ring drawn on it, and a star is an empty cell marked with one.
"""

from game.core import notation
from game.core.facts import Fact
from game.core.text import tr, tr_in, tr_n
from game.territory.course.flaws import Flaw
from game.territory.puzzles.attempt import AttemptResult
from game.territory.puzzles.catalogue import PuzzleGrade
from game.territory.puzzles.model import Puzzle, PuzzleGoal, names
from game.territory.puzzles.solver import BUDGET
from game.territory.rules import board
from game.territory.rules.model import Colour

_NAMED = 6


def theme(goal: PuzzleGoal) -> str:
    return {
        PuzzleGoal.CAPTURE: tr_in("puzzle’s goal", "Capture"),
        # Translators: To rescue stones from capture.
        PuzzleGoal.SAVE: tr_in("puzzle’s goal", "Save"),
        PuzzleGoal.ENCLOSE: tr_in("puzzle’s goal", "Enclose"),
        # Translators: To stop the opponent from enclosing cells.
        PuzzleGoal.SPOIL: tr_in("puzzle’s goal", "Spoil"),
    }[goal]


def grade(which: PuzzleGrade) -> str:
    return {
        PuzzleGrade.EASY: tr_in("puzzle’s difficulty", "Easy"),
        PuzzleGrade.MEDIUM: tr_in("puzzle’s difficulty", "Medium"),
        PuzzleGrade.HARD: tr_in("puzzle’s difficulty", "Hard"),
    }[which]


def side(to_move: Colour) -> str:
    return tr("You play red.") if to_move else tr("You play blue.")


def task(puzzle: Puzzle) -> str:
    n, stone = puzzle.moves, puzzle.targets.bit_count() == 1
    several = len([*board.groups(puzzle.targets)]) > 1
    if puzzle.goal is PuzzleGoal.CAPTURE:
        if stone:
            return tr_n("Capture the ringed stone in {n} move.", "Capture the ringed stone in {n} moves.", n)
        if several:
            # Translators: Any one of several.
            return tr_n("Capture a ringed stone in {n} move.", "Capture a ringed stone in {n} moves.", n)
        return tr_n("Capture the ringed stones in {n} move.", "Capture the ringed stones in {n} moves.", n)
    if puzzle.goal is PuzzleGoal.SAVE:
        if stone:
            # Translators: The stone must last that many moves.
            return tr_n(
                "Keep the ringed stone safe for {n} move.", "Keep the ringed stone safe for {n} moves.", n
            )
        return tr_n(
            "Keep the ringed stones safe for {n} move.", "Keep the ringed stones safe for {n} moves.", n
        )
    singly = len([*board.groups(puzzle.targets)]) == puzzle.targets.bit_count()
    if puzzle.goal is PuzzleGoal.ENCLOSE:
        if singly:
            return tr_n("Enclose a star in {n} move.", "Enclose a star in {n} moves.", n)
        if several:
            return tr_n("Enclose a group of stars in {n} move.", "Enclose a group of stars in {n} moves.", n)
        return tr_n("Enclose all the stars in {n} move.", "Enclose all the stars in {n} moves.", n)
    if singly:
        return tr_n(
            "Keep every star from being enclosed for {n} move.",
            "Keep every star from being enclosed for {n} moves.",
            n,
        )
    return tr_n(
        "Keep every group of stars from being enclosed for {n} move.",
        "Keep every group of stars from being enclosed for {n} moves.",
        n,
    )


def hint(goal: PuzzleGoal) -> str:
    return {
        PuzzleGoal.CAPTURE: tr("The dots are liberties. Where could the ringed stones escape?"),
        PuzzleGoal.SAVE: tr("Get more liberties: run, connect or capture."),
        PuzzleGoal.ENCLOSE: tr("The dots are gaps in your wall. Which one must you close?"),
        PuzzleGoal.SPOIL: tr("A star with your stone beside it cannot be enclosed."),
    }[goal]


def on_attempt(what: AttemptResult) -> str:
    return {
        AttemptResult.SOLVED: tr("Well done!"),
        AttemptResult.GO_ON: tr("Yes. Go on."),
        AttemptResult.OCCUPIED: tr("A stone is there already."),
        AttemptResult.NO_LIBERTY: tr("Not allowed: your stone would have no liberty."),
        AttemptResult.FOUND_ALREADY: tr("You already found that one."),
        AttemptResult.NOT_SETTLED: not_settled(),
        AttemptResult.ANSWERED: tr("Not this one. Watch your opponent’s reply."),
        # Translators: “This one” is the move tried.
        AttemptResult.CAPTURED: tr("Not this one. Watch the capture."),
        # Translators: “This one” is the move tried.
        AttemptResult.ENCLOSED: tr("Not this one. Watch the wall close."),
        AttemptResult.OUT_OF_MOVES: tr("Not this one. Your moves run out before you reach the goal."),
        AttemptResult.NO_ATARI: tr("Red still has more than 1 liberty."),
        AttemptResult.APART: tr("The ringed stones are still not connected."),
        AttemptResult.JOINED: tr("Red can still connect."),
        AttemptResult.OUTSIDE: tr("Red still keeps that territory."),
        AttemptResult.NOT_LIBERTY: tr("That is not a liberty."),
        AttemptResult.NOT_IN_ATARI: tr("That is not in atari. Look for stones with only 1 liberty."),
        AttemptResult.NOT_IN_GROUP: tr("That is not in the group."),
        AttemptResult.ALLOWED: tr("Blue can play there."),
        AttemptResult.NOT_TERRITORY: tr("Not enclosed: empty cells lead from there to a red stone."),
        AttemptResult.NOT_INTRUDER: tr("That is not the intruder."),
        AttemptResult.NOT_SHOWN: tr("That is not the main reason. Look again."),
        AttemptResult.DID_NOT_HAPPEN: tr("That does not happen. Watch."),
    }[what]


def listed(cells: int) -> str:
    return notation.listed(names(cells))


def flaw(fact: Fact, puzzle: Puzzle) -> str:
    if fact.kind == Flaw.NO_LIBERTY:
        # Translators: {cell} is a cell such as D4.
        return tr("The group at {cell} has no liberty.", cell=board.name(fact.figures[0]))
    return {
        Flaw.ONE_COLOUR: tr("Place stones of both colors."),
        Flaw.NO_MARK: what_to_mark(puzzle),
        Flaw.ENCLOSED_ALREADY: tr("A marked area is enclosed already."),
        Flaw.NO_MOVE: tr("The side to move has no legal move."),
    }[Flaw(fact.kind)]


def what_to_mark(puzzle: Puzzle) -> str:
    if not puzzle.goal.marks_stones:
        return tr("Mark some empty cells.")
    owner = puzzle.to_move.other if puzzle.goal.attacks else puzzle.to_move
    return tr("Mark a red stone.") if owner else tr("Mark a blue stone.")


def verdict(answers: int) -> str:
    if not answers:
        return tr("This puzzle cannot be solved: the opponent can stop every first move.")
    count = answers.bit_count()
    if count > _NAMED:
        return tr_n(
            "This puzzle works. It has {n} right first move.",
            "This puzzle works. It has {n} right first moves.",
            count,
        )
    # Translators: {cells} is a list of cells: "A1, B2".
    return tr_n(
        "This puzzle works. It has {n} right first move: {cells}.",
        "This puzzle works. It has {n} right first moves: {cells}.",
        count,
        cells=listed(answers),
    )


def not_settled() -> str:
    return tr(
        "This is too hard to check. The computer gave up after {budget} positions.",
        budget=notation.number(BUDGET),
    )
