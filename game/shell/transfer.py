"""Export and import, for a screen that has their buttons."""

from collections.abc import Callable

from game import GAMES
from game.browser import device
from game.browser.dom import Element
from game.core import backup, catalogue, link_search
from game.core.errors import BadData
from game.core.notation import sentences
from game.core.text import isolated, tr, tr_n
from game.core.work import Work
from game.shell import content, data, dialogs, notices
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
        def download() -> None:
            device.download("three-fronts-data.json", backup.export(STORE), "application/json")

        data.fetch(self._scope, STORE.names(), download)

    def _open_file(self, name: str, file: bytes) -> None:
        reading = self._read(name, file.decode(errors="replace").lstrip("\ufeff"))
        parts = [*GAMES, *(section.name for section in catalogue.sections() if not section.on_first_use)]
        content.with_code(self._scope, parts, lambda: self._scope.work(reading, lambda _: None))

    def _read(self, name: str, text: str) -> Work[None]:
        try:
            if not text.lstrip().startswith("{") and (found := link_search.first(text)):
                self._screen.go(found.route.fragment)
            else:
                rules = {game: catalogue.game(game).rules() for game in GAMES}
                read = yield from backup.read(text, rules, catalogue.formats())
                data.fetch(self._scope, read.keys_to_fetch(), lambda: self._import(read))
        except BadData as error:
            self._refuse(name, str(error))

    def _refuse(self, name: str, reason: str) -> None:
        # Translators: {file} is a file’s name, and {reason} a whole sentence.
        self.say(tr("{file} was not imported. {reason}", file=isolated(name), reason=reason))

    def _import(self, read: backup.Backup) -> None:
        def restore() -> None:
            read.restore(LIBRARY)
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
            data.when_saved(self._scope, lambda: self.say(sentences(said)))

        if read.replaces_settings(STORE):
            text = tr("The file’s settings replace those stored here. Games and progress add up.")
            dialogs.confirm(self._scope, tr("Replace your data?"), text, tr("Replace"), restore)
        else:
            restore()
