"""The ways of handing out an assignment's link: copying it, a QR code, Google Classroom and Teams."""

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote

from game.browser import device
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.scope import Scope
from game.classroom import drawing
from game.classroom.marking import AssignmentOutline
from game.classroom.page import task_pictures
from game.classroom.page.state import STATE
from game.classroom.progress import StoredAssignments
from game.core.marks import Assignment
from game.core.stored import Stored
from game.core.text import isolated, tr
from game.shell import language, sharing
from game.shell.dialogs import Dialog
from game.ui.qr import draw_qr

_SHARE_ADDRESSES = {
    ".class-google": "https://classroom.google.com/share?url={link}&title={title}",
    ".class-teams": "https://teams.microsoft.com/share?href={link}&msgText={title}",
}


class _Shown(NamedTuple):
    fragment: str = ""
    key: tuple[str, str, str] | None = None
    has_pictures: bool = False


class Handout:
    def __init__(self, scope: Scope, root: Element, stored: Stored[StoredAssignments]) -> None:
        self._scope, self._stored, self._box = scope, stored, root.find(".class-handout")
        box = self._box
        self._language, self._status = root.find("[name=language]"), box.find(".shell-status")
        self._link, self._name = box.find("[name=link]"), box.find(".class-handout-name")
        self._shares = {box.find(selector): address for selector, address in _SHARE_ADDRESSES.items()}
        self._qr_button, self._tasks = box.find("[data-do=qr]"), box.find(".class-handout-tasks")
        self._qr = Dialog(scope, root.find(".class-qr"))
        self._canvas = Canvas(scope, self._qr.box.find("canvas"), self._draw_qr)
        self._squares: list[list[bool]] = []
        self._pictures = scope.child()
        self._fragment = self._title = ""
        self.is_untouched, self._shown = True, _Shown()
        self._carried: _Shown | None = language.carry(
            scope, "handout", lambda: self._carried or (None if self.is_untouched else self._shown)
        )
        if stored.value.language in (option.value for option in self._language.all("option")):
            self._language.value = self._language.value or stored.value.language
        scope.on(self._language, "change", self._keep_language)
        scope.actions(
            box, {"qr": self._show_qr, "copy": lambda _: sharing.copy(scope, self._link, self._status)}
        )

    def hide(self) -> None:
        """A link must not outlive the fields, or the class, that it was made for."""
        self.is_untouched, self._fragment, self._link.value = False, "", ""
        self._shown = _Shown()
        self._pictures.close()
        self._tasks.clear()
        self._box.show(False)

    def restore(self, outlines: Iterable[AssignmentOutline]) -> None:
        """After a change of language, shows the link that was on show, or none if none was."""
        carried, self._carried = self._carried, None
        if carried:
            self.hide()
            if outline := next((one for one in outlines if one.key == carried.key), None):
                self.show(carried.fragment, outline, focus=False)
                if carried.has_pictures:
                    self._show_pictures(outline)

    def show(self, fragment: str, assignment: Assignment | AssignmentOutline, focus: bool = True) -> None:
        self.hide()
        self._fragment, self._title = fragment, assignment.name
        self._carried, self._shown = None, _Shown(fragment, assignment.key)
        self._name.text(" · ".join(filter(None, [assignment.title, assignment.about])))
        self._qr.box.find("h2").text(assignment.name)
        self._show_link()
        self._box.show()
        if isinstance(assignment, Assignment):
            self._show_pictures(assignment)
        if focus:
            self._box.find("[data-do=copy]").focus()
            self._box.find(".class-handout-link").reveal()

    def _show_pictures(self, assignment: Assignment | AssignmentOutline) -> None:
        self._pictures, self._shown = self._scope.child(), self._shown._replace(has_pictures=True)
        task_pictures.show_tasks(self._pictures, self._tasks, assignment)

    def _keep_language(self) -> None:
        self._stored.update(lambda assignments: setattr(assignments, "language", self._language.value))
        if self._fragment:
            self._show_link()

    def _show_link(self) -> None:
        # The language is outside the token, so that links in two languages are the same assignment.
        fixed = f"?lang={self._language.value}" if self._language.value else ""
        self._link.value = link = device.site_address() + self._fragment + fixed
        for anchor, address in self._shares.items():
            anchor.set("href", address.format(link=quote(link, safe=""), title=quote(self._title, safe="")))
        fits = len(link) <= drawing.MOST_QR_CHARACTERS
        self._qr_button.show(fits)
        if not fits:
            self._status.text(tr("Send this link to the class. It is too long for a QR code."))
        elif STATE.book.has_codes:
            # Translators: {name} is a class’s name, such as 7B.
            self._status.text(tr("Send this link to {name} only.", name=isolated(STATE.book.name)))
        else:
            self._status.text(tr("Send this link to the class."))

    def _show_qr(self, _arg: str) -> None:
        self._squares = drawing.qr_squares(self._link.value)
        self._qr.open()
        self._draw_qr()

    def _draw_qr(self) -> None:
        if self._canvas.width and self._squares:
            draw_qr(self._canvas.begin(), self._squares)
