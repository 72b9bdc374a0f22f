"""Everything in the classroom that reads an older format."""

from collections import Counter
from collections.abc import Callable
from itertools import permutations
from typing import Any

from game import GAMES
from game.classroom import ownership
from game.classroom.gradebook import Gradebook, Pupil, unlisted
from game.classroom.marking import AssignmentOutline, LinkReading, short_id
from game.classroom.released import ReleasedEntry, ReleasedGradebook
from game.core import codec, links, names, setups
from game.core.migrations import link_1
from game.core.text import tr
from game.core.work import Work


def assignments_from_schema_1(data: Any) -> Any:
    """Schema 1 stored the last game's set-up. In the first release, that was the only assignment."""
    if last := data.pop("setup", None):
        data["remembered"] = {"game/level": str(last["level"]), "game/seed": str(last["seed"])}
        if not data.get("made"):
            setup = codec.dumps([setups.FORM, last | {"level": 0} if last["two_players"] else last])
            (game,) = (name for index, name in enumerate(GAMES) if link_1.is_assignment(index))
            data["made"] = [links.fragment(links.Invitation(game, 1, setup, assignment=True))]
    return data


def gradebook_from_schema_1(data: Any) -> Any:
    old = codec.read(ReleasedGradebook, data)
    book = Gradebook(assignments=old.assignments, pupils=[*map(_pupil, dict.fromkeys(old.pupils))])
    book.add([entry.converted for entry in old.entries])
    book.released = [old] if old.entries else []
    return codec.parse(codec.dumps(book))


def class_from_schema_1(data: Any) -> Any:
    return data | {"book": gradebook_from_schema_1(data["book"])}


def _pupil(name: str) -> Pupil:
    return Pupil(short_id(name), name)


class _ReleasedNames:
    """Works out whom release 2.0.0 showed beside each result. That release matched names by likeness.

    The answers are kept as the teacher's own corrections, so that every pupil keeps the marks that the
    teacher saw. No later result is matched this way.
    """

    def __init__(self, book: ReleasedGradebook) -> None:
        self._book, self._removed = book, set(book.removed)
        self._in_a_sheet = {entry.link for entry in book.entries if entry.name}
        self._words = {pupil: names.words(pupil) for pupil in book.pupils}
        self._spellings: dict[str, str] = {}
        for pupil, words in self._words.items():
            for order in permutations(words) if len(words) <= 3 else (words, sorted(words)):
                self._spellings.setdefault("".join(order), pupil)
        self._spellings |= {"".join(words): pupil for pupil, words in self._words.items()}
        self._first_spelling: dict[str, str] = {}

    def was_shown(self, entry: ReleasedEntry, player: str) -> bool:
        """A copy of a sheet's link had no row, unless it named another sender."""
        return bool(entry.name or entry.link not in self._in_a_sheet or (entry.guesses and not player))

    def of(self, entry: ReleasedEntry, player: str, seat: int, seats: int) -> str | None:
        """Returns the row's name, "" if it was in doubt, or None if the teacher had removed the row."""
        sure = "" if seat and not player else (player or entry.name) if seats > 1 else (entry.name or player)
        guesses = entry.guesses if player or not seat else ()
        given = names.key(sure or "".join(guesses[:1]))
        key = f"{codec.checksum([entry.converted.key, seat, given]):08x}"
        if key in self._removed:
            return None
        guessed = [pupil for pupil in map(self._exactly, guesses) if pupil]
        if name := self._book.named.get(key) or self._book.aliases.get(given):
            possible = self._possibly(name)
        elif name := sure:
            possible = self._possibly(name) or self._possibly(player)
            if len(possible) > 1 and not (possible := [one for one in guessed if one in possible][:1]):
                return ""
        else:
            return "".join(guessed[:1])
        return possible[0] if len(possible) == 1 else self._first_spelling.setdefault(names.key(name), name)

    def _exactly(self, name: str) -> str | None:
        if name in self._words:
            return name
        words = names.words(name)
        return self._spellings.get("".join(words)) or self._spellings.get("".join(sorted(words)))

    def _possibly(self, name: str) -> list[str]:
        if pupil := self._exactly(name):
            return [pupil]
        words = set(names.words(name))
        return [pupil for pupil, its in self._words.items() if words and words.issubset(its)]


def take_over_corrections(book: Gradebook, read: dict[str, LinkReading]) -> Work[Callable[[Gradebook], None]]:
    """Returns the edit that gives each row of `book.released` to the pupil who had it in that release."""
    taken, kept, seats = Gradebook(), set(), {}
    for seat in ownership.seats(book.entries, read):
        seats[seat.entry.key, seat.entry.name, seat.number] = seat
        yield
    for old in book.released:
        shown = _ReleasedNames(old)
        for entry in old.entries:
            now = entry.converted
            for number in range(len(read.get(now.link, LinkReading()).seats) or 1):
                found = seats.get((now.key, now.name, number))
                if not found or not shown.was_shown(entry, found.player):
                    continue
                name = shown.of(entry, found.player, number, len(found.reading.seats))
                if name is None:
                    taken.removed.append(found.key)
                    continue
                kept.add(found.key)
                if name:
                    taken.give([found.key], _pupil(name).owner if name in old.pupils else unlisted(name))
            yield
    taken.removed = [key for key in taken.removed if key not in kept]
    done = Gradebook(released=[*book.released])

    def take_over(book: Gradebook) -> None:
        book.take_in(taken)
        book.delete(done)

    return take_over


def guess_assignments(
    unnamed: list[AssignmentOutline],
    played: list[AssignmentOutline],
    known: list[AssignmentOutline],
    made: list[AssignmentOutline],
) -> dict[AssignmentOutline, AssignmentOutline]:
    """Decides where to list the results that name no assignment, as no link in format 1 does.

    The keys are those results' own assignments. Each maps to a known assignment with the same set-up, and
    preferably to one that the teacher made here. Failing that, it maps to the last one of its game that
    anyone played, and the report flags it as off the assignment.
    """
    by_task = {(one.game, one.task): one for one in [*known, *made]}
    counts, totals = Counter(unnamed).most_common(), Counter(one.game for one in unnamed)
    # A set-up that several pupils played must have been an assignment, even if the teacher has not listed it.
    for one, count in counts:
        if (one.game, one.task) not in by_task and (count > 2 or (count == 2 and totals[one.game] < 4)):
            by_task[one.game, one.task] = one
            known = [*known, one]
    tasks = {(one.game, one.task) for one in played}
    ranked = sorted(known, key=lambda one: (one.game, one.task) in tasks)
    likeliest = {(one.game, one.column_count): one for one in ranked if not one.task_count}
    return {
        one: by_task.get((one.game, one.task))
        or likeliest.get((one.game, one.column_count))
        or one._replace(title="", task="", about=tr("Games without an assignment"), fragment="")
        for one, _ in counts
    }
