"""The dialog that turns a game into links, or into a file when it is too long for one."""

from collections.abc import Callable

from game.browser import device
from game.browser.dom import PAGE, Element
from game.browser.scope import Scope
from game.core import catalogue, limits, links, names
from game.core.library import Origin, SaveInfo
from game.core.session import AnySession
from game.core.text import tr
from game.shell import dialogs, pupils


def copy(scope: Scope, field: Element, status: Element, copied: Callable[[], object] = lambda: None) -> None:
    """Copies a field's text, and says how that went."""

    def done(worked: bool) -> None:
        # Translators: A link or text was.
        status.text(tr("Copied.") if worked else tr("The link is selected: copy it from the box."))
        if worked:
            copied()

    device.copy(scope, field, done)


def open_link_dialog(scope: Scope, title: str, about: str, fragment: str, file: str = "") -> None:
    """For a mode's own link, such as a map. It is copied at once, and can be saved if `file` is a name."""
    shown, box = dialogs.open_copy(scope, PAGE.find("#share-link"))
    field, status = box.find("input"), box.find("[role=status]")
    box.find("h2").text(title)
    box.find(".share-about").text(about)
    field.value = device.site_address() + fragment
    box.find(".share-too-long").show(len(field.value) > limits.LINK_CHARACTERS)
    box.find("[data-do=download]").show(bool(file))
    handlers: dict[str, Callable[[str], object]] = {
        "copy": lambda _: copy(shown, field, status),
        "download": lambda _: device.download(file, field.value + "\n"),
    }
    shown.actions(box, handlers)
    copy(shown, field, status)


def open_share_dialog(
    scope: Scope, session: AnySession, card: SaveInfo, result_only: bool, sent: Callable[[], object]
) -> None:
    """With `result_only` the link is copied at once, and no set-up link can be taken for it.

    `sent` is called when the result has been copied or downloaded.
    """
    shown, box = dialogs.open_copy(scope, PAGE.find("#share"))
    rules, site = session.rules, device.site_address()
    name, status = box.find("[name=player]"), box.find("[role=status]")
    result, setup = box.find("[name=replay]"), box.find("[name=setup]")

    assignment = card.title if card.origin is Origin.ASSIGNMENT else None

    def replay_link() -> str:
        """Empty for an assignment's result until it has a name."""
        player = card.pupil or names.tidy(name.value)
        return (
            site + links.fragment(session.record(player, assignment)) if player or assignment is None else ""
        )

    def update() -> None:
        link = replay_link()
        fits = len(link) <= limits.LINK_CHARACTERS
        result.value = link if fits else ""
        box.find(".share-link").show(fits and bool(link))
        box.find("[data-do=download]").show(bool(link))
        box.find(".share-too-long").show(not fits)

    def rename() -> None:
        update()
        # Translators: The name just typed is inside the link.
        status.text(tr("Copy the link to take this name along."))

    def copy_result(_arg: str = "") -> None:
        if result.value:
            copy(shown, result, status, sent)

    def download(_arg: str) -> None:
        if device.download(f"three-fronts-{rules.name}.txt", replay_link() + "\n"):
            sent()

    box.find(".share-about").text(
        " · ".join(filter(None, [pupils.shown(card.pupil), *catalogue.describe(session)]))
    )
    box.find(".share-name").show(not card.pupil)
    if assignment is not None:
        box.find(".share-name span").text(tr("Your name, which your teacher needs"))
    setup.value = site + links.fragment(links.invitation(rules, session.setup))
    update()
    if session.tick > rules.max_ticks or len(session.actions) > limits.ACTIONS:
        status.text(tr("This game is too long to replay. Its set-up link still works."))
    if result_only:
        box.find("h2").text(tr("Send your game"))
        box.find(".share-setup").show(False)
        copy_result()
    shown.on(name, "input", rename)
    shown.on(result, "copy", sent)
    handlers = {"copy": copy_result, "copy-setup": lambda _: copy(shown, setup, status), "download": download}
    shown.actions(box, handlers)
