"""Where the gradebooks are: kept in the database or, on a shared computer, in this tab's own storage.

Both places use the same keys. Every edit is a function, which runs again if another tab has written first.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, Self, TypeVar

from game.classroom.gradebook import NO_CLASS, Gradebook
from game.classroom.marking import StoredMarks
from game.classroom.progress import CLASS, CLASS_NAMES, GRADEBOOK, MARKS, PASTED, PastedTexts, StoredClass
from game.core import owners, seals
from game.core.errors import BadData
from game.core.incoming import LocalStorage
from game.core.store import Action, Store, Trouble, Unreadable
from game.core.stored import WITH_GRADEBOOK, Format, Stored, free_key, keys_of
from game.core.work import Work

T = TypeVar("T")

SHARED_KEY = "shared-computer"
"""The teacher's choice, "yes" or "no". It is in localStorage, so no export takes it to another computer."""
_SHOWN_KEY = "shown-class"
_LARGE = "class.large."


def of_class(form: Format[T], id: str) -> Format[T]:
    """An id alone might be eight hexadecimal digits, and a key that ends in those belongs to a person."""
    return replace(form, name=f"{form.name}@{id}" if id == NO_CLASS else f"{form.name}@class-{id}")


def is_shared(choice: str | None, in_tab: bool, is_kept: bool, database: Store) -> bool:
    """Whether this counts as a shared computer.

    Unless the teacher has chosen, it does once a pupil signs in, but that never moves a gradebook.
    """
    return choice == "yes" if choice else in_tab or (not is_kept and owners.has_pupils(database))


def has_gradebook(store: Store) -> bool:
    """Tells by the keys alone, so nothing needs to have been fetched."""
    return any(store.names(form.name) for form in (CLASS, PASTED))


class _LargeValue(Stored[T]):
    """A stored value that is parsed only when its text has changed. An empty one is not left in the store."""

    def __init__(self, store: Store, form: Format[T]) -> None:
        self._texts: list[str | None] | None = None
        super().__init__(store, form)

    @classmethod
    def opened(cls, store: Store, form: Format[T]) -> Work[Self]:
        """Does what the constructor does in two steps. Raises BadData if the value cannot be read."""
        text, stored = store.get(form.name) or "", cls.__new__(cls)
        sealed = seals.unseal(text, form.name)
        yield
        stored._store, stored.form, stored._key, stored._texts = store, form, form.name, [text]
        stored.value, stored.exists, stored.unreadable = form.read(sealed), True, []
        yield
        stored.reload()
        return stored

    @property
    def is_empty(self) -> bool:
        return self.value == self.form.kind()

    def reload(self) -> None:
        if self._texts != self._texts_now():
            super().reload()
            self._texts = self._texts_now()

    def remove(self) -> None:
        """Unreadable copies stay."""
        keys = {*keys_of(self._store, self.form.name)} - {item.key for item in self.unreadable}
        self._store.remove(*keys)

    def _texts_now(self) -> list[str | None]:
        return [self._store.get(key) for key in keys_of(self._store, self.form.name)]

    def _write(self, redo: Action) -> None:
        super()._write(lambda: self._store.fetch(keys_of(self._store, self.form.name), redo))
        self._texts = self._texts_now()
        # Unlike a removal, writing the empty value is done again if another tab gets in first.
        if self.is_empty:
            self._store.when_saved(
                lambda: self._store.fetch(keys_of(self._store, self.form.name), self._tidy)
            )

    def _tidy(self) -> None:
        self.reload()
        if self.is_empty:
            self.remove()
            self.reload()


