"""The set-up and the state. Saves, links and checksums depend on the field names, so never rename one."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from operator import attrgetter, countOf

from game.core.codec import added
from game.core.dice import Dice
from game.world.rules import modes
from game.world.rules.atlas import NEIGHBOURS, YEAR
from game.world.rules.news import News, NewsKind, Reason
from game.world.rules.order_types import OrderType
from game.world.rules.scenario import Relation as Relation
from game.world.rules.scenario import Request, Scenario, Temperament, TermDifficulty
from game.world.rules.summit_state import ROUND_DAYS, Summit, SummitPlan

UNIT = 1000
"""Stats, stocks and war scores are kept in thousandths, so that a day's small change is not lost."""

ARMY_LIMITS = (5 * UNIT, 200 * UNIT)
ECONOMY_LIMITS = (10 * UNIT, 200 * UNIT)
STABILITY_LIMITS = (5 * UNIT, 100 * UNIT)
OPINION_LIMIT = 100
CHRONICLE_LENGTH = 400
TERM_DAYS = 3 * YEAR


NEUTRAL, WAR, PEACE, ALLIANCE = Relation
_RELATION = attrgetter("relation")


class Cause(IntEnum):
    """An opinion is the sum of one number for each of these causes."""

    HERITAGE = 0
    INCIDENTS = 1
    TRADE = 2
    TREATIES = 3
    ALLIANCE = 4
    SUPPORT = 5
    WAR = 6
    LAND = 7
    AGGRESSION = 8
    BETRAYAL = 9
    # Only a mode with diplomacy stores these two.
    FAVOURS = 10
    SLIGHTS = 11


def clamp(value: int, low: int, high: int) -> int:
    return low if value < low else high if value > high else value


def share(value: int, times: int, out_of: int) -> int:
    """Rounds toward zero, so that gains and losses are treated alike."""
    product = value * times
    return product // out_of if product >= 0 else -(-product // out_of)


@dataclass(frozen=True)
class Setup:
    seed: int
    mandate: int | None = None
    """The nation that the player leads for a term, or None in the Sandbox."""
    difficulty: TermDifficulty | None = None
    scenario: Scenario | None = None
    summit: SummitPlan | None = added(None)
    influence: bool = added(False)
    """True in the Mandate that the page offers, and False in the older kinds."""

    @property
    def mode(self) -> modes.Mode:
        if self.summit:
            return modes.SUMMIT
        if self.mandate is None:
            return modes.SANDBOX
        return modes.of_term(self.difficulty, self.scenario, self.influence)


@dataclass(slots=True)
class Nation:
    army: int
    economy: int
    stability: int
    gold: int
    materials: int
    army_target: int
    economy_target: int
    territory: int = 1
    rested: int = 0
    """The day on which it stops being weary of its last war."""


@dataclass(slots=True)
class Border:
    """The state of the border between two nations. Both share the same relation and opinion."""

    causes: list[int]
    relation: Relation = NEUTRAL
    since: int = 1
    until: int = 0
    """The day on which a treaty or an alliance lapses."""
    attacker: int = 0
    score: int = 0
    """In a war, how far the attacker is ahead."""
    next_trade: int = 0

    @property
    def opinion(self) -> int:
        return clamp(sum(self.causes), -OPINION_LIMIT, OPINION_LIMIT)

    def copy(self) -> "Border":
        return replace(self, causes=self.causes[:])

    def sway(self, cause: Cause, points: int) -> None:
        self.causes[cause] = clamp(self.causes[cause] + points, -OPINION_LIMIT, OPINION_LIMIT)

    def lead(self, nation: int) -> int:
        """Returns the war score in whole points. It is positive if this nation is ahead."""
        return share(self.score, 1 if nation == self.attacker else -1, UNIT)


@dataclass(slots=True)
class History:
    """Evenly spaced samples from day 1 on. Each sample holds four stats for every nation."""

    spacing: int = 1
    samples: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Term:
    """A Mandate or a scenario: where each aim started, and what it must reach."""

    starts: list[int]
    goals: list[int]
    difficulty: TermDifficulty | None = added(None)
    scenario: Scenario | None = added(None)
    influence: bool = added(False)

    @property
    def days(self) -> int:
        return self.scenario.days if self.scenario else TERM_DAYS


@dataclass(frozen=True, slots=True)
class Envoy:
    errand: Request
    sender: int
    leaves: int
    """The last day on which to answer."""
    gold: int = 0
    """The Gold that the player pays by accepting. It is negative if the player is paid."""
    about: int | None = None
    """The third nation: the sender's enemy, the rival, or the neighbour who would resent the alliance."""
    stake: int = added(0)
    """The Influence for accepting, or if it is negative, for refusing."""


