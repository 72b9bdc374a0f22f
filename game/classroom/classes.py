"""Saves a class as the teacher has edited it."""

from collections import Counter
from dataclasses import replace

from game.classroom.filing import check_room_for_a_class
from game.classroom.gradebook import NO_CLASS, Gradebook, Pupil
from game.classroom.report import ClassReport
from game.classroom.storage import GradebookStorage
from game.core import class_codes


def new_class(storage: GradebookStorage, name: str, pupils: list[Pupil]) -> str:
    """Returns its id. Raises BadData past a limit."""
    return _save(storage, Gradebook(), name, pupils, {})


def change_class(
    storage: GradebookStorage, name: str, changed: list[Pupil], report: ClassReport, made: list[str]
) -> str:
    """Saves the class on show with these new or changed pupils, and returns its id.

    The gradebook for no class moves to a class of its own, along with the assignments in `made`.
    """
    before = storage.book.copy()
    # A result that its name alone gave to a pupil stays theirs when names on the list change.
    touched = {pupil.id for pupil in changed} | {pupil.name.casefold() for pupil in changed}
    owners = {
        key: pupil.owner
        for row in report.rows
        if (pupil := row.owner.pupil) and not row.line and {pupil.id, pupil.name.casefold()} & touched
        for key in row.keys
    }
    id = _save(
        storage,
        before if before.id else replace(before, assignments=before.assignments + made),
        name,
        changed,
        owners,
    )
    if not before.id:
        storage.edit(lambda book: book.delete(before), NO_CLASS)
    return id


def not_yet_listed(names: list[str], pupils: list[Pupil]) -> list[str]:
    """Returns the names in a newer list that the class does not have. A name may rightly be there twice."""
    here = Counter(pupil.name for pupil in pupils)
    new = []
    for name in names:
        here[name] -= 1
        new += [name] * (here[name] < 0)
    return new


def _save(
    storage: GradebookStorage, start: Gradebook, name: str, pupils: list[Pupil], owners: dict[str, str]
) -> str:
    if not start.id:
        check_room_for_a_class(storage)
    id = start.id or class_codes.new_class_id()

    def save(book: Gradebook) -> None:
        # If another tab has deleted the class meanwhile, its pupils come back with the codes that they had.
        if not book.id:
            book.take_in(start)
        book.id, book.name, book.has_codes = id, name, True
        book.owners = owners | book.owners
        book.save_pupils(pupils)

    save(trial := start.copy())
    trial.check_limits()
    storage.edit(save, id)
    return id
