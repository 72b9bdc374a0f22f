"""The form that makes an assignment, and the ways of handing out its link."""

from collections.abc import Callable
from urllib.parse import quote

from game.browser import device
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.scope import Scope
from game.classroom import drawing
from game.classroom.progress import LastGame, StoredAssignments
from game.core import names
from game.core.errors import BadData
from game.core.marks import Assignment
from game.core.stored import Stored
from game.core.text import tr
from game.core.work import Work
from game.shell import seeds, sharing
from game.shell.dialogs import Dialog
from game.territory.teaching import Teaching

_SHARE_ADDRESSES = {
    ".class-google": "https://classroom.google.com/share?url={link}&title={title}",
    ".class-teams": "https://teams.microsoft.com/share?href={link}&msgText={title}",
}


class AssignmentForm:
    def __init__(
        self,
        scope: Scope,
        root: Element,
        subject: Teaching,
        stored: Stored[StoredAssignments],
        earlier: Callable[[], list[Assignment]],
        made: Callable[[], object],
    ) -> None:
        self._earlier = earlier
        self._scope, self._subject, self._stored, self._made = scope, subject, stored, made
        self._form = form = root.find(".class-set form")
        self._fields = {str(field.get("name")): field for field in form.all("[name]")}
        self._parts = form.all("[data-kind]")
        self._handout, self._status = root.find(".class-handout"), root.find(".class-set .shell-status")
        self._link, self._name = self._handout.find("[name=link]"), self._handout.find(".class-handout-name")
        self._shares = {
            self._handout.find(selector): address for selector, address in _SHARE_ADDRESSES.items()
        }
        self._qr_button = self._handout.find("[data-do=qr]")
        self._qr = Dialog(scope, root.find(".class-qr"))
        self._canvas = Canvas(scope, self._qr.box.find("canvas"), self._draw_qr)
        self._squares: list[list[bool]] = []
        self._making = scope.child()
        self._lessons = self._fill_menus()
        if last := stored.value.setup:
            self._fields["level"].value, self._fields["seed"].value = str(last.level), str(last.seed)
        self._language = self._fields["language"]
        if stored.value.language in (option.value for option in self._language.all("option")):
            self._language.value = self._language.value or stored.value.language
        self._changed()
        scope.on(self._language, "change", self._keep_language)
        scope.on(form, "input", self._changed)
        scope.on(form, "submit", self._make, prevent=True)
        handlers = {"assign": lambda _: self._make(), "qr": self._show_qr}
        scope.actions(root, handlers | {"copy": lambda _: sharing.copy(scope, self._link, self._status)})

    def _fill_menus(self) -> dict[str, Element]:
        menus, boxes = self._subject.menus(), {}
        for name in ("theme", "grade"):
            for value, title in menus[name].items():
                self._fields[name].add("option", text=title).set("value", value)
        holder = self._form.find(".class-lessons")
        for value, title in menus["lessons"].items():
            label = holder.add("label", "class-tick")
            boxes[value] = label.add("input")
            boxes[value].set("type", "checkbox")
            label.add("span", text=title)
        return boxes

    def _keep_language(self) -> None:
        self._stored.update(lambda assignments: setattr(assignments, "language", self._language.value))

    def _changed(self) -> None:
        """The link on show was made from other fields, so it goes."""
        self._making.close()
        self._handout.show(False)
        self._link.value = ""
        self._status.text("")
        for part in self._parts:
            part.show(part.get("data-kind") == self._fields["kind"].value)
        self._fields["level"].enable(not self._fields["pair"].checked)

    def _make(self) -> None:
        self._changed()
        self._making = self._scope.work(self._from_fields(), lambda made: self.add(made) if made else None)

    def _from_fields(self) -> Work[Assignment | None]:
        fields, subject = self._fields, self._subject
        title = names.tidy(fields["title"].value)
        try:
            match fields["kind"].value:
                case "lessons":
                    return subject.lessons(
                        title, [topic for topic, box in self._lessons.items() if box.checked]
                    )
                case "puzzles":
                    theme, grade, count = (fields[name].value for name in ("theme", "grade", "count"))
                    return subject.puzzles(title, theme, grade, int(count), self._earlier())
                case "positions":
                    self._status.text(tr("Checking the positions…"))
                    return (
                        yield from subject.positions(
                            title, [w for w in fields["positions"].value.split() if "#" in w]
                        )
                    )
        except BadData as error:
            self._status.text(str(error))
            return None
        typed = seeds.SeedField(fields["seed"], self._status)
        if (seed := typed.read() if typed.field.value.strip() else seeds.new()) is None:
            return None
        typed.show(seed)
        last = LastGame(int(fields["level"].value), fields["pair"].checked, seed)
        self._stored.update(lambda assignments: setattr(assignments, "setup", last))
        return subject.game(title, last.level, seed, last.two_players, fields["previews"].checked)

    def add(self, assignment: Assignment) -> None:
        self._stored.update(
            lambda assignments: assignments.take_in(StoredAssignments(made=[assignment.fragment]))
        )
        self.hand_out(assignment)
        self._made()

    def hand_out(self, assignment: Assignment, focus: bool = True) -> None:
        # Beside the assignment and not in it, so that a class that works in two languages is marked as one.
        fixed = f"?lang={self._language.value}" if self._language.value else ""
        self._link.value = link = device.site_address() + assignment.fragment + fixed
        self._name.text(" · ".join(filter(None, [assignment.title, assignment.about])))
        self._qr.box.find("h2").text(assignment.name)
        for anchor, address in self._shares.items():
            anchor.set(
                "href", address.format(link=quote(link, safe=""), title=quote(assignment.name, safe=""))
            )
        fits = len(link) <= drawing.MOST_QR_CHARACTERS
        self._qr_button.show(fits)
        self._handout.show()
        long = tr("Send this link to the class. It is too long for a QR code.")
        self._status.text(tr("Send this link to the class.") if fits else long)
        if focus:
            self._handout.find("[data-do=copy]").focus()
            self._handout.reveal()

    def _show_qr(self, _arg: str) -> None:
        self._squares = drawing.qr_squares(self._link.value)
        self._qr.open()
        self._draw_qr()

    def _draw_qr(self) -> None:
        if self._canvas.width and self._squares:
            drawing.draw_qr(self._canvas.begin(), self._squares)
