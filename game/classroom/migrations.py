"""Everything in the classroom that reads an older format."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from game import GAMES
from game.classroom import ownership
from game.classroom.gradebook import Gradebook, Pupil, unlisted
from game.classroom.marking import AssignmentOutline, LinkReading, short_id
from game.classroom.released import ReleasedGradebook, ReleasedNames
from game.core import codec, links, setups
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


def take_over_corrections(book: Gradebook, read: dict[str, LinkReading]) -> Work[Callable[[Gradebook], None]]:
    """Returns the edit that gives each row of `book.released` to the pupil who had it in that release."""
    taken, kept, seats = Gradebook(), set(), {}
    for seat in ownership.seats(book.entries, read):
        seats[seat.entry.key, seat.entry.name, seat.number] = seat
        yield
    for old in book.released:
        shown = ReleasedNames(old)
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
