"""A sentence for each thing that a move did, or would do.

Translators: The coach speaks to the learner about a game of Go. {move} and {reply} are cells such as D4, and
stand for the move played there. {at} is the cell that names a group. {cells} is one cell or a list: "A1, B2".
"""

from game.core.notation import sentences
from game.core.text import tr, tr_n
from game.territory.coach.effects import BoardChange, Effect, EffectKind, liberty_count
from game.territory.rules import board
from game.territory.view.words import names


def did(effect: Effect) -> str:
    size, count = effect.cells.bit_count(), effect.figure
    figures = _figures(effect)
    match effect.kind:
        case EffectKind.CAPTURE:
            return tr_n(
                "{move} captured the stone at {cells}.",
                "{move} captured {n} stones: {cells}.",
                size,
                **figures,
            )
        case EffectKind.PRESS if size == 1:
            return tr_n(
                "{move} left your opponent’s stone at {at} with {n} liberty.",
                "{move} left your opponent’s stone at {at} with {n} liberties.",
                count,
                **figures,
            )
        case EffectKind.PRESS:
            return tr_n(
                "{move} left your opponent’s group at {at} with {n} liberty.",
                "{move} left your opponent’s group at {at} with {n} liberties.",
                count,
                **figures,
            )
        case EffectKind.STRENGTHEN:
            # Translators: {before} and {count} are numbers of liberties.
            return tr("With {move}, your group at {at} went from {before} to {count} liberties.", **figures)
        case EffectKind.ENCLOSE:
            return tr_n("{move} enclosed {cells}.", "{move} enclosed {n} cells: {cells}.", size, **figures)
        case EffectKind.NEARLY_ENCLOSE:
            return tr_n(
                "After {move}, one more stone would enclose {cells}.",
                "After {move}, one more stone would enclose any one of {cells}.",
                size,
                **figures,
            )
        case EffectKind.EXTEND_WALL:
            return tr_n(
                "{move} made your wall from the edge {n} stone long.",
                "{move} made your wall from the edge {n} stones long.",
                size,
                **figures,
            )
        case EffectKind.REACH:
            return tr_n(
                "{move} is next to {n} empty cell that no stone touched before.",
                "{move} is next to {n} empty cells that no stone touched before.",
                size,
                **figures,
            )
        case EffectKind.TAKE:
            return tr_n(
                "{move} took {n} cell from your opponent’s territory.",
                "{move} took {n} cells from your opponent’s territory.",
                size,
                **figures,
            )
        case EffectKind.TAKE_FOR_NOW:
            # Translators: {count} is how many of those cells.
            return tr_n(
                "{move} took {n} cell from your opponent, who could win it back by playing {reply}.",
                "{move} took {n} cells from your opponent, who could win back {count} by playing {reply}.",
                size,
                **figures,
            )
        case EffectKind.STOP:
            return tr("{move} kept {cells} from becoming your opponent’s territory.", **figures)
        case EffectKind.HINDER if effect.cells == 1 << effect.cell:
            return tr("{move} fills a cell that your opponent needed only two stones to enclose.", **figures)
        case EffectKind.HINDER:
            return tr("Your stone at {move} makes it harder for your opponent to enclose {cells}.", **figures)
        case EffectKind.APPROACH:
            return tr_n(
                "{move} is next to your opponent’s stone at {at}.",
                "{move} is next to your opponent’s group of {n} stones at {at}.",
                size,
                **figures,
            )
        case EffectKind.FAIL_TO_STOP if effect.occupied:
            figures["cells"] = names.cells(effect.occupied)
            return tr("After {move}, your opponent could capture {cells} with {reply}.", **figures)
        case EffectKind.FAIL_TO_STOP:
            return tr("After {move}, your opponent could enclose {cells} with {reply}.", **figures)
        case EffectKind.ENDANGER if not effect.cells >> effect.cell & 1:
            return still_in_danger(effect.cell, effect.cells)
        case EffectKind.ENDANGER:
            return tr_n(
                "But {move} left your stone at {at} with one liberty.",
                "But {move} left your {n} stones at {at} with one liberty.",
                size,
                **figures,
            )
        case EffectKind.FILL:
            # Translators: Here {move} is the cell itself.
            return tr("But {move} was already your territory.", **figures)