@dataclass(slots=True)
class Diplomacy:
    tempers: list[Temperament]
    war_days: list[int]
    """For each nation, on how many days it has fought."""
    next_envoy: int
    """The day on which the next envoy is due."""
    envoys: list[Envoy]
    last_errand: Request | None = None
    influence: int = added(0)
    arrivals: int = added(0)
    """How many envoys have come. Only a mode with Influence counts them."""

    def copy(self) -> "Diplomacy":
        return replace(self, tempers=self.tempers[:], war_days=self.war_days[:], envoys=self.envoys[:])


@dataclass(frozen=True, slots=True)
class Ban:
    """Forbids one nation to attack, ally with or make peace with another, up to and including a day."""

    verb: OrderType
    by: int
    to: int
    until: int

    def bars(self, verb: OrderType, by: int, to: int) -> bool:
        return self.verb is verb and self.by == by and self.to == to


@dataclass(frozen=True, slots=True)
class WhatIfChanges:
    luck: int = 0
    """Selects another sequence of dice rolls. With 0 the game has its original rolls."""
    bans: tuple[Ban, ...] = ()


@dataclass(slots=True)
class World:
    seed: int
    nations: list[Nation]
    borders: list[Border]
    day: int = 1
    calm: int = 0
    """The number of days in a row with no war anywhere."""
    player: int | None = None
    term: Term | None = None
    history: History = field(default_factory=History)
    chronicle: list[News] = field(default_factory=list)
    reported: int = 0
    """The number of news items ever reported. An item's number stays the same when older ones are dropped."""
    fate: WhatIfChanges | None = added(None)
    court: Diplomacy | None = added(None)
    """It is set exactly when the mode has diplomacy."""
    summit: Summit | None = added(None)

    @property
    def mode(self) -> modes.Mode:
        if self.summit:
            return modes.SUMMIT
        term = self.term
        return modes.of_term(term.difficulty, term.scenario, term.influence) if term else modes.SANDBOX

    @property
    def setup(self) -> Setup:
        if term := self.term:
            return Setup(self.seed, self.player, term.difficulty, term.scenario, influence=term.influence)
        return Setup(self.seed, summit=self.summit.plan if self.summit else None)

    @property
    def last_day(self) -> int:
        """The last day before a term or a Summit is over."""
        if self.summit:
            return self.summit.plan.rounds * ROUND_DAYS
        return self.term.days if self.term else TERM_DAYS

    @property
    def has_end(self) -> bool:
        return self.term is not None or self.summit is not None

    @property
    def is_over(self) -> bool:
        return self.has_end and self.day > self.last_day

    def is_led(self, nation: int) -> bool:
        """Whether people lead the nation, so that the simulation decides nothing for it."""
        return nation in self.summit.plan.seats if self.summit else nation == self.player

    def copy(self) -> "World":
        """Returns a copy that can be changed freely. It shares only objects that are never modified."""
        return replace(
            self,
            nations=[replace(nation) for nation in self.nations],
            borders=[border.copy() for border in self.borders],
            history=History(self.history.spacing, self.history.samples[:]),
            chronicle=self.chronicle[:],
            court=self.court.copy() if self.court else None,
            summit=self.summit.copy() if self.summit else None,
        )

    def dice(self, purpose: str, whose: int = 0, day: int = 0) -> Dice:
        """Returns the dice for one purpose on a day (by default today). `whose` is a border or nation."""
        luck = self.fate.luck if self.fate else 0
        return Dice(self.seed, purpose, luck << 40 | whose << 32 | (day or self.day))

    @property
    def has_separate_dice(self) -> bool:
        """Whether each border and nation has its own dice. Under another luck they do in every mode."""
        return self.mode.separate_dice or bool(self.fate and self.fate.luck)

    def is_banned(self, verb: OrderType, by: int, to: int) -> bool:
        fate = self.fate
        return fate is not None and any(ban.bars(verb, by, to) and self.day <= ban.until for ban in fate.bans)

    def border(self, a: int, b: int) -> Border:
        return self.borders[NEIGHBOURS[a][b]]

    def partners(self, nation: int, relation: Relation) -> list[int]:
        borders = self.borders
        return [other for other, at in NEIGHBOURS[nation].items() if borders[at].relation is relation]

    def count(self, relation: Relation) -> int:
        return countOf(map(_RELATION, self.borders), relation)

    def report(
        self,
        kind: NewsKind,
        by: int | None = None,
        to: int | None = None,
        amount: int = 0,
        why: Iterable[Reason] = (),
    ) -> None:
        figures = tuple(int(figure) for reason in why for figure in reason)
        self.chronicle.append(News(self.day, kind, by, to, amount, figures))
        del self.chronicle[:-CHRONICLE_LENGTH]
        self.reported += 1

    def news_since(self, reported: int) -> list[News]:
        fresh = self.reported - reported
        return self.chronicle[-fresh:] if fresh > 0 else []
