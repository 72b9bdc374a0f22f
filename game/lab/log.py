"""Collects what a bot printed and ordered, each with its tick."""

from game.lab.reports import LogEntry, LogKind

MOST_ENTRIES = 3_000
MOST_CHARACTERS = 100_000
"""These limits keep a log small enough for the page to handle without freezing."""
LINE_CHARACTERS = 500


class BotLog:
    def __init__(self, kept: bool = True) -> None:
        self.tick = 0
        self._entries: list[LogEntry] = []
        self.open = kept
        self._count = self._characters = 0

    def add(self, kind: LogKind, line: int, *figures: int, text: str = "", reason: str = "") -> None:
        if not self.open:
            return
        self.open = self._count < MOST_ENTRIES and self._characters < MOST_CHARACTERS
        entry = LogEntry(self.tick, kind, line, figures, shortened(text), reason)
        self._entries.append(entry if self.open else LogEntry(self.tick, LogKind.FULL, 0))
        self._count, self._characters = self._count + 1, self._characters + len(entry.text)

    def take(self) -> tuple[LogEntry, ...]:
        """Returns the entries that were added since the last call."""
        entries, self._entries = self._entries, []
        return tuple(entries)


def shortened(text: str, most: int = LINE_CHARACTERS) -> str:
    """Cuts the text to `most` characters, and replaces lone surrogates, which cannot be encoded."""
    return text[:most].encode(errors="replace").decode() + "…" * (len(text) > most)
