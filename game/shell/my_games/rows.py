"""The rows of My games. A row fetches its save only while it is in view, or when a button needs it."""

from collections.abc import Callable, Collection, Hashable

from game.browser import address, visibility
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core import catalogue, game_list, hand_in, routes
from game.core.errors import BadData
from game.core.game_list import Entry, GameList
from game.core.library import SaveId
from game.core.session import AnySession
from game.core.text import tr, tr_n
from game.core.work import Work
from game.shell import data, dialogs, notices, sharing
from game.shell.data import LIBRARY
from game.shell.my_games.choice import Choice, export, size_text
from game.shell.screen import Screen


class GameRows:
    """A game keeps its row for as long as it is listed, so that no tap or focus is lost."""

    def __init__(
        self,
        screen: Screen,
        root: Element,
        games: GameList,
        choice: Choice,
        fold: Callable[[Hashable], None],
        changed: Callable[[], None],
    ) -> None:
        self.screen, self.games, self.choice, self.fold, self.changed = screen, games, choice, fold, changed
        self._holder, self._template = root.find(".games-list"), root.find(".games-row")
        self._rows: dict[SaveId, GameRow] = {}
        """In the order in which they stand on the page."""

    def reveal(self, save_id: SaveId) -> None:
        if row := self._rows.get(save_id):
            row.item.reveal()

    def show(self, entries: list[Entry], unfolded: Collection[Hashable]) -> Work[None]:
        wanted = [entry.save_id for entry in entries]
        for save_id in self._rows.keys() - {*wanted}:
            self._rows.pop(save_id).scope.close()
            yield
        for entry in entries:
            if entry.save_id not in self._rows:
                self._rows[entry.save_id] = GameRow(self, self._holder.add_copy(self._template), entry)
            self._rows[entry.save_id].show(entry, entry.group in unfolded)
            yield
        if wanted != [*self._rows]:
            yield from self._arrange(wanted)

    def _arrange(self, wanted: list[SaveId]) -> Work[None]:
        """Moving an element takes its focus away, so the other rows move around the one that has it."""
        fixed = next((index for index, one in enumerate(wanted) if self._rows[one].item.has_focus), 0)
        for save_id in reversed(wanted[:fixed]):
            self._holder.put(self._rows[save_id].item, first=True)
            self._rows = {save_id: self._rows[save_id]} | self._rows
            yield
        for save_id in wanted[fixed + 1 :]:
            self._holder.put(self._rows[save_id].item)
            self._rows[save_id] = self._rows.pop(save_id)
            yield
        self._rows[wanted[fixed]].follow_pin()


