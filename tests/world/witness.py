"""Records a game's figures each day, straight from the state, to check the game's text against."""

from collections import Counter
from typing import NamedTuple

NAMES = """Asteria Borealis Cyrenia Damar Eldoria Faron Gallia Helion
Ilyria Jandor Kestrel Lunara Meridia Norvane Orinth Pacifica""".split()  # noqa: SIM905
SIDES = [(a, b) for a in range(16) for b in (a + 1, a + 4) if b < 16 and (b == a + 4 or b % 4)]
STATS = ("Army", "Economy", "Stability", "Territory")


class Line(NamedTuple):
    relation: str
    since: int
    until: int
    opinion: int
    attacker: str
    score: int
    next_trade: int


class Sight:
    """The world at one moment, by the names that the player reads."""

    def __init__(self, world):
        self.day = world.day
        self.me = None if world.player is None else NAMES[world.player]
        self.nations = {
            name: {
                "Army": n.army // 1000,
                "Economy": n.economy // 1000,
                "Stability": n.stability // 1000,
                "Territory": n.territory,
                "Gold": n.gold // 1000,
                "Materials": n.materials // 1000,
            }
            for name, n in zip(NAMES, world.nations, strict=True)
        }
        if self.me:
            self.mine["Influence"] = world.court.influence if world.court else 0
        self._armies = {name: n.army for name, n in zip(NAMES, world.nations, strict=True)}
        self.lines = {
            frozenset((NAMES[a], NAMES[b])): Line(
                at.relation.name,
                at.since,
                at.until,
                max(-100, min(100, sum(at.causes))),
                NAMES[at.attacker],
                int(at.score / 1000),
                at.next_trade,
            )
            for (a, b), at in zip(SIDES, world.borders, strict=True)
        }
        envoys = world.court.envoys if world.court else []
        self.envoys = {NAMES[envoy.sender]: envoy.errand.name for envoy in envoys}
        self.last_call = {NAMES[envoy.sender] for envoy in envoys if envoy.leaves == world.day}
        self.asked = {NAMES[envoy.sender]: envoy.gold for envoy in envoys}

    @property
    def mine(self):
        return self.nations[self.me]

    def line(self, a, b=None):
        return self.lines[frozenset((a, b or self.me))]

    def partners(self, name, relation):
        pairs = (pair for pair, line in self.lines.items() if name in pair and line.relation == relation)
        return sorted(other for pair in pairs for other in pair if other != name)

    def land(self, name):
        return self.nations[name]["Territory"]

    def lead(self, name, enemy):
        line = self.line(name, enemy)
        return line.score if line.attacker == name else -line.score

    def strength(self, name, enemy):
        allies = [ally for ally in self.partners(name, "ALLIANCE") if ally != enemy]
        fronts = len([other for other in self.partners(name, "WAR") if other != enemy])
        force = self._armies[name] + sum(self._armies[ally] // 4 for ally in allies)
        return force * ((100 if self.land(name) else 125) - 15 * fronts) // 100_000

    def rank(self, name):
        def power(name):
            army, economy, stability, land = (self.nations[name][stat] for stat in STATS)
            return army + economy + stability // 2 + 25 * land

        return sorted(NAMES, key=lambda name: -power(name)).index(name) + 1


class Record:
    """Works out what has happened by comparing each snapshot with the one before."""

    def __init__(self, world):
        self.first = self.before = self.now = Sight(world)
        self.orders = Counter()
        self.wars = [
            (line.attacker, *(pair - {line.attacker}), False)
            for pair, line in self.first.lines.items()
            if line.relation == "WAR"
        ]
        """The attacker, the defender, and whether a pact was in force."""
        self.war_days = Counter()
        self._days = []

    def order_given(self, world, verb):
        self.orders[verb] += 1
        self._look(world)

    def day_passed(self, world, lived=True):
        self._days.append(self.now.nations)
        if lived:
            fighting = (pair for pair, line in self.now.lines.items() if line.relation == "WAR")
            self.war_days.update(set().union(*fighting))
        self._look(world)

    def _look(self, world):
        self.before, self.now = self.now, Sight(world)
        for pair, line in self.now.lines.items():
            was = self.before.lines[pair]
            if line.relation == "WAR" and was.relation != "WAR":
                (defender,) = pair - {line.attacker}
                self.wars.append((line.attacker, defender, was.relation != "NEUTRAL"))

    def figures(self, name, stat):
        """At the end of each day, and now."""
        return [nations[name][stat] for nations in (self.first.nations, *self._days, self.now.nations)]

    def change(self, stat, name=None):
        name = name or self.now.me
        return self.now.nations[name][stat] - self.before.nations[name][stat]

    def opinion_change(self, other):
        return self.now.line(other).opinion - self.before.line(other).opinion
