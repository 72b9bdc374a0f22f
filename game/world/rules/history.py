"""The samples that the charts draw. When the list is full, every second sample is dropped."""

from game.world.rules.atlas import COUNT
from game.world.rules.state import UNIT, Nation, World

STATS = ("army", "economy", "stability", "territory")
SAMPLE_SIZE = COUNT * len(STATS)
MOST_SAMPLES = 160


def charted(nation: Nation) -> tuple[int, int, int, int]:
    return nation.army // UNIT, nation.economy // UNIT, nation.stability // UNIT, nation.territory


def sample(world: World) -> list[int]:
    return [figure for nation in world.nations for figure in charted(nation)]


def record(world: World) -> None:
    history = world.history
    if (world.day - 1) % history.spacing:
        return
    if len(history.samples) == MOST_SAMPLES * SAMPLE_SIZE:
        kept = range(0, len(history.samples), 2 * SAMPLE_SIZE)
        history.samples = [value for at in kept for value in history.samples[at : at + SAMPLE_SIZE]]
        history.spacing *= 2
    history.samples += sample(world)


def series(world: World, nation: int, stat: int) -> list[tuple[int, int]]:
    """Returns (day, value) pairs for one stat of one nation, ending with today."""
    values = world.history.samples[nation * len(STATS) + stat :: SAMPLE_SIZE]
    points = list(zip(range(1, world.day, world.history.spacing), values, strict=False))
    return [*points, (world.day, charted(world.nations[nation])[stat])]


def power(nation: Nation) -> int:
    """Returns the figure by which nations are ranked."""
    army, economy, stability, territory = charted(nation)
    return army + economy + stability // 2 + 25 * territory


def ranking(world: World) -> list[int]:
    return sorted(range(COUNT), key=lambda nation: -power(world.nations[nation]))
