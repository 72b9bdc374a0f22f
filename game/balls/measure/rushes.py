"""Attacks the General with every all-in rush, and prints the ones that do best."""

from collections.abc import Iterator, Sequence
from itertools import product, repeat

from game.balls.measure.matches import tally
from game.balls.measure.recipes import Aim, Rush
from game.balls.measure.tables import Mapper, head, percent, row, verdict
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import skirmish_setup
from game.balls.rules.setup import Difficulty
from game.balls.rules.state import SECOND
from game.balls.view.words.names import difficulty_name, nation_name

MOST_WON = {Difficulty.NORMAL: 50, Difficulty.HARD: 20}
"""The target for each difficulty: no rush should win more than this percentage of its games."""
ROUNDS = ((34, 24), (7, 3), (1, 1))
"""The search's rounds. Each is a step through the seeds, and how many of the best rushes are kept."""
LONGEST = 5 * 60 * SECOND

_AIMS: tuple[Aim, ...] = ("weakest", "nearest")
RUSHES = [
    *(Rush(starts, aim, interval) for starts, aim, interval in product((2, 10, 35), _AIMS, (4, 12))),
    *(Rush(starts, aim, early_powers=False) for starts, aim in product((25, 60, 200), _AIMS)),
    Rush(aim="strongest"),
]
LATE_RUSHES = [Rush(starts, aim, expands=True) for starts, aim in product((100, 250), _AIMS)]

Entry = tuple[PlayerNation, Rush]

KNOWN: list[Entry] = [
    (PlayerNation.USA, Rush(35)),
    (PlayerNation.UK, Rush(10)),
    (PlayerNation.BRAZIL, Rush(2, "nearest", 4)),
    (PlayerNation.BRAZIL, Rush(35, "nearest", 4, early_powers=False)),
]
"""Two plain rushes, and the two that do best. Those use Brazil, whose emptied home is still a fortress."""


def rush_table(seeds: range, run: Mapper, sizes: Sequence[int]) -> Iterator[str]:
    columns = [f"{nation_name(nation)}: {_name(rush)}" for nation, rush in KNOWN]
    yield from head("The wins of known rushes against one General", ["Map", *columns])
    for balls, difficulty in product(sizes, MOST_WON):
        won = _won(KNOWN, balls, difficulty, seeds, run)
        yield row([f"{balls} balls, {difficulty_name(difficulty)}", *(f"{share:.0f}%" for share in won)])


def _won(entries: list[Entry], balls: int, difficulty: Difficulty, seeds: range, run: Mapper) -> list[float]:
    setups = [skirmish_setup(balls, 1, nation, difficulty) for nation, _ in entries]
    bots = [rush.bots for _, rush in entries]
    return [*map(percent, run(tally, setups, bots, repeat(seeds), repeat(LONGEST)))]


def search_table(seeds: range, run: Mapper, sizes: Sequence[int]) -> Iterator[str]:
    yield from head("The rush that wins most against one General", ["Map", "Won", "Nation", "Rush"])
    met = True
    for difficulty, balls in product(MOST_WON, sizes):
        won, (nation, rush) = _best(balls, difficulty, seeds, run)
        met &= won <= MOST_WON[difficulty]
        yield row(
            [f"{balls} balls, {difficulty_name(difficulty)}", f"{won:.0f}%", nation_name(nation), _name(rush)]
        )
    yield ""
    yield verdict(met, "no rush found wins more than 50% on Normal, or 20% on Hard")


def _best(balls: int, difficulty: Difficulty, seeds: range, run: Mapper) -> tuple[float, Entry]:
    """Returns the best rush and its wins. Early rounds drop hopeless rushes after only a few games."""
    entries = list(product(PlayerNation, RUSHES + LATE_RUSHES))
    for every, kept in ROUNDS:
        won = _won(entries, balls, difficulty, seeds[::every], run)
        ranked = sorted(zip(won, entries, strict=True), key=lambda pair: -pair[0])[:kept]
        entries = [entry for _, entry in ranked]
    return ranked[0]


def _name(rush: Rush) -> str:
    before = "expands, then " if rush.expands else "" if rush.early_powers else "saves its powers, then "
    return f"{before}the {rush.aim} ball from {rush.starts / SECOND} s, every {rush.interval / SECOND} s"