def still_in_danger(cell: int, group: int) -> str:
    return tr_n(
        "After {move}, your stone at {at} still had only one liberty.",
        "After {move}, your stones at {at} still had only one liberty.",
        group.bit_count(),
        move=board.name(cell),
        at=names.group(group),
    )


def describe(cell: int, shown: list[Effect]) -> str:
    gained = any(effect.reason for effect in shown)
    idle = [] if gained else [tr("{move} captured nothing and enclosed nothing.", move=board.name(cell))]
    return sentences([*idle, *map(did, shown)])


def would(effect: Effect) -> str:
    """Says what a better move would have gained, or nothing if the gain is too slight to matter."""
    size, figures = effect.cells.bit_count(), _figures(effect)
    match effect.kind:
        case EffectKind.CAPTURE:
            return would_capture(effect.cell, effect.cells)
        case EffectKind.ENCLOSE if empty := effect.cells & ~effect.occupied:
            return would_enclose(effect.cell, empty)
        case EffectKind.TAKE:
            return would_take(effect.cell, effect.cells)
        case EffectKind.STRENGTHEN:
            return would_strengthen(effect.cell, effect.cells)
        case EffectKind.PRESS:
            return tr_n(
                "{move} would have left your opponent’s group at {at} with {n} liberty.",
                "{move} would have left your opponent’s group at {at} with {n} liberties.",
                effect.figure,
                **figures,
            )
        case EffectKind.NEARLY_ENCLOSE:
            return tr_n(
                "With {move} instead, one more stone would have enclosed {cells}.",
                "With {move} instead, one more stone would have enclosed any one of {cells}.",
                size,
                **figures,
            )
        case EffectKind.STOP:
            return tr("{move} would have kept {cells} from becoming your opponent’s territory.", **figures)
    return ""


def would_capture(cell: int, stones: int) -> str:
    return tr_n(
        "{move} would have captured the stone at {cells}.",
        "{move} would have captured {n} stones: {cells}.",
        stones.bit_count(),
        move=board.name(cell),
        cells=names.cells(stones),
    )


def would_enclose(cell: int, cells: int) -> str:
    return tr("{move} would have enclosed {cells}.", move=board.name(cell), cells=names.cells(cells))


def would_take(cell: int, cells: int) -> str:
    return tr(
        "{move} would have taken {cells} from your opponent’s territory.",
        move=board.name(cell),
        cells=names.cells(cells),
    )


def would_strengthen(cell: int, group: int) -> str:
    return tr(
        "{move} would have given your group at {at} more liberties.",
        move=board.name(cell),
        at=names.group(group),
    )


def preview(change: BoardChange) -> str:
    """Describes a previewed move. It gives only the liberties, since the learner is to judge the move."""
    return tr_n(
        "A stone at {move} would have {n} liberty.",
        "A stone at {move} would have {n} liberties.",
        liberty_count(change.group, change.after),
        move=board.name(change.cell),
    )


def spoken_preview(change: BoardChange) -> str:
    """Describes a previewed move for a screen reader, adding the changes that the board shows."""
    before, after, said = change.before, change.after, [preview(change)]
    if change.captured:
        said.append(would_capture(change.cell, change.captured))
    if gained := after.enclosed() & ~before.enclosed() & ~change.captured:
        said.append(would_enclose(change.cell, gained))
    if lost := before.turned.enclosed() & ~after.turned.enclosed():
        said.append(would_take(change.cell, lost))
    return sentences(said)


def _figures(effect: Effect) -> dict[str, object]:
    return {
        "move": board.name(effect.cell),
        "at": names.group(effect.cells),
        "cells": names.cells(effect.cells),
        "count": effect.figure,
        "before": effect.before,
        "reply": board.name(effect.reply),
    }
