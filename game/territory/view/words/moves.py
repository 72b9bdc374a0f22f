"""The coach's remarks on one move: its reason, its prediction, and how it looks afterwards.

Translators: The coach speaks to the learner about a game of Go. {move} and {reply} are cells such as D4, and
stand for the move played there.
"""

from typing import Literal, NamedTuple

from game.core.notation import number, sentences
from game.core.text import tr, tr_n
from game.territory.bots.evaluation import POINT
from game.territory.coach.answers import HORIZON, Evidence, PredictionResult, Support
from game.territory.coach.effects import BoardChange, Effect, EffectKind, effects, highlights
from game.territory.coach.notes import Note
from game.territory.coach.review import NOTICEABLE, KeyMove
from game.territory.rules import board
from game.territory.rules.model import COLOURS, Game, Reason
from game.territory.view.words import names
from game.territory.view.words.effects import describe, did, would

Mark = Literal["yes", "partly", "no", "plain", "key"]


class Remark(NamedTuple):
    mark: Mark
    title: str
    text: str
    cells: int = 0
    """The groups and cells that it names, to be marked on the board."""


def spoken(remarks: list[Remark]) -> str:
    return sentences(part for remark in remarks for part in (aloud(remark.title), remark.text))


def aloud(heading: str) -> str:
    # Translators: Only adds your full stop to a heading, so that a screen reader pauses after it.
    return tr("{heading}.", heading=heading.rstrip(".。"))


def on_move(note: Note) -> Remark:
    """Says what a move did, whether that supports its reason, and whether it answers a change of strategy."""
    shown, reason = highlights(note.effects), note.move.reason
    also = [effect for effect in _about_reason(note) if effect not in shown]
    shown = sorted(shown + also, key=lambda effect: effect.reason is None)
    said = [describe(note.move.cell, shown)]
    if reason and note.verdict is Support.NONE and not also:
        said.insert(0, _lacking(reason))
    if note.answer_to_shift:
        said.append(tr("That is a good reply to the strategy change."))
    cells = 0
    for effect in shown:
        cells |= effect.cells
    return Remark(*_verdict(note), sentences(said), cells)


def _about_reason(note: Note) -> list[Effect]:
    """Returns the effects that support the learner's reason, or that count against it."""
    reason = note.move.reason
    shows = [effect for effect in note.effects if reason and effect.reason is reason][:1]
    if reason is Reason.BLOCK and note.verdict is not Support.FULLY:
        return shows + [effect for effect in note.effects if effect.kind is EffectKind.FAIL_TO_STOP]
    return shows


def _verdict(note: Note) -> tuple[Mark, str]:
    if note.move.reason is None:
        return "plain", tr("Move {number}", number=note.number)
    reason = names.reason(note.move.reason)
    if note.verdict is Support.FULLY:
        # Translators: {reason} is the learner’s choice, such as “Expand territory”.
        return "yes", tr("“{reason}” fits this move", reason=reason)
    if note.verdict is Support.PARTLY:
        return "partly", tr("“{reason}” partly fits this move", reason=reason)
    return "no", tr("“{reason}” does not fit this move", reason=reason)


def _lacking(reason: Reason) -> str:
    return {
        Reason.EXPAND: tr("The move enclosed nothing and built no boundary."),
        Reason.BLOCK: tr("The move did not safely block your opponent from enclosing cells."),
        Reason.CAPTURE: tr("The move took no liberty from your opponent’s stones."),
        Reason.PROTECT: tr("The move gave none of your groups more liberties."),
    }[reason]


def on_prediction(note: Note, two_players: bool) -> Remark | None:
    if note.move.prediction is None:
        return None
    move, said = board.name(note.move.cell), names.prediction(note.move.prediction, two_players)
    first, second, third = range(note.number, note.number + HORIZON, 2)
    # Translators: {prediction} is the learner’s choice, such as “I will protect a key group”. The others are
    # numbers of moves.
    predicted = tr(
        "You predicted “{prediction}” for moves {first}, {second} and {third}.",
        prediction=said,
        first=first,
        second=second,
        third=third,
    )
    if note.outcome is None:
        return Remark("plain", tr("Prediction at {move}", move=move), predicted)
    text = sentences([predicted, seen(note.outcome)])
    if note.outcome.true:
        return Remark("yes", tr("Prediction at {move} came true", move=move), text)
    if note.foreseeable:
        return Remark("no", tr("Prediction at {move} did not come true", move=move), text)
    unscored = tr("None of the four choices came true, so this does not count against you.")
    return Remark("plain", tr("Prediction at {move} is not scored", move=move), sentences([text, unscored]))


