"""My games: the library as a list. Each row shows at once from its card, and fills in as its save is read."""

from collections.abc import Callable

from game import GAMES
from game.browser import address, device
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core import backup, catalogue, links, people, routes
from game.core.errors import BadData
from game.core.library import Origin, SaveId, SaveInfo
from game.core.migrations import fixed_saves
from game.core.session import AnySession
from game.core.text import isolated, tr
from game.core.work import Work
from game.shell import data, dialogs, language, notices, pupils, sharing
from game.shell.data import LIBRARY, STORE
from game.shell.screen import Screen
from game.shell.transfer import Transfer


def show(screen: Screen) -> None:
    MyGames(screen)
    screen.ready(honour_early_choice=True)


class MyGames:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._root = root = screen.mount("games")
        self._listing = screen.scope.child()
        self._rows: list[SavedGameRow] = []
        self._only: str = language.carry(screen.scope, "filter", lambda: self._only) or ""
        self._others = root.find(".games-others")
        self._filters = root.all("[data-do=filter]")
        self._none = root.find(".games-none")
        root.find("[data-do=back]").show(screen.came_from.partition("-")[0] in GAMES)
        screen.scope.actions(
            root, {"filter": self._filter, "who": self._ask_who, "back": lambda _: address.back()}
        )
        Transfer(screen, root, self._list)
        self._list()

    def _list(self) -> None:
        for game in GAMES:
            fixed_saves.move_to_library(LIBRARY, catalogue.game(game).rules())
        self._listing.close()
        self._listing = scope = self._screen.scope.child()
        holder, template = self._root.find(".games-list"), self._root.find("template")
        self._rows = [
            SavedGameRow(self._screen, scope.child(), holder.add_copy(template), save_id, self._show)
            for save_id, info in sorted(LIBRARY.infos().items(), key=lambda pair: -pair[1].date)
            if info.played
        ]
        self._show()
        data.fetch(
            scope, [row.save_id.key for row in self._rows], lambda: scope.work(self._fill(), lambda _: None)
        )

    def _fill(self) -> Work[None]:
        for row in self._rows:
            row.fill()
            yield

    def _ask_who(self, _arg: str) -> None:
        pupils.sign_out()
        self._list()
        pupils.identify(self._screen.scope, "", "", False, lambda _: self._list())

    def _filter(self, game: str) -> None:
        self._only = game
        self._show()

    def _show(self) -> None:
        infos = LIBRARY.infos()
        listed = LIBRARY.visible()
        shown = [row for row in self._rows if row.save_id in listed and self._only in ("", row.save_id.game)]
        self._others.show(any(info.played and not LIBRARY.is_own(info) for info in infos.values()))
        for row in self._rows:
            row.show(infos[row.save_id] if row in shown else None)
        for button in self._filters:
            button.set("aria-pressed", button.get("data-arg") == self._only)
        self._none.show(not shown)


