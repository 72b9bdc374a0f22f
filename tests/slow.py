"""A pytest plugin that keeps the list of slow tests, which `make test-fast` leaves out.

`make slow-tests` measures the rule tests and rewrites slow.txt. `make test` runs every test regardless.
"""

import gc
import os
import signal
from collections import Counter
from pathlib import Path

import pytest

LIST = Path(__file__).with_name("slow.txt")
SLOW_SECONDS = 1.0
"""A test is slow if all its cases together use this much CPU time, with their fixtures and subprocesses."""
_REASON = "found to be slow"


def pytest_addoption(parser):
    parser.addoption("--skip-slow", action="store_true", help="leave out the tests named in tests/slow.txt")
    parser.addoption("--record-slow", action="store_true", help="rewrite tests/slow.txt from this run")


def pytest_configure(config):
    if config.getoption("--record-slow"):
        config.pluginmanager.register(Recorder())


def pytest_collection_modifyitems(config, items):
    if config.getoption("--skip-slow"):
        slow = set(LIST.read_text("utf-8").splitlines())
        config.hook.pytest_deselected(items=[item for item in items if item.originalname in slow])
        items[:] = [item for item in items if item.originalname not in slow]


class Recorder:
    """Interrupts a test as soon as it proves slow.

    That keeps the run short. It also leaves a slow shared fixture or cache unfinished, so that every test
    which needs it is found, and not only the first.
    """

    def __init__(self):
        self.seconds = Counter()
        signal.signal(signal.SIGPROF, lambda *_: pytest.skip(_REASON))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_setup(self, item):
        return (yield from self._timed(item.originalname))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item):
        return (yield from self._timed(item.originalname))

    def _timed(self, name):
        if self.seconds[name] >= SLOW_SECONDS:
            pytest.skip(_REASON)
        before = sum(os.times()[:4])
        gc.disable()  # Python would swallow an interruption that came during a collection.
        signal.setitimer(signal.ITIMER_PROF, SLOW_SECONDS)
        try:
            return (yield)
        except pytest.skip.Exception as skipped:
            self.seconds[name] += SLOW_SECONDS * (skipped.msg == _REASON)
            raise
        except AssertionError:
            # The lab takes the interruption for a bot's error, so its test fails instead of being skipped.
            seconds_left, _ = signal.getitimer(signal.ITIMER_PROF)
            if not seconds_left:
                pytest.skip(_REASON)
            raise
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            gc.enable()
            self.seconds[name] += sum(os.times()[:4]) - before

    def pytest_terminal_summary(self, terminalreporter):
        slow = sorted(name for name, used in self.seconds.items() if used >= SLOW_SECONDS)
        LIST.write_text("\n".join(["# Written by `make slow-tests`.", *slow, ""]), "utf-8")
        rest = sum(used for used in self.seconds.values() if used < SLOW_SECONDS)
        terminalreporter.write_line(f"{len(slow)} tests are slow. The others use {rest:.0f} s of CPU time.")
