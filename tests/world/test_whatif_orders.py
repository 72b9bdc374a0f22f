"""The orders that What if adds: a change of luck, and bans."""

import pytest

from game.core import codec
from game.core.replay import Replay
from game.core.session import Session
from game.core.work import finish
from game.world.rules import whatif_orders
from game.world.rules.news import NewsKind
from game.world.rules.order_types import Order, OrderType
from game.world.rules.state import Setup
from game.world.simulation import RULES
from tests.world.worlds import ASTERIA, PACIFICA, even_world, meddled, order, refusal, run


def lived(days, *orders, after=0):
    session = Session(RULES, Setup(2030))
    for tick in range(days):
        for given in orders if tick == after else ():
            session.act(given)
        session.step()
    return session


def test_each_luck_has_a_history_of_its_own_and_luck_0_is_the_seeds():
    own, *lucks = (lived(60, Order(OrderType.LUCK, number=luck)).state.nations for luck in (0, 1, 2, 2))
    assert own == lived(60).state.nations
    assert own != lucks[0] != lucks[1] == lucks[2]


@pytest.mark.parametrize("kind", [NewsKind.DECLARATION, NewsKind.ALLIANCE, NewsKind.TREATY])
def test_what_is_undone_does_not_happen(kind):
    news = next(
        news
        for news in lived(400).state.chronicle
        if news.kind is kind and whatif_orders.order_to_prevent(news)
    )
    ban = whatif_orders.order_to_prevent(news)
    other = lived(news.day - 2 + whatif_orders.BAN_DAYS[ban.verb], ban, after=news.day - 2).state.chronicle
    again = [item for item in other if item.day >= news.day and whatif_orders.order_to_prevent(item) == ban]
    assert again == []


def test_the_players_own_order_is_not_undone_by_a_ban():
    assert whatif_orders.order_to_prevent(order(even_world(), OrderType.WAR, 1)) is None


def test_a_ban_needs_a_border():
    assert RULES.refusal(even_world(), Order(OrderType.NO_WAR, PACIFICA, number=ASTERIA))
    assert refusal(even_world(), OrderType.NO_WAR)


def test_a_changed_fate_replays():
    session = lived(90, Order(OrderType.LUCK, number=7), Order(OrderType.NO_WAR, 1, number=0), after=30)
    replay = Replay(RULES, session.record())
    finish(replay.verify())
    assert replay.session.state == session.state


def test_a_copy_lives_on_alike_and_apart():
    world = meddled(6, 120, mandate=5).state
    before, copy = codec.dumps(world), world.copy()
    news = run(copy, 200)
    assert codec.dumps(world) == before
    assert run(world, 200) == news and world == copy
