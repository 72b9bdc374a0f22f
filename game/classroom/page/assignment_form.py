"""The form that makes an assignment, and the ways of handing out its link."""

from collections.abc import Callable
from urllib.parse import quote

from game.browser import device
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.scope import Scope
from game.classroom import drawing
from game.classroom.page.downloads import with_games
from game.classroom.page.form_fields import KindFields
from game.classroom.page.state import STATE
from game.classroom.progress import StoredAssignments
from game.core import catalogue, names
from game.core.assignments import FormValues
from game.core.errors import BadData
from game.core.marks import Assignment
from game.core.stored import Stored
from game.core.text import tr
from game.core.work import Work
from game.shell import sharing
from game.shell.dialogs import Dialog

_SHARE_ADDRESSES = {
    ".class-google": "https://classroom.google.com/share?url={link}&title={title}",
    ".class-teams": "https://teams.microsoft.com/share?href={link}&msgText={title}",
}


class AssignmentForm:
    def __init__(
        self, scope: Scope, root: Element, stored: Stored[StoredAssignments], made: Callable[[], object]
    ) -> None:
        self._scope, self._stored, self._made = scope, stored, made
        form = root.find(".class-set form")
        self._title, self._menu, self._language = (
            form.find(f"[name={name}]") for name in ("title", "kind", "language")
        )
        self._kinds: dict[str, KindFields] = {}
        offers, holder = catalogue.offers(), form.find(".class-kinds")
        holder.clear()  # It holds the build's picture of the first fields.
        for game, offer in offers.items():
            group = self._menu
            if len(offers) > 1:
                group = self._menu.add("optgroup")
                group.set("label", catalogue.game(game).title())
            for kind in offer.kinds():
                group.add("option", text=kind.title).value = kind.name
                self._kinds[kind.name] = KindFields(holder, game, kind, stored.value.remembered)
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
        if stored.value.language in (option.value for option in self._language.all("option")):
            self._language.value = self._language.value or stored.value.language
        self._changed()
        self.is_untouched = True
        scope.on(self._language, "change", self._keep_language)
        scope.on(form, "input", self._changed)
        scope.on(form, "submit", self._make, prevent=True)
        handlers = {"assign": lambda _: self._make(), "qr": self._show_qr}
        scope.actions(root, handlers | {"copy": lambda _: sharing.copy(scope, self._link, self._status)})

    def _keep_language(self) -> None:
        self._stored.update(lambda assignments: setattr(assignments, "language", self._language.value))

    def _changed(self) -> None:
        """Shows the chosen kind's fields, and hides the link, which no longer matches the form."""
        self.is_untouched = False
        self._making.close()
        self._handout.show(False)
        self._link.value = ""
        self._status.text("")
        for name, fields in self._kinds.items():
            fields.show(name == self._menu.value)

    def _make(self) -> None:
        self._changed()
        fields = self._kinds[self._menu.value]
        if (values := fields.read(self._status)) is not None:
            self._making = job = self._scope.child()
            making = self._assignment_from(fields, values)
            with_games(job, [fields.game], lambda: job.work(making, lambda _: None), job.close)

    def _assignment_from(self, fields: KindFields, values: FormValues) -> Work[None]:
        kind, title = fields.kind, names.tidy(self._title.value)
        self._status.text(kind.busy)
        earlier = STATE.marker.assignments(STATE.assignment_links(self._stored.value))
        try:
            made = yield from STATE.marker.games[fields.game].make(kind.name, title, values, earlier)
        except BadData as error:
            self._status.text(str(error))
            return
        kept = {f"{kind.name}/{field.name}": values[field.name] for field in kind.fields if field.remembered}
        self._stored.take_in(StoredAssignments(remembered=kept))
        self.add(made)

    def add(self, assignment: Assignment) -> None:
        self._stored.take_in(StoredAssignments(made=[assignment.fragment]))
        self.hand_out(assignment)
        self._made()

    def hand_out(self, assignment: Assignment, focus: bool = True) -> None:
        self.is_untouched = False
        # The language is outside the token, so that links in two languages are the same assignment.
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
