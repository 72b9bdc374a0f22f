"""Best scores and stars."""

from dataclasses import dataclass, field

from game.core.session import AnySession
from game.core.stored import Format
from game.world.content import scenarios
from game.world.rules.state import Setup
from game.world.term.rules import aims


@dataclass(frozen=True)
class BestTerm:
    score: int = 0
    stars: int = 0
    """A Mandate earns one star when it is fulfilled."""


@dataclass
class TermResults:
    best: dict[str, BestTerm] = field(default_factory=dict)
    """The keys come from `result_key`."""

    def of(self, setup: Setup) -> BestTerm | None:
        return self.best.get(result_key(setup) or "")

    def merge(self, other: "TermResults") -> None:
        for name, theirs in other.best.items():
            ours = self.best.get(name, theirs)
            self.best[name] = BestTerm(max(ours.score, theirs.score), max(ours.stars, theirs.stars))


RESULTS = Format("world.results", TermResults, merge=TermResults.merge)


def result_key(setup: Setup) -> str | None:
    """Returns the key under which the best result is stored, or None for a game that has no record."""
    if setup.scenario:
        name = scenarios.id_of(setup)
        return f"scenario:{name}" if name else None
    if not setup.mode.term:
        return None
    if setup.difficulty is None:
        return "mandate"
    return f"mandate:{setup.difficulty.name.lower()}" + (":influence" if setup.influence else "")


def earned(session: AnySession) -> TermResults | None:
    """Returns the result to record, or None if the game is unfinished, retried or changed by What if."""
    name, world = result_key(session.setup), session.state
    if name is None or not session.finished or session.retried or world.fate:
        return None
    return TermResults({name: BestTerm(aims.score(world), aims.stars(world))})
