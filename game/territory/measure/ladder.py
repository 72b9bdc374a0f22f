"""Matches between the levels, and against three simple stand-ins."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from game.core.dice import SEEDS, Dice
from game.core.work import finish
from game.territory.bots import opponent
from game.territory.bots.strategy import Strategy, fit
from game.territory.rules import board
from game.territory.rules.model import LATEST_OPPONENT, Level, Position, Stage

Player = Callable[[Position, int, Collection[tuple[int, int]]], int]
"""A function that chooses a cell, given the position, a seed and the earlier boards."""

_PLAIN = {
    Stage.BASIC: Strategy(capture=24, territory=4, blocking=4),
    Stage.INTERMEDIATE: Strategy(capture=24, territory=4, blocking=4, proximity=3),
    Stage.ADVANCED: Strategy(capture=24, territory=4, blocking=4, proximity=3, edge=2, mobility=1),
}
_CORNERS = (0, 7, 56, 63)


def level(which: Level, version: int = LATEST_OPPONENT) -> Player:
    choose = opponent.VERSIONS[version]
    return lambda position, seed, earlier: finish(choose(position, which, seed, earlier))


def random_mover(position: Position, seed: int, earlier: Collection[tuple[int, int]]) -> int:
    return Dice(seed, "random mover", position.played).pick(list(board.each(position.legal())))


def plain_scorer(position: Position, seed: int, earlier: Collection[tuple[int, int]]) -> int:
    """Plays the best move by captures, territory, proximity, edge and mobility, with no look-ahead."""
    cells = Dice(seed, "plain scorer", position.played).shuffled(board.each(position.legal()))
    return max(cells, key=lambda cell: fit(position, cell, _PLAIN[position.stage]))


def corner_recipe(position: Position, seed: int, earlier: Collection[tuple[int, int]]) -> int:
    """Captures if it can, else closes a corner; with no corner left, it plays as the plain scorer."""
    dice = Dice(seed, "corner recipe", position.played)
    legal = position.legal()
    capture = min(dice.shuffled(board.each(legal)), key=lambda cell: position.after(cell).theirs.bit_count())
    if position.after(capture).theirs != position.theirs:
        return capture
    gaps = [
        gap
        for corner in dice.shuffled(_CORNERS)
        if not (position.stones >> corner & 1 or board.NEIGHBOURS[corner] & position.theirs)
        and (gap := board.NEIGHBOURS[corner] & legal)
    ]
    if gaps:
        return dice.pick(list(board.each(min(gaps, key=int.bit_count))))
    return plain_scorer(position, seed, earlier)


PLAYERS: dict[str, Player] = {
    **{which.name.title(): level(which) for which in Level},
    "First Expert": level(Level.EXPERT, version=1),
    "Random mover": random_mover,
    "Plain scorer": plain_scorer,
    "Corner recipe": corner_recipe,
}

PAIRINGS = (
    ("Random mover", "Beginner"),
    ("Basic", "Beginner"),
    ("Intermediate", "Basic"),
    ("Advanced", "Intermediate"),
    ("Expert", "Advanced"),
    ("Expert", "First Expert"),
    ("Corner recipe", "Plain scorer"),
    ("Expert", "Plain scorer"),
    ("Expert", "Corner recipe"),
)


class LadderResult(NamedTuple):
    won: int
    drawn: int
    lost: int
    margin: float

    @classmethod
    def of(cls, leads: list[int]) -> "LadderResult":
        won, drawn = sum(lead > 0 for lead in leads), leads.count(0)
        return cls(won, drawn, len(leads) - won - drawn, sum(leads) / len(leads))

    @property
    def percent(self) -> float:
        return 100 * (self.won + self.drawn / 2) / (self.won + self.drawn + self.lost)


def blue_lead(blue: Player, red: Player, seed: int) -> int:
    """Plays one game, and returns blue's lead at the end."""
    position = Position(0, 0, 0)
    earlier: list[tuple[int, int]] = []
    while position.legal():
        mover = red if position.played % 2 else blue
        position = position.after(mover(position, seed, earlier)).turned
        earlier = [(theirs, mine) for mine, theirs in earlier] + [(position.mine, position.theirs)]
    return -position.lead() if position.played % 2 else position.lead()


def match(player: Player, rival: Player, games: int, seed: int) -> LadderResult:
    """Plays some games, in which the two players take turns to be blue."""
    leads = []
    for number in range(games):
        game_seed = Dice(seed, "ladder", number).below(SEEDS)
        leads.append(
            -blue_lead(rival, player, game_seed) if number % 2 else blue_lead(player, rival, game_seed)
        )
    return LadderResult.of(leads)
