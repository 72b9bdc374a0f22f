"""The Summit's screen. At #/world/summit it is the set-up, and with a game in play it is the projector's."""

from game.shell.host import Host
from game.world.summit.page.game import SummitPage
from game.world.summit.page.setup import SetupForm


def show(host: Host, _rest: str) -> None:
    if host.session or host.watching:
        host.root.find(".m-setup").remove()
        host.page = SummitPage(host)
    else:
        SetupForm(host)
