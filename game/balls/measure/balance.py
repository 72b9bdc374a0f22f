"""The balance tables, as lines of Markdown."""

from collections.abc import Iterator, Sequence
from itertools import repeat

from game.balls.bots.general import general
from game.balls.bots.stand_ins import CASUAL, STEADY
from game.balls.bots.turns import ScheduledBot
from game.balls.measure.matches import tally
from game.balls.measure.tables import Mapper, head, row, wins
from game.balls.rules.levels import LEVELS
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import level_setup, skirmish_setup
from game.balls.rules.setup import Difficulty
from game.balls.rules.setup_maps import HUMAN_PACE
from game.balls.rules.state import PLAYER
from game.balls.view.words.names import difficulty_name, nation_name

PLAYERS = {"Steady": STEADY.bots, "Casual": CASUAL.bots, "Idle": []}
GENERAL = [ScheduledBot(PLAYER, general, HUMAN_PACE)]
_LEVEL_HEADS = [f"Level {level}" for level in LEVELS]


def levels_table(seeds: range, run: Mapper) -> Iterator[str]:
    yield from head("Stand-ins with no perk", ["Player, difficulty", *_LEVEL_HEADS])
    for name, bots in PLAYERS.items():
        for difficulty in Difficulty:
            setups = [level_setup(level, difficulty=difficulty) for level in LEVELS]
            results = run(tally, setups, repeat(bots), repeat(seeds))
            yield row([f"{name}, {difficulty_name(difficulty)}", *map(wins, results)])


def nations_table(seeds: range, run: Mapper, difficulty: Difficulty) -> Iterator[str]:
    yield from head(
        f"The steady stand-in on {difficulty_name(difficulty)}, by nation", ["Nation", *_LEVEL_HEADS]
    )
    for nation in sorted(PlayerNation, key=lambda nation: nation is not PlayerNation.NONE):
        setups = [level_setup(level, nation, difficulty) for level in LEVELS]
        yield row([nation_name(nation), *map(wins, run(tally, setups, repeat(STEADY.bots), repeat(seeds)))])


def skirmish_table(seeds: range, run: Mapper, sizes: Sequence[int]) -> Iterator[str]:
    title = "Skirmish, one against one from equal starts"
    yield from head(title, ["Map", "The General's wins, Easy", "Steady's, Normal", "Steady's, Hard"])
    for balls in sizes:
        setups = [skirmish_setup(balls, difficulty=difficulty) for difficulty in Difficulty]
        results = run(tally, setups, (GENERAL, STEADY.bots, STEADY.bots), repeat(seeds))
        yield row([f"{balls} balls", *map(wins, results)])