class SavedGameRow:
    def __init__(
        self, screen: Screen, scope: Scope, item: Element, save_id: SaveId, changed: Callable[[], None]
    ) -> None:
        self.save_id = save_id
        self._screen, self._scope, self._item, self._changed = screen, scope, item, changed
        self._locked = False
        self._about = item.find(".games-setup"), item.find(".games-result")
        self._time, self._tag = item.find("time"), item.find(".games-tag")
        self._pin, self._export = item.find("[data-do=pin]"), item.find("[data-do=export-one]")
        scope.on_close(item.remove)
        item.toggle(f"for-{save_id.game}", True)
        item.find("h2").text(catalogue.game(save_id.game).title())
        item.find(".games-words").set("id", f"games-{save_id.id}")
        for button in item.all("button"):
            button.set("aria-describedby", f"games-{save_id.id}")
        handlers: dict[str, Callable[[str], object]] = {
            "open": lambda _: screen.go(routes.Route(save_id.game, routes.GAME, save_id.id).fragment),
            "replay": self._replay,
            "share": self._share,
            "export-one": self._download,
            "pin": self._toggle_pin,
            "delete": self._ask_to_delete,
        }
        scope.actions(item, handlers)

    def show(self, info: SaveInfo | None) -> None:
        self._item.show(info is not None)
        if info:
            self._time.text(address.local_time(info.date) if info.date else "")
            self._tag.text(_origin(info))
            self._tag.toggle("owed", info.owed)
            self._pin.set("aria-pressed", info.pinned)
            self._export.show(self._locked)

    def fill(self) -> None:
        info = LIBRARY.info(self.save_id)
        if not LIBRARY.is_own(info):
            self._lock(people.shown(info.pupil), tr("Another pupil’s game"))
            return
        if self._scope.closed or not (session := self._load()):
            return
        for part, text in zip(self._about, catalogue.describe(session), strict=True):
            part.text(text)
        if info.title:
            self._item.find("h2").text(isolated(info.title))
        draw = catalogue.game(self.save_id.game).picture()
        canvas = Canvas(self._scope, self._item.find("canvas"), lambda: paint())

        def paint() -> None:
            if canvas.width:
                draw(canvas.begin(), session.state)

    def _load(self) -> AnySession | None:
        """Afresh each time, since another tab may be playing it."""
        try:
            return LIBRARY.load(catalogue.game(self.save_id.game).rules(), self.save_id).session
        except BadData as error:
            # Translators: “It” is a saved game.
            self._lock(str(error), tr("It cannot be opened."))
            return None

    def _lock(self, about: str, result: str) -> None:
        """It can then only be exported, pinned or deleted."""
        self._locked = True
        self._about[0].text(about)
        self._about[1].text(result)
        for button in self._item.all("[data-do=open], [data-do=replay], [data-do=share]"):
            button.show(False)
        self._export.show()

    def _replay(self, _arg: str) -> None:
        if session := self._load():
            self._screen.go(links.fragment(session.record(LIBRARY.info(self.save_id).pupil)))

    def _share(self, _arg: str) -> None:
        if session := self._load():
            sharing.open_share_dialog(
                self._scope, session, LIBRARY.info(self.save_id), False, self._mark_sent
            )

    def _download(self, _arg: str) -> None:
        save_id = self.save_id
        keys = [key for key in (save_id.key, save_id.info_key) if STORE.get(key) is not None]
        name = f"three-fronts-{save_id.game}-{save_id.id}.json"
        if device.download(name, backup.export(STORE, keys), "application/json"):
            self._mark_sent()

    def _mark_sent(self) -> None:
        LIBRARY.mark_sent(self.save_id)
        self._changed()

    def _toggle_pin(self, _arg: str) -> None:
        LIBRARY.pin(self.save_id, not LIBRARY.info(self.save_id).pinned)
        self._changed()

    def _ask_to_delete(self, _arg: str) -> None:
        def delete() -> None:
            LIBRARY.delete(self.save_id)
            self._scope.close()
            self._changed()
            notices.announce(tr("The game is deleted."))
            self._screen.focus_heading()

        # Translators: It cannot be undone.
        text = tr("This is for good.")
        if LIBRARY.info(self.save_id).owed:
            # Translators: “It” is the game to delete. “For good”: it cannot be undone.
            text = tr("It is an assignment whose result you have not copied yet. This is for good.")
        dialogs.confirm(self._scope, tr("Delete this game?"), text, tr("Delete"), delete)


def _origin(info: SaveInfo) -> str:
    if info.owed:
        return tr("Result not copied yet")
    names = {
        Origin.OWN: "",
        Origin.LINK: tr("From a link"),
        Origin.ASSIGNMENT: tr("Assignment"),
        # Translators: A game played on from someone’s replay.
        Origin.FORK: tr("Taken over"),
        Origin.TODAY: tr("Daily challenge"),
    }
    return names[info.origin]
