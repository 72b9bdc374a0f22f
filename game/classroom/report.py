"""Builds the report: the marked results by assignment and by pupil, and the links that were not scored.

Translators: In the teacher’s report, mostly as short flags beside a pupil’s result. {name} and {pupil} are
names, of any gender.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from game.classroom import name_matching
from game.classroom.entry import GradebookEntry
from game.classroom.gradebook import Gradebook
from game.classroom.marking import LinkMarker, Unmarkable
from game.classroom.migrations import guess_assignments
from game.classroom.name_matching import NameDoubt, PupilName
from game.classroom.roster import Roster
from game.core import catalogue, codec, names
from game.core.marks import Assignment, Mark, MarkedMistake
from game.core.text import isolated, tr
from game.core.work import Work


@dataclass(eq=False)
class ResultRow:
    entry: GradebookEntry
    keys: list[str]
    """Identify the row in the teacher's corrections. There is one for each entry that brought this result."""
    named: PupilName
    mark: Mark | None = None
    seat: int = 0
    reason: str = ""
    """The reason why the row has no mark."""
    flags: list[str] = field(default_factory=list)
    stands: bool = True
    """False if the gradebook shows another result of this pupil for the same assignment."""
    counted: bool = True
    """Whether the class's averages include it. They leave out replaced, forged and duplicate results."""

    @property
    def pupil(self) -> str:
        # Translators: {where} is like "Row 3".
        return self.named.name or tr("No name ({where})", where=self.entry.where)

    @property
    def pupil_key(self) -> str:
        return names.key(self.named.name) or self.keys[0]


@dataclass(eq=False)
class AssignmentResults:
    """The results that were handed in for one assignment."""

    assignment: Assignment
    rows: list[ResultRow] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    """Those on the class list who have not handed in."""
    name: str = ""
    """The assignment's name, with more added where that would not tell it from the others."""


class PupilResults(NamedTuple):
    name: str
    rows: dict[AssignmentResults, list[ResultRow]]

    def percent(self, results: AssignmentResults) -> int | None:
        return next((row.mark.percent for row in self.rows.get(results, []) if row.stands and row.mark), None)


class CommonMistake(NamedTuple):
    mistake: MarkedMistake
    pupil: str
    """The pupil whose mistake is shown as the example."""
    pupils: int
    times: int


@dataclass
class ClassReport:
    results: list[AssignmentResults] = field(default_factory=list)
    pupils: list[PupilResults] = field(default_factory=list)
    problems: list[ResultRow] = field(default_factory=list)
    removed: int = 0

    @property
    def games(self) -> set[str]:
        return {results.assignment.game for results in self.results}

    @property
    def scored(self) -> int:
        return sum(len(results.rows) for results in self.results)


def build(book: Gradebook, made: list[Assignment], marker: LinkMarker) -> Work[ClassReport]:
    """Builds the report, once `marker` has read every entry. `made` has the oldest assignment first."""
    roster, report = Roster(book.pupils), ClassReport()
    yield
    rows = yield from _rows(book, marker, roster, report)
    pasted = [found for entry in book.entries if isinstance(found := marker.read[entry.link], Assignment)]
    report.problems = [row for row in rows if row.mark is None]
    report.results = yield from _by_assignment([row for row in rows if row.mark], made, pasted)
    pupils = {names.key(name): PupilResults(name, {}) for name in roster.pupils}
    titles = Counter(results.assignment.title for results in report.results)
    several_games = len(report.games) > 1
    for results in report.results:
        game, title, _, about, *_ = results.assignment
        parts = [title, catalogue.game(game).title() * several_games, about]
        results.name = title if title and titles[title] == 1 else " · ".join(filter(None, parts))
        yield from _choose_standing(results, marker)
        yield from _flag(results, marker)
        for row in results.rows:
            pupils.setdefault(row.pupil_key, PupilResults(row.pupil, {})).rows.setdefault(results, []).append(
                row
            )
            yield
        results.missing = [
            pupil.name for pupil in list(pupils.values())[: len(roster.pupils)] if results not in pupil.rows
        ]
    report.pupils = list(pupils.values())
    return report


