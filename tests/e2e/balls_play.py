"""Country Balls as a player handles it, on a clock that the test turns."""

import re
import time

from playwright.sync_api import expect

from game.balls.bots.stand_ins import STEADY
from game.balls.measure.matches import play
from game.balls.rules.actions import AirStrike, Blitzkrieg, Send
from game.balls.rules.setup_maps import HUMAN_PACE
from game.balls.rules.state import PLAYER, State
from game.core import codec
from tools.probes import HELD_CLOCK


class Player:
    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        self.page.add_init_script(HELD_CLOCK)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def ball(self, number):
        return self.page.locator(f'button[aria-label^="Ball {number},"]')

    def troops(self, number):
        return int(re.search(r"(\d+) troops", self.ball(number).get_attribute("aria-label"))[1])

    def centre(self, number):
        box = self.ball(number).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def wait(self, seconds):
        self.page.evaluate("ms => letPass(ms)", seconds * 1000)

    @property
    def state(self):
        text = self.tab.python("from game.core import codec; codec.dumps(host.session.state)")
        return codec.read(State, codec.parse(text))

    def drag_between(self, start, end):
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=2)
        mouse.up()

    def drag(self, source, target):
        self.drag_between(self.centre(source), self.centre(target))

    def swipe(self, source, target, end="touchEnd"):
        (x, y), (u, v) = self.centre(source), self.centre(target)
        self.tab.touch_drag([(x, y), ((x + u) / 2, (y + v) / 2), (u, v)], end)

    def flick(self, source, target):
        """A swipe of 70 ms by its time stamps, however slow the machine."""
        (x, y), (u, v) = self.centre(source), self.centre(target)
        session, began = self.page.context.new_cdp_session(self.page), time.time()
        for step, kind in enumerate(["touchStart", *["touchMove"] * 6, "touchEnd"]):
            points = [{"x": x + (u - x) * step / 6, "y": y + (v - y) * step / 6}] if step < 7 else []
            touch = {"type": kind, "touchPoints": points, "timestamp": began + step / 100}
            session.send("Input.dispatchTouchEvent", touch)

    def play_to_the_end(self, send):
        """Gives the steady stand-in's orders, less its slips, with `send` and the real buttons."""
        seats = STEADY._replace(slips=0).bots
        while not (state := self.state).result:
            for seat in seats:
                match seat.choose(state, PLAYER):
                    case Send(sources=(source,), target=target):
                        send(source + 1, target + 1)
                    case Blitzkrieg():
                        self.button("BLITZKRIEG").click()
                    case AirStrike(target=target):
                        self.button("AIR STRIKE").click()
                        self.ball(target + 1).click()
            self.wait(HUMAN_PACE / 10)
        return state.result

    def frames_drawn_at_rest(self):
        self.wait(0.2)
        before = self.page.evaluate("framesDrawn")
        self.wait(2)
        return self.page.evaluate("framesDrawn") - before


def just_before_the_end(setup, seats):
    """A game whose last swarm lands within a second."""
    return play(setup, seats, play(setup, seats).tick - 3)


def expect_hud(player, text):
    expect(player.page.get_by_role("img", name=text)).to_be_visible()


def assert_fits(player):
    """Nothing scrolls, and everything that can be pressed is on screen and big enough for a finger."""
    player.wait(0)
    assert player.tab.overflow() == (0, 0)
    misfits = player.page.locator(".balls-look :is(a, button, input, select):visible").evaluate_all(
        """nodes => nodes.filter(node => {
            const box = node.getBoundingClientRect();
            return Math.min(box.width, box.height) < 43.9 || node.scrollWidth > node.clientWidth + 1
                || box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
        }).map(node => node.outerHTML.slice(0, 90))"""
    )
    assert misfits == []
