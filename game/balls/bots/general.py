"""The strongest opponent. It sees what the player sees, and gives only orders that the player could.

It forecasts every ball from the marching swarms, and gives the order that gains most for the troops and the
time that it costs. This one comparison covers expanding, defending a ball and attacking an emptied one.
Troops in a ball that will fall count as free, so they leave in time.
"""

from bisect import insort
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from game.balls.bots.evaluation import FOE, FRIEND, Evaluator
from game.balls.bots.forecast import incoming
from game.balls.rules.actions import HALF, Send
from game.balls.rules.combat import detachment, march_ticks
from game.balls.rules.maps import GoalKind
from game.balls.rules.state import SECOND, TROOP, Side, State
from game.core.dice import Dice

FIRST_TICK = 1
MOST_SOURCES = 8
"""The most balls in one order, which is about as many as a player selects with one drag."""
MOST_TARGETS = 10
"""It considers only this many targets, so that a large map takes little longer than a small one."""
CROWDED = 10
"""A ball is crowded when this many swarms are marching to it."""
FEW_BALLS = 4
"""When a team is down to this many balls, the General works out who will run out first."""
IDLE_TROOPS = 10
"""A ball behind the lines sends its troops forward once it has this many."""


class OrderPlan(NamedTuple):
    target: int
    share: int
    sources: list[int]
    """The sending balls, nearest to the target first."""
    ending: int = 0
    worth: int = 0


def general(state: State, side: Side) -> Send | None:
    analysis = _Analysis(state, side)
    plan = analysis.best_attack() or analysis.regroup()
    if not plan:
        return None
    # Where an order moves one ball, the farthest sets out first and the rest follow on later turns.
    sources = analysis.with_followers(plan) if state.setup.free_orders else plan.sources[-1:]
    return Send(side, tuple(sorted(sources)), plan.target, plan.share)


