"""The rivals' forecast: who will hold each ball, and with how many troops, if nobody gives another order."""

from game.balls.bots.evaluation import FOE, FRIEND, GOAL_VALUE, Landing
from game.balls.rules.combat import clash
from game.balls.rules.goals import marked
from game.balls.rules.maps import GoalKind
from game.balls.rules.state import ALLY, NEUTRAL, SECOND, TROOP, Side, State

HORIZON_SECONDS = 20


def bombed(state: State, ball: int) -> int:
    """Returns the garrison that an Air Strike would leave."""
    return min(state.garrisons[ball], max(1, state.troops(ball) // 2) * TROOP)


class RivalForecast:
    def __init__(self, state: State, side: Side) -> None:
        self._state = state
        self._signs = [
            0 if other is NEUTRAL else FOE if state.hostile(side, other) else FRIEND for other in Side
        ]
        self._blitz_ends = [powers.blitz_ends // SECOND for powers in state.powers]
        self.enemies = [ball for ball, owner in enumerate(state.owners) if self._signs[owner] == FOE]
        self.goal_balls = state.balls_of(ALLY) if state.map.goal.kind is GoalKind.ALLY else marked(state.map)
        self.landings: list[list[Landing]] = [[] for _ in state.owners]
        for swarm in state.swarms:
            self.landings[swarm.target].append((swarm.lands, swarm.side, swarm.troops))

    def of(self, ball: int, garrison: int, landings: list[Landing] | None = None) -> tuple[int, int]:
        """Returns who will hold the ball at the horizon, as FRIEND, FOE or 0, and the ball's value then.

        The value is its garrison plus a bonus for a goal ball, and is negative for a foe. If `landings` is
        given, it replaces the swarms that are marching to the ball.
        """
        state = self._state
        owner, second = state.owners[ball], state.tick // SECOND
        horizon = second + HORIZON_SECONDS
        for lands, side, troops in self.landings[ball] if landings is None else landings:
            if lands // SECOND > second:
                garrison += self._growth(ball, owner, second, lands // SECOND)
                second = lands // SECOND
            owner, garrison = clash(state, side, troops, ball, owner, garrison)
        garrison += self._growth(ball, owner, second, max(horizon, second))
        sign = self._signs[owner]
        return sign, sign * (garrison + GOAL_VALUE * (ball in self.goal_balls))

    def strike_target(self) -> int | None:
        """Returns an enemy ball that the troops marching to it will take only after an Air Strike."""
        state = self._state
        attacked = (ball for ball in self.enemies if self.landings[ball])
        holding = (ball for ball in attacked if self.of(ball, state.garrisons[ball])[0] == FOE)
        return next((ball for ball in holding if self.of(ball, bombed(state, ball))[0] == FRIEND), None)

    def _growth(self, ball: int, owner: Side, since: int, until: int) -> int:
        """Returns what the ball produces between two seconds, counting a Blitzkrieg that is under way."""
        cycles, blitz_ends = until - since, self._blitz_ends[owner]
        if blitz_ends > since:
            cycles += min(until, blitz_ends) - since
        return self._state.outputs[owner][ball] * cycles
