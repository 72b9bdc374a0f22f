"""Builds the report: the marked results by assignment and by pupil, and the links that were not scored.

Translators: In the teacher’s report, mostly as short flags beside a pupil’s result. {name} and {pupil} are
names, of any gender.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from game.classroom import ownership
from game.classroom.entry import GradebookEntry
from game.classroom.gradebook import Gradebook, Pupil, unlisted, with_code
from game.classroom.marking import AssignmentOutline, LinkMarker, LinkReading, MarkSummary, ShowProgress
from game.classroom.migrations import guess_assignments
from game.classroom.ownership import CollectedSeat, OwnerFinder, RowOwner
from game.core import catalogue
from game.core.marks import Mark, MarkedMistake
from game.core.text import isolated, tr
from game.core.work import Work


@dataclass(eq=False)
class ResultRow:
    entry: GradebookEntry
    keys: list[str]
    """Identify the row in the teacher's corrections."""
    owner: RowOwner
    reading: LinkReading
    seat: int = 0
    mark: Mark | None = None
    """The whole mark, if the link has been played again since the page opened."""
    reason: str = ""
    """The reason why the row is not scored."""
    flags: list[str] = field(default_factory=list)
    stands: bool = True
    """False if the gradebook shows another result of this pupil for the same assignment."""
    counted: bool = True
    """Whether the class's averages include it. They leave out replaced, forged and duplicate results."""
    line: int = 0
    """Results under one name that may be different people's are on different lines of the gradebook."""
    namesakes: list["ResultRow"] = field(default_factory=list)
    """All the results under this name for this assignment, if they are on several lines."""
    suggestion: Pupil | None = None
    needs_check: bool = False
    code: str = ""
    """The pupil's code, if a classmate has the same name."""

    @property
    def summary(self) -> MarkSummary:
        return self.reading.seats[self.seat]

    @property
    def all_flags(self) -> list[str]:
        """Includes the game's own remarks, which only the whole mark has."""
        return [*self.flags, *(self.mark.flags if self.mark else ())]

    @property
    def pupil(self) -> str:
        # Translators: {where} is like "Row 3".
        return with_code(self.owner.name, self.code) or tr("No name ({where})", where=self.entry.where)


@dataclass(eq=False)
class AssignmentResults:
    """The results that were handed in for one assignment."""

    assignment: AssignmentOutline
    rows: list[ResultRow] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    """Those on the class list who have not handed in."""
    name: str = ""
    """The assignment's name, with more added where that would not tell it from the others."""
    links: list[str] = field(default_factory=list)
    """The links with which the teacher handed it out."""
    question: str = ""

    @property
    def has_code(self) -> bool:
        return any(row.reading.findings is not None for row in self.rows)

    @property
    def unmarked(self) -> list[str]:
        """The links whose code has not been run yet."""
        return [*dict.fromkeys(row.entry.link for row in self.rows if row.reading.findings == "")]


class PupilResults(NamedTuple):
    name: str
    rows: dict[AssignmentResults, list[ResultRow]]
    pupil: Pupil | None = None
    """None if this line of the gradebook is not on the class list."""

    def percent(self, results: AssignmentResults) -> int | None:
        return next((row.summary.percent for row in self.rows.get(results, []) if row.stands), None)


class CommonMistake(NamedTuple):
    mistake: MarkedMistake
    row: ResultRow
    """The result whose mistake is shown as the example."""
    pupils: int
    times: int


@dataclass
class ClassReport:
    results: list[AssignmentResults] = field(default_factory=list)
    pupils: list[PupilResults] = field(default_factory=list)
    problems: list[ResultRow] = field(default_factory=list)
    removed: int = 0
    namesakes: dict[str, tuple[str, str]] = field(default_factory=dict)
    """The name and the code of each pupil who is shown by both, under that label."""

    @property
    def games(self) -> set[str]:
        return {results.assignment.game for results in self.results}

    @property
    def rows(self) -> list[ResultRow]:
        return [row for results in self.results for row in results.rows]


