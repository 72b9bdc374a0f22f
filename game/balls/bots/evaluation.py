"""Estimates what each ball will be worth to one side a while from now, if nobody gives another order."""

from typing import NamedTuple

from game.balls.bots.forecast import all_in
from game.balls.content.generals import general_settings
from game.balls.rules.combat import clash
from game.balls.rules.goals import marked
from game.balls.rules.maps import GoalKind
from game.balls.rules.state import ALLY, NEUTRAL, SECOND, TROOP, Side, State

GOAL_VALUE = 30 * TROOP
"""The extra value of a ball that the goal names."""
RUSH_PAUSE = 4
LEFT_BEHIND = 5 * TROOP // 2
"""A foe that is all in is expected to keep rushing.

`RUSH_PAUSE` ticks after it lands on a ball, it has sent on all but this garrison.
"""

FRIEND, FOE = 1, -1

Landing = tuple[int, Side, int]
"""The tick of a landing, the side that lands, and its troops."""


class BallValue(NamedTuple):
    ours: bool
    """Whether this side's team holds the ball after the last landing."""
    troops: int
    """The ball's garrison at the horizon, in hundredths of a troop. It is negative if a foe holds it."""
    captures: list[tuple[int, Side, Side]]
    """For each capture of the ball: the tick, the old owner and the new owner."""


class Evaluator:
    def __init__(self, state: State, side: Side) -> None:
        self.state = state
        self.signs = [
            0 if other is NEUTRAL else FOE if state.hostile(side, other) else FRIEND for other in Side
        ]
        held = [self.signs[owner] for owner in state.owners]
        self.held = {FRIEND: held.count(FRIEND), FOE: held.count(FOE), 0: held.count(0)}
        self.rushing = all_in(state, side)
        self.goal_balls = state.balls_of(ALLY) if state.map.goal.kind is GoalKind.ALLY else marked(state.map)
        self.settings = settings = general_settings(state.setup.opponent_version)
        self._horizon = state.tick + (settings.rushed_horizon if self.rushing else settings.horizon)

    def worth(self, ball: int, garrison: int, landings: list[Landing]) -> BallValue:
        state, captures = self.state, []
        owner, tick, gone = state.owners[ball], state.tick, 0
        for lands, side, troops in landings:
            if lands // SECOND > tick // SECOND:
                garrison += self._growth(ball, owner, tick, lands)
            if owner in self.rushing and lands - tick > RUSH_PAUSE and garrison > LEFT_BEHIND:
                gone, garrison = gone + garrison - LEFT_BEHIND, LEFT_BEHIND
            holder, garrison = clash(state, side, troops, ball, owner, garrison)
            if holder is not owner:
                captures.append((lands, owner, holder))
            owner, tick = holder, lands
        garrison += self._growth(ball, owner, tick, max(tick, self._horizon)) + GOAL_VALUE * (
            ball in self.goal_balls
        )
        return BallValue(self.signs[owner] == FRIEND, self.signs[owner] * garrison - gone, captures)

    def ending(self, worths: list[BallValue]) -> int:
        """Returns above 0 if the foes will run out of balls first, and below 0 if this team will.

        The sooner that happens, the further the number is from 0. Troops on the road do not save a side that
        has no ball, so one well-timed swarm can end a rush.
        """
        signs, held = self.signs, self.held.copy()
        for tick, loser, winner in sorted([capture for worth in worths for capture in worth.captures]):
            held[signs[winner]] += 1
            held[signs[loser]] -= 1
            if signs[loser] and not held[signs[loser]]:
                return -signs[loser] * max(1, self.state.tick + self.settings.horizon - tick)
        return 0

    def _growth(self, ball: int, owner: Side, since: int, until: int) -> int:
        """Returns what the ball produces between two ticks, counting a Blitzkrieg that is under way."""
        first, blitz_ends = since // SECOND, self.state.powers[owner].blitz_ends
        cycles = until // SECOND - first
        if blitz_ends > since:
            cycles += min(until, blitz_ends) // SECOND - first
        return self.state.outputs[owner][ball] * cycles
