"""Everything that the board shows at one moment."""

from typing import NamedTuple

from game.territory.coach.review import intruders
from game.territory.rules.model import Colour, Game, Position


class BoardScene(NamedTuple):
    """Most fields are a set of cells. A pair of sets holds blue's and then red's."""

    stones: tuple[int, int] = (0, 0)
    territory: tuple[int, int] = (0, 0)
    last: int = 0
    captured: int = 0
    """The cells whose stones were just captured, or would be by the previewed move."""
    mover: Colour = Colour.BLUE
    ghost: int = 0
    """The previewed move, which is drawn as a faint stone."""
    ghost_territory: tuple[int, int] | None = None
    options: int = 0
    """Other moves, marked with their names."""
    pointed: int = 0
    """The empty cells that the coach or a hint points to."""
    intruders: int = 0
    voided: int = 0
    liberties: int = 0
    ringed: int = 0
    """The stones that a task or a remark is about."""
    starred: int = 0
    """The empty cells that a task is about."""
    ticked: int = 0
    crossed: int = 0
    """A wrong move, or a cell where none is allowed."""
    numbered: tuple[int, ...] = ()
    """The cells of a line of play, in order."""

    def relabelled(self, before: "BoardScene") -> int:
        """Returns the cells whose label for a screen reader is not the same as in `before`."""
        cells = 0
        for now, then in zip(self.stones + self.territory, before.stones + before.territory, strict=True):
            cells |= now ^ then
        return cells

    def previewing(self, position: Position, cell: int) -> "BoardScene":
        """Returns this scene with a previewed move, and the captures and territory that it would make."""
        after = position.after(cell)
        return self._replace(
            ghost=1 << cell,
            captured=position.theirs ^ after.theirs,
            ghost_territory=_territory(after.turned if self.mover else after),
        )


def _territory(blue: Position) -> tuple[int, int]:
    return blue.enclosed(), blue.turned.enclosed()


def of_game(game: Game) -> BoardScene:
    blue = game.seen_by(Colour.BLUE)
    scene = BoardScene((blue.mine, blue.theirs), _territory(blue), mover=game.to_move)
    if not game.moves:
        return scene
    return scene._replace(last=1 << game.moves[-1].cell, captured=game.captured_by(len(game.moves) - 1))


def with_intruders(scene: BoardScene) -> BoardScene:
    blue = Position(*scene.stones, played=2)
    for cell, voided in intruders(blue) + intruders(blue.turned):
        scene = scene._replace(intruders=scene.intruders | 1 << cell, voided=scene.voided | voided)
    return scene
