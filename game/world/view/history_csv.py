"""The full history as CSV. A save holds only today, so the rows come from replaying the game."""

from collections.abc import Iterator

from game.core.errors import Impossible
from game.core.session import AnySession, Session
from game.world.rules.atlas import COUNT, NAMES, PAIRS, YEAR
from game.world.rules.state import ALLIANCE, UNIT, WAR, World

HEADER = "day,nation,army,economy,stability,gold,materials,territory,wars,alliances\n"
MOST_DAYS = 100 * YEAR


def rows(world: World) -> str:
    wars, alliances = [0] * COUNT, [0] * COUNT
    for border, (a, b) in zip(world.borders, PAIRS, strict=True):
        if border.relation is WAR or border.relation is ALLIANCE:
            counts = wars if border.relation is WAR else alliances
            counts[a] += 1
            counts[b] += 1
    return "".join(
        f"{world.day},{name},{n.army // UNIT},{n.economy // UNIT},{n.stability // UNIT},"
        f"{n.gold // UNIT},{n.materials // UNIT},{n.territory},{fronts},{allies}\n"
        for name, n, fronts, allies in zip(NAMES, world.nations, wars, alliances, strict=True)
    )


def daily_rows(session: AnySession, last_day: int) -> Iterator[str]:
    """Yields each day's rows, after that day's orders. Raises BadData if the log does not match the game."""
    today, today_rows = session.state.day, rows(session.state)
    waiting = list(zip(session.times, session.actions, strict=True))[::-1]
    again = Session(session.rules, session.setup)
    for day in range(1, last_day + 1):
        if day > 1:
            again.step()
        while waiting and waiting[-1][0] < day:
            order = session.rules.unpack_action(waiting.pop()[1])
            if again.refusal(order):
                raise Impossible("log")
            again.act(order)
        text = rows(again.state)
        if day == today and text != today_rows:
            raise Impossible("log")
        yield text