class _Place:
    """The classes and the unmarked text in one store. A class is parsed only when it is asked for."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.pasted, self.names = _LargeValue(store, PASTED), _LargeValue(store, CLASS_NAMES)
        self._values: dict[str, _LargeValue[Any]] = {}

    def reload(self) -> None:
        values: list[_LargeValue[Any]] = [self.pasted, self.names, *self._values.values()]
        for value in values:
            if self.store.is_fetched(keys_of(self.store, value.form.name)):
                value.reload()

    def of(self, form: Format[T], id: str) -> _LargeValue[T]:
        form = of_class(form, id)
        if form.name not in self._values:
            self._values[form.name] = _LargeValue(self.store, form)
        return self._values[form.name]

    def open(self, id: str) -> Work[None]:
        if (form := of_class(CLASS, id)).name not in self._values:
            with suppress(BadData):  # `of` deals with a class that is missing or cannot be read.
                opened = yield from _LargeValue.opened(self.store, form)
                self._values.setdefault(form.name, opened)

    @property
    def ids(self) -> list[str]:
        """The classes that hold anything."""
        names = dict.fromkeys(key.partition("~")[0] for key in self.store.names(f"{CLASS.name}@"))
        held = (
            name for name in names if name not in self._values or self._values[name].value.book != Gradebook()
        )
        return [name.partition("@")[2].removeprefix("class-") for name in held]

    @property
    def has_work(self) -> bool:
        return bool(self.ids) or not self.pasted.is_empty

    @property
    def holds_anything(self) -> bool:
        """What is attached to a gradebook can outlast its results."""
        return self.has_work or bool(self.store.names(WITH_GRADEBOOK))

    def update(self, id: str, change: Callable[[StoredClass], object]) -> None:
        """Changes a class, and keeps its name in the menu and its stored marks in step."""
        stored = self.of(CLASS, id)
        stored.update(change)
        book = stored.value.book
        if not book.name and id in self.names.value.names:
            self.names.update(lambda listed: listed.names.pop(id, None))
        elif book.name != self.names.value.names.get(id, ""):
            self.names.update(lambda listed: listed.names.update({id: book.name}))
        if not book.entries:
            self.store.remove(*keys_of(self.store, of_class(MARKS, id).name))

    def delete(self, id: str, book: Gradebook) -> None:
        self.update(id, lambda stored: stored.delete(book))

    def copy_to(self, other: "_Place") -> Action:
        """Adds everything to the other place. Returns a function that removes just that from this one."""
        texts = [*self.pasted.value.texts]
        classes = {id: self.of(CLASS, id).value for id in self.ids}
        classes = {id: replace(stored, book=stored.book.copy()) for id, stored in classes.items()}
        for id, copied in classes.items():
            other.update(id, partial(StoredClass.take_in, other=copied))
        other.pasted.update(lambda pasted: pasted.take_in(PastedTexts(texts)))
        attached = {key: self.store.get(key) or "" for key in self.store.names(WITH_GRADEBOOK)}
        for key, text in attached.items():
            other.store.put(free_key(other.store, key.partition("~")[0]), text)

        def delete() -> None:
            self.store.remove(*(key for key, text in attached.items() if self.store.get(key) == text))
            for id, copied in classes.items():
                self.delete(id, copied.book)
            self.pasted.update(lambda pasted: pasted.replace(texts, ""))

        return delete

    def remove(self) -> None:
        prefixes = _LARGE, CLASS_NAMES.name, WITH_GRADEBOOK
        self.store.remove(*(key for prefix in prefixes for key in self.store.names(prefix)))
        self.reload()


class GradebookStorage:
    """Call `fetch` before anything else."""

    def __init__(self, database: Store, tab: Store, local: LocalStorage) -> None:
        self.on_change: Action = lambda: None
        """Called after an edit that had to wait for the database."""
        self.is_shared = False
        self._chosen = local.get(_SHOWN_KEY) or NO_CLASS
        self._database, self._tab, self._local = database, _Place(tab), local
        self._unsaved_choice: str | None = None
        self._saving: object = None
        """Stands for the latest edit, until that is saved."""
        self._is_leaving_tab = False
        self._taken: dict[Store, Gradebook] = {}
        """An older release's gradebooks that have been taken in, and stay until the result is saved."""

    def fetch(self, done: Action) -> None:
        """Reads the gradebooks as they are stored now, and then calls `done`, which may be at once."""
        # They come one at a time, so that no single task is long.
        if waiting := [key for key in self._database.names(_LARGE) if not self._database.is_fetched([key])]:
            self._database.fetch(waiting[:1], lambda: self.fetch(done))
        else:
            self._reload()
            done()

    @cached_property
    def _kept(self) -> _Place:
        return _Place(self._database)

    @property
    def _place(self) -> _Place:
        return self._tab if self.is_shared else self._kept

    @property
    def store_in_use(self) -> Store:
        return self._place.store

    @property
    def classes(self) -> dict[str, str]:
        """The name of each class by its id. The gradebook for no class is not among them."""
        place = self._place
        return {id: place.names.value.names.get(id, "") for id in place.ids if id != NO_CLASS}

    @property
    def shown(self) -> str:
        """The id of the class on show."""
        return self._chosen if self._chosen in self._place.ids else NO_CLASS

    def open_shown(self) -> Work[None]:
        """Parses the class on show a step at a time, so that a large one does not hold up the page."""
        yield from self._place.open(self.shown)

    def show(self, id: str) -> None:
        self._chosen = id
        if not self.is_shared:
            self._local.put(_SHOWN_KEY, id)

    def book_of(self, id: str) -> Gradebook:
        return self._place.of(CLASS, id).value.book

    @property
    def not_in_a_file(self) -> dict[str, Gradebook]:
        """The gradebooks that have changed since they were last saved to a file."""
        classes = {id: self._place.of(CLASS, id).value for id in self._place.ids}
        return {id: stored.book for id, stored in classes.items() if stored.has_changed}

    def marks_of(self, id: str) -> StoredMarks:
        stored = self._place.of(MARKS, id)
        stored.reload()
        return stored.value

    def keep_marks(self, id: str, marks: StoredMarks) -> None:
        def keep() -> None:
            if self.book_of(id).entries and marks != self.marks_of(id):
                self._place.of(MARKS, id).take_in(marks)

        self.fetch(keep)

    @property
    def stored_class(self) -> StoredClass:
        return self._place.of(CLASS, self.shown).value

    @property
    def book(self) -> Gradebook:
        """Change it only through `edit`."""
        return self.stored_class.book

    @property
    def pasted(self) -> list[str]:
        return [*self._place.pasted.value.texts]

    @property
    def has_work(self) -> bool:
        return self._place.has_work

    @property
    def can_finish(self) -> bool:
        return self.is_shared and self._tab.holds_anything

    @property
    def hides_kept(self) -> bool:
        """Whether this shared computer also has a kept gradebook, such as one that an older release wrote."""
        return self.is_shared and self._kept.has_work

    @property
    def is_saved(self) -> bool:
        return self._saving is None

    @property
    def trouble(self) -> Trouble | None:
        """Why the latest edits are not saved, if storage has refused them."""
        return None if self.is_saved else self._place.store.trouble

    @property
    def unreadable(self) -> list[Unreadable]:
        values: list[Stored[Any]] = [self._kept.of(CLASS, self._chosen), self._kept.pasted]
        values.append(Stored(self._database, GRADEBOOK))
        return [] if self.is_shared else [item for value in values for item in value.unreadable]

    def set_shared(self, shared: bool) -> bool:
        """Moves the gradebook. Returns False, and changes nothing, if this tab's storage cannot hold it."""
        if shared and not self.is_shared and self._kept.holds_anything:
            delete_kept = self._kept.copy_to(self._tab)
            if self._tab.store.trouble:
                self._tab.remove()
                return False
            delete_kept()
        choice = "yes" if shared else "no"
        self._local.put(SHARED_KEY, choice)
        self._unsaved_choice = None if self._local.get(SHARED_KEY) == choice else choice
        self._reload()
        self._watch_saving(self._place)
        return True

    def edit(self, change: Callable[[Gradebook], object], id: str = "") -> None:
        """Changes the class with this id, or else the one on show.

        `change` may be called again, on another tab's gradebook, and must not raise.
        """
        id = id or self.shown
        self._update(lambda place: place.update(id, lambda stored: stored.edit(change)))

    def clear(self) -> None:
        """Deletes the class that the teacher can see now, but not what another tab adds meanwhile."""
        id, book = self.shown, self.book.copy()
        self._update(lambda place: place.delete(id, book))

    def finish(self) -> None:
        """Forgets all that this tab holds."""
        self._tab.remove()

    def replace_pasted(self, old: list[str], new: str) -> None:
        self._update(lambda place: place.pasted.update(lambda pasted: pasted.replace(old, new)))

    def note_file(self, book: Gradebook, date: int) -> None:
        """Notes that a file holds this gradebook."""
        id, book = book.id or NO_CLASS, book.copy()
        self._update(lambda place: place.update(id, lambda stored: stored.note_file(book, date)))

    def _reload(self) -> None:
        """Reads both places, follows the teacher's choice, and takes in an older release's gradebook."""
        self._kept.reload()
        self._tab.reload()
        self._take_in_older(self._database, self._kept)
        choice = self._unsaved_choice or self._local.get(SHARED_KEY)
        in_tab = self._tab.holds_anything and not self._is_leaving_tab
        self.is_shared = is_shared(choice, in_tab, self._kept.has_work, self._database)
        self._take_in_older(self._tab.store, self._place)
        if in_tab and not self.is_shared:
            self._leave_tab()

    def _update(self, change: Callable[[_Place], object]) -> None:
        has_waited = False

        def apply() -> None:
            change(self._place)
            self._watch_saving(self._place)
            if has_waited:
                self.on_change()

        # Another tab may have only just stored one of the keys.
        self.fetch(apply)
        has_waited = True

    def _watch_saving(self, place: _Place) -> None:
        def saved() -> None:
            if self._saving is this_edit:
                self._saving = None

        self._saving = this_edit = object()
        place.store.when_saved(saved)

    def _leave_tab(self) -> None:
        def saved() -> None:
            self._is_leaving_tab = False
            if not self.is_shared:
                delete_from_tab()

        self._is_leaving_tab = True
        delete_from_tab = self._tab.copy_to(self._kept)
        self._watch_saving(self._kept)
        self._database.when_saved(saved)

    def _take_in_older(self, store: Store, place: _Place) -> None:
        """Release 2.0.0 stored a bare gradebook. A tab of that release may do so again at any time."""
        if not (older := _LargeValue(store, GRADEBOOK)).exists or older.value == self._taken.get(store):
            return

        def saved() -> None:
            self._taken.pop(store, None)
            older.reload()
            if older.value == book:
                older.remove()

        self._taken[store] = book = older.value.copy()
        place.update(NO_CLASS, lambda stored: stored.edit(lambda here: here.take_in(book)))
        self._watch_saving(place)
        place.store.when_saved(saved)
