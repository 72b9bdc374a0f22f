"""The home page's working parts: the player's data. Its cards are plain links."""

from importlib import import_module
from typing import Any

from game import GAMES
from game.browser import device, shell
from game.browser.screen import Screen
from game.browser.storage import SHELF
from game.core import backup, links, saves, store
from game.core.errors import BadData


def show(screen: Screen) -> None:
    Home(screen)
    screen.ready(honour_early_choice=True)


def _slot_for(name: str) -> store.Slot[Any]:
    game, _, kind = name.partition(".")
    if game in GAMES and kind in ("save", "visit"):
        return saves.save_slot(SHELF, import_module(f"game.{game}.rules").RULES, visiting=kind == "visit")
    # Settings and progress are checked by the screen that opens them.
    return store.Slot(SHELF, name, 1, lambda data, _schema: data)


class Home:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._root = root = screen.mount("home")
        self._scope = scope = screen.scope
        self._said = scope.child()
        scope.actions(root, {"export": self._export, "clear": self._ask_to_clear})
        device.on_files(scope, root.find("[type=file]"), root, self._open_file, self._refuse)
        self._labels = {game: root.find(f"[data-saved={game}]") for game in GAMES}
        self._show_saved_games()

    def _show_saved_games(self) -> None:
        visits = self._root.find(".home-visits")
        visits.clear()
        for game, label in self._labels.items():
            label.text("Continue" if store.keys_used(SHELF, saves.slot_name(game)) else "Play")
            if store.keys_used(SHELF, saves.slot_name(game, visiting=True)):
                title = self._root.find(f".for-{game} h2").node.textContent
                visits.add("a", "shell-button", f"Your game from a link: {title}").set(
                    "href", f"#/{game}/visit"
                )

    def _say(self, text: str) -> None:
        self._said.close()
        self._said = shell.notice(self._scope, text)

    def _export(self, _arg: str) -> None:
        device.download("three-fronts-data.json", backup.export(SHELF), "application/json")

    def _ask_to_clear(self, _arg: str) -> None:
        def clear() -> None:
            for key in SHELF.names():
                SHELF.remove(key)
            self._show_saved_games()
            self._say("Your Three Fronts data is cleared.")

        text = "This deletes your saved games, progress and settings for Three Fronts, and nothing else."
        shell.confirm(self._scope, "Clear my data?", text, "Clear", clear)

    def _open_file(self, name: str, data: bytes) -> None:
        text = data.decode(errors="replace").lstrip("\ufeff")
        try:
            if found := next(links.find(text), None):
                self._screen.go(links.fragment(found.read()))
            else:
                self._import(backup.read(text, _slot_for))
        except BadData as error:
            self._refuse(name, str(error))

    def _refuse(self, name: str, reason: str) -> None:
        self._say(f"{name} was not imported. {reason}")

    def _import(self, read: backup.Backup) -> None:
        def restore() -> None:
            backup.restore(read, _slot_for)
            self._show_saved_games()
            skipped = "".join(f" Left out {reason}" for reason in read.skipped)
            self._say(f"Imported {len(read.items)} of {len(read.items) + len(read.skipped)} items.{skipped}")

        if any(store.keys_used(SHELF, name) for name in read.items):
            text = "The file's games and settings replace those stored here. Export first to keep both."
            shell.confirm(self._scope, "Replace your data?", text, "Replace", restore)
        else:
            restore()
