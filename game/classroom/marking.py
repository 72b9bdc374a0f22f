"""Passes each link to its game to be marked, and remembers the answer.

What the gradebook needs of a mark is a `MarkSummary`, which is stored. The whole mark holds translated text,
so it is worked out again when its assignment is opened or exported.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from zlib import adler32, crc32

from game import __version__
from game.classroom.entry import route_of
from game.core import class_codes
from game.core.errors import BadData
from game.core.game_marker import GameMarker, another_game
from game.core.marks import Assignment, Mark
from game.core.text import tr
from game.core.work import Work

ShowProgress = Callable[[int, int], object]
"""Takes the number of links done and the number in all."""


def short_id(text: str) -> str:
    data = text.encode(errors="replace")
    return f"{crc32(data):08x}{adler32(data):08x}"


class MarkSummary(NamedTuple):
    player: str
    finished: bool
    percent: int | None
    tried: int
    solved: int
    moves: str
    """Equal for results with equal moves, or empty where honest pupils may well agree."""
    names_assignment: bool
    retried: bool
    code: str


class LinkReading(NamedTuple):
    """What a link turned out to be: a result, an assignment (with no seats), or neither (with a reason)."""

    assignment: str = ""
    """A key of `LinkMarker.outlines`."""
    seats: tuple[MarkSummary, ...] = ()
    reason: str = ""
    genuine: bool | None = None
    """Whether the computer's moves are its own, or None until they have been checked."""
    class_id: str = ""
    sign_in: str = ""
    question: str = ""
    answer: str = ""
    findings: str | None = None
    """What running the result's code found. It is "" until then, and None if the result holds no code."""


class AssignmentOutline(NamedTuple):
    """What the gradebook needs of an assignment while its game is not downloaded."""

    game: str
    title: str
    task: str
    about: str
    fragment: str
    column_count: int
    task_count: int

    @property
    def key(self) -> tuple[str, str, str]:
        return self.game, self.title, self.task

    @property
    def name(self) -> str:
        return self.title or self.about


@dataclass
class StoredMarks:
    """One class's marks. Only descriptions and reasons are in a language, and those alone are read again."""

    release: str = ""
    """Another release may mark differently, so its marks are not used."""
    language: str = ""
    outlines: dict[str, Any] = field(default_factory=dict)
    links: dict[str, Any] = field(default_factory=dict)
    """Each `LinkReading` as a list, by the link's `short_id`."""


