"""The dialog that turns a game into links, or into a file when it is too long for one."""

from game.browser import device, shell
from game.browser.scope import Scope
from game.core import limits, links
from game.core.session import AnySession


def open_share_dialog(scope: Scope, session: AnySession) -> None:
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

    def copy(kind: str) -> None:
        device.copy(shown, fields[kind], lambda copied: status.text(device.COPIED[copied]))

    box.find(".share-about").text(f"{rules.describe(session.setup)} · {rules.summary(session.state)}")
    invitation = links.Invitation(rules.name, rules.version, rules.pack_setup(session.setup))
    fields["setup"].value = site + links.fragment(invitation)
    update()
    if session.tick > rules.max_ticks or len(session.actions) > limits.ACTIONS:
        status.text("This game is too long to replay. Its set-up link still works.")
    shown.on(name, "input", update)
    shown.actions(
        box,
        {
            "copy": copy,
            "download": lambda _: device.download(f"three-fronts-{rules.name}.txt", replay_link() + "\n"),
            "close": lambda _: shown.close(),
        },
    )
