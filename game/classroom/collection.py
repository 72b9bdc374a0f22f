"""Everything that the teacher has pasted or dropped, marked."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from game.classroom import marking
from game.classroom.entry import Entry, check_count
from game.classroom.marking import Problem, Result
from game.core.work import Work
from game.territory.rules.model import Setup

PASTED = ""
"""The source name of the text box."""


@dataclass
class Collection:
    sources: dict[str, list[Entry]] = field(default_factory=dict)
    """By file name. Giving a source again replaces it, so a sheet can be dropped again as it fills."""
    results: list[Result] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    _marked: dict[Entry, Result | Problem] = field(default_factory=dict)

    @property
    def entries(self) -> list[Entry]:
        return [entry for entries in self.sources.values() for entry in entries]

    def put(self, source: str, entries: list[Entry]) -> None:
        check_count(len(entries) + len(self.entries) - len(self.sources.get(source, [])), "rows in all")
        self.sources[source] = [replace(e, where=f"{e.where} of {source}") if source else e for e in entries]

    def mark(self, progress: Callable[[int, int], object]) -> Work[None]:
        """Marks what has not been marked before."""
        entries = self.entries
        for done, entry in enumerate(entries):
            if entry not in self._marked:
                progress(done, len(entries))
                self._marked[entry] = yield from marking.mark(entry)
                yield
        self._marked = {entry: self._marked[entry] for entry in entries}
        marked = [self._marked[entry] for entry in entries]
        self.results = [item for item in marked if isinstance(item, Result)]
        self.problems = [item for item in marked if isinstance(item, Problem)]

    def assignment(self, made_here: Setup | None) -> tuple[Setup | None, str]:
        """The set-up that games are checked against, and how it is known."""
        played = {result.setup for result in self.results}
        pasted, usual = marking.pasted_assignment(self.entries), marking.usual_setup(self.results)
        if made_here and (made_here in played or not pasted):
            return made_here, "your assignment"
        if pasted:
            return pasted, "the set-up link among the results"
        return usual, "the set-up that most pupils played"
