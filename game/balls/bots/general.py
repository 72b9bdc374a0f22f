"""The best opponent. It sees what the player sees and gives the orders that the player could.

It forecasts every ball from the swarms in flight, and gives the order that gains most for the troops and
the march that it costs. That one sum covers expanding, relieving a ball and striking one that was
emptied. Troops in a ball that will fall cost nothing, so they leave in time.
"""

from bisect import insort
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from game.balls.bots.appraisal import FOE, FRIEND, Appraiser
from game.balls.bots.forecast import incoming
from game.balls.rules.actions import HALF, Send
from game.balls.rules.combat import detachment, march_ticks
from game.balls.rules.maps import GoalKind
from game.balls.rules.state import SECOND, TROOP, Side, State
from game.core.dice import Dice

FIRST_TICK = 1
MOST_SOURCES = 8
"""About as many balls as a player boxes with one drag."""
MOST_TARGETS = 10
"""It weighs only the most promising, so that a large map costs little more thought than a small one."""
CROWDED = 10
"""Swarms heading for one ball."""
ORDER_COSTS = 5
SECOND_COSTS = 4
"""Giving an order, and a second of marching, weigh as much as this many troops."""
GUARD = 25
"""Percent of the strongest hostile neighbour's garrison that a ball keeps at home."""
FEW_BALLS = 4
"""When a team is down to this many, it looks for who will be the first with none."""
WHIM = 125
"""It may overrate a plan by up to this percentage, so that no opening can be learnt by heart."""
IDLE_TROOPS = 10
"""A ball behind the lines sends its troops forward once it has this many."""


class Plan(NamedTuple):
    target: int
    share: int
    sources: list[int]
    """Nearest first."""
    ending: int = 0
    worth: int = 0


def general(state: State, side: Side) -> Send | None:
    survey = _Survey(state, side)
    plan = survey.best_attack() or survey.regroup()
    if not plan:
        return None
    # Where an order moves one ball, the farthest sets out first and the rest follow on later turns.
    sources = survey.with_followers(plan) if state.setup.free_orders else plan.sources[-1:]
    return Send(side, tuple(sorted(sources)), plan.target, plan.share)


