"""The dialog that offers a link or a text to copy, and the functions that open it."""

from collections.abc import Callable

from game.browser import device, share_sheet
from game.browser.dom import PAGE, Element
from game.browser.scope import Scope
from game.core import catalogue, limits, links, names, people
from game.core.library import Origin, SaveInfo
from game.core.session import AnySession
from game.core.text import tr
from game.shell import dialogs


def copy(scope: Scope, field: Element, status: Element, copied: Callable[[], object] = lambda: None) -> None:
    """Copies a field's text, and says in `status` whether that worked."""

    def done(worked: bool) -> None:
        # Translators: A link or a text was copied.
        status.text(tr("Copied.") if worked else tr("It could not be copied for you. Copy it from the box."))
        if worked:
            copied()

    device.copy(scope, field, done)


class ShareDialog:
    """Shows `text` beside a Copy button. `sent` is called when it has been copied, sent or downloaded.

    A link can also go through the system's share sheet. A `message` is put before it. With a `file` name,
    the dialog also offers the text as a download.
    """

    def __init__(
        self,
        scope: Scope,
        title: str,
        about: str,
        text: str,
        is_link: bool = True,
        file: str = "",
        sent: Callable[[], object] = lambda: None,
        message: str = "",
    ) -> None:
        self.scope, self.box = dialogs.open_copy(scope, PAGE.find("#share"))
        self.box.find(".share-text" if is_link and not message else ".share-link").remove()
        self.field, self.status = self.box.find("[readonly]"), self.box.find("[role=status]")
        self.text, self.field.value = text, f"{message}\n{text}" if message else text
        self._file, self._sent, self._message = file, sent, message
        self.box.find("h2").text(title)
        self.box.find(".share-about").text(about)
        self.box.find(".share-too-long").show(is_link and len(text) > limits.LINK_CHARACTERS)
        self.box.find("[data-do=download]").show(bool(file))
        self.box.find("[data-do=send-with]").show(is_link and share_sheet.exists())
        self.box.find("[data-do=copy]").focus()
        self.scope.on(self.field, "copy", sent)
        handlers = {"copy": lambda _: self.copy(), "send-with": self._send, "download": self._download}
        self.scope.actions(self.box, handlers)

    def copy(self) -> None:
        if self.field.value:
            copy(self.scope, self.field, self.status, self._sent)

    def _send(self, _arg: str) -> None:
        def done(worked: bool) -> None:
            self.status.text("" if worked else tr("That did not work. Copy the link instead."))
            if worked:
                self._sent()

        share_sheet.offer(self.scope, self._message, self.text, done)

    def _download(self, _arg: str) -> None:
        if device.download(self._file, self.text + "\n"):
            self._sent()


def open_link_dialog(scope: Scope, title: str, about: str, fragment: str, file: str = "") -> None:
    """Shares a link to something on this site, such as a map, and copies it at once."""
    ShareDialog(scope, title, about, device.site_address() + fragment, file=file).copy()


def open_share_dialog(
    scope: Scope, session: AnySession, info: SaveInfo, result_only: bool, sent: Callable[[], object]
) -> None:
    """Shares a game, as a link to its replay and a link to its set-up.

    With `result_only` the replay's link is copied at once. The set-up link is then left out, so that a pupil
    cannot hand it in by mistake.
    """
    rules, site = session.rules, device.site_address()
    assignment = info.title if info.origin is Origin.ASSIGNMENT else None
    title = tr("Send your game") if result_only else tr("Share this game")
    about = " · ".join(filter(None, [people.shown(info.pupil), *catalogue.describe(session)]))
    dialog = ShareDialog(scope, title, about, "", file=f"three-fronts-{rules.name}.txt", sent=sent)
    box = dialog.box
    name, setup = box.find("[name=player]"), box.find("[name=setup]")

    def update() -> None:
        player = info.pupil or names.tidy(name.value)
        needs_name = assignment is not None and not player
        dialog.text = "" if needs_name else site + links.fragment(session.record(player, assignment))
        fits = len(dialog.text) <= limits.LINK_CHARACTERS
        dialog.field.value = dialog.text if fits else ""
        box.find(".share-link").show(fits and not needs_name)
        box.find("[data-do=send-with]").show(fits and not needs_name and share_sheet.exists())
        box.find("[data-do=download]").show(not needs_name)
        box.find(".share-too-long").show(not fits)

    def rename() -> None:
        update()
        dialog.status.text(tr("Copy the link again, so that it has this name in it."))

    box.find(".share-link span").text(tr("Result link: opens a replay of this game"))
    box.find(".share-too-long").text(
        tr(
            "This game is too long for a link. Send it as a file: "
            "“Import or open a file” on the home page replays it."
        )
    )
    box.find(".share-name").show(not info.pupil)
    if assignment is not None:
        box.find(".share-name span").text(tr("Your name, which your teacher needs"))
    box.find(".share-setup").show(not result_only)
    setup.value = site + links.fragment(links.invitation(rules, session.setup))
    update()
    if session.tick > rules.max_ticks or len(session.actions) > limits.ACTIONS:
        dialog.status.text(tr("This game is too long to replay. Its set-up link still works."))
    if result_only:
        dialog.copy()
    dialog.scope.on(name, "input", rename)
    dialog.scope.actions(box, {"copy-setup": lambda _: copy(dialog.scope, setup, dialog.status)})
