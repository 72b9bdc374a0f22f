"""Export and import, for a screen that has their buttons."""

from collections.abc import Callable

from game import GAMES
from game.browser import device
from game.browser.dom import Element
from game.core import backup, catalogue, link_search
from game.core.errors import BadData
from game.core.library import MOST_BYTES, MOST_GAMES
from game.core.notation import sentences
from game.core.text import isolated, tr, tr_n
from game.core.work import Work
from game.shell import content, dialogs, notices
from game.shell.data import LIBRARY, STORE
from game.shell.screen import Screen


class Transfer:
    def __init__(self, screen: Screen, root: Element, changed: Callable[[], object]) -> None:
        self._screen, self._changed = screen, changed
        self._scope = scope = screen.scope
        self._said = scope.child()
        scope.actions(root, {"export": self._export})
        device.on_files(scope, root.find("[type=file]"), root, self._open_file, self._refuse)

    def say(self, text: str) -> None:
        self._said.close()
        self._said = notices.notice(self._scope, text)

    def _export(self, _arg: str) -> None:
        device.download("three-fronts-data.json", backup.export(STORE), "application/json")

    def _open_file(self, name: str, data: bytes) -> None:
        reading = self._read(name, data.decode(errors="replace").lstrip("\ufeff"))
        parts = [*GAMES, *(section.name for section in catalogue.sections() if not section.on_first_use)]
        content.with_code(self._scope, parts, lambda: self._scope.work(reading, lambda _: None))

    def _read(self, name: str, text: str) -> Work[None]:
        try:
            if not text.lstrip().startswith("{") and (found := link_search.first(text)):
                self._screen.go(found.route.fragment)
            else:
                rules = {game: catalogue.game(game).rules() for game in GAMES}
                self._import((yield from backup.read(text, rules, catalogue.formats())))
        except BadData as error:
            self._refuse(name, str(error))

    def _refuse(self, name: str, reason: str) -> None:
        # Translators: {file} is a file’s name, and {reason} a whole sentence.
        self.say(tr("{file} was not imported. {reason}", file=isolated(name), reason=reason))

    def _import(self, read: backup.Backup) -> None:
        def restore() -> None:
            read.restore(LIBRARY)
            LIBRARY.make_room()
            self._changed()
            total = read.count + len(read.skipped)
            said = [
                tr_n("Imported {done} of {n} item.", "Imported {done} of {n} items.", total, done=read.count)
            ]
            said += [
                # Translators: {key} is an item’s name in the file, and {reason} a whole sentence.
                tr("Left out {key}: {reason}", key=isolated(key), reason=why)
                for key, why in read.skipped
            ]
            self.say(sentences(said))

        costs = []
        if read.replaces_settings(STORE):
            costs.append(tr("The file’s settings replace those stored here. Games and progress add up."))
        if read.overfills(LIBRARY):
            costs.append(
                # Translators: My games is a page’s name, and the numbers are its limits.
                tr(
                    "My games holds {games} games or {megabytes} MB, so the oldest unpinned will be deleted. "
                    "Export first to keep them.",
                    games=MOST_GAMES,
                    megabytes=MOST_BYTES // 1_000_000,
                )
            )
        if costs:
            dialogs.confirm(self._scope, tr("Replace your data?"), "\n".join(costs), tr("Replace"), restore)
        else:
            restore()
