"""Decides which class each collected link goes to, and which class a gradebook file opens as."""

from dataclasses import replace
from functools import partial

from game.classroom.entry import GradebookEntry
from game.classroom.gradebook import MOST_CLASSES, MOST_PUPILS, NO_CLASS, Gradebook
from game.classroom.progress import GRADEBOOK
from game.classroom.storage import GradebookStorage
from game.core import class_codes, limits, names, seals
from game.core.errors import BadData
from game.core.text import tr
from game.core.work import Work

UNKNOWN_CLASS = ""
"""Stands for any class that this computer does not have. Its results wait in the gradebook for no class."""


def class_of(entry: GradebookEntry) -> str:
    try:
        return class_codes.note_of(entry.route.token).class_id if entry.link else ""
    except BadData:  # The report lists a damaged link, with the reason.
        return ""


def by_class(
    storage: GradebookStorage, entries: list[GradebookEntry]
) -> Work[dict[str, list[GradebookEntry]]]:
    """Sorts entries by the class that each one names. An entry that names none goes to the class on show.

    If all the links name the same class, a sheet's rows that have no link go to that class too.
    """
    ids, classes, shown = {}, storage.classes, storage.shown
    for entry in entries:
        if entry.link:
            id = class_of(entry)
            ids[entry] = id if id in classes else UNKNOWN_CLASS if id else shown
        yield
    named = {*ids.values()}
    for_the_rest = named.pop() if len(named) == 1 else shown
    found: dict[str, list[GradebookEntry]] = {}
    for entry in entries:
        found.setdefault(ids.get(entry, for_the_rest), []).append(entry)
    return found


def add(
    storage: GradebookStorage, found: dict[str, list[GradebookEntry]], instead_of: list[GradebookEntry]
) -> Work[list[GradebookEntry]]:
    """Returns the entries that were new. Raises BadData, and adds none, if a class would be too full."""
    targets: dict[str, list[GradebookEntry]] = {}
    new: list[GradebookEntry] = []
    for id, entries in (found or {storage.shown: []}).items():
        targets.setdefault(id or NO_CLASS, []).extend(entries)
    for id, entries in targets.items():
        trial = storage.book_of(id).copy()
        yield
        if added := trial.add(entries, instead_of):
            trial.check_limits()
        new += added
        yield
    for id, entries in targets.items():
        storage.edit(partial(Gradebook.add, entries=entries, instead_of=instead_of), id)
    return new


def check_room_for_a_class(storage: GradebookStorage) -> None:
    if len(storage.classes) >= MOST_CLASSES:
        raise BadData(tr("This page holds at most {most} classes. Delete one first.", most=MOST_CLASSES))


def open_file(storage: GradebookStorage, name: str, text: str) -> Work[None]:
    """Merges a gradebook file into its class, and shows that. Raises BadData if it is past a limit."""
    sealed = seals.unseal(text, GRADEBOOK.name)
    yield
    opened = GRADEBOOK.read(sealed)
    yield
    opened.check_limits()
    _check(opened)
    if not opened.id:
        opened = yield from _with_a_class(storage, opened, name)
    id = opened.id or NO_CLASS
    if opened.id and id not in storage.classes:
        check_room_for_a_class(storage)
    waiting = []
    for entry in [*storage.book_of(NO_CLASS).entries] if opened.has_codes else ():
        waiting += [entry] * (class_of(entry) == id)
        yield

    def merge(book: Gradebook) -> None:
        book.take_in(opened)
        book.add(waiting)

    merge(trial := storage.book_of(id).copy())
    trial.check_limits()
    yield
    storage.edit(merge, id)
    storage.show(id)
    if waiting:
        storage.edit(lambda book: book.delete(Gradebook(waiting)), NO_CLASS)
    if storage.book_of(id) == opened:
        yield
        storage.note_file(opened, 0)


def _check(book: Gradebook) -> None:
    is_id = not book.id or (book.id.isascii() and book.id.isalnum() and book.id != NO_CLASS)
    numbers = all(0 <= pupil.number < limits.CODES - MOST_PUPILS for pupil in book.pupils)
    if not (is_id and numbers) or (book.has_codes and not book.id):
        raise BadData(tr("It is cut short or is not in the expected format."))


def _with_a_class(storage: GradebookStorage, book: Gradebook, file: str) -> Work[Gradebook]:
    """A file that names no class joins only a class that shares a result with it."""
    links, home = {entry.link for entry in book.entries if entry.link}, storage.book_of(NO_CLASS)
    for id in (NO_CLASS, *storage.classes):
        if any(entry.link in links for entry in storage.book_of(id).entries):
            return replace(book, id=storage.book_of(id).id)
        yield
    if not (home.entries or home.pupils):
        return book
    return replace(book, id=class_codes.new_class_id(), name=names.tidy(file.removesuffix(".json")))
