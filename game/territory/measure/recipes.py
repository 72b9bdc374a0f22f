"""Ways to play the computer without thinking: mirroring it, and repeating a line that once beat it."""

from collections.abc import Collection, Iterator

from game.core.dice import SEEDS, Dice
from game.territory.measure import ladder
from game.territory.measure.ladder import LadderResult, Player
from game.territory.rules import board
from game.territory.rules.model import Level, Position

ORDINARY = ladder.level(Level.INTERMEDIATE, version=1)
"""How a recipe plays when it has no move of its own."""
STUDIED_GAMES = 20
"""How many of Expert's own games the lines are taken from."""
TRIES = 4
"""How many games each of those lines is tried in, before the best is chosen."""


def mirror(position: Position, seed: int, earlier: Collection[tuple[int, int]]) -> int:
    """Answers the latest stone with its opposite through the centre, wherever that is legal."""
    boards = [(0, 0), *earlier]
    latest = position.theirs & ~boards[-2][1] if len(boards) > 1 else 0
    cell = board.CELLS - 1 - board.first(latest)
    return cell if latest and position.legal() >> cell & 1 else ORDINARY(position, seed, earlier)


def mirrored(computer: Player, games: int, seed: int) -> LadderResult:
    """Returns the result of mirroring, as red."""
    return LadderResult.of(
        [-ladder.blue_lead(computer, mirror, one) for one in _seeds(seed, "mirror", games)]
    )


def learned_line(expert: Player, games: int, seed: int) -> LadderResult:
    """Returns the result of the best line that the winners of Expert's games against itself played.

    The learner turns the line to match Expert's first stone, as a person would.
    """
    lines = []
    for one in _seeds(seed, "lesson", STUDIED_GAMES):
        cells: list[int] = []
        if lead := ladder.blue_lead(_recorded(expert, cells), _recorded(expert, cells), one):
            lines.append((cells, lead < 0))

    def result(line: tuple[list[int], bool], purpose: str, count: int) -> LadderResult:
        player, as_red = _repeating(line[0]), line[1]
        return LadderResult.of(
            [
                -ladder.blue_lead(expert, player, one) if as_red else ladder.blue_lead(player, expert, one)
                for one in _seeds(seed, purpose, count)
            ]
        )

    best = max(lines, key=lambda line: ((tried := result(line, "try", TRIES)).won, tried.margin))
    return result(best, "line", games)


def _seeds(seed: int, purpose: str, games: int) -> Iterator[int]:
    return (Dice(seed, purpose, number).below(SEEDS) for number in range(games))


def _recorded(player: Player, cells: list[int]) -> Player:
    def play(position: Position, seed: int, earlier: Collection[tuple[int, int]]) -> int:
        cells.append(player(position, seed, earlier))
        return cells[-1]

    return play


def _repeating(cells: list[int]) -> Player:
    """Returns a player who follows a game in whichever of its eight orientations best matches the board."""
    across = [cell % board.SIZE * board.SIZE + cell // board.SIZE for cell in cells]
    orientations = [
        [cell ^ flip for cell in line] for line in (cells, across) for flip in (0, 0o07, 0o70, 0o77)
    ]

    def play(position: Position, seed: int, earlier: Collection[tuple[int, int]]) -> int:
        def likeness(line: list[int]) -> int:
            owners = (position.mine, position.theirs)
            so_far = enumerate(line[: position.played])
            return sum(owners[(position.played - at) % 2] >> cell & 1 for at, cell in so_far)

        cell = max(orientations, key=likeness)[position.played]
        return cell if position.legal() >> cell & 1 else ORDINARY(position, seed, earlier)

    return play
