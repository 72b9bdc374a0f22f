"""The dialog of "Clear my data". It lists what is stored, by person and kind, and deletes what is ticked."""

from collections.abc import Callable

from game.browser.dom import Element
from game.browser.scope import Scope
from game.browser.storage import WebStorage
from game.core import backup, catalogue, inventory
from game.core.inventory import Belongings
from game.core.library import SaveId
from game.core.progress_summary import is_summary
from game.core.store import Store
from game.core.text import tr
from game.core.work import Work
from game.shell import data, dialogs, exporting
from game.shell.data import LIBRARY, STORE
from game.shell.screen import Screen

_LANGUAGE = "language"
"""The key of the chosen language in localStorage. It counts among the own player's settings."""
_LIST_AGAIN_MS = 300


class ClearDialog:
    """The games' code must have arrived. `cleared` is called with what to say afterwards."""

    def __init__(self, screen: Screen, template: Element, cleared: Callable[[str], object]) -> None:
        self._screen, self._cleared, self._pupil = screen, cleared, LIBRARY.pupil
        self._scope, self._box = scope, box = dialogs.open_copy(screen.scope, template)
        self._clear_button, self._all_button = box.find("[data-do=confirm]"), box.find("[data-do=all]")
        self._listed: list[Belongings] = []
        self._labels: list[tuple[str, str]] | None = None
        self._ticks: dict[tuple[str, object], Element] = {}
        """Each checkbox, by its person's id and its kind's words."""
        self._listing = scope.child()
        self._job: Scope | None = None
        box.find(".clear-pupil").show(bool(self._pupil))
        scope.on(box, "change", self._show_buttons)
        scope.actions(box, {"confirm": self._clear, "all": self._tick_all, "export": self._export})
        exporting.show_note(scope, box.find(".clear-note"), warn=False)
        data.follow(scope, lambda _: self._list(_LIST_AGAIN_MS))
        self._list(0)

    def _list(self, delay_ms: int) -> None:
        def count() -> None:
            work = inventory.take(STORE, catalogue.formats(), self._pupil, data.kept_in_tab())
            listing.work(work, self._show)

        self._listing.close()
        self._listing = listing = self._scope.child()
        listing.after(delay_ms, lambda: data.fetch(listing, inventory.keys_to_fetch(STORE), count))

    def _show(self, listed: list[Belongings]) -> None:
        if not self._pupil and WebStorage().get(_LANGUAGE):
            listed[0].progress()
        self._listed = listed
        labels = [(one.person.id, kind.label) for one in listed for kind in one.kinds]
        if labels == self._labels:
            return
        is_first, self._labels = self._labels is None, labels
        ticked = {row for row, tick in self._ticks.items() if tick.checked}
        self._ticks = {}
        people = self._box.find(".clear-people")
        people.clear()
        for one in filter(lambda one: one.kinds, listed):
            group = people.add("fieldset")
            group.add("legend", text=one.person.name).set("translate", "no")
            for kind in one.kinds:
                label, row = group.add("label"), (one.person.id, kind.words)
                self._ticks[row] = tick = label.add("input")
                tick.set("type", "checkbox")
                # Another person's work is never ticked unasked, nor what has just appeared.
                tick.checked = row in ticked or (is_first and one is listed[0])
                label.add("span", text=kind.label)
        self._box.find(".clear-nothing").show(not labels)
        self._show_buttons()

    def _show_buttons(self) -> None:
        ticks = [tick.checked for tick in self._ticks.values()]
        self._clear_button.enable(any(ticks) and (self._job is None or self._job.closed))
        self._all_button.show(len(ticks) > 1)
        self._all_button.text(tr("Select none") if all(ticks) else tr("Select all"))

    def _tick_all(self, _arg: str) -> None:
        wanted = not all(tick.checked for tick in self._ticks.values())
        for tick in self._ticks.values():
            tick.checked = wanted
        self._show_buttons()

    def _export(self, _arg: str) -> None:
        self._wait_for(exporting.export(self._screen))

    def _wait_for(self, job: Scope) -> None:
        """Turns Clear off meanwhile. An export would otherwise miss what is cleared while it is made."""
        self._job = job
        job.on_close(self._show_buttons)
        self._show_buttons()

    def _clear(self, _arg: str) -> None:
        keys: list[tuple[Store, str]] = []
        is_all = True
        for one in self._listed:
            chosen = [kind for kind in one.kinds if self._ticks[one.person.id, kind.words].checked]
            keys += [key for kind in chosen for key in kind.keys]
            if len(chosen) == len(one.kinds):
                keys += [(STORE, key) for key in (*one.records, backup.LAST_EXPORT.name + one.person.id)]
            else:
                is_all = False
                keys += [(STORE, key) for key in one.records if chosen and is_summary(key)]
            if not one.person.id and any(kind.is_progress for kind in chosen):
                WebStorage().remove(_LANGUAGE)

        def removed(_: None) -> None:
            self._scope.close()
            for forget in [*data.on_clear]:  # This signs out a pupil whose name has gone.
                forget()
            data.when_saved(clearing, saved)

        def saved() -> None:
            clearing.close()
            if any(store.has(key) for store, key in keys if backup.is_exported(key)):
                self._cleared(tr("Some of it was not cleared, because another tab is using it."))
            elif is_all:
                self._cleared(tr("Your Three Fronts data is cleared."))
            else:
                self._cleared(tr("What you selected is cleared. The rest is kept."))

        self._listing.close()
        clearing = Scope(self._screen.fail)  # Once begun, it finishes even if the screen closes.
        self._wait_for(clearing.work(_remove(keys, everything=is_all and not self._pupil), removed))


def _remove(keys: list[tuple[Store, str]], everything: bool) -> Work[None]:
    for store, key in keys:
        save_id = SaveId.of_part(key)
        if save_id is None:
            store.remove(key)
        elif store.has(key):
            LIBRARY.delete(save_id)
        yield
    # A copy that still waits in localStorage would come back at the next screen.
    local, gone = WebStorage(), {key for _, key in keys}
    for name in local.names():
        if everything or name.rpartition(":")[2] in gone:
            local.remove(name)
