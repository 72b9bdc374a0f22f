"""A game between friends as a short link. docs/maintainers/formats.md gives the layout."""

from game.core import tokens
from game.core.dice import SEEDS
from game.core.errors import Impossible, NewerData, Refused
from game.core.session import Session
from game.territory.rules import RULES
from game.territory.rules.model import COLOURS, MOST_ADVANCE, Colour, Game, Move, Played, Setup

PLACE = "friend"
_FORM = 1
_FLAG = 32
"""No other kind of token has this flag."""
_MOST_BYTES = 1000

FriendSession = Session[Setup, Game, Move, Played]


def setup_of(seed: int, side: Colour, advance: int, names: tuple[str, str]) -> Setup:
    """Returns the set-up of a game by link. Its seed only tells one game from another."""
    return Setup(two_players=True, seed=seed, side=side, free=True, advance=advance, names=names)


def rematch(setup: Setup) -> Setup:
    """Returns the next game's set-up, with sides swapped. It is the same whichever friend asks for it."""
    swapped = setup.swapped()
    return setup_of((setup.seed + 1) % SEEDS, swapped.side, swapped.advance, setup.names)


def place_of(game: Game) -> str:
    """Returns the game's address after `#/territory/`."""
    setup = game.setup
    head = tokens.numbers([_FORM, setup.seed, setup.side, setup.advance + MOST_ADVANCE])
    cells = tokens.numbers([len(game.moves), *(move.cell for move in game.moves)])
    return f"{PLACE}/{tokens.frame(_FLAG, head + b''.join(map(tokens.text, setup.names)) + cells)}"


def read(token: str) -> FriendSession:
    """Returns the game in a link. Raises BadData if the link is damaged, or breaks the rules."""
    _, flags, reader = tokens.unframe(token, _MOST_BYTES)
    if not flags & _FLAG:
        raise tokens.damaged()
    if reader.number() > _FORM:
        raise NewerData
    seed, side, advance = reader.numbers(3)
    if side not in COLOURS:
        raise Impossible("side")
    setup = setup_of(seed, Colour(side), advance - MOST_ADVANCE, (reader.text(), reader.text()))
    RULES.check_setup(setup)
    session = Session(RULES, setup)
    try:
        for cell in reader.numbers(reader.number()):
            session.act(Move(cell))
    except Refused:
        raise Impossible("moves") from None
    return session
