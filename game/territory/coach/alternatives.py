"""The other moves that the learner is offered to compare."""

from game.core.dice import Dice
from game.territory.bots.judgement import judge
from game.territory.coach.effects import Change, effects
from game.territory.rules import board
from game.territory.rules.model import ALTERNATIVES, MOVES, Game, Reason

_CONSIDERED = 12
_OPENINGS = tuple(map(board.named, ("B1", "G3", "C6", "H7")))


def offered(game: Game, chosen: int) -> list[int]:
    """Reasonable moves that differ in purpose where they can. In reading order, which hides the best."""
    position = game.position
    left = MOVES - position.played - 1

    def worth(cell: int) -> int:
        after = position.after(cell)
        return -judge(after.theirs, after.mine, left)

    others = Dice(game.setup.seed, "alternatives", position.played).shuffled(board.each(position.legal()))
    others.remove(chosen)
    ranked = sorted(others, key=worth, reverse=True)
    if not position.stones:  # The best first moves are all one move, turned round.
        ranked = sorted(others, key=lambda cell: cell not in _OPENINGS)
    by_purpose: dict[Reason | None, int] = {}
    for cell in ranked[:_CONSIDERED]:
        found = effects(Change.of(position, cell, game.to_move))
        by_purpose.setdefault(found[0].reason if found else None, cell)
    return sorted(list(dict.fromkeys([*by_purpose.values(), *ranked]))[:ALTERNATIVES])