def build(book: Gradebook, made: list[str], marker: LinkMarker) -> Work[ClassReport]:
    """Builds the report, once `marker` has read every link. `made` has the oldest assignment first."""
    finder, report = OwnerFinder(book), ClassReport()
    yield
    rows = yield from _rows(book, marker, finder, report)
    codes = book.codes_of_namesakes()
    labels = {pupil: with_code(pupil.name, codes.get(pupil)) for pupil in book.pupils}
    report.namesakes = {labels[pupil]: (pupil.name, code) for pupil, code in codes.items()}
    for row in rows if codes else ():
        row.code = codes.get(row.owner.pupil, "") if row.owner.pupil else ""
    report.problems = [row for row in rows if row.reason]
    pasted = [entry.link for entry in book.entries if not marker.read[entry.link].seats]
    report.results = yield from _by_assignment([row for row in rows if not row.reason], made, pasted, marker)
    lines = {(pupil.owner, 0): PupilResults(labels[pupil], {}, pupil) for pupil in book.pupils}
    titles = Counter(results.assignment.title for results in report.results)
    several_games = len(report.games) > 1
    sign_ins = {one: at for at, one in enumerate(dict.fromkeys(row.reading.sign_in for row in rows))}
    for results in report.results:
        game, title, _, about, *_ = results.assignment
        parts = [title, catalogue.title(game) * several_games, about]
        results.name = title if title and titles[title] == 1 else " · ".join(filter(None, parts))
        yield from _choose_standing(results, marker, sign_ins)
        yield from _suggest(results, finder)
        expected = [] if _is_by_teams(results) else book.pupils
        yield from _flag(results, marker, finder, has_list=bool(expected))
        for row in results.rows:
            if (line := (row.owner.id, row.line)) not in lines:
                lines[line] = PupilResults(row.pupil, {})
            lines[line].rows.setdefault(results, []).append(row)
        here = {row.owner.id for row in results.rows}
        results.missing = [labels[one] for one in expected if not one.has_left and one.owner not in here]
        yield
    report.pupils = [line for line in lines.values() if line.rows or not (line.pupil and line.pupil.has_left)]
    return report


def _is_by_teams(results: AssignmentResults) -> bool:
    """Whether teams played it on one screen, as in a Summit, so that no pupil was asked to hand it in."""
    return bool(results.rows and not results.links) and all(
        len(row.reading.seats) > 1 and not (row.reading.sign_in or row.owner.pupil) for row in results.rows
    )


def _rows(
    book: Gradebook, marker: LinkMarker, finder: OwnerFinder, report: ClassReport
) -> Work[list[ResultRow]]:
    seats: dict[str, CollectedSeat] = {}
    for seat in ownership.seats(book.entries, marker.read):
        if seat.key not in seats or (seat.entry.name and not seats[seat.key].entry.name):
            seats[seat.key] = seat
        yield
    rows: dict[object, ResultRow] = {}
    removed = set(book.removed)
    for seat in seats.values():
        yield
        key, entry, reading, number = seat
        owner, reason = finder.of(seat), reading.reason
        if not (reason or reading.seats):
            # Outside a sheet, an assignment's link is the teacher's own message unless a pupil sent it.
            if not (owner.pupil or (entry.in_sheet and entry.name)):
                continue
            reason = tr("This is a set-up link, not a result. Ask the pupil to press “Copy result link”.")
        if key in removed:
            report.removed += 1
            continue
        marks = marker.marks.get(entry.link) if reading.seats else None
        row = ResultRow(entry, [], owner, reading, number, marks[number] if marks else None, reason)
        same = (entry.link, number, owner.id) if entry.link and owner.is_certain else key
        rows.setdefault(same, row).keys.append(key)
    return list(rows.values())


