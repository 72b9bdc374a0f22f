"""The rivals' planner. It forecasts every ball, and gives the order that gains most for its cost."""

from bisect import insort
from collections.abc import Iterator
from operator import attrgetter, itemgetter
from typing import NamedTuple

from game.balls.bots.evaluation import FOE, FRIEND, Landing
from game.balls.bots.rival_forecast import RivalForecast, bombed
from game.balls.content.rivals import RivalStyle
from game.balls.rules.actions import Send
from game.balls.rules.combat import detachment, march_ticks
from game.balls.rules.state import NEUTRAL, SECOND, TROOP, Side, State
from game.core.dice import Dice

MOST_TARGETS = 6
ORDER_COST = 5
"""Giving an order counts as much as losing this many troops."""
PLANS_CHECKED = 4
"""A cautious rival works out the foe's reply to this many of its best plans."""
REPLYING_FOES = 3
REPLY_TICKS = 18
HELP_TICKS = 28
"""It expects a foe's reply to set out after `REPLY_TICKS`, and its own help after `HELP_TICKS`."""
FORWARD = 80
"""Idle troops move only to a ball whose distance from the foe is under this percentage of their own."""


class RivalPlan(NamedTuple):
    gain: int
    cost: int
    target: int
    share: int
    sent: dict[int, int]
    """The troops that each source sends."""
    landings: list[Landing]
    """All that will land on the target, this plan's troops included."""

    @property
    def rating(self) -> int:
        return self.gain * 1000 // self.cost


