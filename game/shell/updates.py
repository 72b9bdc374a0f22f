"""Offers a newer release, explains an address that may need one, and says why offline play is missing."""

from collections.abc import Callable

from game import GAMES
from game.browser import address
from game.browser.content import RELEASE
from game.browser.dom import Element
from game.browser.offline import Fault, OfflineCopy, Update
from game.browser.scope import Scope
from game.core import routes
from game.core.errors import NewerData
from game.core.notation import sentences
from game.core.text import tr
from game.shell import data, notices
from game.shell.screen import Screen


class _Updates:
    def __init__(self, app: Scope, screen: Screen) -> None:
        self._app, self._screen = app, screen
        self.copy = OfflineCopy(app, RELEASE, self._changed)
        self._redraws: list[Callable[[], object]] = []
        self._notice: Scope | None = None
        self._explaining = False

    def follow(self, scope: Scope, redraw: Callable[[], object]) -> None:
        self._redraws.append(redraw)
        scope.on_close(lambda: self._redraws.remove(redraw))
        redraw()

    def explain(self, title: str, text: str, back: str) -> None:
        screen, game = self._screen, routes.read(address.fragment()).screen
        root = screen.mount("message")
        root.find("h1").text(title)
        root.find("p").text(text)
        root.find(".message-wait").show(False)
        root.find(".shell-choices").show()
        play, status = root.find("[data-game]"), root.find(".message-update")
        play.show(game in GAMES)
        play.set("href", back or f"#/{game}")
        status.show()

        def redraw() -> None:
            update = self.copy.update
            status.text(_about_update(update, self.copy.fault))
            root.find("[data-do=update]").show(update is Update.READY)
            root.find("[data-do=look]").show(update in (Update.UNREACHABLE, Update.FAILED))
            play.toggle("primary", update is not Update.READY)

        self._set_explaining(True)
        screen.scope.on_close(lambda: self._set_explaining(False))
        screen.scope.actions(
            root,
            {"update": lambda _: self.copy.accept_update(), "look": lambda _: self.copy.look_for_update()},
        )
        self.copy.look_for_update()
        self.follow(screen.scope, redraw)
        screen.ready(name=game if game in GAMES else "")

    def _set_explaining(self, explaining: bool) -> None:
        """The screen that explains an address has its own Update button, so the notice waits for it."""
        self._explaining = explaining
        if self._notice:
            self._notice.close()
            self._notice = None
        self._changed()

    def _changed(self) -> None:
        def words() -> tuple[str, notices.Choices]:
            return _about_update(Update.READY, None), {tr("Update now"): self.copy.accept_update}

        if self.copy.update is Update.READY and not self._explaining and not self._notice:
            self._notice = notices.lasting_notice(self._app, words)
        for redraw in self._redraws:
            redraw()


_updates: _Updates


def install(app: Scope, screen: Screen) -> OfflineCopy:
    global _updates
    _updates = _Updates(app, screen)
    return _updates.copy


def explain_unknown(back: str = "") -> None:
    """Replaces the screen, for an address that names nothing in this release, and looks for an update.

    The address stays, so that it opens after the update. "Play the game" leads to `back`, if it is given.
    """
    text = tr("The address may be mistyped, or it may need a newer version of Three Fronts.")
    _updates.explain(tr("This version has no such page"), text, back)


def explain_newer(back: str = "", title: str = "", text: str = "") -> None:
    """Like `explain_unknown`, for a link whose data raised NewerData."""
    _updates.explain(title or tr("This link cannot be opened"), text or str(NewerData()), back)


def correct_offline_claim(scope: Scope, claim: Element) -> None:
    """Rewrites the home page's line that the games work offline, if it turns out that they do not."""
    copy = _updates.copy

    def redraw() -> None:
        if copy.fault and not copy.is_kept:
            lacking = tr("Games save themselves in this browser, but do not work offline here.")
            claim.text(sentences([lacking, _cause(copy.fault)]))
        else:
            claim.text(tr("Games save themselves in this browser and work offline. No account, no tracker."))

    _updates.follow(scope, redraw)


def _about_update(update: Update, fault: Fault | None) -> str:
    match update:
        case Update.LOOKING:
            return tr("Looking for a newer version…")
        case Update.NONE:
            return tr("This site has no newer version. Check the address, or ask whoever sent it.")
        case Update.UNREACHABLE:
            return tr("The site cannot be reached to look for a newer version. Check your connection.")
        case Update.DOWNLOADING:
            return tr("Downloading a newer version…")
        case Update.FAILED:
            failed = tr("There is a newer version, but it could not be downloaded.")
            return sentences([failed, _cause(fault)]) if fault else failed
        case Update.READY if data.STORE.trouble:
            return tr("A new version is ready. If you update now, you lose anything that is not saved.")
        case Update.READY:
            return tr("A new version is ready. Your games are saved, and you will keep them.")


def _cause(fault: Fault) -> str:
    match fault.cause:
        case "insecure":
            return tr("Playing offline needs an address that begins with https.")
        case "blocked":
            return tr("The browser or the server does not let the site keep a copy of itself.")
        case "full":
            return tr("The browser has no room for the files.")
        case "refused":
            # Translators: {status} is a code, such as 404.
            return tr("The server answered {status} for {file}.", status=fault.status, file=fault.file)
        case "changed":
            return tr("The server sent a changed or incomplete copy of {file}.", file=fault.file)
    return tr("The download was interrupted.")
