"""The choice of what to delete from My games: the space in use, and the games that are ticked."""

from collections import defaultdict
from collections.abc import Callable

from game.browser import address
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core import game_list, routes
from game.core.game_list import Entry, GameList
from game.core.library import SaveId, SaveInfo
from game.core.notation import listed, number, sentences
from game.core.text import tr, tr_n
from game.core.work import Work
from game.shell import data, dialogs, exporting, notices
from game.shell.data import LIBRARY
from game.shell.screen import Screen

ADDRESS = "#/games/delete"


class Choice:
    def __init__(
        self, screen: Screen, root: Element, games: GameList, chosen: set[SaveId], changed: Callable[[], None]
    ) -> None:
        self.chosen = chosen
        self.is_open = routes.read(address.fragment()).fragment == ADDRESS
        self._screen, self._root, self._games, self._changed = screen, root, games, changed
        self._scope = scope = screen.scope
        self._asking, self._said = scope.child(), scope.child()
        self._followers: dict[Callable[[], None], None] = {}
        self._space, self._count = root.find(".games-space"), root.find(".games-count")
        self._start = root.find("[data-do=choose]")
        self._need_games = root.all("[data-do=export-chosen], [data-do=delete-chosen]")
        root.toggle("choosing", self.is_open)
        scope.actions(
            root,
            {
                "choose": lambda _: self._open(True),
                "stop-choosing": lambda _: self._open(False),
                "export-chosen": lambda _: export(screen, sorted(chosen), lambda: None),
                "delete-chosen": self._prepare_question,
            },
        )

    def follow(self, scope: Scope, changed: Callable[[], None]) -> None:
        """Calls `changed` when the player changes the choice, until the scope closes."""
        self._followers[changed] = None
        scope.on_close(lambda: self._followers.pop(changed))

    def toggle(self, save_ids: list[SaveId]) -> None:
        if self.chosen.issuperset(save_ids):
            self.chosen.difference_update(save_ids)
        else:
            self.chosen.update(save_ids)
        self._show_everywhere()

    def add_earlier_tries(self, entries: list[Entry]) -> None:
        self.chosen.update(save_id for entry in entries for save_id in entry.earlier)
        self._show_everywhere()

    def show(self) -> None:
        """A game that has been pinned or deleted meanwhile drops out of the choice."""
        infos, size = self._games.infos, self._games.size
        self.chosen -= {one for one in self.chosen if one not in infos or infos[one].pinned}
        self._start.enable(bool(infos))
        used, count = size_text(size(infos)), len(self.chosen)
        # Translators: {size} reads “12 kB”.
        self._space.text(
            tr_n("Your {n} game takes {size}.", "Your {n} games take {size}.", len(infos), size=used)
        )
        # Translators: {size} reads “12 kB”.
        self._count.text(
            tr_n(
                "{n} game chosen, {size}",
                "{n} games chosen, {size}",
                count,
                size=size_text(size(self.chosen)),
            )
        )
        for button in self._need_games:
            button.enable(bool(count))
        self._root.find(".games-clear").show(not LIBRARY.pupil)

    def _show_everywhere(self) -> None:
        def show_in_rows() -> Work[None]:
            for changed in [*self._followers]:
                if changed in self._followers:
                    changed()
                    yield

        self.show()
        self._scope.work(show_in_rows(), lambda _: None)

    def _open(self, is_open: bool) -> None:
        self.is_open = is_open
        self.chosen.clear()
        address.show(ADDRESS if is_open else "#/games")
        self._root.toggle("choosing", is_open)
        self._show_everywhere()
        (self._root.find(".games-choice h2") if is_open else self._start).focus()

    def _prepare_question(self, _arg: str) -> None:
        going = {save_id: info for save_id, info in self._games.infos.items() if save_id in self.chosen}
        self._asking.close()
        self._asking = self._scope.work(self._describe(going), lambda lines: self._ask(going, lines))

    def _describe(self, going: dict[SaveId, SaveInfo]) -> Work[list[str]]:
        """Returns a line for each set-up, with the number of its games that go."""
        by_name: dict[str, list[SaveId]] = defaultdict(list)
        for save_id, info in going.items():
            setup, tag = self._games.words(save_id)[0], info.origin.label
            by_name[listed(filter(None, [game_list.title(save_id, info), setup, tag]))].append(save_id)
            yield
        lines = []
        for name, ids in by_name.items():
            size = size_text(self._games.size(ids))
            # Translators: {name} is a game’s title and set-up. {size} reads “12 kB”.
            lines.append(
                tr_n("{name}: {n} game, {size}", "{name}: {n} games, {size}", len(ids), name=name, size=size)
            )
            yield
        return lines

    def _ask(self, going: dict[SaveId, SaveInfo], lines: list[str]) -> None:
        shown, box = dialogs.open_copy(self._scope, self._root.find(".games-question"))
        owed = sum(info.owed for info in going.values())
        box.find("h2").text(tr_n("Delete {n} game?", "Delete {n} games?", len(going)))
        box.find(".games-going").text("\n".join(f"• {line}" for line in lines))
        box.find(".games-warning").show(bool(owed))
        box.find(".games-warning").text(
            tr_n(
                "This includes {n} assignment whose result you have not copied yet.",
                "This includes {n} assignments whose results you have not copied yet.",
                owed,
            )
        )

        def delete(_arg: str) -> None:
            shown.close()
            self._scope.work(LIBRARY.delete_unchanged(going), lambda count: self._report(count, len(going)))

        shown.actions(box, {"delete-all": delete})

    def _report(self, deleted: int, asked: int) -> None:
        said = [tr_n("{n} game is deleted.", "{n} games are deleted.", deleted)]
        if deleted < asked:
            said.append(tr("A game was not deleted, because another tab has just changed it."))

        def say() -> None:
            self._said.close()
            self._said = notices.notice(self._scope, sentences(said))

        self.chosen.clear()
        self._changed()
        self._screen.focus_heading()
        data.when_saved(self._scope, say)


def export(screen: Screen, save_ids: list[SaveId], done: Callable[[], object]) -> None:
    """Downloads these games as a file that "Import or open a file" reads."""
    name = "-".join(save_ids[0]) if len(save_ids) == 1 else "games"
    exporting.export_keys(screen, name, [key for save_id in save_ids for key in save_id.keys], done)


def size_text(characters: int) -> str:
    if characters < 999_500:
        # Translators: Kilobytes.
        return tr("{size} kB", size=number(characters / 1000, 1 if 0 < characters < 9950 else 0))
    # Translators: Megabytes.
    return tr("{size} MB", size=number(characters / 1_000_000, 1))