class _Survey:
    """One side's reading of the board, for one order."""

    def __init__(self, state: State, side: Side) -> None:
        self.state, self.side, self.own = state, side, state.balls_of(side)
        self.appraiser = appraiser = Appraiser(state, side)
        self.landings = [[(one.lands, one.side, one.troops) for one in due] for due in incoming(state)]
        self.worths = [
            appraiser.worth(ball, state.garrisons[ball], due) for ball, due in enumerate(self.landings)
        ]
        self.ours = [worth.ours for worth in self.worths]
        self.endgame = min(appraiser.held[FRIEND], appraiser.held[FOE]) <= FEW_BALLS
        self.ending = appraiser.ending(self.worths) if self.endgame else 0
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
        """A ball that the goal is about keeps watch on every foe; against a rush, the others on none."""
        state, signs = self.state, self.appraiser.signs
        if ball in self.appraiser.stakes:
            foes = (other for other, owner in enumerate(state.owners) if signs[owner] == FOE)
            armies = [state.garrisons[foe] for foe in foes]
            return sum(armies) if state.map.goal.kind is GoalKind.CAPITAL else max(armies, default=0) // 2
        if self.appraiser.rushing:
            return 0
        foes = (other for other in state.board.neighbours[ball] if signs[state.owners[other]] == FOE)
        return max((state.garrisons[foe] for foe in foes if not self.ours[foe]), default=0) * GUARD // 100

    def _offers(self, guards: dict[int, int], share: int) -> dict[int, int]:
        state, offers = self.state, {}
        for ball, guard in guards.items():
            if troops := detachment(state.troops(ball), share):
                left, due = state.garrisons[ball] - troops * TROOP - guard, self.landings[ball]
                safe = left >= 0 and (not due or self.appraiser.worth(ball, left, due).ours)
                if safe or self._forsaken(ball):
                    offers[ball] = troops
        return offers

    def _forsaken(self, ball: int) -> bool:
        return not self.ours[ball] and ball not in self.appraiser.stakes

    def best_attack(self) -> Plan | None:
        plans = [
            plan
            for target, near in self._targets()
            for share in self.offers
            if not self._hopeless(target, near, share)
            for plan in self._gather(target, near, share)
        ]
        dice = Dice(self.state.setup.seed, f"whim {self.side.name}", self.state.tick)
        return max(plans, key=lambda plan: (plan.ending, plan.worth * dice.between(100, WHIM)), default=None)

    def _targets(self) -> Iterator[tuple[int, list[tuple[int, int]]]]:
        """The nearest and weakest, each with the march from each ball that could go."""
        state = self.state
        distances = {ball: state.board.reach(ball).distance for ball in self.offers[min(self.offers)]}
        ranked = []
        for target, lengths in enumerate(zip(*distances.values(), strict=True)):
            changing = self.endgame and self.worths[target].captures
            if changing or not self.ours[target]:
                cost = (
                    state.troops(target)
                    + SECOND_COSTS * march_ticks(state, self.side, min(lengths)) // SECOND
                )
                ranked.append((target not in self.appraiser.stakes, cost, target))
        for _, _, target in sorted(ranked)[:MOST_TARGETS]:
            near = sorted((far[target], ball) for ball, far in distances.items() if ball != target)
            yield target, [(ball, march_ticks(state, self.side, far)) for far, ball in near[:MOST_SOURCES]]

    def _hopeless(self, target: int, near: list[tuple[int, int]], share: int) -> bool:
        """A crowded ball is slow to forecast, so one look with every source comes before one for each."""
        if len(self.landings[target]) < CROWDED or self.endgame or self.appraiser.rushing:
            return False
        state, offers = self.state, self.offers[share]
        sent = [(state.tick + march, self.side, offers[ball]) for ball, march in near if ball in offers]
        landings = sorted(self.landings[target] + sent, key=itemgetter(0))
        return not self.appraiser.worth(target, state.garrisons[target], landings).ours

    def _gather(self, target: int, near: list[tuple[int, int]], share: int) -> Iterator[Plan]:
        """The fewest of the nearest balls that together win the target, or change how the game ends."""
        state, appraiser, offers = self.state, self.appraiser, self.offers[share]
        landings, garrison, worths = self.landings[target].copy(), state.garrisons[target], self.worths.copy()
        unsettled = bool(landings) or state.owners[target] in appraiser.rushing
        sources, force, cost = [], 0, ORDER_COSTS
        for source, march in near:
            if not (troops := offers.get(source, 0)):
                continue
            insort(landings, (state.tick + march, self.side, troops), key=itemgetter(0))
            sources.append(source)
            force += troops * TROOP
            if self.ours[source]:
                cost += troops
            elif self.endgame:  # It will fall the sooner.
                left = state.garrisons[source] - troops * TROOP
                worths[source] = appraiser.worth(source, left, self.landings[source])
            if force < garrison and not unsettled:
                continue
            worth = worths[target] = appraiser.worth(target, garrison, landings)
            ending = appraiser.ending(worths) if self.endgame else 0
            if ending > self.ending or (ending == self.ending and worth.ours and not self.ours[target]):
                gain = max(TROOP, worth.troops - self.worths[target].troops - force)
                yield Plan(
                    target,
                    share,
                    sources.copy(),
                    ending,
                    gain * 100 // (cost + SECOND_COSTS * march // SECOND),
                )
                if worth.ours:
                    return

    def _on_front(self, ball: int) -> bool:
        return not all(self.ours[other] for other in self.state.board.neighbours[ball])

    def _free(self, share: int) -> list[int]:
        """The balls whose troops do no good where they are: about to fall, or idle behind the lines."""
        troops = self.state.troops
        has_refuge = not self.ending and any(self.ours[ball] for ball in self.own)
        free = [
            ball
            for ball in self.offers[share]
            if (troops(ball) >= IDLE_TROOPS and not self._on_front(ball) if self.ours[ball] else has_refuge)
        ]
        return sorted(free, key=troops, reverse=True)

    def with_followers(self, plan: Plan) -> list[int]:
        """Free troops follow any order, since a busy front leaves no turn to move them."""
        followers = [ball for ball in self._free(plan.share) if ball not in (plan.target, *plan.sources)]
        return (plan.sources + followers)[:MOST_SOURCES]

    def regroup(self) -> Plan | None:
        """With nothing to win, free troops move to the nearest ball on the front that will hold."""
        share = max(self.offers)
        if not (free := self._free(share)):
            return None
        nearby = self.state.board.reach(free[0]).nearest
        posts = (ball for ball in nearby if self.ours[ball] and self._on_front(ball))
        return next((Plan(post, share, free[:1]) for post in posts), None)
