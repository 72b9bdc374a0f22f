"""Measures how fair a Summit is. The highest score counts as a win, built wall or not, and a tie is shared."""

from collections.abc import Iterator

from game.world.rules import days, relations
from game.world.rules.atlas import NAMES
from game.world.rules.state import UNIT, Setup, World
from game.world.rules.summit_state import ROUND_DAYS, SEATS, SummitPlan
from game.world.simulation import RULES
from game.world.summit.measure import bots
from game.world.summit.rules import goals
from game.world.summit.rules.goals import SecretGoal


def _win(world: World, nation: int) -> float:
    leaders = goals.leaders(world)
    return (nation in leaders) / len(leaders)


def report(teams: int, rounds: int, seeds: range) -> Iterator[str]:
    fair, seats = len(seeds) / teams, SEATS[:teams]
    yield f"{len(seeds)} Summits from seed {seeds[0]}, {teams} teams, {rounds} rounds"
    ends = [bots.play(seed, bots.mixed_teams(seed, teams), rounds).state for seed in seeds]
    yield f"Mixed play builds the sea wall in {sum(map(goals.is_wall_built, ends))}"
    yield f"{'Seat, in mixed play':26}{'Wins / fair share':>19}"
    for nation in seats:
        yield f"{NAMES[nation]:26}{sum(_win(end, nation) for end in ends) / fair:19.2f}"
    yield f"{'Secret goal':26}{'Wins / fair share':>19}{'Met':>8}"
    for goal in SecretGoal:
        if held := [(end, one) for end in ends for one in seats if goals.brief_of(end, one).goal is goal]:
            wins = sum(_win(*one) for one in held) * teams / len(held)
            met = sum(goals.meets_secret_goal(*one) for one in held) / len(held)
            yield f"{goal.name.lower():26}{wins:19.2f}{met:8.0%}"
    yield f"{'Recipe':26}{'Wins / fair share':>19}{'Walls built if all play it':>28}"
    for name, recipe in bots.RECIPES.items():
        wins = 0.0
        for seed in seeds:  # The recipe takes each seat in turn, against mixed play.
            table = bots.mixed_teams(seed, teams)
            table[seed % teams] = recipe
            wins += _win(bots.play(seed, table, rounds).state, seats[seed % teams])
        walls = sum(goals.is_wall_built(bots.play(seed, [recipe] * teams, rounds).state) for seed in seeds)
        yield f"{name:26}{wins / fair:19.2f}{walls:28}"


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
    for army in (60, 63, 66, 75):
        yield f"{f'{army} against 60':26}{wars_led(army, 60, seeds) / len(seeds):30.0%}"
