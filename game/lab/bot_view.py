"""Implements the API's balls, swarms and view. They are copies, so a bot cannot change the game's state."""

from collections.abc import Callable
from random import Random
from typing import Any, NoReturn, Protocol

from game.balls.rules.actions import HALF
from game.balls.rules.combat import damage, march_ticks
from game.balls.rules.goals import marked
from game.balls.rules.state import NEUTRAL, PLAYER, SECOND, TROOP, Side, State
from game.lab.api import Owner

_PROBE = 10_000
"""Defense is measured with an attack of this many troops, so that rounding does not affect it."""


class ReadOnlyError(AttributeError):
    pass


class _ReadOnly:
    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise ReadOnlyError(f"{type(self).__name__}.{name}")

    __delattr__ = __setattr__


class Ball(_ReadOnly):
    number: int
    owner: Owner
    troops: int

    def __hash__(self) -> int:
        """Uses the number and not the address, so that a set of balls has the same order in every run."""
        return self.number

    def __repr__(self) -> str:
        return f"Ball({self.number}, owner={self.owner!r}, troops={self.troops})"


class Swarm(_ReadOnly):
    owner: Owner
    troops: int
    target: Ball
    lands_in: float

    def __repr__(self) -> str:
        target = self.target.number
        return f"Swarm(owner={self.owner!r}, troops={self.troops}, {target=}, lands_in={self.lands_in})"


class View(_ReadOnly):
    seconds: int

    def __repr__(self) -> str:
        return f"View(seconds={self.seconds})"


class Orders(Protocol):
    def send(self, source: object, target: object, percent: object) -> bool: ...
    def blitzkrieg(self) -> bool: ...
    def air_strike(self, ball: object) -> bool: ...


class ViewUpdater:
    """Keeps one side's view up to date."""

    def __init__(self, state: State, side: Side, generator: Random, orders: Orders) -> None:
        self._side = side
        self._owners = [_owner(state, side, other) for other in Side]
        self._balls = [Ball() for _ in state.owners]
        goals = marked(state.map)
        for number, (ball, kind) in enumerate(zip(self._balls, state.board.kinds, strict=True)):
            vars(ball).update(number=number + 1, kind=kind.name.lower(), is_goal=number in goals)
        self._roads = [sorted(roads) for roads in state.board.neighbours]
        self._held: list[Side | None] = [None] * len(self._balls)
        self.view: Any = View()
        vars(self.view).update(_methods(state, side, orders), random=generator)

    def begin_turn(self, state: State, sends_left: int) -> None:
        balls = self._balls
        for number, (ball, owner) in enumerate(zip(balls, state.owners, strict=True)):
            vars(ball)["neighbours"] = [balls[other] for other in self._roads[number]]
            if owner is not self._held[number]:
                self._changed_hands(state, number, owner)
        vars(self.view).update(
            mine=[ball for ball in balls if ball.owner == "me"],
            enemies=[ball for ball in balls if ball.owner == "enemy"],
            neutral=[ball for ball in balls if ball.owner == "neutral"],
            others=[ball for ball in balls if ball.owner != "me"],
            balls=balls.copy(),
            seconds=state.tick // SECOND,
        )
        self.update(state, sends_left)

    def update(self, state: State, sends_left: int) -> None:
        """Updates everything that an order can change."""
        balls, swarms = self._balls, []
        incoming: list[list[Swarm]] = [[] for _ in balls]
        for marching in state.swarms:
            swarm = Swarm()
            vars(swarm).update(
                owner=self._owners[marching.side],
                troops=marching.troops,
                source=balls[marching.source],
                target=balls[marching.target],
                lands_in=(marching.lands - state.tick) / SECOND,
            )
            swarms.append(swarm)
            incoming[marching.target].append(swarm)
        for number, ball in enumerate(balls):
            vars(ball).update(troops=state.troops(number), incoming=incoming[number])
        powers, armed = state.powers[self._side], self._side in state.setup.powers
        vars(self.view).update(
            swarms=swarms,
            sends_left=sends_left,
            blitzkrieg_ready=armed and state.tick >= powers.blitz_ready,
            air_strike_ready=armed and state.tick >= powers.strike_ready,
        )

    def _changed_hands(self, state: State, ball: int, owner: Side) -> None:
        self._held[ball] = owner
        foe = state.enemies[0] if self._side is PLAYER else PLAYER
        attacker = foe if state.teams[owner] is state.teams[self._side] else self._side
        vars(self._balls[ball]).update(
            owner=self._owners[owner],
            production=state.outputs[owner][ball] / TROOP,
            defence=_PROBE * TROOP / damage(state, attacker, _PROBE, ball, owner),
        )


def _methods(state: State, side: Side, orders: Orders) -> dict[str, Callable[..., object]]:
    """Returns the view's methods as plain functions. A bound method would expose its object to the bot."""
    times = [
        [march_ticks(state, side, far) / SECOND for far in state.board.reach(ball).distance]
        for ball in range(len(state.owners))
    ]
    methods: dict[str, Callable[..., object]] = {
        "send": lambda source, target, percent=HALF: orders.send(source, target, percent),
        "blitzkrieg": lambda: orders.blitzkrieg(),
        "air_strike": lambda ball: orders.air_strike(ball),
        "march_time": lambda source, target: times[target.number - 1][source.number - 1],
    }
    for name, method in methods.items():
        method.__qualname__ = f"view.{name}"  # A TypeError shows this name.
    return methods


def _owner(state: State, side: Side, other: Side) -> Owner:
    if other is side:
        return "me"
    return "neutral" if other is NEUTRAL else "enemy" if state.hostile(side, other) else "ally"