class Planner:
    """One rival's analysis of the board, which it makes afresh for each order."""

    def __init__(self, state: State, side: Side, style: RivalStyle, ambush: bool = False) -> None:
        """With `ambush`, it plans as if an Air Strike will hit the target just before its troops land."""
        self._state, self._side, self._style = state, side, style
        self._forecast = forecast = RivalForecast(state, side)
        self._garrisons = garrisons = state.garrisons.copy()
        if ambush:
            target = forecast.strike_target()
            for ball in forecast.enemies if target is None else [target]:
                garrisons[ball] = bombed(state, ball)
        self._signs = [forecast.of(ball, garrison)[0] for ball, garrison in enumerate(garrisons)]
        """For each ball, whether a friend or a foe will hold it."""
        self._ours = [sign == FRIEND for sign in self._signs]
        self._offers = {ball: offers for ball in state.balls_of(side) if (offers := self._can_send(ball))}

    def order(self) -> Send | None:
        if not self._offers:
            return None
        plans = [plan for target in self._targets() for plan in self._plans(target)]
        plans.sort(key=attrgetter("rating"), reverse=True)
        if self._style.caution:
            plans = [self._after_reply(plan) for plan in plans[:PLANS_CHECKED]]
        best = max(plans, key=attrgetter("rating"), default=None)
        if best and best.rating > 0:
            return Send(self._side, tuple(sorted(best.sent)), best.target, best.share)
        return self._move_up()

    def _can_send(self, ball: int) -> dict[int, int]:
        """Returns the troops of each share that the ball can spare. A ball that will fall waits for help."""
        state, style, offers = self._state, self._style, {}
        guard, troops = self._guard(ball), state.troops(ball)
        watchful = style.own and self._forecast.landings[ball]
        for share in style.shares:
            sent = detachment(troops, share)
            left = state.garrisons[ball] - sent * TROOP - guard
            if not sent or left < 0 or (watchful and self._forecast.of(ball, left)[0] != FRIEND):
                break
            offers[share] = sent
        return offers

    def _guard(self, ball: int) -> int:
        state, style, enemies = self._state, self._style, self._forecast.enemies
        if ball in self._forecast.goal_balls:
            return max((state.garrisons[foe] for foe in enemies), default=0) // 2
        near = (foe for foe in state.board.neighbours[ball] if foe in enemies and not self._ours[foe])
        strongest = max((state.garrisons[foe] for foe in near), default=0) if style.watch else 0
        return style.guard * TROOP + strongest * style.watch // 100

    def _interest(self, target: int) -> int:
        owner, style = self._state.owners[target], self._style
        if owner is NEUTRAL:
            interest = style.snipe if self._signs[target] == FOE else style.neutral
        else:
            interest = style.enemy if target in self._forecast.enemies else style.own
        return max(interest, style.neutral, style.enemy) if target in self._forecast.goal_balls else interest

    def _targets(self) -> list[int]:
        """Returns the nearest and weakest of the balls that this side will not hold."""
        state, ranked = self._state, []
        for target, ours in enumerate(self._ours):
            if not ours and (interest := self._interest(target)):
                routes = state.board.reach(target)
                if (source := next(filter(self._offers.__contains__, routes.nearest), None)) is not None:
                    march = march_ticks(state, self._side, routes.distance[source])
                    cost = state.troops(target) * SECOND + self._style.second_cost * march
                    ranked.append((target not in self._forecast.goal_balls, cost * 100 // interest, target))
        return [target for _, _, target in sorted(ranked)[:MOST_TARGETS]]

    def _plans(self, target: int) -> Iterator[RivalPlan]:
        """Yields, for each share, the plan that takes or saves the target from the fewest, nearest balls."""
        state, side, style, forecast = self._state, self._side, self._style, self._forecast
        routes, garrison, due = state.board.reach(target), self._garrisons[target], forecast.landings[target]
        if target in forecast.enemies:
            garrison += garrison * style.margin // 100
        before = forecast.of(target, garrison)[1]
        dice = Dice(state.setup.seed, f"rival {side.name} {target}", state.tick)
        interest = self._interest(target) * dice.between(100, 100 + style.noise)
        near = [ball for ball in routes.nearest if ball in self._offers]
        for share in style.shares:
            sent, landings, force = dict[int, int](), due.copy(), 0
            for source in [ball for ball in near if share in self._offers[ball]][: style.sources]:
                troops = sent[source] = self._offers[source][share]
                march, force = march_ticks(state, side, routes.distance[source]), force + troops
                insort(landings, (state.tick + march, side, troops), key=itemgetter(0))
                if not due and 2 * force * TROOP < garrison:  # No perk doubles an attack.
                    continue
                sign, value = forecast.of(target, garrison, landings)
                if sign == FRIEND:
                    cost = (ORDER_COST + force) * SECOND + style.second_cost * march
                    gain = max(TROOP, value - before - force * TROOP)
                    yield RivalPlan(gain, cost * 1_000_000 // interest, target, share, sent, landings)
                    break

    def _after_reply(self, plan: RivalPlan) -> RivalPlan:
        """Returns the plan with its gain reduced by the foes' best counterattack on its target."""
        state, target, signs = self._state, plan.target, self._signs
        routes, garrison, landings = state.board.reach(target), state.garrisons[target], plan.landings.copy()

        def send(source: int, delay: int, soonest: int = 0) -> int:
            owner, troops = state.owners[source], state.troops(source) - plan.sent.get(source, 0)
            lands = state.tick + delay + march_ticks(state, owner, routes.distance[source])
            insort(landings, (max(soonest, lands), owner, troops), key=itemgetter(0))
            return troops * TROOP

        # A foe lets this side pay for a neutral ball first.
        soonest = landings[-1][0] + 1 if state.owners[target] is NEUTRAL else 0
        even, loss = self._forecast.of(target, garrison, landings)[1], 0
        helpers = (ball for ball in routes.nearest if self._ours[ball] and state.owners[ball] is self._side)
        if (helper := next(helpers, None)) is not None:
            even += send(helper, HELP_TICKS)
        foes = [ball for ball in routes.nearest if signs[ball] == FOE and ball in self._forecast.enemies]
        for foe in foes[:REPLYING_FOES]:
            even -= send(foe, REPLY_TICKS, soonest)
            loss = max(loss, even - self._forecast.of(target, garrison, landings)[1])
        return plan._replace(gain=plan.gain - loss * self._style.caution // 100)

    def _move_up(self) -> Send | None:
        """Sends the fullest ball's spare troops to a ball that is nearer to the foe."""
        state = self._state
        idle = [ball for ball in self._offers if self._ours[ball] and state.troops(ball) >= self._style.idle]
        foes = [state.board.reach(ball).distance for ball, sign in enumerate(self._signs) if sign == FOE]
        if not (idle and foes):
            return None
        depth = {ball: min(far[ball] for far in foes) for ball, ours in enumerate(self._ours) if ours}
        for source in sorted(idle, key=state.troops, reverse=True):
            far, limit = state.board.reach(source).distance, depth[source] * FORWARD
            if posts := [
                (2 * far[post] + 3 * deep, post) for post, deep in depth.items() if deep * 100 < limit
            ]:
                return Send(self._side, (source,), min(posts)[1], max(self._offers[source]))
        return None
