"""What the review shows at one move of a finished game."""

from collections.abc import Mapping
from typing import NamedTuple

from game.territory.coach.report import CoachReport
from game.territory.coach.review import KeyMove
from game.territory.rules.model import Colour, Game
from game.territory.view import highlighting, scene
from game.territory.view.scene import BoardScene
from game.territory.view.words.game import looking_back
from game.territory.view.words.moves import Remark, on_key_move
from game.territory.view.words.report import on_mistake


class ReviewStep(NamedTuple):
    board: BoardScene
    remarks: list[Remark]


def step(whole: Game, at: int, reports: Mapping[Colour, CoachReport], key: KeyMove | None) -> ReviewStep:
    game = whole.until(at)
    shown = scene.with_intruders(scene.of_game(game))
    remarks = looking_back(game, {side: report.notes for side, report in reports.items()}, shown.intruders)
    if report := reports.get(game.to_move.other):
        remarks[1:1] = [on_mistake(report, one) for one in report.mistakes if one.move == at and one.cells]
    if key:
        remarks.insert(0, on_key_move(whole, key))
        if key.better is not None:
            shown = shown._replace(mover=game.to_move.other, options=1 << key.better)
    return ReviewStep(highlighting.with_remarks(shown, remarks), remarks)
