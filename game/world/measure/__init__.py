"""Bots, and the measurements that the docs quote. The page does not load this package."""

from game.core.session import AnySession, Session
from game.world.content.scenarios import SCENARIOS
from game.world.measure.players import PLAYERS, play_term
from game.world.rules.order_types import Order, OrderType
from game.world.rules.scenario import TermDifficulty
from game.world.rules.state import Setup
from game.world.simulation import RULES


def sample_sessions() -> dict[str, AnySession]:
    """Games for the tests of saves, links and replays."""
    sandbox = Session(RULES, Setup(11))
    script = {
        3: Order(OrderType.CHOOSE, 5),
        20: Order(OrderType.TRADE, 1),
        21: Order(OrderType.ALLIANCE, 6),
        60: Order(OrderType.PEACE, 15),
        290: Order(OrderType.WAR, 9),
    }
    for tick in range(300):
        if tick in script and not sandbox.refusal(script[tick]):
            sandbox.act(script[tick])
        sandbox.step()
    branch = sandbox.retry_from(3)
    branch.act(Order(OrderType.LUCK, number=4))
    branch.act(Order(OrderType.NO_WAR, 2, number=1))
    for _ in range(100):
        branch.step()
    return {
        "sandbox": sandbox,
        "mandate": play_term(PLAYERS["reader"], Setup(6, 6, TermDifficulty.NORMAL, influence=True)),
        "scenario": play_term(PLAYERS["reader"], SCENARIOS[1]),
        "what-if": branch,
    }
