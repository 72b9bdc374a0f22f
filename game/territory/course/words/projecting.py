"""Pictures for the teacher: a task's board, and a mistake with the move that was right.

Translators: A teacher shows these to the whole class, beside a large board.
"""

from game.core.game_marker import BoardPicture
from game.core.notation import sentences
from game.core.text import tr
from game.core.work import Work
from game.territory.coach.mistakes import Mistake, MistakeKind
from game.territory.coach.report import CoachReport
from game.territory.course.marking import TaskMark
from game.territory.course.view import ExerciseView, at_first_wrong
from game.territory.course.words import study
from game.territory.course.worksheets import Item
from game.territory.rules import board
from game.territory.rules.model import Game
from game.territory.view.drawing import draw_board
from game.territory.view.scene import BoardScene, of_game
from game.territory.view.words import report as remarks


def _picture(scene: BoardScene, *words: str) -> BoardPicture:
    return BoardPicture(sentences(words), lambda painter: draw_board(painter, scene))


def task(item: Item, number: int) -> BoardPicture:
    return BoardPicture(
        study.item_name(item, number), lambda painter: draw_board(painter, ExerciseView(item).scene())
    )


def wrong_try(mark: TaskMark) -> Work[list[BoardPicture]]:
    assert mark.first_wrong is not None
    scene, right = yield from at_first_wrong(mark)
    item, ask = mark.item, mark.item.task and mark.item.task.ask
    # Translators: {choice} is a cell, or a choice such as “Expand territory”.
    tried = tr("A wrong answer: {choice}.", choice=study.choice_name(ask, mark.first_wrong))
    wrong = _picture(scene._replace(pointed=0), study.sentence(item), tried)
    if right is None:
        return [wrong]
    # Translators: {choice} is a cell, or a choice such as “Expand territory”.
    answer = tr("A right answer: {choice}.", choice=study.choice_name(ask, right))
    return [
        wrong,
        _picture(scene._replace(crossed=0, ticked=scene.ticked | scene.pointed), answer, study.idea(item)),
    ]


def wrong_move(game: Game, coached: CoachReport, mistake: Mistake) -> list[BoardPicture]:
    before, played = of_game(game.until(mistake.move - 1))._replace(captured=0), 1 << mistake.cell
    evidence, cell = remarks.evidence(coached, mistake, game.setup.two_players), board.name(mistake.cell)
    if mistake.kind in (MistakeKind.UNSUPPORTED_REASON, MistakeKind.WRONG_PREDICTION):
        shown = before._replace(ghost=played)
        return [
            _picture(shown, tr("A pupil played {cell}. What does it do?", cell=cell)),
            _picture(shown, evidence),
        ]
    better = coached.note_on(mistake).grade.best if mistake.instead is None else mistake.instead
    question = tr("A pupil played {cell}. Which move is better?", cell=cell)
    answer = tr("{cell} is better.", cell=board.name(better))
    stones = mistake.cells & (before.stones[0] | before.stones[1])
    return [
        _picture(before._replace(ghost=played, crossed=played), question),
        _picture(before._replace(ghost=1 << better, ticked=1 << better, ringed=stones), answer, evidence),
    ]
