"""What the Bot Lab stores. It ships in the shared archive, for importing data, so it may import only core."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count

from game.core import codec
from game.core.limits import NAME_CHARACTERS
from game.core.stored import Format, Listing
from game.core.text import tr_n


@dataclass(frozen=True)
class Bot:
    name: str
    code: str


@dataclass
class MyBots:
    bots: list[Bot] = field(default_factory=list)
    """The bot that was changed last comes first. No two have the same name."""
    open: str = ""
    """The name of the bot that was last in the editor."""

    def named(self, name: str) -> Bot | None:
        return next((bot for bot in self.bots if bot.name == name), None)

    def save(self, bot: Bot, replacing: Bot | None = None) -> Bot:
        """Stores the bot under a free name and returns it. If another tab changed `replacing`, both stay."""
        self.delete(replacing)
        stem = bot.name[: NAME_CHARACTERS - 5]
        numbered = (replace(bot, name=f"{stem} {number}" if number > 1 else bot.name) for number in count(1))
        saved = next(one for one in numbered if not self.named(one.name))
        self.bots.insert(0, saved)
        self.open = saved.name
        return saved

    def delete(self, bot: Bot | None) -> None:
        self.bots = [other for other in self.bots if other != bot]

    def merge(self, other: "MyBots") -> None:
        """Adds imported bots. One whose name is taken gets a number, unless it was imported before."""
        was_open = self.open
        for bot in reversed(other.bots):
            stem = bot.name[: NAME_CHARACTERS - 5]
            if not any(here.code == bot.code and here.name.startswith(stem) for here in self.bots):
                self.save(bot)
        self.open = was_open or other.open


@dataclass
class StepsDone:
    done: list[str] = field(default_factory=list)
    """The ids of the steps that have been passed."""
    open: str = ""

    def add(self, step: str) -> None:
        self.done = sorted({*self.done, step})

    def merge(self, other: "StepsDone") -> None:
        self.done = sorted({*self.done, *other.done})
        self.open = self.open or other.open


@dataclass(frozen=True)
class Entrant:
    name: str
    code: str = ""
    rung: int = 0
    """The built-in rival that it is, or 0."""

    @cached_property
    def key(self) -> str:
        """Identifies it in the results, so that they stay true when other bots come and go."""
        return f"{codec.checksum(self):08x}"


@dataclass
class Tournament:
    id: str
    title: str = ""
    entrants: list[Entrant] = field(default_factory=list)
    games: int = 2
    """The games of one pairing. Each seed is played from both seats."""
    seed: int = 1


@dataclass
class MyTournaments:
    tournaments: list[Tournament] = field(default_factory=list)
    open: str = ""

    def find(self, id: str) -> Tournament | None:
        return next((one for one in self.tournaments if one.id == id), None)

    def merge(self, other: "MyTournaments") -> None:
        for theirs in other.tournaments:
            if ours := self.find(theirs.id):
                ours.entrants += [one for one in theirs.entrants if one not in ours.entrants]
            else:
                self.tournaments.append(theirs)
        self.open = self.open or other.open


@dataclass
class TournamentResults:
    """These are stored apart from the bots' code, because they are written while a tournament runs."""

    lines: dict[str, str] = field(default_factory=dict)
    """For each tournament's id, a line for each game, as `tournament.results` writes it."""

    def add(self, id: str, lines: list[str]) -> None:
        self.lines[id] = "\n".join(dict.fromkeys([*self.lines.get(id, "").splitlines(), *lines]))

    def merge(self, other: "TournamentResults") -> None:
        for id, text in other.lines.items():
            self.add(id, text.splitlines())


BOTS = Format(
    "lab.bots",
    MyBots,
    merge=MyBots.merge,
    listing=Listing(lambda n: tr_n("{n} bot", "{n} bots", n), lambda mine: len(mine.bots)),
)
STEPS_DONE = Format("lab.steps", StepsDone, merge=StepsDone.merge)
TOURNAMENTS = Format(
    "lab.tournaments",
    MyTournaments,
    merge=MyTournaments.merge,
    listing=Listing(lambda n: tr_n("{n} tournament", "{n} tournaments", n), lambda all: len(all.tournaments)),
)
RESULTS = Format("lab.tournament-results", TournamentResults, merge=TournamentResults.merge)
FORMATS = (BOTS, STEPS_DONE, TOURNAMENTS, RESULTS)
