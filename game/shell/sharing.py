"""The dialog that offers a link or a text to copy, and the functions that open it."""

from collections.abc import Callable
from dataclasses import replace

from game.browser import device, share_sheet
from game.browser.dom import PAGE, Element
from game.browser.scope import Scope
from game.core import catalogue, class_codes, hand_in, limits, links, names, notation, people
from game.core.class_codes import ClassNote
from game.core.library import Origin, SaveInfo
from game.core.session import AnySession
from game.core.text import tr
from game.shell import data, dialogs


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
        self._file, self._on_sent, self._message, self._was_sent = file, sent, message, False
        self.box.find("h2").text(title)
        self.box.find(".share-about").text(about)
        self.box.find(".share-too-long").show(is_link and len(text) > limits.LINK_CHARACTERS)
        self.box.find("[data-do=download]").show(bool(file))
        self.box.find("[data-do=send-with]").show(is_link and share_sheet.exists())
        self.box.find("[data-do=copy]").focus()
        self.scope.on(self.field, "copy", self._sent)
        handlers = {"copy": lambda _: self.copy(), "send-with": self._send, "download": self._download}
        self.scope.actions(self.box, handlers)

    def show_link(self, link: str) -> None:
        """Offers this link instead, or only as a file if it is too long. With no link, nothing is offered."""
        fits = len(link) <= limits.LINK_CHARACTERS
        self.text, self.field.value = link, link if fits else ""
        self.box.find(".share-link").show(fits and bool(link))
        self.box.find("[data-do=send-with]").show(fits and bool(link) and share_sheet.exists())
        self.box.find("[data-do=download]").show(bool(link))
        self.box.find(".share-too-long").show(not fits)

    def ask_question(self, note: ClassNote, answered: Callable[[str], object]) -> None:
        """Shows a teacher's question. `answered` gets the answer each time that it changes."""
        part = self.box.find(".share-asked").add_copy(PAGE.find("#share-answer"))
        field, most = part.find("textarea"), limits.ANSWER_CHARACTERS

        def count() -> None:
            used = notation.number(len(field.value))
            # Translators: Counts what has been typed in a box.
            part.find("small").text(tr("{used} of {most} characters", used=used, most=notation.number(most)))

        def typed() -> None:
            answered(field.value[:most])
            count()
            if self._was_sent:
                self.status.text(tr("Copy the link again, so that it has this answer in it."))

        self.box.toggle("has-question", True)
        part.find(".share-question").text(note.question)
        field.set("maxlength", str(most))
        field.value = note.answer
        count()
        field.focus()
        self.scope.on(field, "input", typed)

    def copy(self) -> None:
        if self.field.value:
            copy(self.scope, self.field, self.status, self._sent)

    def _sent(self) -> None:
        self._was_sent = True
        self._on_sent()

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


def open_hand_in(scope: Scope, token: str, title: str, about: str, fragment: str, file: str) -> None:
    """Shares the result of an assignment that is no saved game. `token` is the assignment's."""
    note = hand_in.signed(data.STORE, class_codes.note_of(token), data.LIBRARY.pupil)
    dialog = ShareDialog(scope, title, about, "", file=file)
    answers, key = data.stored(dialog.scope, hand_in.ANSWERS), hand_in.answer_key(token)

    def show(answer: str) -> None:
        dialog.show_link(
            device.site_address() + class_codes.with_note(fragment, replace(note, answer=answer))
        )

    def answered(answer: str) -> None:
        answers.update(lambda stored: stored.by_assignment.update({key: answer}))
        show(answer)

    answer = answers.value.by_assignment.get(key, "")[: limits.ANSWER_CHARACTERS] if note.question else ""
    dialog.box.find(".share-too-long").text(tr("This is too long for a link. Send it as a file."))
    show(answer)
    if note.question:
        dialog.ask_question(replace(note, answer=answer), answered)
    else:
        dialog.copy()


def open_result_dialog(scope: Scope, session: AnySession, fragment: str) -> None:
    """Passes on the link of a pupil's result, which is being replayed."""
    dialog = _game_dialog(scope, session, tr("Share this game"), "", lambda: None)
    dialog.show_link(device.site_address() + fragment)
    _offer_setup(dialog, session)


def open_share_dialog(
    scope: Scope,
    session: AnySession,
    info: SaveInfo,
    result_only: bool,
    sent: Callable[[], object],
    answered: Callable[[str], object] = lambda _: None,
) -> None:
    """Shares a game, as a link to its replay and a link to its set-up.

    With `result_only`, or a question to answer, the set-up link is left out, so that a pupil cannot hand it
    in by mistake. `result_only` also copies the replay's link at once, unless there is a question.
    """
    is_assignment = info.origin is Origin.ASSIGNMENT
    title = tr("Send your game") if result_only else tr("Share this game")
    dialog = _game_dialog(scope, session, title, info.pupil, sent)
    box, name = dialog.box, dialog.box.find("[name=player]")

    def update() -> None:
        named = replace(info, pupil=info.pupil or names.tidy(name.value))
        link = device.site_address() + hand_in.game_link(data.STORE, session, named)
        dialog.show_link("" if is_assignment and not named.pupil else link)

    def rename() -> None:
        update()
        dialog.status.text(tr("Copy the link again, so that it has this name in it."))

    def answer(text: str) -> None:
        nonlocal info
        info = replace(info, note=replace(info.note, answer=text))
        answered(text)
        update()

    box.find(".share-name").show(not info.pupil)
    if is_assignment:
        box.find(".share-name span").text(tr("Your name, which your teacher needs"))
    update()
    if session.tick > session.rules.max_ticks or len(session.actions) > limits.ACTIONS:
        dialog.status.text(tr("This game is too long to replay. Its set-up link still works."))
    if info.note.question:
        dialog.ask_question(info.note, answer)
    elif result_only:
        dialog.copy()
    else:
        _offer_setup(dialog, session)
    dialog.scope.on(name, "input", rename)


def _game_dialog(
    scope: Scope, session: AnySession, title: str, players: str, sent: Callable[[], object]
) -> ShareDialog:
    about = " · ".join(filter(None, [people.shown(players), *catalogue.describe(session)]))
    dialog = ShareDialog(scope, title, about, "", file=f"three-fronts-{session.rules.name}.txt", sent=sent)
    dialog.box.find(".share-link span").text(tr("Result link: opens a replay of this game"))
    dialog.box.find(".share-too-long").text(
        tr(
            "This game is too long for a link. Send it as a file: "
            "“Import or open a file” on the home page replays it."
        )
    )
    return dialog


def _offer_setup(dialog: ShareDialog, session: AnySession) -> None:
    field = dialog.box.find("[name=setup]")
    field.value = device.site_address() + links.fragment(links.invitation(session.rules, session.setup))
    dialog.box.find(".share-setup").show()
    dialog.scope.actions(dialog.box, {"copy-setup": lambda _: copy(dialog.scope, field, dialog.status)})