def seen(outcome: PredictionResult) -> str:
    match outcome.kind:
        case Evidence.EFFECT:
            assert outcome.effect
            return did(outcome.effect)
        case Evidence.GROWTH:
            return tr_n(
                "Your enclosed territory grew by {n} cell.",
                "Your enclosed territory grew by {n} cells.",
                *outcome.figures,
            )
        case Evidence.NO_GAIN:
            return tr("In those moves, your enclosed territory did not grow and you built no boundary.")
        case Evidence.NO_ATTACK:
            return tr("In those moves, you captured nothing and brought no group down to one liberty.")
        case Evidence.NO_DEFENCE:
            return tr("In those moves, you gave no extra liberties to a group under attack.")
        case Evidence.LOSS:
            return tr_n("You lost {n} stone.", "You lost {n} stones.", *outcome.figures)
        case Evidence.RACE:
            mine, theirs = outcome.figures
            # Translators: {mine} and {theirs} are points.
            return tr(
                "Counting captured stones and new territory, you gained {mine} and your opponent {theirs}.",
                mine=number(mine),
                theirs=number(theirs),
            )


def on_key_move(game: Game, key: KeyMove) -> Remark:
    rival = board.name(key.rival)
    if key.better is None:
        text = (
            _worth_less(rival, -key.gap)
            if key.gap <= -NOTICEABLE
            else tr("The coach finds nothing clearly better.")
        )
        return Remark("key", tr("Key move: well chosen"), text)
    side = COLOURS[(key.number - 1) % 2]
    gains = highlights(effects(BoardChange.of(game.seen_by(side, key.number - 1), key.better, side)))
    said = [*filter(None, map(would, gains)), _worth_more(rival, key.gap)]
    if key.number < len(game.moves) and (lost := game.captured_by(key.number)):
        said.append(
            tr_n(
                "In the game, {reply} then captured {n} stone.",
                "In the game, {reply} then captured {n} stones.",
                lost.bit_count(),
                reply=board.name(game.moves[key.number].cell),
            )
        )
    # Translators: The move played was a turning point, and {move} would have been better.
    return Remark("key", tr("Key move: {move} was better", move=rival), sentences(said))


def _points(hundredths: int) -> int:
    """Rounds to whole points. A result of 0 is worded as "half a point"."""
    return 0 if hundredths < POINT * 3 // 4 else (hundredths + POINT // 2) // POINT


def _worth_more(move: str, gap: int) -> str:
    if not _points(gap):
        return tr("Looking ahead, the coach rates {move} about half a point higher.", move=move)
    return tr_n(
        "Looking ahead, the coach rates {move} about {n} point higher.",
        "Looking ahead, the coach rates {move} about {n} points higher.",
        _points(gap),
        move=move,
    )


def _worth_less(move: str, gap: int) -> str:
    if not _points(gap):
        return tr("The coach rates the next best move, {move}, about half a point lower.", move=move)
    return tr_n(
        "The coach rates the next best move, {move}, about {n} point lower.",
        "The coach rates the next best move, {move}, about {n} points lower.",
        _points(gap),
        move=move,
    )


def on_previews(cells: tuple[int, ...]) -> Remark:
    return Remark("plain", tr("Moves you previewed first"), names.cells(sum(1 << cell for cell in cells)))


def on_intruders(stones: int) -> Remark:
    # Translators: “!” is drawn on the stone. {cells} is one cell or a list.
    text = tr_n(
        "The striped cells are not territory, because of the stone marked ! at {cells}.",
        "The striped cells are not territory, because of the stones marked ! at {cells}.",
        stones.bit_count(),
        cells=names.cells(stones),
    )
    # Translators: A stone inside the opponent’s territory.
    return Remark("plain", tr("Intruder"), text)
