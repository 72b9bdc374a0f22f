"""What a bot can see and do. A bot is a file with one function, which is called once a second:

    def turn(view):
        for ball in view.mine:
            if ball.troops > 10 and view.others:
                view.send(ball, min(view.others, key=lambda other: other.troops))

An order takes effect at once, and returns whether it was carried out. A refused one never raises.
"""

from collections.abc import Iterable
from random import Random
from typing import Literal, Protocol

SENDS_A_TURN = 4

Owner = Literal["me", "enemy", "neutral", "ally"]


class Ball(Protocol):
    """Read only. It is the same object in every turn, and always up to date."""

    number: int  # Counted from 1, as on the screen.
    owner: Owner
    troops: int
    kind: Literal["plain", "factory", "fortress"]
    production: float  # Troops made each second for its present owner, without Blitzkrieg.
    defence: float  # How many attackers each of its troops stops: 1, or more in a fortress.
    neighbours: list["Ball"]  # The balls one road away. Troops can be sent to any ball.
    incoming: list["Swarm"]  # The swarms that head for it, the first to land first.
    is_goal: bool  # Whether the map's goal is about this ball.


class Swarm(Protocol):
    """Troops on the march. Read only."""

    owner: Owner
    troops: int
    source: Ball
    target: Ball
    lands_in: float  # The seconds until it arrives.


class View(Protocol):
    """What a player sees. The lists are made anew for each turn, so a bot may change them."""

    mine: list[Ball]
    enemies: list[Ball]
    neutral: list[Ball]
    others: list[Ball]  # All the balls that are not mine.
    balls: list[Ball]
    swarms: list[Swarm]
    seconds: int  # Game time: 1 in the first turn.
    sends_left: int  # How many more times `send` may be used in this turn.
    blitzkrieg_ready: bool
    air_strike_ready: bool
    random: Random  # Seeded by the battle, as `import random` is.

    def send(self, source: Ball | Iterable[Ball], target: Ball, percent: int = 50) -> bool:
        """Sends 25, 50, 75 or 100 percent of each source's troops. A ball needs 3 to send any."""

    def blitzkrieg(self) -> bool:
        """My balls make twice the troops for 5 seconds. It is ready again after 30."""

    def air_strike(self, ball: Ball) -> bool:
        """Halves an enemy ball's troops. It is ready again after 20 seconds."""

    def march_time(self, source: Ball, target: Ball) -> float:
        """Returns the seconds that my troops would take from `source` to `target`."""
