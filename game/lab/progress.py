"""What the Bot Lab stores. It ships in the shared archive, for importing data, so it may import only core."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count

from game.core import codec
from game.core.limits import NAME_CHARACTERS
from game.core.stored import WITH_GRADEBOOK, Format, Listing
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

    def take_over(self, bot: Bot) -> None:
        """Opens a bot that came in a hand-in. It is added, unless a bot here has the same code."""
        same = next((here for here in self.bots if here.code == bot.code), None)
        self.open = (same or self.save(bot)).name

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


@dataclass
class StepWork:
    """What a hand-in is made from."""

    code: dict[str, str] = field(default_factory=dict)
    """The code that last passed each step, by the step's id."""
    hints: dict[str, int] = field(default_factory=dict)
    """The most hints that were ever shown for each step."""
    assignment: str = ""
    """The token of the assignment that was opened last."""

    def merge(self, other: "StepWork") -> None:
        self.code = other.code | self.code
        self.hints |= {step: most for step, most in other.hints.items() if most > self.hints.get(step, 0)}
        self.assignment = self.assignment or other.assignment


@dataclass
class MatchChoice:
    """The values of the match form's fields."""

    opponent: str = ""
    map: str = ""
    seed: int = 1


@dataclass(frozen=True)
class RunScore:
    outcome: str
    """That of the last battle."""
    ticks: int
    won: int
    games: int


@dataclass(frozen=True)
class CodeVersion:
    date: int
    bot: str
    code: str
    task: str = ""
    """The id of the task that it was run on, or "" if it was not run."""
    games: int = 0
    """A checksum of the games that it played. Only scores of the same games are compared."""
    score: RunScore | None = None


@dataclass
class CodeVersions:
    versions: list[CodeVersion] = field(default_factory=list)
    """The oldest comes first."""

    def add(self, new: CodeVersion) -> None:
        """The same code in the same games is listed once, at its latest run."""
        same = [
            one for one in self.versions if (one.code, one.task, one.games) == (new.code, new.task, new.games)
        ]
        new = replace(new, score=new.score or next((one.score for one in same), None))
        self.versions = [*(one for one in self.versions if one not in same), new]

    def delete(self, version: CodeVersion) -> None:
        self.versions = [one for one in self.versions if one != version]

    def last_score(self, run: CodeVersion) -> RunScore | None:
        scores = (one.score for one in self.versions[::-1] if (one.task, one.games) == (run.task, run.games))
        return next((score for score in scores if score and score.outcome != "failed"), None)

    def merge(self, other: "CodeVersions") -> None:
        self.versions = sorted(dict.fromkeys(self.versions + other.versions), key=lambda one: one.date)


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
                ours.title = ours.title or theirs.title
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
STEP_WORK = Format("lab.step-work", StepWork, merge=StepWork.merge)
MATCH_CHOICE = Format("lab.match", MatchChoice)
VERSIONS = Format(
    "lab.large.versions",
    CodeVersions,
    merge=CodeVersions.merge,
    listing=Listing(
        lambda n: tr_n("{n} version of a bot", "{n} versions of bots", n), lambda kept: len(kept.versions)
    ),
)
_LISTED = Listing(lambda n: tr_n("{n} tournament", "{n} tournaments", n), lambda all: len(all.tournaments))
TOURNAMENTS = Format("lab.tournaments", MyTournaments, merge=MyTournaments.merge, listing=_LISTED)
RESULTS = Format("lab.tournament-results", TournamentResults, merge=TournamentResults.merge)
CLASS_TOURNAMENTS = replace(
    TOURNAMENTS, name=f"{WITH_GRADEBOOK}tournaments", listing=_LISTED._replace(for_teacher=True)
)
"""The tournaments that were started from the teacher's page."""
CLASS_RESULTS = replace(
    RESULTS, name=f"{WITH_GRADEBOOK}tournament-results", listing=Listing(_LISTED.words, lambda _: 0, True)
)
FORMATS = (
    *(BOTS, STEPS_DONE, STEP_WORK, MATCH_CHOICE, VERSIONS),
    *(TOURNAMENTS, RESULTS, CLASS_TOURNAMENTS, CLASS_RESULTS),
)
