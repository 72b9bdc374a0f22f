"""Measures how long the rivals think, on 24 balls with the CPU throttled."""

from collections.abc import Iterator

from playwright.sync_api import Browser

from game.balls.content.rivals import RIVALS
from game.balls.view.words.rivals import rival_name
from tools.bench import Finding
from tools.bench.tasks import LIMIT_MS
from tools.driver import new_tab

THROTTLE = 4
SECONDS = 30
ROUNDS = 3
"""Each game is played this often, and each tick counts with its shortest time, which has least noise."""

_TIME_THINKING = """
from time import perf_counter
from game.balls.bots import opponents
from game.balls.bots.rivals import rival_bots
from game.balls.bots.turns import Turns
from game.balls.rules import RULES
from game.balls.rules.new_game import skirmish_setup
from game.balls.rules.skirmish import generate
from game.balls.rules.state import PLAYER, SECOND
from game.core.session import Session

def times():
    generate.cache_clear()  # The board remembers the routes that the last game worked out.
    game = Session(RULES, skirmish_setup(24, {enemies}, seed=1, rung={rung}))
    turns, player = Turns(game, opponents(game.state)), rival_bots({rung}, PLAYER)
    while not game.finished and game.tick < {seconds} * SECOND:
        began = perf_counter()
        turns.think_ahead()
        yield perf_counter() - began
        turns.advance()
        for bot in player:
            if bot.has_turn(game.state) and (action := bot.choose(game.state, PLAYER)):
                if not game.refusal(action):
                    game.act(action)

1000 * max(map(min, zip(*[list(times()) for _ in range({rounds})])))
"""


def measure(browser: Browser, url: str) -> Iterator[Finding]:
    """Times the task in which the page thinks ahead. The same rival plays the player."""
    tab = new_tab(browser, url)
    tab.open("#/balls")
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    for enemies in (1, 3):
        longest = {
            rung: tab.python(
                _TIME_THINKING.format(rung=rung, enemies=enemies, seconds=SECONDS, rounds=ROUNDS)
            )
            for rung in RIVALS
        }
        slowest = max(longest, key=longest.__getitem__)
        yield Finding(
            f"A rival's longest thinking on 24 balls, 1 against {enemies}, CPU throttled {THROTTLE} ×",
            f"**{longest[slowest]:.0f} ms** ({rival_name(slowest)})",
            f"≤ {LIMIT_MS} ms",
            longest[slowest] <= LIMIT_MS,
        )
    tab.page.context.close()
