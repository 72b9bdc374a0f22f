"""Says where the gradebook is kept, and offers its file, the shared-computer switch and Finish."""

import re
from collections.abc import Callable
from dataclasses import replace
from time import time

from game.browser import address, device, persistence
from game.browser.dom import Element
from game.browser.scope import Scope
from game.classroom.gradebook import Gradebook
from game.classroom.page.class_menu import no_class_name
from game.classroom.page.state import STATE, STORAGE
from game.classroom.progress import GRADEBOOK
from game.core import owners, seals
from game.core.notation import listed, sentences
from game.core.store import Trouble
from game.core.text import isolated, tr
from game.shell import data, dialogs

_CHECK_MS = 200


class KeepingPanel:
    def __init__(
        self,
        scope: Scope,
        root: Element,
        assignments: Callable[[], list[str]],
        changed: Callable[[], object],
        finished: Callable[[], object],
    ) -> None:
        """`assignments` returns the links of those that were made with no class."""
        self._scope, self._assignments, self._changed, self._finished = scope, assignments, changed, finished
        self._shared, self._refusal = root.find("[name=shared]"), root.find(".class-not-shared")
        self._panel = panel = root.find(".class-keeping")
        self._where, self._file = panel.all("p")
        self._save, self._finish = panel.all("button")
        self._checking = scope.child()
        # The box may have been ticked before Python started.
        if self._shared.checked and not STORAGE.is_shared:
            STORAGE.set_shared(True)
        scope.on(self._shared, "change", self._switch)
        scope.actions(
            panel,
            {"save": lambda _: self._save_file(STORAGE.shown), "finish": lambda _: self._ask_to_finish()},
        )
        self.show()

    def show(self) -> None:
        stored, shared = STORAGE.stored_class, STORAGE.is_shared
        self._shared.checked = shared
        self._panel.show(any([STORAGE.has_work, STORAGE.can_finish, STORAGE.hides_kept, self._assignments()]))
        self._finish.show(STORAGE.can_finish)
        needs_file = stored.has_changed and (bool(STORAGE.trouble) or persistence.deletes_data_by_itself())
        self._panel.toggle("class-urgent", needs_file or bool(STORAGE.trouble))
        self._save.toggle("primary", needs_file)
        self._finish.toggle("primary", not needs_file)
        self._where.text(sentences(_where()))
        self._where.set("aria-busy", None if STORAGE.is_saved else "true")
        self._file.text(sentences(_about_the_file()))
        self._checking.close()
        if not STORAGE.is_saved:
            self._checking = self._scope.after(_CHECK_MS, self.show)

    def _switch(self) -> None:
        refused = not STORAGE.set_shared(self._shared.checked)
        self._refusal.show(refused)
        self.show()
        self._changed()

    def _save_file(self, id: str) -> None:
        book = STORAGE.book_of(id)
        whole = (
            book
            if book.id
            else replace(book, assignments=[*dict.fromkeys(book.assignments + self._assignments())])
        )
        if device.download(
            _file_name(book), seals.seal(GRADEBOOK.name, GRADEBOOK.schema, whole), "application/json"
        ):
            STORAGE.note_file(book, int(time()))
            self.show()

    def _ask_to_finish(self) -> None:
        """Saving and forgetting are two presses, since the page cannot tell whether a download succeeded."""

        unsaved = STORAGE.not_in_a_file
        id = next(iter(unsaved), STORAGE.shown)

        def save() -> None:
            self._save_file(id)
            if id not in STORAGE.not_in_a_file:
                self._ask_to_finish()

        def forget() -> None:
            STORAGE.finish()
            self._finished()

        words = [tr("This computer will forget the results, the class list and your corrections.")]
        if unsaved:
            words.append(tr("Save them to a file first, or they are lost."))
            if STORAGE.classes:
                names = listed(isolated(book.name or no_class_name(book)) for book in unsaved.values())
                words.append(tr("Each class has its own file. Still to save: {classes}.", classes=names))
        elif STORAGE.stored_class.file_date:
            # Translators: {file} is a file’s name.
            words.append(
                tr("Check that you have {file}, and leave no copy of it here.", file=_file_name(STATE.book))
            )
        if STORAGE.pasted:
            words.append(tr("The pasted text that is not in the report yet will be lost."))
        choices: dict[str, Callable[[], object]] = {tr("Cancel"): lambda: None, tr("Save to a file"): save}
        choices[tr("Forget the gradebook")] = forget
        dialogs.ask(self._scope, tr("Finish on this computer?"), sentences(words), choices)


def _file_name(book: Gradebook) -> str:
    return "-".join(["gradebook", *re.findall(r"\w+", book.name)]) + ".json"


def _where() -> list[str]:
    if STORAGE.trouble is Trouble.FULL:
        return [tr("Your latest changes are not saved, because this browser’s storage is full.")]
    if STORAGE.trouble:
        return [tr("Your latest changes are not saved, because this browser blocks storage.")]
    if not STORAGE.is_saved:
        return [tr("Saving…")]
    words = []
    if not STORAGE.has_work:
        words.append(tr("There are no results yet."))
    elif STORAGE.is_shared:
        words.append(
            tr(
                "The gradebook is in this tab only, and is lost if you close it. "
                "Press “Finish” when you are done."
            )
        )
    else:
        words.append(tr("The gradebook is kept on this computer."))
        if owners.has_pupils(data.STORE):
            words.append(tr("Pupils have signed in here, and anyone who is not signed in can open it."))
    if STORAGE.hides_kept:
        words.append(tr("Another gradebook is stored here. To open it, untick “This is a shared computer”."))
    return words


def _about_the_file() -> list[str]:
    stored, words = STORAGE.stored_class, []
    if stored.file_date:
        # Translators: {date} is a date and a time of day.
        words.append(tr("Last saved to a file: {date}.", date=address.local_time(stored.file_date)))
    if stored.has_changed:
        words.append(tr("It has changed since then.") if words else tr("It has not been saved to a file."))
        if STORAGE.trouble:
            words.append(tr("Save it to a file before you close this page."))
        elif persistence.deletes_data_by_itself() and not STORAGE.is_shared:
            words.append(tr("This browser deletes stored data by itself, so save a file before you leave."))
    return words
