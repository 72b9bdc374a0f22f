"""World at War & Peace as a player meets it: by the names of its controls."""

import re

from playwright.sync_api import expect

from game.core.session import Session
from game.world.rules.order_types import Order, OrderType
from game.world.rules.state import Setup
from game.world.simulation import RULES


def lived(days, seed=2030, player=None):
    session = Session(RULES, Setup(seed))
    if player is not None:
        session.act(Order(OrderType.CHOOSE, player))
    for _ in range(days - 1):
        session.step()
    return session


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def country(page, name):
    return page.get_by_role("button", name=re.compile(rf"^{name}, army \d+$"))


def intelligence(page):
    return page.get_by_role("region", name="Nation Intelligence")


def border(page, name):
    return intelligence(page).get_by_role("listitem").filter(has=button(page, f"Inspect {name}"))


def news(page):
    return page.get_by_role("list", name="Latest news").get_by_role("listitem")


def today(page):
    """Days since the world began, read from the header."""
    day, year = map(int, re.findall(r"\d+", page.locator(".w-date").inner_text()))
    return day + 365 * (year - 2030)


def let_a_day_pass(page):
    date = page.locator(".w-date")
    expect(date).not_to_have_text(date.inner_text())


def lead(page, name):
    country(page, name).click()
    button(page, "Choose Nation").click()
    expect(intelligence(page).get_by_text("YOU", exact=True)).to_be_visible()
