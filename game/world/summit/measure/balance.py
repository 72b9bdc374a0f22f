"""Measures how fair a Summit is. A tie is a shared win.

Nobody wins without the sea wall, so each share is given twice: of the wins, and of the highest scores in all
Summits, which rests on more games.
"""

from collections.abc import Iterator, Sequence

from game.world.rules import days, relations
from game.world.rules.atlas import NAMES
from game.world.rules.state import UNIT, Setup, World
from game.world.rules.summit_state import ROUND_DAYS, SEATS, SummitPlan
from game.world.simulation import RULES
from game.world.summit.measure import bots
from game.world.summit.rules import goals
from game.world.summit.rules.goals import SecretGoal

FinishedSeat = tuple[World, int]
"""A finished Summit, and one team's nation in it."""


def _share(seats: list[FinishedSeat], teams: int) -> float:
    """Returns how often these teams had the highest score, divided by their fair share."""
    leading = [(nation, goals.leaders(end)) for end, nation in seats]
    return teams * sum((nation in leaders) / len(leaders) for nation, leaders in leading) / max(1, len(seats))


def _row(name: str, seats: list[FinishedSeat], teams: int) -> str:
    built = [seat for seat in seats if goals.is_wall_built(seat[0])]
    met = sum(goals.meets_secret_goal(*seat) for seat in seats) / len(seats)
    return f"{name:26}{_share(seats, teams):10.2f}{_share(built, teams):7.2f}{len(built):7}{met:10.0%}"


def report(teams: int, rounds: int, seeds: range, recipes: Sequence[str]) -> Iterator[str]:
    nations = SEATS[:teams]
    yield f"{len(seeds)} Summits from seed {seeds[0]}, {teams} teams, {rounds} rounds"
    yield f"{'Against mixed play':26}{'Top score':>10}{'Wins':>7}{'Walls':>7}{'Goal met':>10}"
    ends = [bots.play(seed, bots.mixed_teams(seed, teams), rounds).state for seed in seeds]
    for nation in nations:
        yield _row(NAMES[nation], [(end, nation) for end in ends], teams)
    for goal in SecretGoal:
        if held := [(end, one) for end in ends for one in nations if goals.brief_of(end, one).goal is goal]:
            yield _row(f"goal: {goal.name.lower()}", held, teams)
    for name in recipes:
        seats = []
        for seed in seeds:  # The recipe takes each seat in turn.
            table = bots.mixed_teams(seed, teams)
            table[seed % teams] = bots.RECIPES[name]
            seats.append((bots.play(seed, table, rounds).state, nations[seed % teams]))
        yield _row(name, seats, teams)
    for name in ("always attack", "cooperate"):
        alike = (bots.play(seed, [bots.RECIPES[name]] * teams, rounds).state for seed in seeds)
        yield f"Walls built if all teams {name}: {sum(map(goals.is_wall_built, alike))}"


def wars_led(army: int, against: int, seeds: range) -> int:
    """Returns in how many wars between two teams with these armies the first is ahead after one round."""
    first, second = SEATS[:2]
    ahead = 0
    for seed in seeds:
        world = RULES.start(Setup(seed, summit=SummitPlan(("A", "B"), 3)))
        for nation, size in ((first, army), (second, against)):
            world.nations[nation].army = world.nations[nation].army_target = size * UNIT
            world.nations[nation].gold = 110 * UNIT
        relations.declare_war(world, first, second, [])
        for _ in range(ROUND_DAYS):
            days.step(world)
        ahead += world.border(first, second).score > 0 or world.nations[first].territory > 1
    return ahead


def chance_in_war(seeds: range) -> Iterator[str]:
    yield f"{'Armies':26}{'First is ahead after a round':>30}"
    for army in (60, 63, 66):
        yield f"{f'{army} against 60':26}{wars_led(army, 60, seeds) / len(seeds):30.0%}"
