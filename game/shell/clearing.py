"""The dialog of "Clear my data". It lists what is stored, by person and kind, and deletes what is ticked."""

from collections.abc import Callable

from game.browser.dom import Element
from game.browser.storage import WebStorage
from game.core import backup, catalogue, inventory
from game.core.inventory import Belongings
from game.core.library import SaveId
from game.core.store import Store
from game.core.text import tr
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
        box.find(".clear-pupil").show(bool(self._pupil))
        scope.on(box, "change", self._show_buttons)
        scope.actions(box, {"confirm": self._clear, "all": self._tick_all, "export": self._export})
        exporting.show_note(scope, box.find(".clear-note"))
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
        self._clear_button.enable(any(ticks))
        self._all_button.show(len(ticks) > 1)
        self._all_button.text(tr("Select none") if all(ticks) else tr("Select all"))

    def _tick_all(self, _arg: str) -> None:
        wanted = not all(tick.checked for tick in self._ticks.values())
        for tick in self._ticks.values():
            tick.checked = wanted
        self._show_buttons()

    def _export(self, _arg: str) -> None:
        """Clearing waits for the export, which would otherwise miss what is cleared meanwhile."""
        exporting_now = exporting.export(self._screen)
        self._box.find(".clear-choice").enable(False)
        self._clear_button.enable(False)

        def done() -> None:
            self._box.find(".clear-choice").enable(True)
            self._show_buttons()

        exporting_now.on_close(done)

    def _clear(self, _arg: str) -> None:
        keys: list[tuple[Store, str]] = []
        is_all = True
        for one in self._listed:
            chosen = [kind for kind in one.kinds if self._ticks[one.person.id, kind.words].checked]
            keys += [key for kind in chosen for key in kind.keys]
            if len(chosen) == len(one.kinds):
                keys += [(STORE, key) for key in one.records]
            else:
                is_all = False
            if not one.person.id and any(kind.is_progress for kind in chosen):
                WebStorage().remove(_LANGUAGE)
        self._scope.close()
        _remove(keys, everything=is_all and not self._pupil)

        def saved() -> None:
            if any(store.has(key) for store, key in keys if backup.is_exported(key)):
                self._cleared(tr("Some of it was not cleared, because another tab is using it."))
            elif is_all:
                self._cleared(tr("Your Three Fronts data is cleared."))
            else:
                self._cleared(tr("What you selected is cleared. The rest is kept."))

        data.when_saved(self._screen.scope, saved)


def _remove(keys: list[tuple[Store, str]], everything: bool) -> None:
    for store, key in keys:
        save_id = SaveId.of_part(key)
        if save_id is None:
            store.remove(key)
        elif store.has(key):
            LIBRARY.delete(save_id)
    # A copy that still waits in localStorage would come back at the next screen.
    local, gone = WebStorage(), {key for _, key in keys}
    for name in local.names():
        if everything or name.rpartition(":")[2] in gone:
            local.remove(name)
    for forget in [*data.on_clear]:
        forget()