class LinkMarker:
    def __init__(self) -> None:
        self.games: dict[str, GameMarker] = {}
        """The marker of each game that has been downloaded. Add a game before marking its links."""
        self.read: dict[str, LinkReading] = {}
        self.outlines: dict[str, AssignmentOutline] = {}
        self.marks: dict[str, list[Mark]] = {}
        """The whole marks of the links that have been played again in this language."""
        self._findings: dict[str, str] = {}
        self.undescribed: set[str] = set()
        """The outlines whose descriptions are in another language."""

    def assignments(self, links: Iterable[str]) -> list[Assignment]:
        """Returns the assignments that the links set, leaving out any that cannot be read."""
        found = []
        for route in map(route_of, links):
            with suppress(BadData):
                found.append(self._game(route.screen).assignment(route))
        return [assignment for assignment in found if assignment]

    def mark(self, links: Iterable[str], progress: ShowProgress) -> Work[None]:
        waiting = dict.fromkeys(links)
        for done, link in enumerate(waiting):
            progress(done, len(waiting))
            genuine = self.read.get(link, LinkReading()).genuine
            try:
                self.read[link] = (yield from self._read(link))._replace(genuine=genuine)
            except BadData as error:
                self.read[link] = LinkReading(reason=str(error))
            yield

    def describe(self) -> Work[None]:
        """Describes the assignments of the games that have been downloaded in this language."""
        for id in [id for id in self.undescribed if self.outlines[id].game in self.games]:
            for assignment in self.assignments([self.outlines[id].fragment]):
                self.outlines[id] = self.outlines[id]._replace(about=assignment.about)
            self.undescribed.discard(id)
            yield

    def unchecked(self, links: Iterable[str]) -> list[str]:
        readings = {link: self.read.get(link) for link in links}
        return [link for link, one in readings.items() if one and one.seats and one.genuine is None]

    def check_the_computer(self, links: Iterable[str], progress: ShowProgress) -> Work[bool]:
        """Checks the computer's moves in each newly marked game. Returns True if any do not match."""
        waiting = self.unchecked(links)
        for done, link in enumerate(waiting):
            progress(done, len(waiting))
            route = route_of(link)
            genuine = yield from self._game(route.screen).is_genuine(route)
            self.read[link] = self.read[link]._replace(genuine=genuine)
            yield
        return not all(self.read[link].genuine for link in waiting)

    def take_findings(self, link: str, findings: str) -> None:
        """The link is then among the `unread`, so that it is marked again with them."""
        self._findings[link] = findings

    def unread(self, links: Iterable[str]) -> list[str]:
        def is_read(link: str) -> bool:
            reading = self.read.get(link)
            return reading is not None and not (reading.findings == "" and link in self._findings)

        return [link for link in links if not is_read(link)]

    def lacks_marks(self, links: Iterable[str]) -> bool:
        """Whether the stored marks may have something to add. Another tab may have run a link's code."""
        return any(link not in self.read or self.read[link].findings == "" for link in links)

    def forget_words(self) -> None:
        self.games.clear()
        self.marks.clear()
        self.read = {link: reading for link, reading in self.read.items() if not reading.reason}
        self.undescribed = set(self.outlines)

    def recall(self, stored: StoredMarks, links: Iterable[str], language: str) -> Work[None]:
        if stored.release != __version__:
            return
        has_words = stored.language == language
        for id in stored.outlines.keys() - self.outlines.keys():
            self.outlines[id] = AssignmentOutline(*stored.outlines[id])
            self.undescribed |= set() if has_words else {id}
        for link in links:
            if self.lacks_marks([link]) and (row := stored.links.get(short_id(link))):
                reading = LinkReading(row[0], tuple(MarkSummary(*seat) for seat in row[1]), *row[2:])
                if has_words or not reading.reason:
                    self.read.setdefault(link, reading)
                if reading.findings:
                    self.take_findings(link, reading.findings)
            yield

    def to_store(self, links: Iterable[str], language: str) -> Work[StoredMarks]:
        stored = StoredMarks(__version__, language)
        for link in links:
            assignment, seats, *rest = self.read[link]
            stored.links[short_id(link)] = [assignment, [[*seat] for seat in seats], *rest]
            if assignment:
                stored.outlines[assignment] = [*self.outlines[assignment]]
            yield
        return stored

    def _read(self, link: str) -> Work[LinkReading]:
        if not link:
            # Translators: “It” is a row of a sheet.
            raise BadData(tr("There is no result link in it."))
        route = route_of(link)
        game = self._game(route.screen)
        if assignment := game.assignment(route):
            return LinkReading(self._outline(assignment), question=class_codes.note_of(route.token).question)
        findings = self._findings.get(link, "")
        self.marks[link] = marks = yield from game.mark_with(route, findings)
        note = class_codes.note_of(route.token)
        seats = tuple(_summary(mark, "".join(note.codes[at : at + 1])) for at, mark in enumerate(marks))
        outline = self._outline(marks[0].assignment)
        reading = LinkReading(
            outline, seats, "", None, note.class_id, note.sign_in, note.question, note.answer
        )
        return reading._replace(findings=findings if marks[0].needs_run else None)

    def _outline(self, one: Assignment) -> str:
        id = short_id(repr(one.key))
        self.outlines[id] = AssignmentOutline(
            *one.key, one.about, one.fragment, len(one.columns), len(one.items)
        )
        self.undescribed.discard(id)
        return id

    def _game(self, name: str) -> GameMarker:
        if name not in self.games:
            raise another_game()
        return self.games[name]


def _summary(mark: Mark, code: str) -> MarkSummary:
    tried, solved = sum(one.tried for one in mark.attempts), sum(one.solved for one in mark.attempts)
    moves = short_id(repr(mark.moves)) if mark.moves else ""
    return MarkSummary(
        mark.player,
        mark.finished,
        mark.percent,
        tried,
        solved,
        moves,
        mark.names_assignment,
        mark.retried,
        code,
    )
