"""A MemoryStorage in which one tab's write can overtake another's."""

from contextlib import contextmanager

from tests.samples import MemoryStorage


class SlowStorage(MemoryStorage):
    """Inside `held()`, writes wait. They are then made in the order in which they were asked for."""

    waiting = None

    def write(self, changes, done):
        if self.waiting is None:
            super().write(changes, done)
        else:
            self.waiting.append((changes, done))

    @contextmanager
    def held(self):
        self.waiting = []
        yield
        while self.waiting:
            super().write(*self.waiting.pop(0))
        self.waiting = None
