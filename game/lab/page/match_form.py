"""The form that chooses the opponent, the map and the seed of a match or of a game by hand."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from game.balls.map_links import read_map
from game.balls.progress.maps import MAPS, MyMaps
from game.balls.rules.faults import faults
from game.balls.rules.maps import BotKind, Map
from game.balls.rules.setup import Difficulty
from game.balls.view.words.editor import map_name
from game.balls.view.words.rivals import rival_title
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.dice import SEEDS
from game.core.errors import BadData
from game.core.text import isolated, tr
from game.lab import command_lines
from game.lab.matches import BALLS, BotMatch
from game.lab.progress import MATCH_CHOICE, MatchChoice
from game.lab.saving import OpenBot
from game.shell import data, seeds

_EASY = str(Difficulty.EASY.value)
_RUNGS = {bot.value: bot.rung for bot in BotKind if bot.rung}
_HARDER = dict([*pairwise(str(one.value) for one in Difficulty), *pairwise(_RUNGS)])
_BOT = "bot "
"""The prefix of an option's value when the option is one of the user's bots."""


class MatchForm:
    def __init__(self, scope: Scope, card: Element, bot: OpenBot, changed: Callable[[], object]) -> None:
        self._card, self._bot = card, bot
        self._opponent, self._map = card.find("[name=opponent]"), card.find("[name=map]")
        self._bot_options, self._map_options = self._opponent.all("optgroup")[-1], self._map.find("optgroup")
        for value, rung in _RUNGS.items():
            self._opponent.find("[data-rivals]").add_option(value, rival_title(rung))
        self._own_opponent = self._opponent.find("[value=own]")
        self._alert = card.find("[role=alert]")
        self._seed_field = seeds.SeedField(card.find("[name=seed]"), self._alert)
        self._seed = 1
        self._choice = data.stored(scope, MATCH_CHOICE, self._follow_choice)
        bot.on_rename = self._follow_rename
        self._maps: dict[str, Map] = {}
        self._stored_maps = data.stored(scope, MAPS, self._follow_maps)
        self._list_maps()
        self._show_choice(self._choice.value)
        scope.on(card, "input", self._read)
        scope.on(card, "input", self._keep)
        scope.on(card, "input", changed)

    def choose(self, against: Difficulty) -> None:
        """Sets up the usual match against this opponent."""
        self._show_choice(MatchChoice(str(against.value)))
        self._keep()

    def _show_choice(self, choice: MatchChoice) -> None:
        self._list_bots(choice.opponent)
        self._map.value = choice.map
        self._seed_field.show(choice.seed % SEEDS)
        self._read()

    def _keep(self) -> None:
        self._choice.take_in(MatchChoice(self._opponent.value, self._map.value, self._seed))

    def _follow_rename(self, old: str, new: str) -> None:
        is_chosen = self._opponent.value == _BOT + old
        if self._choice.value.opponent == _BOT + old:
            self._choice.update(lambda choice: setattr(choice, "opponent", _BOT + new))
        self._list_bots(_BOT + new if is_chosen else self._opponent.value)

    def _follow_choice(self) -> None:
        """Another tab's choice is taken only if the opponent here is gone, as it is after a new name."""
        if self._is_rival_gone:
            self._list_bots(self._choice.value.opponent)

    @property
    def _is_rival_gone(self) -> bool:
        return self._opponent.value.startswith(_BOT) and not self._bot.kept.named(self.rival_name)

    @property
    def rival_name(self) -> str:
        return self._opponent.value.removeprefix(_BOT)

    @property
    def has_harder_opponent(self) -> bool:
        return self._opponent.value in _HARDER

    def choose_harder_opponent(self) -> None:
        self._opponent.value = _HARDER[self._opponent.value]
        self._opponent.focus(scroll=True)
        self._keep()
        self._show_command()

    def open(self, by_hand: bool) -> None:
        for part in self._card.all("[data-for]"):
            part.show((part.get("data-for") == "by-hand") == by_hand)
        self.list_bots()

    def list_bots(self) -> None:
        self._list_bots(self._opponent.value)
        self._follow_choice()

    def _list_bots(self, chosen: str) -> None:
        self._bot_options.clear()
        names = [bot.name for bot in self._bot.kept.bots]
        for name in names:
            self._bot_options.add_option(_BOT + name, name)
        if chosen.startswith(_BOT) and (gone := chosen.removeprefix(_BOT)) not in names:
            names.append(gone)
            # Translators: {name} is a bot's name.
            self._bot_options.add_option(chosen, tr("{name} (deleted)", name=gone))
        self._bot_options.show(bool(names))
        self._opponent.value = chosen
        self._fill_blanks()
        self._show_command()

    def is_complete(self, by_hand: bool) -> bool:
        """Returns whether the form is valid. If not, the invalid field says why and gets the focus."""
        if self._seed_field.read() is None:
            self._seed_field.field.focus(scroll=True)
            return False
        self.list_bots()
        if self._is_rival_gone and not by_hand:
            name = isolated(self.rival_name)
            self._alert.text(tr("{name} is no longer in My bots. Choose another opponent.", name=name))
            self._opponent.focus(scroll=True)
            self._alert.reveal()
            return False
        return True

    def match(self, source: str) -> BotMatch:
        opponent, place = self._opponent.value, self._map.value
        match = BotMatch(source, seed=self._seed)
        match = (
            replace(match, map=self._maps[place]) if place in self._maps else replace(match, balls=int(place))
        )
        if opponent.startswith(_BOT):
            rival = self._bot.kept.named(self.rival_name)
            return replace(match, rival=rival.code if rival else None)
        if opponent in _RUNGS:
            return replace(match, rung=_RUNGS[opponent])
        return replace(match, against=None if opponent == "own" else Difficulty(int(opponent)))

    def _fill_blanks(self) -> None:
        """Resets a list to its default when its choice no longer exists."""
        self._opponent.value = self._opponent.value or _EASY
        self._map.value = self._map.value or str(BALLS)

    def _read(self) -> None:
        self._fill_blanks()
        seed = self._seed_field.read()
        self._seed = self._seed if seed is None else seed
        own_map = self._map.value in self._maps
        if not own_map and self._opponent.value == "own":
            self._opponent.value = _EASY
        self._own_opponent.enable(own_map)
        self._show_command()

    def _show_command(self) -> None:
        command = command_lines.for_match(self.match(""), self._bot.bot.name, self.rival_name)
        self._card.find(".lab-command").text(command)

    def _follow_maps(self) -> None:
        """Lists My maps as another tab has left them. The chosen map stays chosen in its new version."""
        chosen, maps = self._map.value, self._stored_maps.value
        entry = self._listed_maps.find(chosen)
        self._list_maps()
        if entry and chosen not in maps:
            latest = maps.latest(entry)
            is_playable = latest and latest.token in self._maps and not faults(self._maps[latest.token])
            chosen = latest.token if latest and is_playable else ""
        self._map.value = chosen
        self._read()

    def _list_maps(self) -> None:
        self._listed_maps: MyMaps = self._stored_maps.value
        self._maps.clear()
        self._map_options.clear()
        self._map_options.show(False)
        for saved in self._listed_maps.saved:
            with suppress(BadData):  # The map editor lists it, and says what is wrong.
                map = self._maps[saved.token] = read_map(saved.token)
                playable = not faults(map)
                # Translators: {name} is a map from the map editor that cannot be played yet.
                name = map_name(map) if playable else tr("{name} (unfinished)", name=map_name(map))
                self._map_options.add_option(saved.token, name).enable(playable)
                self._map_options.show()
