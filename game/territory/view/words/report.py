"""The final report: what cost each metric its points, and the moves behind that.

Translators: The coach’s report on a game of Go, addressed to the learner.
"""

from typing import NamedTuple

from game.core.notation import listed, percent, sentences
from game.core.text import tr, tr_n
from game.territory.coach.answers import HORIZON, Support
from game.territory.coach.metrics import Cost, CostKind
from game.territory.coach.mistakes import Mistake, MistakeKind
from game.territory.coach.report import CoachReport, GoalProgress
from game.territory.rules import board
from game.territory.view.words import effects, moves, names
from game.territory.view.words.moves import Remark


def cost(report: CoachReport, lost: Cost) -> str:
    match lost.kind, lost.figures:
        case CostKind.WEAK_MOVES, (0, _):
            return tr("Every move was sound, but the coach often saw a better one.")
        case CostKind.WEAK_MOVES, (weak, total):
            # Translators: {weak} is a number of turns, 1 or more.
            return tr_n(
                "The coach saw a clearly better move on {weak} of your {n} turn.",
                "The coach saw a clearly better move on {weak} of your {n} turns.",
                total,
                weak=weak,
            )
        case CostKind.FEW_COMPARISONS, (turns,):
            # Translators: “Five” is five such turns.
            return tr_n(
                "You previewed three alternatives on {n} turn. Five earn full points.",
                "You previewed three alternatives on {n} turns. Five earn full points.",
                turns,
            )
        case CostKind.FAILED_PREDICTIONS, (failed, total):
            firsts = [
                mistake.move for mistake in report.mistakes if mistake.kind is MistakeKind.WRONG_PREDICTION
            ]
            # Translators: {total} counts predictions. {windows} lists ranges of moves: "3–7, 9–13".
            return tr_n(
                "Your prediction failed {n} time in {total}: moves {windows}.",
                "Your prediction failed {n} times in {total}: moves {windows}.",
                failed,
                total=total,
                windows=listed(f"{first}–{first + HORIZON - 1}" for first in firsts),
            )
        case CostKind.WEAK_REASONS, (weak, total):
            # Translators: {total} counts the reasons given.
            return tr_n(
                "The board did not fully show your reason {n} time in {total}.",
                "The board did not fully show your reason {n} times in {total}.",
                weak,
                total=total,
            )
        case CostKind.ONE_ANSWER, ():
            return tr("You gave the same answer every time. Fit each answer to its move.")
        case CostKind.LIKE_SHUFFLED, (earned, shuffled):
            # Translators: Both are percentages, with their sign: "40%". Shuffled: dealt out to the moves at
            # random.
            return tr(
                "Your answers were {earned} right. Shuffled, they would be {shuffled} right by luck.",
                earned=percent(earned),
                shuffled=percent(shuffled),
            )
        case CostKind.FEW_ANSWERS_TO_SHIFT, (move, answers):
            # Translators: An answer is a move here, and the change is the opponent’s change of strategy.
            return tr_n(
                "You gave {n} sound answer to the change after move {number}. Three earn full points.",
                "You gave {n} sound answers to the change after move {number}. Three earn full points.",
                answers,
                number=move,
            )
    return tr("There was nothing to score.")


class Detail(NamedTuple):
    move: int
    remark: Remark
    mistake: MistakeKind | None = None


def details(report: CoachReport, two_players: bool) -> list[list[Detail]]:
    """Returns, for each metric, the moves that explain its score."""
    notes = report.notes
    return [
        [
            Detail(mistake.move, on_mistake(report, mistake), mistake.kind)
            for mistake in report.mistakes
            if mistake.cells
        ],
        [
            Detail(note.number, said)
            for note in notes
            if (said := moves.on_prediction(note, two_players)) and said.mark != "yes"
        ],
        [
            # Translators: A heading over a move that did so.
            Detail(note.number, Remark("yes", tr("Answered the strategy change"), effects.did(answer)))
            for note in notes
            if (answer := note.answer_to_shift)
        ],
        [
            Detail(note.number, moves.on_move(note))
            for note in notes
            if note.verdict in (Support.NONE, Support.PARTLY)
        ],
    ]


def on_mistake(report: CoachReport, mistake: Mistake) -> Remark:
    return Remark("no", mistake_name(mistake.kind), evidence(report, mistake), mistake.cells)


