"""The dialog that turns a game into links, or into a file when it is too long for one."""

from game.browser import device, shell
from game.browser.scope import Scope
from game.core import limits, links
from game.core.session import AnySession


def open_share_dialog(scope: Scope, session: AnySession, result_only: bool) -> None:
    """With `result_only` the link is copied at once, and no set-up link can be taken for it."""
    shown, box = shell.dialog(scope, "#share")
    rules, site = session.rules, device.site_address()
    name, status = box.find("[name=player]"), box.find("[role=status]")
    fields = {kind: box.find(f"[name={kind}]") for kind in ("replay", "setup")}

    def replay_link() -> str:
        return site + links.fragment(session.record(name.value.strip()))

    def update() -> None:
        link = replay_link()
        fits = len(link) <= limits.LINK_CHARACTERS
        fields["replay"].value = link if fits else ""
        box.find(".share-link").show(fits)
        box.find(".share-too-long").show(not fits)

    def rename() -> None:
        update()
        status.text("Copy the link to take this name along.")

    def copy(kind: str) -> None:
        device.copy(shown, fields[kind], lambda copied: status.text(device.COPIED[copied]))

    box.find(".share-about").text(f"{rules.describe(session.setup)} · {rules.summary(session.state)}")
    invitation = links.Invitation(rules.name, rules.version, rules.pack_setup(session.setup))
    fields["setup"].value = site + links.fragment(invitation)
    update()
    if session.tick > rules.max_ticks or len(session.actions) > limits.ACTIONS:
        status.text("This game is too long to replay. Its set-up link still works.")
    if result_only:
        box.find("h2").text("Send your game")
        box.find(".share-setup").show(False)
        copy("replay")
    shown.on(name, "input", rename)
    shown.actions(
        box,
        {
            "copy": copy,
            "download": lambda _: device.download(f"three-fronts-{rules.name}.txt", replay_link() + "\n"),
            "close": lambda _: shown.close(),
        },
    )
