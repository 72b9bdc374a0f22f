"""The form that makes an assignment of any kind that a game offers."""

from collections.abc import Callable

from game.browser.dom import Element
from game.browser.scope import Scope
from game.classroom.page.downloads import with_games
from game.classroom.page.form_fields import KindFields
from game.classroom.page.state import STATE
from game.classroom.progress import StoredAssignments
from game.core import catalogue, limits, names
from game.core.assignments import FormValues
from game.core.errors import BadData
from game.core.marks import Assignment
from game.core.stored import Stored
from game.core.work import Work
from game.shell import data, language


class AssignmentForm:
    """`earlier` returns the links of the assignments so far. `made` takes a new one and its question."""

    def __init__(
        self,
        scope: Scope,
        root: Element,
        stored: Stored[StoredAssignments],
        earlier: Callable[[], list[str]],
        made: Callable[[Assignment, str], object],
        changed: Callable[[], object],
    ) -> None:
        self._scope, self._stored, self._earlier, self._made = scope, stored, earlier, made
        self._on_change = changed
        form = root.find(".class-form")
        self._title, self._menu, self._question = (
            form.find(f"[name={name}]") for name in ("title", "kind", "question")
        )
        self._question.set("maxlength", str(limits.QUESTION_CHARACTERS))
        self._holder, self._status = form.find(".class-kinds"), form.find("[role=status]")
        self._kinds: dict[str, KindFields] = {}
        for game, offer in catalogue.offers().items():
            group = self._menu.add("optgroup")
            group.set("label", catalogue.title(game, short=True))
            for kind in offer.kinds():
                group.add_option(kind.name, kind.title)
                self._kinds[kind.name] = KindFields(game, kind, stored.value.remembered)
        self._menu.value = (
            language.carry(scope, "assignment kind", lambda: self._menu.value) or self._menu.value
        )
        self._shown: KindFields | None = None
        self._making, self._listing = scope.child(), scope.child()
        self._show_fields()
        data.follow(scope, lambda _: self._list_own())
        scope.on(form, "input", self._changed)
        scope.on(self._menu, "change", self._reveal_fields)
        scope.on(form, "submit", self._make, prevent=True)
        scope.actions(form, {"assign": lambda _: self._make()})

    def _changed(self) -> None:
        self._making.close()
        self._status.text("")
        self._show_fields()
        self._on_change()

    def _reveal_fields(self) -> None:
        """Shows as much of the chosen kind's fields as fits below the menu."""
        self._holder.reveal()
        self._menu.reveal()

    def _show_fields(self) -> None:
        """Only the chosen kind's fields are in the page, since several kinds have a field of one name."""
        fields = self._kinds[self._menu.value]
        if fields is not self._shown:
            self._shown = fields
            self._holder.clear()
            fields.put_in(self._holder)
            self._list_own()
        fields.update()

    def _list_own(self) -> None:
        """Lists what the teacher has made in the game, such as maps. Only the game can read those."""
        self._listing.close()
        if (fields := self._shown) and fields.lists_own:
            self._listing = job = self._scope.child()
            markers = STATE.marker.games
            with_games(
                job,
                [fields.game],
                lambda: fields.list_own(markers[fields.game].own_choices(data.STORE)),
                job.close,
            )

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
        earlier = STATE.marker.assignments(self._earlier())
        try:
            made = yield from STATE.marker.games[fields.game].make(kind.name, title, values, earlier)
        except BadData as error:
            self._status.text(str(error))
            self._status.reveal()
            return
        self._status.text("")
        kept = {f"{kind.name}/{field.name}": values[field.name] for field in kind.fields if field.remembered}
        self._stored.take_in(StoredAssignments(remembered=kept))
        self._made(made, " ".join(self._question.value.split()))
