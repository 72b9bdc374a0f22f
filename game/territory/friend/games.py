"""A person's games by link. They are saves in My games, and a link can only ever add moves to one."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.core import codec, setups
from game.core.errors import BadData
from game.core.library import Library, Origin, SaveId, SaveInfo, setup_checksum
from game.core.saves import Save
from game.territory.friend import link
from game.territory.friend.link import FriendSession
from game.territory.rules import RULES
from game.territory.rules.model import Colour, Game, Setup


class FriendGame(NamedTuple):
    save_id: SaveId
    session: FriendSession
    side: Colour
    """The colour that this person plays."""

    @property
    def game(self) -> Game:
        return self.session.state

    @property
    def your_move(self) -> bool:
        return self.game.to_move is self.side and not self.game.finished


class ReceivedLink(NamedTuple):
    """What opening a link did to this person's games."""

    known: FriendGame
    added: int = 0
    """How many moves the link added to a game that was already here. It is negative for an old link."""
    differs_at: int | None = None
    """The index of the first move that is not the one known. The link has then changed nothing."""


class FriendGames:
    def __init__(self, library: Library) -> None:
        self._library = library

    def ids(self, setup: Setup | None = None, **fields: object) -> list[SaveId]:
        """Returns the games, the last played first. Fetch their saves before calling any other method."""
        if setup:
            fields["setup"] = setup_checksum(setups.pack(setup))
        return [*self._library.visible(RULES.name, origin=Origin.FRIEND, **fields)]

    def load(self, save_ids: list[SaveId]) -> Iterator[FriendGame]:
        """A save that cannot be read is left out. My games lists it, and says why."""
        for save_id in save_ids:
            with suppress(BadData):
                session, side = self._library.load(RULES, save_id)
                yield FriendGame(save_id, session, codec.read(Colour, side))

    def receive(self, sent: FriendSession, side: Colour | None = None) -> ReceivedLink:
        """Takes in a link. In a game that is new here, this person plays `side`, or else answers the link."""
        game = sent.state
        versions = [one for one in self.load(self.ids(sent.setup)) if one.game.setup == sent.setup]
        if not versions:
            return ReceivedLink(self.add(sent, game.to_move if side is None else side))

        def fit(one: FriendGame) -> tuple[bool, int]:
            shared = _shared(one.game, game)
            return shared == min(len(one.game.moves), len(game.moves)), shared

        known = max(versions, key=fit)
        agrees, shared = fit(known)
        if not agrees:
            return ReceivedLink(known, differs_at=shared)
        added = len(game.moves) - len(known.game.moves)
        return ReceivedLink(self.keep(known._replace(session=sent)) if added > 0 else known, added)

    def add(self, session: FriendSession, side: Colour) -> FriendGame:
        """Keeps a game beside any other version of it."""
        save_id = SaveId.for_text(RULES.name, self._library.pupil + link.place_of(session.state))
        if self._library.store.has(save_id.key):
            save_id = self._library.new_id(RULES.name)
        return self.keep(FriendGame(save_id, session, side))

    def keep(self, one: FriendGame) -> FriendGame:
        library, save = self._library, Save(one.session, one.side)
        is_new, text, now = not library.store.has(one.save_id.key), save.sealed(), library.now()
        info = SaveInfo(Origin.FRIEND, pupil=library.pupil) if is_new else library.info(one.save_id)
        info = replace(info.describing(save, text), order=now, date=now, played=True)
        library.add(one.save_id, replace(info, place=link.place_of(one.game), your_move=one.your_move), text)
        return one


def _shared(one: Game, other: Game) -> int:
    """Returns how many moves the two games have in common at their start."""
    alike = [mine == theirs for mine, theirs in zip(one.moves, other.moves, strict=False)]
    return [*alike, False].index(False)
