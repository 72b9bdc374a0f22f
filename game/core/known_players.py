"""Finds which of the players who have work on this computer a typed name or code stands for."""

from typing import NamedTuple

from game.core import names, owners, people
from game.core.store import Store


class NameMatch(NamedTuple):
    player: str
    """Who signs in with this name, unless they say that they are `maybe`."""
    maybe: str = ""
    """A player whose name differs only by accents, and whose work was stored when those were ignored."""


class KnownPlayers:
    def __init__(self, store: Store) -> None:
        self._players: dict[str, str] = {}
        """Each player by their id. It is empty if their name is not stored."""
        self._from_earlier: set[str] = set()
        for person in owners.everyone(store):
            self._players[person.id] = person.pupil
            if person.keys and not owners.name_record(store, person.id).is_new:
                self._from_earlier |= {*map(people.key_ending, person.pupil.split(names.PAIR))}
        for pair in [*self._players.values()]:
            for player in pair.split(names.PAIR):
                self._players.setdefault(people.key_ending(player), player)

    def by_code(self, code: str) -> str:
        """Returns the player who has used this code here, in whatever class, or else ""."""
        found = (one for one in self._players.values() if names.PAIR not in one)
        return next((one for one in found if people.class_and_code(one)[1] == code), "")

    def by_name(self, name: str) -> NameMatch:
        exact, plain_id = people.with_accents(name), people.key_ending(name)
        stored = self._players.get(plain_id)
        if stored and names.exact_key(stored) == names.exact_key(name):
            return NameMatch(name)
        if people.key_ending(exact) in self._players:
            return NameMatch(exact)
        if stored:
            return NameMatch(exact, stored if plain_id in self._from_earlier else "")
        return NameMatch(name if stored == "" or not names.has_accents(name) else exact)

    def as_known_here(self, players: str) -> str:
        """Returns players from another computer as they sign in here, where their name may be taken."""
        return names.PAIR.join(map(self._as_known_here, players.split(names.PAIR)))

    def _as_known_here(self, player: str) -> str:
        name = people.names_of(player)
        is_known = any(self._players.get(people.key_ending(one)) for one in (name, people.with_accents(name)))
        if not name or not is_known or people.class_and_code(player)[1]:
            return player
        match = self.by_name(name)
        return player if match.maybe else match.player
