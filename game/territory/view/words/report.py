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
            return tr("Every move was good, but the coach often saw an even better one.")
        case CostKind.WEAK_MOVES, (weak, total):
            # Translators: {weak} is a number of turns, 1 or more.
            return tr_n(
                "The coach saw a clearly better move on {weak} of your {n} turn.",
                "The coach saw a clearly better move on {weak} of your {n} turns.",
                total,
                weak=weak,
            )
        case CostKind.FEW_COMPARISONS, (turns,):
            return tr_n(
                "You previewed all three alternatives on {n} turn. Do it on five turns for full points.",
                "You previewed all three alternatives on {n} turns. Do it on five turns for full points.",
                turns,
            )
        case CostKind.FAILED_PREDICTIONS, (failed, total):
            firsts = [
                mistake.move for mistake in report.mistakes if mistake.kind is MistakeKind.WRONG_PREDICTION
            ]
            # Translators: {total} counts predictions. {windows} lists ranges of moves: "3–7, 9–13".
            return tr_n(
                "{n} scored prediction out of {total} did not come true (moves {windows}).",
                "{n} scored predictions out of {total} did not come true (moves {windows}).",
                failed,
                total=total,
                windows=listed(f"{first}–{first + HORIZON - 1}" for first in firsts),
            )
        case CostKind.WEAK_REASONS, (weak, total):
            # Translators: {total} counts the reasons given.
            return tr_n(
                "{n} of your {total} reasons did not fully fit its move.",
                "{n} of your {total} reasons did not fully fit their moves.",
                weak,
                total=total,
            )
        case CostKind.ONE_ANSWER, ():
            return tr("You gave the same answer every time. Choose the answer that fits each move.")
        case CostKind.ONE_SCORED_PREDICTION, (scored,):
            return tr_n(
                "Only {n} prediction could be scored, which is too few to tell skill from luck.",
                "Only {n} predictions could be scored, and those were all the same answer.",
                scored,
            )
        case CostKind.LIKE_SHUFFLED, (earned, shuffled):
            # Translators: Both are percentages, with their sign: "40%".
            return tr(
                "Your answers were {earned} right. In a random order, they would be {shuffled} right.",
                earned=percent(earned),
                shuffled=percent(shuffled),
            )
        case CostKind.FEW_ANSWERS_TO_SHIFT, (move, answers):
            return tr_n(
                "You made {n} good reply to the strategy change at move {number}. Try for three.",
                "You made {n} good replies to the strategy change at move {number}. Try for three.",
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
            Detail(note.number, Remark("yes", tr("A good reply to the strategy change"), effects.did(answer)))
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
                [
                    effects.still_in_danger(mistake.cell, mistake.cells),
                    effects.would_strengthen(instead, mistake.cells),
                ]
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
        MistakeKind.INTO_DANGER: tr("Played where the stone could be captured"),
        MistakeKind.FILLED_TERRITORY: tr("Played inside own territory"),
        MistakeKind.MISSED_ENCLOSURE: tr("Left a boundary open"),
        MistakeKind.MISSED_INVASION: tr("Missed a chance to invade"),
        MistakeKind.MISSED_BLOCK: tr("Missed a chance to block"),
        MistakeKind.UNSUPPORTED_REASON: tr("Gave a reason that did not fit the move"),
        MistakeKind.WRONG_PREDICTION: tr("Made a prediction that did not come true"),
    }[kind]


def advice(kind: MistakeKind) -> str:
    return {
        MistakeKind.MISSED_CAPTURE: tr(
            "Before each move, check whether your opponent has a group with one liberty."
        ),
        MistakeKind.IGNORED_THREAT: tr(
            "After your opponent moves, count the liberties of your stones next to that move."
        ),
        MistakeKind.INTO_DANGER: tr("Count the liberties that a stone will have before placing it."),
        MistakeKind.FILLED_TERRITORY: tr(
            "An enclosed cell already scores, so a stone placed there gains nothing."
        ),
        MistakeKind.MISSED_ENCLOSURE: tr(
            "Look for cells that one more stone would enclose, above all at corners and edges."
        ),
        MistakeKind.MISSED_INVASION: tr(
            "Put one stone inside your opponent’s territory, and that whole area stops counting."
        ),
        MistakeKind.MISSED_BLOCK: tr("Ask what the opponent could enclose next, and play there first."),
        MistakeKind.UNSUPPORTED_REASON: tr(
            "Before you choose a reason, look at which cells or stones your move changes."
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
        return tr("{change} higher than your last game", change=change)
    if change:
        return tr("{change} lower than your last game", change=-change)
    return tr("Same as your last game")
