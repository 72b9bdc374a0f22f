"""Has each link read once by the subject, and remembers what it said."""

from collections.abc import Callable
from typing import NamedTuple

from game.classroom.entry import GradebookEntry
from game.core.errors import BadData
from game.core.marks import Assignment, Mark, Subject
from game.core.text import tr
from game.core.work import Work

Progress = Callable[[int, int], object]
"""Told how many are done, and of how many."""


class Unmarkable(NamedTuple):
    reason: str


Reading = list[Mark] | Assignment | Unmarkable


class LinkMarker:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.read: dict[str, Reading] = {}
        """By link."""
        self.genuine: dict[str, bool] = {}

    def mark(self, entries: list[GradebookEntry], progress: Progress) -> Work[None]:
        waiting = {entry.link: entry for entry in entries if entry.link not in self.read}
        for done, entry in enumerate(waiting.values()):
            progress(done, len(waiting))
            self.read[entry.link] = yield from self._mark(entry)
            yield

    def check_the_computer(self, entries: list[GradebookEntry], progress: Progress) -> Work[bool]:
        """Returns whether it found a forgery."""
        scored = {entry.link: entry for entry in entries if isinstance(self.read.get(entry.link), list)}
        waiting = [entry for link, entry in scored.items() if link not in self.genuine]
        for done, entry in enumerate(waiting):
            progress(done, len(waiting))
            self.genuine[entry.link] = yield from self.subject.is_genuine(entry.route)
            yield
        return not all(self.genuine[entry.link] for entry in waiting)

    def _mark(self, entry: GradebookEntry) -> Work[Reading]:
        if not entry.link:
            # Translators: “It” is a row of a sheet.
            return Unmarkable(tr("There is no result link in it."))
        try:
            return self.subject.assignment(entry.route) or (yield from self.subject.mark(entry.route))
        except BadData as error:
            return Unmarkable(str(error))
