"""Games and set-ups as links. docs/maintainers/formats.md gives the layout."""

from itertools import accumulate, pairwise
from typing import NamedTuple, TypeVar

from game import GAMES
from game.core import codec, limits, notation, routes, setups, tokens
from game.core.errors import BadData, NewerData
from game.core.facts import Fact
from game.core.migrations import link_1
from game.core.rules import AnyRules
from game.core.session import Record
from game.core.text import tr, undirected

T = TypeVar("T")

_REPLAY, _RETRIED, _ASSIGNMENT, _VALUE = 1, 2, 8, 16


class Invitation(NamedTuple):
    """A set-up to play."""

    game: str
    version: int
    setup: str
    assignment: bool = False
    """Whether a teacher set it."""
    title: str = ""


def invitation(rules: AnyRules, setup: object, assignment: bool = False, title: str = "") -> Invitation:
    return Invitation(rules.name, rules.version, setups.pack(setup), assignment, title)


Link = Record | Invitation


def fragment(link: Link) -> str:
    kind = routes.REPLAY if isinstance(link, Record) else routes.PLAY
    return routes.Route(link.game, kind, encode(link)).fragment


def encode(link: Link) -> str:
    body = tokens.numbers([GAMES.index(link.game), link.version]) + tokens.text(link.setup)
    title = (link.title if link.assignment else None) if isinstance(link, Invitation) else link.assignment
    flags = 0
    if title is not None:
        flags, body = _ASSIGNMENT, body + tokens.text(_short(title))
    if isinstance(link, Invitation):
        return tokens.frame(flags, body)
    body += tokens.numbers([link.ticks, len(link.actions)]) + link.checksum.to_bytes(4)
    body += tokens.text(codec.dumps(link.standing)) + tokens.text(_short(link.player))
    body += tokens.numbers(link.actions)
    if link.ticks:
        body += tokens.numbers(later - earlier for earlier, later in pairwise((0, *link.times)))
    return tokens.frame(flags | _REPLAY | _RETRIED * link.retried, body)


def decode(token: str, most_bytes: int = limits.UNPACKED_BYTES) -> Link:
    form, flags, reader = tokens.unframe(token, most_bytes)
    if flags & _VALUE:
        raise tokens.damaged()
    index, version = reader.numbers(2)
    if index >= len(GAMES):
        raise NewerData
    game, is_link_1 = GAMES[index], form < 2
    setup = link_1.setup_text(reader.number()) if is_link_1 else reader.text()
    title = _short(reader.text()) if flags & _ASSIGNMENT and not is_link_1 else None
    if not flags & _REPLAY:
        assignment = link_1.is_assignment(index) if is_link_1 else title is not None
        return Invitation(game, version, setup, assignment, title or "")
    ticks, count = reader.numbers(2)
    if count > limits.ACTIONS:
        raise BadData(
            tr("The game has more than the limit of {most} actions.", most=notation.number(limits.ACTIONS))
        )
    checksum = int.from_bytes(reader.take(4))
    standing = _short(reader.text()) if is_link_1 else _standing(reader.text())
    player = _short(reader.text())
    actions = reader.numbers(count)
    times = tuple(accumulate(reader.numbers(count))) if ticks else (0,) * count
    if times and times[-1] > ticks:
        raise tokens.damaged()
    retried = bool(flags & _RETRIED)
    return Record(game, version, setup, ticks, times, actions, checksum, standing, retried, player, title)


def pack(value: object) -> str:
    """Returns a token for a mode's own address. It can hold anything that `codec` can write."""
    return tokens.frame(_VALUE, tokens.text(codec.dumps(value)))


def unpack(kind: type[T], token: str, most_bytes: int = limits.UNPACKED_BYTES) -> T:
    """Returns the value in a token that `pack` made. Raises BadData if it is damaged or of another type."""
    _, flags, reader = tokens.unframe(token, most_bytes)
    if not flags & _VALUE:
        raise tokens.damaged()
    return codec.read(kind, codec.parse(reader.text()))


def _short(text: str) -> str:
    return undirected(text)[: limits.NAME_CHARACTERS]


def _standing(text: str) -> Fact | str:
    plain = codec.parse(text)
    return _short(plain) if isinstance(plain, str) else Fact(*codec.read(tuple[str, tuple[int, ...]], plain))
