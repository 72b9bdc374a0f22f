"""A future plays both choices with other dice. It keeps a few figures about every nation."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from game.core.work import Work
from game.world.rules.atlas import COUNT, PAIRS
from game.world.rules.history import STATS, sample
from game.world.rules.news import NewsKind
from game.world.rules.state import UNIT, WAR
from game.world.summit.rules import goals
from game.world.term.rules import aims
from game.world.whatif.branch import Branch
from game.world.whatif.question import Fork

SAMPLES = 30
_DECLARATIONS = (NewsKind.DECLARATION, NewsKind.BETRAYAL)


class Measure(StrEnum):
    FULFILLED = auto()
    WALL = auto()
    """Whether a Summit's sea wall is built."""
    SCORE = auto()
    """A team's score in a Summit. It is 0 for a computer nation."""
    ATTACKED = auto()
    DAYS_AT_WAR = auto()
    TERRITORY = auto()
    ARMY = auto()
    ECONOMY = auto()
    STABILITY = auto()
    INFLUENCE = auto()
    """The player's, like FULFILLED."""
    GOLD = auto()
    WARS = auto()
    """The number of wars begun anywhere in the world."""


COUNTED = (Measure.FULFILLED, Measure.WALL, Measure.ATTACKED)
"""These are yes or no, so the page counts the futures with a yes. It averages the other measures."""


@dataclass
class FutureOutcome:
    """How one choice turned out in one future."""

    samples: list[list[int]]
    """On each of `sample_days`, every nation's charted stats."""
    attacks: list[int]
    days_at_war: list[int]
    fulfilled: bool = False
    skipped: int = 0
    influence: int = 0
    gold: tuple[int, ...] = ()
    is_wall_built: bool = False
    scores: dict[int, int] = field(default_factory=dict)

    def series(self, nation: int, stat: int) -> list[int]:
        return [sample[nation * len(STATS) + stat] for sample in self.samples]

    def figure(self, measure: Measure, nation: int) -> int:
        match measure:
            case Measure.FULFILLED:
                return int(self.fulfilled)
            case Measure.WALL:
                return int(self.is_wall_built)
            case Measure.SCORE:
                return self.scores.get(nation, 0)
            case Measure.ATTACKED:
                return int(self.attacks[nation] > 0)
            case Measure.DAYS_AT_WAR:
                return self.days_at_war[nation]
            case Measure.INFLUENCE:
                return self.influence
            case Measure.GOLD:
                return self.gold[nation]
            case Measure.WARS:
                return sum(self.attacks)
        return self.samples[-1][nation * len(STATS) + STATS.index(measure)]


Future = tuple[FutureOutcome, FutureOutcome]


def measures(fork: Fork) -> list[Measure]:
    """Returns the measures to show. FULFILLED is among them only if the comparison reaches the term's end."""
    judged = fork.world.mode.term and fork.last_day > fork.world.last_day
    left_out = [] if judged else [Measure.FULFILLED]
    if not (fork.world.mode.teams and fork.last_day > fork.world.last_day):
        left_out += [Measure.WALL, Measure.SCORE]
    elif not fork.world.is_led(fork.subject):
        left_out.append(Measure.SCORE)
    if not fork.world.mode.influence:  # With it, an answer may change nothing but these two.
        left_out += [Measure.INFLUENCE, Measure.GOLD]
    return [measure for measure in Measure if measure not in left_out]


def sample_days(fork: Fork) -> list[int]:
    first, span = fork.world.day, fork.last_day - fork.world.day
    return sorted({first + span * at // SAMPLES for at in range(SAMPLES + 1)})


def run_future(fork: Fork, future: int) -> Work[Future]:
    first = yield from _run_side(fork, 0, future)
    second = yield from _run_side(fork, 1, future)
    return first, second


def _run_side(fork: Fork, side: int, future: int) -> Work[FutureOutcome]:
    branch, outcome = Branch(fork, side, future), FutureOutcome([], [0] * COUNT, [0] * COUNT)
    world, sampled = branch.world, set(sample_days(fork))
    for day in range(fork.world.day, fork.last_day + 1):
        if day > fork.world.day:
            fronts = [pair for pair, at in zip(PAIRS, world.borders, strict=True) if at.relation is WAR]
            for nation in set().union(*fronts):
                outcome.days_at_war[nation] += 1
            branch.step_day()
        for news in branch.news:
            if news.kind in _DECLARATIONS and news.to is not None:
                outcome.attacks[news.to] += 1
        if day in sampled:
            outcome.samples.append(sample(world))
        yield
    outcome.fulfilled = world.mode.term and world.is_over and aims.is_fulfilled(world)
    if world.summit:
        outcome.is_wall_built = goals.is_wall_built(world)
        outcome.scores = {team: goals.score(world, team).total for team in world.summit.plan.seats}
    outcome.influence = world.court.influence if world.court else 0
    outcome.gold = tuple(nation.gold // UNIT for nation in world.nations)
    outcome.skipped = len(branch.skipped)
    return outcome


def band(outcomes: list[FutureOutcome], nation: int, stat: int) -> list[tuple[int, int]]:
    """Returns a stat's range on each sampled day, without the lowest and highest tenth of the futures."""
    tenth = len(outcomes) // 10
    days = map(sorted, zip(*(outcome.series(nation, stat) for outcome in outcomes), strict=True))
    return [(values[tenth], values[-1 - tenth]) for values in days]
