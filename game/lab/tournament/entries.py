"""Turns files, hand-ins and built-in rivals into a tournament's entrants. It never runs their code."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from game.core import codec, names, people
from game.core.errors import BadData
from game.core.limits import NAME_CHARACTERS
from game.core.stored import Stored
from game.core.text import tr
from game.lab import hand_ins, saving
from game.lab.progress import Bot, Entrant, MyTournaments, Tournament

ADDRESS = "#/lab/tournament"
MOST_BOTS = 40
"""The built-in rivals do not count."""


def rival(rung: int) -> Entrant:
    return Entrant(f"rival{rung}", rung=rung)


def tokens_in_file(name: str, data: bytes) -> list[str]:
    """Returns the token of each hand-in in a file that is not named as code."""
    return [] if _is_code(name) else hand_ins.tokens_in(data.decode(errors="replace"))


def read_file(name: str, data: bytes) -> list[Entrant]:
    """Returns the bot in a file of code, or the bot of each hand-in in a text. Raises BadData."""
    if tokens := tokens_in_file(name, data):
        return [*map(handed_in, tokens)]
    bot = saving.read_file(name, data)
    if not _is_code(name) and "def turn" not in bot.code:
        raise BadData(tr("It holds neither a bot nor a hand-in from the Bot Lab."))
    return [Entrant(bot.name, bot.code)]


def handed_in(token: str) -> Entrant:
    """Returns a hand-in's bot under its pupil's name. Raises BadData if the token is damaged."""
    handed = hand_ins.read_hand_in(token)
    name = names.tidy(people.names_of(handed.player)) or names.tidy(handed.bot.name)
    return Entrant(name or saving.new_bot().name, handed.bot.code)


def has(tournament: Tournament, entrant: Entrant) -> bool:
    return any(_is_entry_of(one, entrant) for one in tournament.entrants)


def withdraw(tournament: Tournament, entrant: Entrant) -> None:
    tournament.entrants = [one for one in tournament.entrants if not _is_entry_of(one, entrant)]


def enter(tournament: Tournament, entrant: Entrant) -> Entrant:
    """Adds the entrant under a free name, and returns it. Raises BadData if the tournament is full."""
    if not entrant.rung and sum(not one.rung for one in tournament.entrants) >= MOST_BOTS:
        raise BadData(tr("A tournament has room for {most} bots.", most=MOST_BOTS))
    taken, stem = {one.name for one in tournament.entrants}, entrant.name[: NAME_CHARACTERS - 5]
    numbered = (f"{stem} #{number}" if number > 1 else entrant.name for number in count(1))
    tournament.entrants.append(replace(entrant, name=next(name for name in numbered if name not in taken)))
    return tournament.entrants[-1]


def start(stored: Stored[MyTournaments], title: str, bots: Iterable[Bot]) -> None:
    """Stores a tournament of these bots as the open one. Raises BadData if there are too many.

    The same title and bots open the same tournament again, with its results.
    """
    new = Tournament("", names.tidy(title))
    for bot in bots:
        enter(new, Entrant(names.tidy(bot.name) or saving.new_bot().name, bot.code))
    new.id = f"{codec.checksum(new):08x}"

    def add(mine: MyTournaments) -> None:
        mine.merge(MyTournaments([new]))
        mine.open = new.id

    stored.update(add)


def _is_entry_of(entered: Entrant, entrant: Entrant) -> bool:
    """Whether it is the same bot, under its own name or the numbered one that `enter` gave it."""
    is_numbered = entered.name.rpartition(" #")[0] == entrant.name[: NAME_CHARACTERS - 5]
    return entered == entrant or (is_numbered and replace(entered, name=entrant.name) == entrant)


def _is_code(file: str) -> bool:
    return file.lower().endswith((".py", ".py.txt"))