class GameRow:
    def __init__(self, rows: GameRows, item: Element, entry: Entry) -> None:
        self.item, self.scope = item, rows.screen.scope.child()
        self._rows, self._screen, self._entry = rows, rows.screen, entry
        self._save_id = save_id = entry.save_id
        self._picture = self.scope.child()
        self._is_in_view = self._is_unreadable = self._was_just_pinned = False
        self._setup, self._result = item.find(".games-setup"), item.find(".games-result")
        self._time, self._tag, self._try = item.find("time"), item.find(".games-tag"), item.find(".games-try")
        self._pin, self._fold = item.find("[data-do=pin]"), item.find("[data-do=fold]")
        self._tick, self._tick_earlier = item.find("[data-do=tick]"), item.find("[data-do=tick-earlier]")
        self.scope.on_close(item.remove)
        item.toggle(f"for-{save_id.game}", True)
        item.find("h2").text(game_list.title(save_id, entry.info))
        item.find(".games-words").set("id", f"games-{save_id.game}-{save_id.id}")
        for button in item.all("button"):
            button.set("aria-describedby", f"games-{save_id.game}-{save_id.id}")
        self._show_date()
        handlers: dict[str, Callable[[str], object]] = {
            "open": lambda _: self._screen.go(routes.Route(save_id.game, routes.GAME, save_id.id).fragment),
            "replay": lambda _: self._load(self.scope, self._replay),
            "share": lambda _: self._load(self.scope, self._share),
            "export-one": lambda _: export(self._screen, [save_id], self._mark_sent),
            "pin": self._toggle_pin,
            "delete": self._ask_to_delete,
            "fold": lambda _: rows.fold(self._entry.group),
            "tick": lambda _: rows.choice.toggle([save_id]),
            "tick-earlier": lambda _: rows.choice.toggle(self._entry.earlier),
        }
        self.scope.actions(item, handlers)
        rows.choice.follow(self.scope, self._show_ticks)
        visibility.watch(self.scope, item, self._show_picture)

    def show(self, entry: Entry, is_unfolded: bool) -> None:
        before, self._entry, info, earlier = self._entry.info, entry, entry.info, len(entry.earlier)
        if (before.date, before.size) != (info.date, info.size):
            self._show_date()
            self._show_picture(self._is_in_view)
        if any(words := self._rows.games.words(self._save_id)) and not self._is_unreadable:
            self._show_words(*words)
        label = tr("Your move") if info.your_move else info.origin.label
        self._tag.text(tr("Result not copied yet") if info.owed else label)
        self._tag.toggle("owed", info.owed or info.your_move)
        self._pin.set("aria-pressed", info.pinned)
        self.item.toggle("earlier", entry.number < len(entry.tries))
        self.item.toggle("folded", bool(earlier) and not is_unfolded)
        # Translators: A try is one attempt at a mission, a level or the like.
        numbered = tr("Try {number} of {total}", number=entry.number, total=len(entry.tries))
        self._try.text(numbered if len(entry.tries) > 1 else "")
        self._fold.show(bool(earlier))
        self._fold.set("aria-expanded", is_unfolded)
        self._fold.text(tr_n("{n} earlier try", "{n} earlier tries", earlier))
        self._show_ticks()

    def follow_pin(self) -> None:
        """Scrolls to where the row has moved, if its Pin was the cause."""
        if self._was_just_pinned:
            self._was_just_pinned = False
            self.item.reveal()

    def _show_date(self) -> None:
        date = self._entry.info.date
        self._time.text(address.local_time(date) if date else "")

    def _show_words(self, setup: str, result: str) -> None:
        self._setup.text(setup)
        self._result.text(result)

    def _show_ticks(self) -> None:
        choice, info, earlier = self._rows.choice, self._entry.info, self._entry.earlier
        if not choice.is_open:
            return
        size = size_text(info.size)
        self._tick.enable(not info.pinned)
        self._tick.set("aria-checked", self._save_id in choice.chosen)
        # Translators: Labels a box to tick. {size} reads “12 kB”.
        this_game = tr("This game, {size}", size=size)
        # Translators: A pinned game cannot be chosen for deleting. {size} reads “12 kB”.
        self._tick.text(tr("Pinned, {size}", size=size) if info.pinned else this_game)
        self._tick_earlier.show(bool(earlier))
        if earlier:
            ticked, size = len(choice.chosen.intersection(earlier)), size_text(self._rows.games.size(earlier))
            self._tick_earlier.set("aria-checked", "mixed" if 0 < ticked < len(earlier) else bool(ticked))
            self._tick_earlier.text(
                # Translators: Labels a box to tick. {size} reads “12 kB”.
                tr_n("{n} earlier try, {size}", "{n} earlier tries, {size}", len(earlier), size=size)
            )

    def _show_picture(self, is_in_view: bool) -> None:
        """Reading the save and drawing it are tasks of their own, as many rows can come into view at once."""
        self._is_in_view = is_in_view
        self._picture.close()
        self._picture = scope = self.scope.child()

        def add_canvas(session: AnySession) -> None:
            self._show_words(*catalogue.describe(session))
            element = self.item.find(".games-picture").add("canvas")
            scope.on_close(element.remove)
            canvas = Canvas(scope, element, lambda: scope.after(0, paint))

            def paint() -> None:
                if canvas.width:
                    catalogue.game(self._save_id.game).picture()(canvas.begin(), session.state)

        if is_in_view:
            scope.after(0, lambda: self._load(scope, add_canvas))

    def _load(self, scope: Scope, loaded: Callable[[AnySession], None]) -> None:
        """Reads the save afresh each time, since another tab may be playing it."""

        def fetched() -> None:
            try:
                save = LIBRARY.load(catalogue.game(self._save_id.game).rules(), self._save_id)
            except BadData as error:
                self._show_unreadable(str(error))
            else:
                loaded(save.session)

        data.fetch(scope, [self._save_id.key], fetched)

    def _show_unreadable(self, reason: str) -> None:
        """The game can then only be exported, pinned or deleted."""
        self._is_unreadable = True
        # Translators: “It” is a saved game.
        self._show_words(reason, tr("It cannot be opened."))
        for button in self.item.all("[data-do=open], [data-do=replay], [data-do=share]"):
            button.show(False)
        self.item.find("[data-do=export-one]").show()

    def _replay(self, session: AnySession) -> None:
        self._screen.go(hand_in.game_link(data.STORE, session, LIBRARY.info(self._save_id)))

    def _share(self, session: AnySession) -> None:
        info = LIBRARY.info(self._save_id)
        sharing.open_share_dialog(self._screen.scope, session, info, False, self._mark_sent, self._answer)

    def _answer(self, answer: str) -> None:
        LIBRARY.write_answer(self._save_id, answer)
        self._rows.changed()

    def _mark_sent(self) -> None:
        LIBRARY.mark_sent(self._save_id)
        self._rows.changed()

    def _toggle_pin(self, _arg: str) -> None:
        self._was_just_pinned = not LIBRARY.info(self._save_id).pinned
        LIBRARY.pin(self._save_id, self._was_just_pinned)
        self._rows.changed()

    def _ask_to_delete(self, _arg: str) -> None:
        def delete() -> None:
            LIBRARY.delete(self._save_id)
            self._rows.changed()
            data.when_saved(self._screen.scope, lambda: notices.announce(tr("The game is deleted.")))
            self._screen.focus_heading()

        text = tr("You cannot undo this.")
        if LIBRARY.info(self._save_id).owed:
            # Translators: “It” is the game to delete.
            text = tr("It is an assignment whose result you have not copied yet. You cannot undo this.")
        dialogs.confirm(self.scope, tr("Delete this game?"), text, tr("Delete"), delete)
