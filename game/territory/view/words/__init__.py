"""The plain game's sentences. The rules and the coach return only kinds and figures, which are worded here.

Translators: Territory is a short game of Go. The set-up’s labels stand in a list: "Basic computer, Player 1
is red, no previews".
"""

from game.core.facts import Fact, Words
from game.core.notation import listed
from game.core.text import tr, tr_n
from game.territory.rules.model import Colour, Game, Level, Setup
from game.territory.rules.play import GamePhase
from game.territory.view.words import names


def _setup(setup: Setup) -> str:
    if any(setup.names):
        blue, red = (names.player(setup, side) for side in Colour)
        # Translators: The names of the two players, or labels such as "Player 2".
        players = tr("Blue: {blue}, red: {red}", blue=blue, red=red)
        return listed([players, advance(setup.advance)] if setup.advance else [players])
    parts = [tr("Two players") if setup.two_players else _computer(setup.level)]
    if setup.side is Colour.RED:
        parts.append(tr("Player 1 is red"))
    if setup.free:
        # Translators: A game without the coach’s questions or scores.
        parts.append(tr("Free play"))
    elif not setup.previews:
        # Translators: The learner may not look at other moves before choosing.
        parts.append(tr("no previews"))
    if setup.advance:
        parts.append(advance(setup.advance))
    return listed(parts)


def advance(points: int) -> str:
    if points > 0:
        # Translators: Points that a side is given before the first move.
        return tr_n("{n} point in advance for blue", "{n} points in advance for blue", points)
    return tr_n("{n} point in advance for red", "{n} points in advance for red", -points)


def _computer(level: Level) -> str:
    return (
        # Translators: The computer as opponent, at the level called Beginner. Likewise the next four.
        tr("Beginner computer"),
        tr("Basic computer"),
        tr("Intermediate computer"),
        tr("Advanced computer"),
        tr("Expert computer"),
    )[level]


def _standing(fact: Fact) -> str:
    match fact:
        case GamePhase.PLAYING, [move]:
            # Translators: A noun: the game’s move with that number.
            return tr("Move {number}", number=move)
        case GamePhase.FINISHED, [blue, red] if blue > red:
            # Translators: Blue won, with these points.
            return tr("Blue {blue}-{red}", blue=blue, red=red)
        case GamePhase.FINISHED, [blue, red] if red > blue:
            # Translators: Red won, with these points.
            return tr("Red {red}-{blue}", blue=blue, red=red)
        case GamePhase.FINISHED, [blue, red]:
            # Translators: A tied game, with its points.
            return tr("Draw {blue}-{red}", blue=blue, red=red)
    raise LookupError(fact.kind)


def _subject(setup: Setup) -> str:
    return "" if setup.two_players else f"level {setup.level.value}"


WORDS: Words[Setup, Game] = Words(setup=_setup, standing=_standing, subject=_subject)