def evidence(report: CoachReport, mistake: Mistake, two_players: bool = False) -> str:
    note, move, instead = report.note_on(mistake), board.name(mistake.cell), mistake.instead or 0
    match mistake.kind:
        case MistakeKind.MISSED_CAPTURE:
            return effects.would_capture(instead, mistake.cells)
        case MistakeKind.IGNORED_THREAT:
            return sentences(
                [_in_danger(move, mistake.cells), effects.would_strengthen(instead, mistake.cells)]
            )
        case MistakeKind.INTO_DANGER:
            return _in_danger(move, mistake.cells)
        case MistakeKind.FILLED_TERRITORY:
            # Translators: {move} is a cell such as D4.
            return tr("{move} was already your territory.", move=move)
        case MistakeKind.MISSED_ENCLOSURE:
            return effects.would_enclose(instead, mistake.cells)
        case MistakeKind.MISSED_INVASION:
            return effects.would_take(instead, mistake.cells)
        case MistakeKind.MISSED_BLOCK:
            return tr(
                "After {move}, your opponent could enclose {cells} with {reply}.",
                move=move,
                cells=names.cells(mistake.cells),
                reply=board.name(instead),
            )
        case MistakeKind.UNSUPPORTED_REASON:
            return moves.spoken([moves.on_move(note)])
        case MistakeKind.WRONG_PREDICTION:
            remark = moves.on_prediction(note, two_players)
            assert remark
            return remark.text


def _in_danger(move: str, group: int) -> str:
    # Translators: {move} is the move played at a cell such as D4, and {at} the cell that names the group.
    return tr("{move} left your group at {at} with one liberty.", move=move, at=names.group(group))


def mistake_name(kind: MistakeKind) -> str:
    return {
        # Translators: This and the next eight name kinds of mistake, as headings for the learner and the
        # teacher.
        MistakeKind.MISSED_CAPTURE: tr("Missed a capture"),
        MistakeKind.IGNORED_THREAT: tr("Left a group in danger"),
        # Translators: A mistake: the stone could be captured at once.
        MistakeKind.INTO_DANGER: tr("Played into capture"),
        # Translators: A mistake’s heading.
        MistakeKind.FILLED_TERRITORY: tr("Filled own territory"),
        MistakeKind.MISSED_ENCLOSURE: tr("Left a boundary open"),
        # Translators: A mistake: did not invade it.
        MistakeKind.MISSED_INVASION: tr("Left the opponent’s territory alone"),
        # Translators: A mistake: allowed it. Not an order.
        MistakeKind.MISSED_BLOCK: tr("Let the opponent enclose"),
        MistakeKind.UNSUPPORTED_REASON: tr("Gave a reason that the board did not show"),
        MistakeKind.WRONG_PREDICTION: tr("Made a prediction that did not come true"),
    }[kind]


def advice(kind: MistakeKind) -> str:
    return {
        MistakeKind.MISSED_CAPTURE: tr("Before each move, look for an opposing group with one liberty."),
        MistakeKind.IGNORED_THREAT: tr(
            "After each opposing move, count the liberties of the stones that it touches."
        ),
        MistakeKind.INTO_DANGER: tr("Count the liberties that a stone will have before placing it."),
        MistakeKind.FILLED_TERRITORY: tr(
            "An enclosed cell already scores, so a stone placed there gains nothing."
        ),
        MistakeKind.MISSED_ENCLOSURE: tr(
            "Look for cells that one more stone would enclose, above all at corners and edges."
        ),
        MistakeKind.MISSED_INVASION: tr("One stone inside the opponent’s territory voids all of it."),
        MistakeKind.MISSED_BLOCK: tr("Ask what the opponent could enclose next, and play there first."),
        MistakeKind.UNSUPPORTED_REASON: tr(
            "Point to the cells or stones that a move changes before naming its purpose."
        ),
        MistakeKind.WRONG_PREDICTION: tr(
            "Picture the opponent’s best reply and the next two moves before predicting."
        ),
    }[kind]


def objective(aim: GoalProgress) -> Remark:
    figures = {"done": min(aim.done, aim.target), "target": aim.target}
    if not aim.target:
        # Translators: Said of a learning objective.
        return Remark("plain", tr("Not part of this game"), names.aim(aim.aim))
    if aim.met:
        # Translators: A learning objective was achieved.
        return Remark("yes", tr("Met: {done} of {target}", **figures), names.aim(aim.aim))
    if aim.done:
        return Remark("partly", tr("Partly met: {done} of {target}", **figures), names.aim(aim.aim))
    # Translators: A learning objective was not achieved.
    return Remark("no", tr("Not yet: {done} of {target}", **figures), names.aim(aim.aim))


def trend(scores: list[int]) -> str:
    change = scores[-1] - scores[-2]
    if change > 0:
        # Translators: The score is {change} points higher than in the last game.
        return tr("Up {change} on your last game", change=change)
    if change:
        # Translators: The score is {change} points lower than in the last game.
        return tr("Down {change} on your last game", change=-change)
    # Translators: The score is the same.
    return tr("Level with your last game")