def _rows(book: Gradebook, marker: LinkMarker, roster: Roster, report: ClassReport) -> Work[list[ResultRow]]:
    rows: dict[tuple[str, int, str], ResultRow] = {}
    in_a_sheet, removed = {entry.link for entry in book.entries if entry.name}, set(book.removed)
    for entry in book.entries:
        yield
        reading = marker.read[entry.link]
        if isinstance(reading, Assignment):
            if not (entry.name or entry.guesses):
                continue
            reading = Unmarkable(
                tr("This is a set-up link, not a result. Ask the pupil to press “Copy result link”.")
            )
        marks: list[Mark | None] = [None] if isinstance(reading, Unmarkable) else [*reading]
        for seat, mark in enumerate(marks):
            player = names.tidy(mark.player) if mark else ""
            if not entry.name and entry.link in in_a_sheet and (player or not entry.guesses):
                continue  # A sheet has this link under a name, and this copy names no other sender.
            given = name_matching.as_given(entry, player, mark.player_count if mark else 1, seat)
            key = f"{codec.checksum([entry.key, seat, names.key(given.name)]):08x}"
            if key in removed:
                report.removed += 1
                continue
            named = name_matching.resolved(
                given, entry if player or not seat else None, player, key, book, roster
            )
            row = ResultRow(
                entry, [], named, mark, seat, reading.reason if isinstance(reading, Unmarkable) else ""
            )
            if key not in book.named and name_matching.disagree(given.name, player):
                # Translators: The name inside the link differs from the one beside it.
                row.flags.append(tr("The link says {name}", name=isolated(player)))
            rows.setdefault((entry.link or key, seat, names.key(named.name)), row).keys.append(key)
    return list(rows.values())


def _by_assignment(
    rows: list[ResultRow], made: list[Assignment], pasted: list[Assignment]
) -> Work[list[AssignmentResults]]:
    marks = [row.mark for row in rows if row.mark]
    named = [mark.assignment for mark in marks if mark.names_assignment]
    known = list({one.key: one for one in [*made, *pasted, *named]}.values())
    guessed = guess_assignments(marks, known, made)
    found = {one.key: AssignmentResults(one) for one in [*known, *guessed.values()]}
    for row, mark in zip(rows, marks, strict=True):
        found[(mark.assignment if mark.names_assignment else guessed[mark.assignment]).key].rows.append(row)
        yield
    return list(found.values())


def _choose_standing(results: AssignmentResults, marker: LinkMarker) -> Work[None]:
    """Chooses each pupil's most complete result for the gradebook. Of equal ones, it takes the last."""

    def completeness(row: ResultRow) -> tuple[int, ...]:
        assert row.mark
        mark, genuine = row.mark, marker.genuine.get(row.entry.link, True)
        tried, solved = sum(one.tried for one in mark.attempts), sum(one.solved for one in mark.attempts)
        return genuine, mark.assignment.task == results.assignment.task, mark.finished, tried, solved

    standing: dict[str, ResultRow] = {}
    for row in results.rows:
        before = standing.setdefault(row.pupil_key, row)
        if before is not row:
            loser, standing[row.pupil_key] = sorted((before, row), key=completeness)
            loser.stands = False
        yield


def _flag(results: AssignmentResults, marker: LinkMarker) -> Work[None]:
    same_work: dict[object, list[ResultRow]] = {}
    links_of: dict[str, set[str]] = {}
    for row in results.rows:
        same_work.setdefault((row.mark and row.mark.moves) or row, []).append(row)
        links_of.setdefault(row.pupil_key, set()).add(row.entry.link)
        yield
    for duplicates in same_work.values():
        first_standing = next((row for row in duplicates if row.stands), None)
        for row in duplicates:
            assert row.mark
            mark, other = row.mark, duplicates[-1] if duplicates[0] is row else duplicates[0]
            forged, task = not marker.genuine.get(row.entry.link, True), results.assignment.task
            again = (
                tr("More than one result from this pupil")
                if mark.attempts
                else tr("More than one game from this pupil")
            )
            flags = {
                tr("Name to check"): row.named.doubt is NameDoubt.GUESSED,
                tr("Not on the class list"): row.named.doubt is NameDoubt.NOT_LISTED,
                tr("Forged: these are not the computer’s moves"): forged,
                tr("Duplicate: same game as {pupil}", pupil=isolated(other.pupil)): other is not row,
                again: len(links_of[row.pupil_key]) > 1,
                # Translators: The same pupil’s other result gives their mark, and this one does not.
                tr("Another result counts"): not row.stands,
                # Translators: The pupil played another game than the one set. {game} describes it.
                tr("Off the assignment: {game}", game=mark.assignment.about): task
                not in ("", mark.assignment.task),
                # Translators: The pupil went back to an earlier move and played on.
                tr("Retried from the review"): mark.retried,
                # Translators: The game or worksheet is.
                tr("Unfinished"): not mark.finished,
            }
            row.flags += [flag for flag, holds in flags.items() if holds] + [*mark.flags]
            row.counted = first_standing is row and not forged
            yield


def commonest_mistakes(results: AssignmentResults) -> list[CommonMistake]:
    first: dict[str, tuple[MarkedMistake, str]] = {}
    pupils, times = Counter[str](), Counter[str]()
    for row in results.rows:
        mistakes = row.mark.mistakes if row.mark and row.counted else ()
        for mistake in mistakes:
            if mistake.kind not in first:
                first[mistake.kind] = mistake, row.pupil
            times[mistake.kind] += 1
        pupils.update({mistake.kind for mistake in mistakes})
    found = [CommonMistake(*first[kind], pupils[kind], times[kind]) for kind in first]
    return sorted(found, key=lambda common: (-common.pupils, -common.times))
