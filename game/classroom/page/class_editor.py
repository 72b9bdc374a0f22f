"""The dialog in which the teacher makes a class, and in which pupils join, leave and change name."""

from collections.abc import Callable
from dataclasses import replace

from game.browser.dom import Element
from game.browser.scope import Scope
from game.classroom import classes
from game.classroom.gradebook import Gradebook, Pupil, new_pupil
from game.classroom.page.class_list_input import ClassListInput
from game.classroom.page.class_menu import class_name
from game.classroom.page.state import STATE, STORAGE
from game.classroom.progress import StoredAssignments
from game.classroom.report import ClassReport
from game.core import class_codes, limits, names
from game.core.errors import BadData
from game.core.stored import Stored
from game.core.text import isolated, tr, tr_n
from game.core.work import Work
from game.shell import dialogs

_WAIT_MS = 50


class ClassEditor:
    def __init__(
        self,
        scope: Scope,
        root: Element,
        stored: Stored[StoredAssignments],
        report: Callable[[], ClassReport],
        saved: Callable[[bool], object],
    ) -> None:
        """`saved` is told whether any pupil has got a new code."""
        self._scope, self._stored, self._report, self._saved = scope, stored, report, saved
        self._box = box = root.find(".class-editor")
        self._dialog = dialogs.Dialog(scope, box, self._tidy_up)
        self._name, self._joining = box.find("[name=class-name]"), box.find("[name=joining]")
        self._table, self._body = box.find("table"), box.find("tbody")
        self._count, self._complaint = box.find(".class-count"), box.find(".class-complaint")
        self._before = Gradebook()
        self._is_new = True
        self._pupils: dict[str, Pupil] = {}
        self._from_list: list[str] = []
        """The ids of the pupils whom the class list brought. Reading it again replaces them."""
        self._rows = scope.child()
        self._input = ClassListInput(scope, box, self._take_list)
        scope.on(box.find("form"), "submit", self._add_pupil, prevent=True)
        scope.actions(
            root, {"new-class": lambda _: self._open(True), "edit-class": lambda _: self._open(False)}
        )
        scope.actions(box, {"save-class": lambda _: self._save(), "delete-class": self._ask_to_delete})

    def _open(self, is_new: bool) -> None:
        self._is_new, self._before = is_new, Gradebook() if is_new else STATE.book.copy()
        self._pupils, self._from_list = {pupil.id: pupil for pupil in self._before.pupils}, []
        self._name.value, self._joining.value = "" if is_new else class_name(self._before.name), ""
        self._box.find("h2").text(tr("New class") if is_new else tr("Edit class"))
        self._box.find("[data-do=delete-class]").show(not is_new)
        self._input.empty()
        self._show()
        self._dialog.open()

    def _tidy_up(self) -> None:
        if not self._dialog.is_open:
            self._rows.close()
            self._body.clear()
            self._input.empty()

    def _take_list(self, listed: list[str]) -> None:
        for id in self._from_list:
            self._pupils.pop(id, None)
        new = [*map(new_pupil, classes.not_yet_listed(listed, [*self._pupils.values()]))]
        self._pupils |= {pupil.id: pupil for pupil in new}
        self._from_list = [pupil.id for pupil in new]
        self._show()
        self._count.reveal()

    def _add_pupil(self) -> None:
        if name := names.tidy(self._joining.value):
            pupil, self._joining.value = new_pupil(name), ""
            self._pupils[pupil.id] = pupil
            self._show()

    def _show(self) -> None:
        def add_rows() -> Work[None]:
            for pupil in [*self._pupils.values()]:
                self._add_row(pupil.id)
                yield

        self._complaint.text("")
        self._show_count()
        self._body.clear()
        self._rows.close()
        self._rows = self._scope.child()
        self._rows.work(add_rows(), lambda _: None)

    def _show_count(self) -> None:
        count = sum(not pupil.has_left for pupil in self._pupils.values())
        self._table.show(bool(self._pupils))
        self._count.text(tr_n("{n} pupil on the list.", "{n} pupils on the list.", count) if count else "")

    def _add_row(self, id: str) -> None:
        row, is_saved = self._body.add("tr"), any(pupil.id == id for pupil in self._before.pupils)
        header, note, tools = row.add("th"), row.add("td"), row.add("td")
        header.set("scope", "row")
        header.set("translate", "no")
        name, code, field = header.add("bdi"), note.add("span"), note.add("input")
        field.show(False)
        field.set("dir", "auto")
        field.set("maxlength", str(limits.NAME_CHARACTERS))
        field.set("aria-label", tr("New name"))
        rename, remove = tools.add("button", "class-tool", tr("Rename")), tools.add("button", "class-tool")

        def show() -> None:
            pupil = self._pupils[id]
            name.text(pupil.name)
            has_code = self._before.has_codes and pupil.number
            text = class_codes.code_for(self._before.id, pupil.number) if has_code else ""
            code.text(tr("Left the class") if pupil.has_left else text)
            remove.text(tr("Bring back") if pupil.has_left else tr("Remove"))
            for button, label in (
                (rename, tr("Rename")),
                (remove, tr("Bring back") if pupil.has_left else tr("Remove")),
            ):
                button.set("aria-label", tr("{label}: {text}", label=label, text=pupil.name))

        def start_renaming() -> None:
            field.value = self._pupils[id].name
            code.show(False)
            field.show()
            field.focus()

        def take_name() -> None:
            if typed := names.tidy(field.value):
                self._pupils[id] = replace(self._pupils[id], name=typed)
                show()

        def leave_or_return() -> None:
            if is_saved:
                self._pupils[id] = replace(self._pupils[id], has_left=not self._pupils[id].has_left)
                show()
            else:
                del self._pupils[id]
                row.remove()
                self._count.focus()
            self._show_count()

        show()
        self._rows.on(rename, "click", start_renaming)
        self._rows.on(field, "input", take_name)
        self._rows.on(remove, "click", leave_or_return)

    def _save(self) -> None:
        if self._input.is_reading:
            self._scope.after(_WAIT_MS, self._save)
            return
        if not self._dialog.is_open:
            return
        self._add_pupil()
        if not (name := names.tidy(self._name.value)):
            self._complaint.text(tr("Type a name for the class."))
            self._name.focus(scroll=True)
            return
        if not self._pupils:
            self._complaint.text(tr("Choose a class list, or paste the names."))
            return
        if any(its == name and id != self._before.id for id, its in STORAGE.classes.items()):
            self._complaint.text(tr("You already have a class with this name."))
            return
        before, made = set(self._before.pupils), [*self._stored.value.made]
        changed = [pupil for pupil in self._pupils.values() if pupil not in before]
        try:
            if self._is_new:
                id = classes.new_class(STORAGE, name, changed)
            else:
                id = classes.change_class(STORAGE, name, changed, self._report(), made)
        except BadData as error:
            self._complaint.text(str(error))
            return
        if not (self._is_new or self._before.id or STORAGE.is_shared):
            self._stored.update(lambda stored: stored.forget(made))
        STATE.show_class(id)
        self._dialog.close()
        self._saved(any(not pupil.number for pupil in self._pupils.values()))

    def _ask_to_delete(self, _arg: str) -> None:
        def delete() -> None:
            self._dialog.close()
            STORAGE.clear()
            STATE.show_class(next(iter(STORAGE.classes), STORAGE.shown))
            self._saved(False)

        # Translators: {name} is a class’s name, such as 7B.
        title = tr("Delete “{name}”?", name=isolated(class_name(self._before.name)))
        text = tr("This deletes its pupils, their codes and their results. You cannot undo this.")
        dialogs.confirm(self._scope, title, text, tr("Delete"), delete)
