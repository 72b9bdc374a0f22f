"""The sentences of Play a friend.

Translators: Two friends play Territory, a short game of Go, by sending each other a link after each move.
{name} is the friend’s name, and {cell} a cell such as D4.
"""

from game.core.errors import BadData
from game.core.notation import listed, sentences
from game.core.text import isolated, tr, tr_n
from game.territory.friend.games import FriendGame, ReceivedLink
from game.territory.rules import board
from game.territory.rules.model import FAIR_ADVANCE, Colour, Game
from game.territory.view.words import advance
from game.territory.view.words import game as game_words


def mode_name() -> str:
    return tr("Play a friend")


def advance_choice(points: int) -> str:
    if not points:
        # Translators: No points in advance.
        return tr("None")
    if points == FAIR_ADVANCE:
        # Translators: The points in advance that give both sides the same chance.
        return tr("1 point for blue (fair)")
    if points > 0:
        return tr_n("{n} point for blue", "{n} points for blue", points)
    return tr_n("{n} point for red", "{n} points for red", -points)


def _friend(one: FriendGame) -> str:
    return isolated(one.game.setup.name_of(one.side.other))


def title(one: FriendGame) -> str:
    return tr("Game with {name}", name=name) if (name := _friend(one)) else tr("Game with a friend")


def players(one: FriendGame) -> list[str]:
    """Returns the labels of blue and red. Nobody knows whether they are Player 1, so no number is used."""
    # Translators: A label beside the player’s own score.
    you = isolated(one.game.setup.name_of(one.side)) or tr("You")
    # Translators: A label beside the friend’s score.
    friend = _friend(one) or tr("Your friend")
    return [you if side is one.side else friend for side in Colour]


def _result(one: FriendGame) -> str:
    lead = one.game.lead(one.side)
    if lead > 0:
        return tr("You won")
    if lead < 0 and not _friend(one):
        return tr("Your friend won")
    return game_words.headline(one.game)


def _last_move(one: FriendGame) -> str:
    game, index = one.game, len(one.game.moves) - 1
    cell = board.name(game.moves[index].cell)
    cells = listed(map(board.name, board.each(game.captured_by(index))))
    if must_send(one) and cells:
        return tr("You played {cell}, capturing {cells}.", cell=cell, cells=cells)
    if must_send(one):
        return tr("You played {cell}.", cell=cell)
    if _friend(one):
        return game_words.move_made(game, index)
    if cells:
        return tr("Your friend played {cell}, capturing {cells}.", cell=cell, cells=cells)
    return tr("Your friend played {cell}.", cell=cell)


def status(one: FriendGame) -> str:
    if one.game.finished:
        return _result(one)
    if one.your_move:
        return tr("Your move")
    return tr("Waiting for {name}", name=name) if (name := _friend(one)) else tr("Waiting for your friend")


def terms(one: FriendGame) -> str:
    colour = tr("You play red") if one.side is Colour.RED else tr("You play blue")
    points = one.game.setup.advance
    return f"{colour} · {advance(points)}" if points else colour


def must_send(one: FriendGame) -> bool:
    """Whether the friend needs a link to see the position: this person made the last move, or invites."""
    return one.game.to_move is not one.side


def next_step(one: FriendGame) -> str:
    game = one.game
    said = [_last_move(one)] if game.moves else []
    if one.your_move and len(game.moves) < 2:
        said.append(tr("Place a stone, and then send the link."))
    elif must_send(one) and game.finished:
        said.append(tr("Send this link, so that your friend sees the result."))
    elif must_send(one):
        said.append(tr("Send this link, and open the one that comes back."))
    return sentences(said)


def switch_sides(one: FriendGame) -> str:
    # Translators: A button for someone who shares a browser with the friend, or was given the wrong color.
    return tr("Play blue here instead") if one.side is Colour.RED else tr("Play red here instead")


def not_your_move() -> str:
    return tr("It is your friend’s move. Send them the link.")


def about(arrival: ReceivedLink) -> str:
    """Returns what is unusual about a link that agrees with the known moves, if anything is."""
    if arrival.added < 0:
        return tr("That was an older link. This is the latest position.")
    if arrival.added > 1:
        return tr_n(
            "That link added {n} move, so your side has moved outside this browser.",
            "That link added {n} moves, so your side has moved outside this browser.",
            arrival.added,
        )
    return ""


def difference(known: Game, sent: Game, index: int) -> str:
    return tr(
        "Move {number} is {cell} in your game, but {other} in this link. Your game has not been changed.",
        number=index + 1,
        cell=board.name(known.moves[index].cell),
        other=board.name(sent.moves[index].cell),
    )


def difference_labels() -> tuple[str, str, str]:
    """Returns the dialog's title and its two choices."""
    return (
        tr("This link differs from your game"),
        tr("Stay with my game"),
        tr("Keep both, and open the other"),
    )


def bad_link(error: BadData) -> str:
    # Translators: {reason} is a whole sentence.
    return tr("Your friend’s link cannot be opened. {reason}", reason=error)


def not_sent() -> str:
    return tr("That did not work. Copy the link instead.")
