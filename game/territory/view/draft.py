"""A turn that is not played yet: what the learner has looked at and answered so far."""

from dataclasses import dataclass, field

from game.core import codec
from game.core.errors import BadData
from game.territory.coach import alternatives
from game.territory.rules import board, play
from game.territory.rules.model import ALTERNATIVES, Game, Move, Prediction, Reason


@dataclass
class Draft:
    cell: int | None = None
    """The move that is being asked about, while the question is open."""
    options: list[int] = field(default_factory=list)
    looked_at: list[int] = field(default_factory=list)
    """The cells previewed this turn. They are kept if the learner closes the question without playing."""
    reason: Reason | None = None
    prediction: Prediction | None = None
    predicting: bool = False
    """Whether the second question is showing."""
    explain: bool = False
    """Whether the learner has chosen to explain a move that needs no reason."""

    @classmethod
    def restored(cls, data: object, game: Game) -> "Draft":
        """Returns the draft in a save, or a blank one if that does not fit the game."""
        try:
            saved = codec.read(cls, data)
        except BadData:
            return cls()
        asked = [] if saved.cell is None else [saved.cell]
        fits = (
            game.coached
            and {*asked, *saved.options, *saved.looked_at} <= set(board.each(game.position.legal()))
            and len(saved.options) <= game.setup.alternatives
            and (game.setup.previews or not saved.looked_at)
            and saved.cell not in saved.options
            and (play.needs_prediction(game) or not (saved.predicting or saved.prediction))
            and (saved.reason is not None or not saved.predicting)
        )
        return saved if fits else cls()

    def ask_about(self, game: Game, cell: int) -> None:
        self.cell, self.options = cell, alternatives.offered(game, cell)

    def look_at(self, cell: int) -> None:
        if cell not in self.looked_at:
            self.looked_at.append(cell)

    def switch_to(self, cell: int) -> None:
        """Swaps the chosen move with one of the alternatives."""
        assert self.cell is not None
        options = [self.cell if option == cell else option for option in self.options]
        self.look_at(self.cell)
        self.back_out()
        self.cell, self.options = cell, options

    def back_out(self) -> None:
        self.cell = self.reason = self.prediction = None
        self.options, self.predicting = [], False

    def previewed(self, chosen: int | None) -> tuple[int, ...]:
        others = [cell for cell in dict.fromkeys(self.looked_at) if cell != chosen]
        return tuple(sorted(others[-ALTERNATIVES:]))

    def move(self, cell: int) -> Move:
        return Move(cell, self.reason, self.prediction, self.previewed(cell))