def _by_assignment(
    rows: list[ResultRow], made: list[str], pasted: list[str], marker: LinkMarker
) -> Work[list[AssignmentResults]]:
    def outlines(links: list[str]) -> dict[str, AssignmentOutline]:
        return {link: marker.outlines[id] for link in links if (id := marker.read[link].assignment)}

    set_here, handed_out = outlines(made), outlines([*made, *pasted])
    played = [marker.outlines[row.reading.assignment] for row in rows]
    named = [one for row, one in zip(rows, played, strict=True) if row.summary.names_assignment]
    unnamed = [one for row, one in zip(rows, played, strict=True) if not row.summary.names_assignment]
    yield
    known = list({one.key: one for one in [*handed_out.values(), *named]}.values())
    guessed = guess_assignments(unnamed, played, known, [*set_here.values()])
    found = {one.key: AssignmentResults(one) for one in [*known, *guessed.values()]}
    for link, one in handed_out.items():
        found[one.key].links.append(link)
        found[one.key].question = marker.read[link].question
    for row, one in zip(rows, played, strict=True):
        results = found[(one if row.summary.names_assignment else guessed[one]).key]
        results.rows.append(row)
        results.question = results.question or row.reading.question
        yield
    return list(found.values())


def _choose_standing(results: AssignmentResults, marker: LinkMarker, order: dict[str, int]) -> Work[None]:
    """Chooses each pupil's most complete result for the gradebook, then the best, then the last.

    Results under one name are one pupil's only if a code, the teacher or their sign-in says so. Namesakes
    take their lines in the `order` of their sign-ins, so that they do not change places between assignments.
    """

    def completeness(row: ResultRow) -> tuple[int, ...]:
        is_set = marker.outlines[row.reading.assignment].task == results.assignment.task
        mark = row.summary
        # Links of earlier releases have no sign-in. Of those the last counts, as it did then.
        percent = (mark.percent or 0) if row.reading.sign_in else 0
        return row.reading.genuine is not False, is_set, mark.finished, mark.tried, mark.solved, percent

    by_owner: dict[str, list[ResultRow]] = defaultdict(list)
    for row in results.rows:
        by_owner[row.owner.id].append(row)
    for rows in (rows for rows in by_owner.values() if len(rows) > 1):
        certain = [row for row in rows if row.owner.is_certain]
        sign_ins = {(row.reading.sign_in, row.seat) for row in certain if row.reading.sign_in}
        people: dict[object, list[ResultRow]] = {None: []} if certain else {}
        for row in rows:
            sign_in = row.reading.sign_in or row, row.seat
            people.setdefault(None if row.owner.is_certain or sign_in in sign_ins else sign_in, []).append(
                row
            )
            yield
        lines = sorted(people, key=lambda who: order[people[who][0].reading.sign_in] if who else -1)
        for line, theirs in enumerate(people[who] for who in lines):
            best = max(reversed(theirs), key=completeness)
            for row in theirs:
                row.line, row.stands, row.namesakes = line, row is best, rows if len(people) > 1 else []
            yield


def _suggest(results: AssignmentResults, finder: OwnerFinder) -> Work[None]:
    """Suggests a pupil only where accepting cannot make one result replace another."""
    here = {row.owner.pupil for row in results.rows}
    claims: dict[Pupil, list[ResultRow]] = defaultdict(list)
    for row in results.rows:
        if not row.owner.pupil and len(alike := finder.alike(row.owner.name)) == 1 and alike[0] not in here:
            claims[alike[0]].append(row)
        yield
    for pupil, rows in claims.items():
        for row in rows if len({(row.owner.id, row.line) for row in rows}) == 1 else ():
            row.suggestion = pupil


