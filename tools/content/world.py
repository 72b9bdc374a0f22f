"""Finds a three-star run of each World scenario that lacks one, and writes it to tests/world/cases/.

The runs show that every star can be earned. A file lists orders as "day order [nation] [paid]".
"""

import argparse
import textwrap
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.core.session import Session
from game.world.content.scenarios import RECORDS, ScenarioRecord
from game.world.measure.players import Player, play_term
from game.world.rules.atlas import NAMES, NEIGHBOURS
from game.world.rules.order_types import ANSWERS, BUILDING, DIPLOMACY, Order, OrderType
from game.world.rules.state import Setup, World
from game.world.simulation import RULES
from game.world.term.rules import aims
from game.world.whatif.log import Log, ReplayMismatch, WorldSession
from tools import choices
from tools.content import refuse_repeated

CHOICES = Path(__file__).parents[2] / "game/world/for_classroom/choices.py"
CASES = Path(__file__).parents[2] / "tests" / "world" / "cases"
_TRIES_BEFORE_RESTART = 250


class StandingOrder(NamedTuple):
    """An order that is given whenever it is allowed between two days. A plan is a list of these."""

    order: Order
    first_day: int
    last_day: int


def replay(setup: Setup, text: str, until: int | None = None) -> WorldSession:
    """Plays a file's orders, and goes on to the day `until` or to the end of the term."""
    session = Session(RULES, setup)
    for entry in text.split(","):
        day, name, *rest = entry.split()
        while session.state.day < int(day) and not session.finished:
            session.step()
        order = Order(OrderType[name.upper()], NAMES.index(rest[0]) if rest else None, "paid" in rest)
        if session.refusal(order):
            raise ReplayMismatch(f"This order is not allowed: {entry.strip()}")
        session.act(order)
    while not session.finished and session.state.day != until:
        session.step()
    return session


def as_text(session: WorldSession) -> str:
    log, entries = Log.of(session), []
    for index, day in enumerate(log.days):
        order = log.order(index)
        target = [] if order.target is None else [NAMES[order.target]]
        entries.append("_".join([str(day), order.verb.name.lower(), *target, *["paid"] * order.paid]))
    return textwrap.fill(", ".join(entries), 110).replace("_", " ") + "\n"


def search(record: ScenarioRecord, tries: int) -> WorldSession | None:
    """Changes a plan at random, and keeps each change that does no harm, until it meets every aim."""
    random, days = Random(record.id), record.term.days
    orders = [Order(verb) for verb in BUILDING] * 3 + [
        Order(verb, other, paid=verb in (OrderType.PEACE, OrderType.ALLIANCE))
        for verb, other in product((*DIPLOMACY, *ANSWERS), NEIGHBOURS[record.term.nation])
    ]
    for attempt in range(tries):
        if attempt % _TRIES_BEFORE_RESTART == 0:
            plan: list[StandingOrder] = []
            best = -1
        changed = [step for step in plan if random.random() > 0.15]
        for _ in range(random.randint(1, 2)):
            first = random.choice([1, random.randint(1, days)])
            last = random.choice([days, first + random.randint(3, 90)])
            changed.insert(random.randint(0, len(changed)), StandingOrder(random.choice(orders), first, last))
        session = _play(record.setup, changed)
        if _meets_every_aim(session):
            return session
        if (score := aims.score(session.state)) >= best:
            plan, best = changed, score
    return None


def _play(setup: Setup, plan: list[StandingOrder]) -> WorldSession:
    def wanted(world: World, _me: int) -> Iterator[Order]:
        return (order for order, first, last in plan if first <= world.day <= last)

    return play_term(Player(wanted, looks_every=3, orders=3), setup)


def _meets_every_aim(session: WorldSession) -> bool:
    return all(aim.met for aim in aims.progress(session.state))


def _has_run(record: ScenarioRecord, path: Path) -> bool:
    try:
        return _meets_every_aim(replay(record.setup, path.read_text("utf-8")))
    except (FileNotFoundError, ReplayMismatch):
        return False


def form_choices() -> str:
    """Returns the text of `CHOICES`, which lists the scenarios and nations for the teacher's form."""
    offered = {number: record for number, record in enumerate(RECORDS, 1) if record.assignable}
    return choices.source(
        lambda: {
            "scenarios": {record.id: record.title() for record in offered.values()},
            "numbers": {record.id: choices.quoted(str(number)) for number, record in offered.items()},
            "nations": {str(nation): choices.quoted(name) for nation, name in enumerate(NAMES)},
        }
    )


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.content world", description=__doc__)
    parser.add_argument("--tries", type=int, default=5000, help="plans to try per scenario (default: 5000)")
    tries, status = parser.parse_args(argv).tries, 0
    refuse_repeated("scenarios", (record.id for record in RECORDS))
    CHOICES.write_text(form_choices(), "utf-8")
    for record in RECORDS:
        path = CASES / f"{record.id}.txt"
        if _has_run(record, path):
            continue
        print(f"Searching for a three-star run of {record.id}…", flush=True)
        if session := search(record, tries):
            path.write_text(as_text(session), "utf-8")
            print(f"Wrote {path}")
        else:
            print(f"None of {tries} plans met every aim. Raise --tries, ease an aim, or write {path}.")
            status = 1
    return status
