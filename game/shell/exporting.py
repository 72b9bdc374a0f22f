"""Export my data, and the note beside its button."""

from collections.abc import Callable

from game.browser import address, device, persistence
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core import backup, backup_file, limits, names, people
from game.core.notation import sentences
from game.core.store import Action
from game.core.stored import Stored
from game.core.text import tr
from game.core.work import Work
from game.shell import data, notices
from game.shell.data import LIBRARY, STORE
from game.shell.screen import Screen

_FETCHED_AT_ONCE = 20
_SLOW_MS = 500

_running: Scope | None = None
_on_export: list[Callable[[], object]] = []


def show_note(scope: Scope, note: Element, warn: bool = True) -> Callable[[], None]:
    """Says when the data was last exported, and warns if this browser deletes it. Returns a way to redraw."""

    def draw() -> None:
        time = Stored(STORE, backup.LAST_EXPORT.of(LIBRARY.pupil)).value.time
        last = tr("Last backup: {date}.", date=address.local_time(time)) if time else tr("No backup yet.")
        warning = ""
        if warn and persistence.deletes_data_by_itself():
            warning = tr("This browser deletes your data if you stay away for a week. Export it to keep it.")
            if persistence.deletes_data_on_quitting():
                warning = tr("This browser deletes your data when you quit it. Export it to keep it.")
        note.text(sentences([warning, last]))
        note.toggle("warning", bool(warning))

    _on_export.append(draw)
    scope.on_close(lambda: _on_export.remove(draw))
    data.follow(scope, lambda keys: None if all(map(backup.is_exported, keys)) else draw())
    draw()
    return draw


def export(screen: Screen) -> Scope:
    """Downloads a signed-in pupil's own work, or else everything. Returns a scope that closes at the end."""
    global _running
    if _running and not _running.closed:
        return _running
    screen.save()
    _running = scope = _begin(screen)
    pupil = LIBRARY.pupil
    # A value may be in both places. An import merges its copies.
    items = {f"{key}~0": store.get(key) or "" for store, key in ([] if pupil else data.kept_in_tab())}
    name = "-".join(filter(str.isalnum, names.words(people.names_of(pupil)))) or "data"

    def note_backup() -> None:
        Stored(STORE, backup.LAST_EXPORT.of(pupil)).take_in(backup.LastExport(LIBRARY.now()))
        for draw in _on_export:
            draw()

    scope.work(
        backup.keys_for(STORE, pupil), lambda keys: _download(screen, scope, name, keys, items, note_backup)
    )
    return scope


def export_keys(screen: Screen, name: str, keys: list[str], done: Action) -> None:
    """Downloads some of the stored values. That does not count as a backup."""
    _download(screen, _begin(screen), name, keys, {}, done)


def _begin(screen: Screen) -> Scope:
    scope = screen.scope.child()
    scope.after(_SLOW_MS, lambda: notices.notice(scope, tr("Making your file…")))
    return scope


def _download(
    screen: Screen, scope: Scope, name: str, wanted: list[str], items: dict[str, str], done: Action
) -> None:
    """Adds the wanted keys' values to the items, saves them all as one file, and closes the scope."""
    waiting = [*wanted]

    def fetch_more() -> None:
        keys = waiting[:_FETCHED_AT_ONCE]
        del waiting[:_FETCHED_AT_ONCE]
        data.fetch(scope, keys, lambda: fetched(keys))

    def fetched(keys: list[str]) -> None:
        items.update({key: text for key in keys if (text := STORE.get(key)) is not None})
        if waiting:
            scope.after(0, fetch_more)
        else:
            scope.work(download(), lambda _: scope.close())

    def download() -> Work[None]:
        lines = yield from backup_file.write(items)
        if sum(map(len, lines)) > limits.EXPORT_BYTES:
            text = tr(
                "Your data is over {most} MB, which is more than one file can hold. "
                "Export some of your games in My games, delete them, and try again.",
                most=limits.EXPORT_BYTES // 1_000_000,
            )
            notices.notice(screen.scope, text)
            return
        if (yield from device.download_lines(f"three-fronts-{name}.json", lines, "application/json")):
            done()

    fetch_more()