def _flag(results: AssignmentResults, marker: LinkMarker, finder: OwnerFinder, has_list: bool) -> Work[None]:
    same_work: dict[object, list[ResultRow]] = defaultdict(list)
    on_line = Counter((row.owner.id, row.line) for row in results.rows)
    for row in results.rows:
        same_work[row.summary.moves or row].append(row)
    for duplicates in same_work.values():
        first_standing = next((row for row in duplicates if row.stands), None)
        for row in duplicates:
            owner = row.owner
            is_alike = not (owner.pupil or owner.is_certain) and finder.alike(owner.name)
            row.needs_check = bool(owner.needs_check or row.namesakes or is_alike)
            row.flags += _name_flags(row, finder, has_list)
            if row.reading.genuine is False:
                row.flags.append(tr("The computer’s moves do not match"))
            if (other := duplicates[-1] if duplicates[0] is row else duplicates[0]) is not row:
                row.flags.append(tr("Duplicate: same game as {pupil}", pupil=isolated(other.pupil)))
            if on_line[row.owner.id, row.line] > 1:
                row.flags.append(
                    tr("More than one result from this pupil")
                    if results.assignment.task_count or row.reading.findings is not None
                    else tr("More than one game from this pupil")
                )
            row.flags += _work_flags(row, marker.outlines[row.reading.assignment], results.assignment)
            row.counted = first_standing is row and row.reading.genuine is not False
            yield


def _name_flags(row: ResultRow, finder: OwnerFinder, has_list: bool) -> Iterator[str]:
    owner, typed = row.owner, row.summary.player
    if row.needs_check:
        yield tr("Name to check")
        if row.namesakes and row.entry.name not in ("", owner.name):
            yield tr("Sent by {name}", name=isolated(row.entry.name))
    elif has_list and not owner.pupil:
        yield tr("Not on the class list")
    if row.summary.code and owner.pupil and (alike := finder.alike(typed)) and owner.pupil not in alike:
        # Translators: The pupil typed a classmate’s name, so they may have used the wrong code.
        yield tr("The link says {name}", name=isolated(typed))


def _work_flags(row: ResultRow, played: AssignmentOutline, assigned: AssignmentOutline) -> Iterator[str]:
    if not row.stands:
        # Translators: The same pupil’s other result gives their mark, and this one does not.
        yield tr("Another result counts")
    if assigned.task not in ("", played.task):
        # Translators: The pupil played another game than the one set. {game} describes it.
        yield tr("Off the assignment: {game}", game=played.about)
    if row.reading.findings == "":
        # Translators: The teacher has not pressed Mark for this result.
        yield tr("Not marked yet")
    if row.summary.retried:
        # Translators: The pupil went back to an earlier move and played on.
        yield tr("Retried from the review")
    if not row.summary.finished:
        # Translators: The game or worksheet is.
        yield tr("Unfinished")


def suggested_owners(rows: list[ResultRow]) -> dict[str, str]:
    """Returns the corrections that accept these rows' suggestions."""
    return {key: row.suggestion.owner for row in rows if row.suggestion for key in row.keys}


def joined_owners(row: ResultRow) -> dict[str, str]:
    """Returns the corrections that make the results under this row's name one pupil's."""
    owner = row.owner.pupil.owner if row.owner.pupil else unlisted(row.owner.name)
    return {key: owner for namesake in row.namesakes for key in namesake.keys}


def add_whole_marks(rows: list[ResultRow], marker: LinkMarker, progress: ShowProgress) -> Work[None]:
    """Plays again the results of which only a summary was stored. Their games must have been downloaded."""
    yield from marker.mark([row.entry.link for row in rows if row.entry.link not in marker.marks], progress)
    for row in rows:
        if marks := marker.marks.get(row.entry.link):
            row.mark = marks[row.seat]


def commonest_mistakes(results: AssignmentResults) -> list[CommonMistake]:
    first: dict[str, tuple[MarkedMistake, ResultRow]] = {}
    pupils, times = Counter[str](), Counter[str]()
    for row in results.rows:
        mistakes = row.mark.mistakes if row.mark and row.counted else ()
        for mistake in mistakes:
            if mistake.kind not in first:
                first[mistake.kind] = mistake, row
            times[mistake.kind] += 1
        pupils.update({mistake.kind for mistake in mistakes})
    found = [CommonMistake(*first[kind], pupils[kind], times[kind]) for kind in first]
    return sorted(found, key=lambda common: (-common.pupils, -common.times))
