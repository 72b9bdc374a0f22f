"""A browser with several tabs, in which the test decides when each message arrives."""

from collections import deque
from itertools import count

from game.core.incoming import Incoming
from game.core.library import Library
from game.core.store import Store, is_large
from tests.samples import MemoryStorage

MOST_MESSAGES = 2000


class LocalStorage(dict):
    def put(self, key, text):
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return [*reversed(self)]


class Browser:
    def __init__(self):
        self.disk, self.local, self.tabs, self.numbers = MemoryStorage(), LocalStorage(), [], count(1)

    def open(self):
        """Returns a new tab that has taken in what other pages left."""
        tab = Tab(self)
        tab.incoming.take_in(lambda: None)
        self.settle()
        return tab

    def settle(self):
        for _ in range(MOST_MESSAGES):
            if not any([tab.step() for tab in self.tabs]):  # noqa: C419 (every tab takes its step)
                return
        raise AssertionError("The tabs never stop reading and writing.")


class Tab:
    """It is its own Database, which answers late and in order, and leaves large values unread."""

    def __init__(self, browser):
        self.browser = browser
        self.timers, self.requests, self.answers, self.news = deque(), deque(), deque(), deque()
        self.queues = [self.timers, self.requests, self.answers, self.news]
        self.store = Store(self)
        self.library = Library(self.store, browser.numbers.__next__, lambda: f"{next(browser.numbers):08x}")
        self.incoming = Incoming(self.library, browser.local, str(next(browser.numbers)))
        browser.tabs.append(self)

    def open(self, changed):
        self.changed, disk = changed, self.browser.disk
        return {key: disk[key] for key in disk if not is_large(key)}, [*filter(is_large, disk)]

    def read(self, keys, done):
        def request():
            values = {key: self.browser.disk.get(key) for key in keys}
            self.answers.append(lambda: done(values))

        self.requests.append(request)

    def write(self, changes, done):
        def answer(found):
            exists = {key: text is not None for key, text, _ in changes}
            for tab in self.browser.tabs if found == {} else []:
                if tab is not self:
                    tab.news.append(lambda tab=tab: tab.changed(exists))
            done(found)

        def request():
            found = self.browser.disk.commit(changes)
            self.answers.append(lambda: answer(found))

        self.requests.append(request)

    def soon(self, action):
        if action not in self.timers:
            self.timers.append(action)

    def step(self, choose=lambda queues: queues[0]):
        """Delivers one message. Returns whether there was one."""
        if waiting := [queue for queue in self.queues if queue]:
            choose(waiting).popleft()()
        return bool(waiting)

    def run(self):
        """Delivers this tab's messages alone."""
        while self.step():
            pass

    def hide(self):
        self.store.retry()
        self.incoming.leave_unsaved()

    def kill(self, last_requests_run=False):
        """Nothing more runs in the page, so other tabs hear nothing of its last write."""
        while self.requests and last_requests_run:
            self.requests.popleft()()
        self.browser.tabs.remove(self)

    def close(self, last_requests_run=False):
        self.hide()
        self.kill(last_requests_run)
