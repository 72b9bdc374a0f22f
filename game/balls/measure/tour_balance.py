"""The World Tour's table, and whether it meets each of its targets."""

from collections.abc import Iterator
from itertools import pairwise, repeat

from game.balls.bots.matches import Tally
from game.balls.bots.stand_ins import STEADY
from game.balls.measure.matches import tally
from game.balls.measure.recipes import TOUR_RECIPES
from game.balls.measure.runs import load_runs, proved_stars
from game.balls.measure.tables import Mapper, head, percent, row, verdict, wins
from game.balls.rules.new_game import mission_setup
from game.balls.rules.tour import MISSIONS, REGIONS, Region

PLAYERS = {"Steady": STEADY.bots, "Idle": [], **TOUR_RECIPES}
LATE = REGIONS[-2:]

Results = dict[tuple[str, str], Tally]
"""The keys are a mission's id and a player's name."""


def tour_table(seeds: range, run: Mapper) -> Iterator[str]:
    runs, unproved = load_runs(), 0
    results: Results = {}
    yield from head("The World Tour", ["Mission", "Goal", "Stars proved", *PLAYERS])
    for mission in MISSIONS.values():
        setups = repeat(mission_setup(mission.id))
        names = _players(mission.region)
        tallies = list(run(tally, setups, map(PLAYERS.get, names), repeat(seeds)))
        results |= {(mission.id, name): result for name, result in zip(names, tallies, strict=True)}
        proved = proved_stars(mission.id, runs.get(mission.id, []))
        unproved += len(mission.stars) - proved
        name, stars = f"{mission.number} {mission.id}", f"{proved} of {len(mission.stars)}"
        yield row([name, mission.map.goal.kind, stars, *map(wins, tallies)], blanks=len(PLAYERS) - len(names))
    yield from head("The World Tour, by region", ["Region", *PLAYERS])
    for region in REGIONS:
        won = [f"{percent(*_of(results, name, region)):.1f}%" for name in _players(region.id)]
        yield row([region.id, *won], blanks=len(PLAYERS) - len(won))
    yield ""
    yield verdict(not unproved, "every star has a recorded run that earns it at a human pace")
    yield from _verdicts(results)


def _players(region: str) -> list[str]:
    """Returns who plays a region. Lazy recipes are allowed to win early, so they play only late regions."""
    return [name for name in PLAYERS if name not in TOUR_RECIPES or any(region == late.id for late in LATE)]


def _of(results: Results, player: str, *regions: Region) -> list[Tally]:
    return [results[mission.id, player] for region in regions for mission in region.missions]


def _verdicts(results: Results) -> Iterator[str]:
    idle = _of(results, "Idle", *REGIONS)
    yield verdict(all(result.lost == result.games for result in idle), "idling loses every mission")
    steady = [percent(*_of(results, "Steady", region)) for region in REGIONS]
    falls = all(earlier > later for earlier, later in pairwise(steady))
    yield verdict(
        falls and steady[0] >= 90 and 25 <= steady[-1] <= 50,
        "the steady stand-in's wins fall region by region, from at least 90% to between 25% and 50%",
    )
    for name in TOUR_RECIPES:
        late = _of(results, name, *LATE)
        mostly = sum(percent(result) > 50 for result in late)
        yield verdict(
            percent(*late) <= 50 and 2 * mostly <= len(late),
            f"{name} wins at most half of the last two regions"
            f" ({percent(*late):.1f}% of the games; most games of {mostly} of {len(late)} missions)",
        )
