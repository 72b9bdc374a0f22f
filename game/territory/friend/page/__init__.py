"""Opens `#/territory/friend`: the first screen, or the game that a link holds."""

from game.core.errors import BadData, NewerData
from game.shell import data, notices, updates
from game.shell.host import Host
from game.territory.friend import link, words
from game.territory.friend.games import FriendGames
from game.territory.friend.page.link_game import LinkGame
from game.territory.friend.page.start import FriendStartScreen


def show(host: Host, rest: str) -> None:
    games = FriendGames(data.LIBRARY)
    try:
        sent = link.read(rest) if rest else None
    except NewerData:
        updates.explain_newer(back=host.address(link.PLACE))
        return
    except BadData as error:
        notices.notice(host.scope, words.bad_link(error))
        sent = None
    if sent is None:
        FriendStartScreen(host, games)
    else:
        host.root.find(".friend-start").show(False)
        keys = [save_id.key for save_id in games.ids(sent.setup)]
        data.fetch(host.scope, keys, lambda: LinkGame(host, games, sent))
