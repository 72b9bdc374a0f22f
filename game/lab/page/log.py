"""Shows the bot's log up to the replay's position, and marks the lines of code that ran in that turn."""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Mapping

from game.balls.rules.state import SECOND
from game.balls.view.words.names import clock
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.text import tr, tr_n
from game.lab.reports import LogEntry, LogKind
from game.lab.words import log as words

ROWS = 100
"""The most rows on screen. Moving the timeline back shows earlier ones."""

_KINDS = {LogKind.PRINT: "print", LogKind.REFUSED: "refused", LogKind.FULL: "refused"}
_BY_URGENCY = ("print", "order", "refused")


class LogView:
    def __init__(
        self,
        scope: Scope,
        root: Element,
        mark: Callable[[Mapping[int, str]], object],
        go_to: Callable[[int], object],
    ) -> None:
        self._mark, self._go_to = mark, go_to
        box = root.find(".lab-log")
        self._list, self._empty = box.find("ol"), box.find(".lab-empty")
        self._orders, self._refusals = box.find("[type=checkbox]"), box.find("[data-do=next-refusal]")
        self._row = box.find("template")
        self._log: tuple[LogEntry, ...] | None = None
        self._entries: list[LogEntry] = []
        """The entries that pass the "Show orders" filter."""
        self._rows: deque[tuple[Element, ...]] = deque()
        self._count = self._tick = 0
        """`_count` is how many entries lie at or before the last row."""
        scope.on(self._orders, "change", self._filter)
        scope.actions(box, {"next-refusal": lambda _: self._next_refusal()})

    def load(self, log: tuple[LogEntry, ...] | None) -> None:
        self._log, self._tick = log, 0
        refused = sum(entry.kind is LogKind.REFUSED for entry in log or ())
        self._refusals.show(bool(refused))
        self._refusals.text(tr_n("Go to the refused order", "Go to the next refused order", refused))
        self._filter()

    def show(self, tick: int) -> None:
        self._tick = tick
        count = self._until(tick)
        this_turn = self._entries[self._until(tick - tick % SECOND - 1) : count]
        by_urgency = sorted(this_turn, key=lambda entry: _BY_URGENCY.index(_kind(entry)))
        self._mark({entry.line: _kind(entry) for entry in by_urgency})
        if count != self._count:
            self._write(count)
        for age, (row, *_) in enumerate(reversed(self._rows)):
            row.toggle("now", age < len(this_turn))
        self._empty.show(not count)

    def _until(self, tick: int) -> int:
        return bisect_right(self._entries, tick, key=lambda entry: entry.tick)

    def _filter(self) -> None:
        orders = self._orders.checked
        self._entries = [entry for entry in self._log or () if orders or _kind(entry) != "order"]
        if self._log is None or self._entries:
            # Translators: print() is Python.
            self._empty.text(tr("Your bot’s orders and print() output appear here as the replay plays."))
        else:
            self._empty.text(
                tr("Your bot printed nothing.")
                if self._log
                else tr("Your bot gave no orders and printed nothing.")
            )
        self._write(0)
        self.show(self._tick)

    def _write(self, count: int) -> None:
        """Shows the entries up to `count`. Playing forward reuses old rows, and a jump rewrites them all."""
        entries, rows = self._entries[max(0, count - ROWS) : count], self._rows
        goes_on = 0 < count - self._count < ROWS
        while len(rows) > len(entries):
            rows.pop()[0].remove()
        for _ in range(len(rows) + count - self._count - len(entries) if goes_on else 0):
            rows.rotate(-1)
            self._list.put(rows[-1][0])
        while len(rows) < len(entries):
            made = self._list.add_copy(self._row)
            rows.append((made, *made.all("span")))
        fresh = self._count - count if goes_on else 0
        for (row, time, line, text), entry in [*zip(rows, entries, strict=True)][fresh:]:
            row.set("data-kind", _kind(entry))
            time.text(clock(entry.tick))
            # Translators: a line of a bot's code.
            line.text(tr("line {line}", line=entry.line) if entry.line else "")
            text.set("translate", "no" if entry.kind is LogKind.PRINT else None)
            text.text(words.entry(entry))
        self._count = count

    def _next_refusal(self) -> None:
        ticks = [entry.tick for entry in self._entries if entry.kind is LogKind.REFUSED]
        self._go_to(next((tick for tick in ticks if tick > self._tick), ticks[0]))


def _kind(entry: LogEntry) -> str:
    return _KINDS.get(entry.kind, "order")
