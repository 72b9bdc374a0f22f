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
        return tr_n("Let no star be enclosed for {n} move.", "Let no star be enclosed for {n} moves.", n)
    return tr_n(
        "Let no group of stars be enclosed for {n} move.",
        "Let no group of stars be enclosed for {n} moves.",
        n,
    )


def hint(goal: PuzzleGoal) -> str:
    return {
        # Translators: “It” is the ringed group.
        PuzzleGoal.CAPTURE: tr("The dots are liberties. Where can it run?"),
        PuzzleGoal.SAVE: tr("Get more liberties: run, connect or capture."),
        # Translators: Gaps in the wall around the stars.
        PuzzleGoal.ENCLOSE: tr("The dots are the gaps. Which must you close?"),
        PuzzleGoal.SPOIL: tr("A stone of yours beside a star spoils it."),
    }[goal]


def on_attempt(what: AttemptResult) -> str:
    return {
        AttemptResult.SOLVED: tr("Well done!"),
        AttemptResult.GO_ON: tr("Yes. Go on."),
        AttemptResult.OCCUPIED: tr("A stone is there already."),
        AttemptResult.NO_LIBERTY: tr("Not allowed: your stone would have no liberty."),
        # Translators: The learner has found that cell already.
        AttemptResult.FOUND_ALREADY: tr("You have that one."),
        AttemptResult.NOT_SETTLED: not_settled(),
        # Translators: “This one” is the move tried, and “the answer” the opponent’s reply.
        AttemptResult.ANSWERED: tr("Not this one. Watch the answer."),
        # Translators: “This one” is the move tried.
        AttemptResult.CAPTURED: tr("Not this one. Watch the capture."),
        # Translators: “This one” is the move tried.
        AttemptResult.ENCLOSED: tr("Not this one. Watch the wall close."),
        AttemptResult.NO_ATARI: tr("Red still has more than 1 liberty."),
        # Translators: “They” is the ringed stones.
        AttemptResult.APART: tr("They are still apart."),
        AttemptResult.JOINED: tr("Red connects."),
        AttemptResult.OUTSIDE: tr("Red keeps the cells."),
        AttemptResult.NOT_LIBERTY: tr("That is not a liberty."),
        # Translators: “That” is the stone tapped.
        AttemptResult.NOT_IN_ATARI: tr("That is not in atari."),
        AttemptResult.NOT_IN_GROUP: tr("That is not in the group."),
        AttemptResult.ALLOWED: tr("Blue can play there."),
        # Translators: Empty cells lead from the one tapped to a red stone, so it is not enclosed.
        AttemptResult.NOT_TERRITORY: tr("From there, a way leads to red."),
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
        # Translators: “It” is the puzzle that someone has set.
        return tr("It does not work: every first move has an answer.")
    count = answers.bit_count()
    if count > _NAMED:
        # Translators: “It” is the puzzle that someone has set.
        return tr_n("It works, in {n} way.", "It works, in {n} ways.", count)
    # Translators: “It” is the puzzle. {cells} lists its right first moves: "A1, B2".
    return tr_n(
        "It works, in {n} way: {cells}.", "It works, in {n} ways: {cells}.", count, cells=listed(answers)
    )


def not_settled() -> str:
    # Translators: The solver gave up after looking at that many. {budget} is many thousands.
    return tr("Not settled within {budget} positions.", budget=notation.number(BUDGET))
