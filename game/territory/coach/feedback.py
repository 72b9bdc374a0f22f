"""The coach's sentences: on one move as it is played, and on the whole game."""

from typing import Literal, NamedTuple

from game.territory.coach import words
from game.territory.coach.answers import REASONS, Support, prediction_name
from game.territory.coach.effects import what_it_did
from game.territory.coach.notes import ANSWERS_TO, Note
from game.territory.coach.quality import SOUND, Kind
from game.territory.coach.report import Report, answering, compared
from game.territory.rules import board
from game.territory.rules.model import STAGE_MOVES, Reason

Mark = Literal["yes", "partly", "no", "plain", "key"]

_LACKING = {
    Reason.EXPAND: "The move enclosed nothing and built no boundary.",
    Reason.BLOCK: "The move spoilt no enclosure.",
    Reason.CAPTURE: "The move took no liberty from an opposing group.",
    Reason.PROTECT: "The move gave none of your groups more liberties.",
}


class Remark(NamedTuple):
    mark: Mark
    title: str
    text: str


def on_move(note: Note) -> Remark:
    """What the move did, whether that bears out its reason, and whether it answers a shift."""
    remark = _on_reason(note)
    return (
        remark._replace(text=f"{remark.text} That answers the strategy change.")
        if note.answer_to_shift
        else remark
    )


def _on_reason(note: Note) -> Remark:
    did = what_it_did(note.move.cell, note.effects)
    reason = note.move.reason
    if reason is None:
        return Remark("plain", f"Move {note.number}", did)
    said = f"“{REASONS[reason]}”"
    if note.verdict is Support.NONE:
        return Remark("no", f"{said}: the board disagrees", f"{_LACKING[reason]} {did}")
    if (evidence := _evidence(note)) not in did:
        did += f" It also {evidence}."
    if note.verdict is Support.PARTLY:
        return Remark("partly", f"{said}: the board partly agrees", did)
    return Remark("yes", f"{said}: the board agrees", did)


def _evidence(note: Note) -> str:
    return next(effect.did for effect in note.effects if effect.reason is note.move.reason)


def on_prediction(note: Note, two_players: bool) -> Remark | None:
    if note.move.prediction is None:
        return None
    said = f"“{prediction_name(note.move.prediction, two_players)}”"
    which = f"Prediction at {board.name(note.move.cell)}"
    if note.outcome is None:
        return Remark("plain", which, f"{said} is checked two of your turns later.")
    if note.outcome.true:
        return Remark("yes", f"{which} came true", f"{said}: {note.outcome.evidence}")
    if note.foreseeable:
        return Remark("no", f"{which} did not come true", f"{said}: {note.outcome.evidence}")
    text = f"{said}: {note.outcome.evidence} None of the four came true, so it is not scored."
    return Remark("plain", f"{which} did not come true", text)


def on_game(report: Report) -> list[str]:
    """A paragraph for each metric, in their order."""
    return [_choices(report), _planning(report), _adapting(report), _reasoning(report)]


def _choices(report: Report) -> str:
    notes = report.notes
    sound = sum(note.grade.marks >= SOUND for note in notes)
    text = f"{sound} of your {len(notes)} moves came close to the coach’s choice, and you compared three "
    text += f"alternatives on {words.count(compared(notes), 'turn')}."
    answers = (Kind.UNSUPPORTED_REASON, Kind.WRONG_PREDICTION)
    slips = [slip for slip in report.mistakes if slip.kind not in answers]
    if not slips:
        return text
    kinds = [slip.kind for slip in slips]
    usual = max(slips, key=lambda slip: kinds.count(slip.kind))
    return f"{text} On move {usual.move}, {usual.evidence} {usual.kind.advice}"


def _planning(report: Report) -> str:
    settled = [note for note in report.notes if note.outcome]
    missed = [slip for slip in report.mistakes if slip.kind is Kind.WRONG_PREDICTION]
    true = sum(bool(note.outcome and note.outcome.true) for note in settled)
    text = f"{true} of your {len(settled)} predictions came true."
    if len({note.move.prediction for note in settled}) == 1:
        return f"{text} They were all the same, so they cannot show that you read each position."
    if missed:
        return (
            f"{text} The one on move {missed[0].move} did not. {missed[0].evidence} {missed[0].kind.advice}"
        )
    for note in reversed(settled):
        if note.outcome and note.outcome.true:
            return f"{text} On move {note.number} you saw ahead. {note.outcome.evidence}"
    return text


def _adapting(report: Report) -> str:
    parts = []
    for stage in ANSWERS_TO:
        when = f"After the shift at move {stage * STAGE_MOVES}"
        if notes := answering(report.notes, stage):
            first = notes[0]
            example = f"{board.name(first.move.cell)} {first.answer_to_shift and first.answer_to_shift.did}"
            parts.append(f"{when}, {words.count(len(notes), 'move')} answered it: {example}.")
        else:
            parts.append(f"{when}, no sound move answered it.")
    return " ".join(parts)


def _reasoning(report: Report) -> str:
    explained = [note for note in report.notes if note.move.reason]
    verdicts = [note.verdict for note in explained]
    text = f"The board showed {verdicts.count(Support.FULLY)} of your {len(explained)} reasons fully"
    text += f" and {verdicts.count(Support.PARTLY)} in part."
    if len({note.move.reason for note in explained}) == 1:
        return f"{text} They were all the same, so they cannot show that you tell purposes apart."
    for note in explained:
        if note.verdict is Support.NONE and note.move.reason:
            did = what_it_did(note.move.cell, note.effects)
            return f"{text} On move {note.number} you said “{REASONS[note.move.reason]}”, but {did}"
    for note in reversed(explained):
        if note.verdict is Support.FULLY and note.move.reason:
            did = f"{board.name(note.move.cell)} {_evidence(note)}"
            return f"{text} On move {note.number} you said “{REASONS[note.move.reason]}”, and {did}."
    return text