class _Analysis:
    """One side's analysis of the board, which it makes afresh for each order."""

    def __init__(self, state: State, side: Side) -> None:
        self.state, self.side, self.own = state, side, state.balls_of(side)
        self.evaluator = evaluator = Evaluator(state, side)
        self.settings = evaluator.settings
        self.landings = [[(one.lands, one.side, one.troops) for one in due] for due in incoming(state)]
        self.worths = [
            evaluator.worth(ball, state.garrisons[ball], due) for ball, due in enumerate(self.landings)
        ]
        self.ours = [worth.ours for worth in self.worths]
        self.endgame = min(evaluator.held[FRIEND], evaluator.held[FOE]) <= FEW_BALLS
        self.ending = evaluator.ending(self.worths) if self.endgame else 0
        guards = {ball: self._guard(ball) for ball in self.own}
        self.offers = {share: self._offers(guards, share) for share in self._shares(guards)}
        """For each share, the troops that each ball can afford to send."""

    def _shares(self, guards: dict[int, int]) -> tuple[int, ...]:
        if not self.state.setup.free_orders:
            return (HALF,)
        # An Air Strike on its only ball would decide the game, so that ball is empty from the start.
        if self.state.tick == FIRST_TICK and list(guards.values()) == [0]:
            return (100,)
        return HALF, 75, 100

    def _guard(self, ball: int) -> int:
        """Returns the garrison that a ball must keep at home.

        A ball that the goal names guards against every foe. Any other guards against its neighbors, but not
        during a rush.
        """
        state, signs = self.state, self.evaluator.signs
        if ball in self.evaluator.goal_balls:
            foes = (other for other, owner in enumerate(state.owners) if signs[owner] == FOE)
            armies = [state.garrisons[foe] for foe in foes]
            return sum(armies) if state.map.goal.kind is GoalKind.CAPITAL else max(armies, default=0) // 2
        if self.evaluator.rushing:
            return 0
        foes = (other for other in state.board.neighbours[ball] if signs[state.owners[other]] == FOE)
        strongest = max((state.garrisons[foe] for foe in foes if not self.ours[foe]), default=0)
        return strongest * self.settings.guard // 100

    def _offers(self, guards: dict[int, int], share: int) -> dict[int, int]:
        state, offers = self.state, {}
        for ball, guard in guards.items():
            if troops := detachment(state.troops(ball), share):
                left, due = state.garrisons[ball] - troops * TROOP - guard, self.landings[ball]
                if self._given_up(ball) or (
                    left >= 0 and (not due or self.evaluator.worth(ball, left, due).ours)
                ):
                    offers[ball] = troops
        return offers

    def _given_up(self, ball: int) -> bool:
        return not self.ours[ball] and ball not in self.evaluator.goal_balls

    def best_attack(self) -> OrderPlan | None:
        plans = [
            plan
            for target, near in self._targets()
            for share in self.offers
            if not self._hopeless(target, near, share)
            for plan in self._gather(target, near, share)
        ]
        dice = Dice(self.state.setup.seed, f"whim {self.side.name}", self.state.tick)
        most = 100 + self.settings.noise
        return max(plans, key=lambda plan: (plan.ending, plan.worth * dice.between(100, most)), default=None)

    def _targets(self) -> Iterator[tuple[int, list[tuple[int, int]]]]:
        """Yields the nearest and weakest targets, each with its possible sources and their marching times."""
        state = self.state
        distances = {ball: state.board.reach(ball).distance for ball in self.offers[min(self.offers)]}
        ranked = []
        for target, lengths in enumerate(zip(*distances.values(), strict=True)):
            changing = self.endgame and self.worths[target].captures
            if changing or not self.ours[target]:
                march = march_ticks(state, self.side, min(lengths))
                cost = state.troops(target) + self.settings.second_cost * march // SECOND
                ranked.append((target not in self.evaluator.goal_balls, cost, target))
        for _, _, target in sorted(ranked)[:MOST_TARGETS]:
            near = sorted((far[target], ball) for ball, far in distances.items() if ball != target)
            yield target, [(ball, march_ticks(state, self.side, far)) for far, ball in near[:MOST_SOURCES]]

    def _hopeless(self, target: int, near: list[tuple[int, int]], share: int) -> bool:
        """Returns whether a crowded ball would resist even all the sources together.

        A crowded ball is slow to forecast, so this one forecast saves one for each source.
        """
        if len(self.landings[target]) < CROWDED or self.endgame or self.evaluator.rushing:
            return False
        state, offers = self.state, self.offers[share]
        sent = [(state.tick + march, self.side, offers[ball]) for ball, march in near if ball in offers]
        landings = sorted(self.landings[target] + sent, key=itemgetter(0))
        return not self.evaluator.worth(target, state.garrisons[target], landings).ours

    def _gather(self, target: int, near: list[tuple[int, int]], share: int) -> Iterator[OrderPlan]:
        """Yields plans that take the target or improve the game's ending, with as few balls as possible."""
        state, evaluator, offers = self.state, self.evaluator, self.offers[share]
        landings, garrison, worths = self.landings[target].copy(), state.garrisons[target], self.worths.copy()
        unsettled = bool(landings) or state.owners[target] in evaluator.rushing
        sources, force, cost = [], 0, self.settings.order_cost
        for source, march in near:
            if not (troops := offers.get(source, 0)):
                continue
            insort(landings, (state.tick + march, self.side, troops), key=itemgetter(0))
            sources.append(source)
            force += troops * TROOP
            if self.ours[source]:
                cost += troops
            elif self.endgame:  # The source will fall anyway, and now sooner.
                left = state.garrisons[source] - troops * TROOP
                worths[source] = evaluator.worth(source, left, self.landings[source])
            if force < garrison and not unsettled:
                continue
            worth = worths[target] = evaluator.worth(target, garrison, landings)
            ending = evaluator.ending(worths) if self.endgame else 0
            if ending > self.ending or (ending == self.ending and worth.ours and not self.ours[target]):
                gain = max(TROOP, worth.troops - self.worths[target].troops - force)
                total_cost = cost + self.settings.second_cost * march // SECOND
                yield OrderPlan(target, share, sources.copy(), ending, gain * 100 // total_cost)
                if worth.ours:
                    return

    def _on_front(self, ball: int) -> bool:
        return not all(self.ours[other] for other in self.state.board.neighbours[ball])

    def _free(self, share: int) -> list[int]:
        """Returns the balls whose troops are of no use there: those about to fall, or idle in the rear."""
        troops = self.state.troops
        can_retreat = not self.ending and any(self.ours[ball] for ball in self.own)
        free = [
            ball
            for ball in self.offers[share]
            if (troops(ball) >= IDLE_TROOPS and not self._on_front(ball) if self.ours[ball] else can_retreat)
        ]
        return sorted(free, key=troops, reverse=True)

    def with_followers(self, plan: OrderPlan) -> list[int]:
        """Returns the plan's sources and any free balls, since a busy front leaves no turn to move those."""
        followers = [ball for ball in self._free(plan.share) if ball not in (plan.target, *plan.sources)]
        return (plan.sources + followers)[:MOST_SOURCES]

    def regroup(self) -> OrderPlan | None:
        """Returns a plan that moves free troops to the nearest ball on the front that will hold."""
        share = max(self.offers)
        if not (free := self._free(share)):
            return None
        nearby = self.state.board.reach(free[0]).nearest
        posts = (ball for ball in nearby if self.ours[ball] and self._on_front(ball))
        return next((OrderPlan(post, share, free[:1]) for post in posts), None)
