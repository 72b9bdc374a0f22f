"""The first screen of Play a friend: the games by link that are under way, and the choices for a new game."""

from game.browser import device
from game.browser.dom import Element, Rows
from game.core import names, people
from game.core.dice import SEEDS
from game.core.library import SaveId
from game.core.session import Session
from game.shell import data, seeds
from game.shell.host import Host
from game.territory.friend import link, words
from game.territory.friend.games import FriendGame, FriendGames
from game.territory.rules import RULES
from game.territory.rules.model import FAIR_ADVANCE, MOST_ADVANCE, NAME_CHARACTERS, Colour, Setup
from game.territory.view.words import game as game_words


class FriendStartScreen:
    def __init__(self, host: Host, games: FriendGames) -> None:
        self._host, self._games = host, games
        find = host.root.find
        self._advance, self._side = find("[name=advance]"), find("[name=side]")
        self._questions, self._names = find("[name=questions]"), (find("[name=you]"), find("[name=friend]"))
        for points in (*range(MOST_ADVANCE + 1), *range(-1, -MOST_ADVANCE - 1, -1)):
            self._advance.add_option(str(points), words.advance_choice(points))
        self._advance.value = str(FAIR_ADVANCE)
        if not self._names[0].value:
            self._names[0].value = people.names_of(data.LIBRARY.pupil).partition(names.PAIR)[0]
        self._list = find(".friend-games")
        self._rows = Rows(self._list.find("ul"), self._add_row)
        host.scope.actions(host.root, {"one-screen": self._play_here, "by-link": self._play_by_link})
        data.follow(host.scope, lambda _keys: self._list_games())
        self._list_games()

    @staticmethod
    def _add_row(parent: Element) -> tuple[Element, ...]:
        row = parent.add("li")
        anchor = row.add("a", "card")
        return row, anchor, anchor.add("b"), anchor.add("span", "friend-turn"), anchor.add("small")

    def _list_games(self) -> None:
        save_ids = self._games.ids(finished=False)
        data.fetch(self._host.scope, [one.key for one in save_ids], lambda: self._show_games(save_ids))

    def _show_games(self, save_ids: list[SaveId]) -> None:
        games = sorted(self._games.load(save_ids), key=lambda one: not one.your_move)
        self._list.show(bool(games))
        for (_, anchor, title, turn, about), one in zip(self._rows.resize(len(games)), games, strict=True):
            anchor.set("href", address_of(one))
            anchor.toggle("your-move", one.your_move)
            title.text(f"{words.title(one)} ")
            turn.text(f"{words.status(one)} ")
            about.text(f"{game_words.counter(one.game)} · {game_words.score_line(one.game)}")

    def _play_here(self, _arg: str) -> None:
        free, advance = not self._questions.checked, int(self._advance.value)
        self._host.launch(
            Session(RULES, Setup(two_players=True, seed=seeds.new(), free=free, advance=advance))
        )

    def _play_by_link(self, _arg: str) -> None:
        you, friend = (names.tidy(names.tidy(field.value)[:NAME_CHARACTERS]) for field in self._names)
        side = Colour(int(self._side.value))
        setup = link.setup_of(device.new_seed() % SEEDS, side, int(self._advance.value), (you, friend))
        self._host.go(link.place_of(self._games.add(Session(RULES, setup), side).game))


def address_of(one: FriendGame) -> str:
    return f"#/{RULES.name}/{link.place_of(one.game)}"
