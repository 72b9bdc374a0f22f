"""What the Bot Lab stores. It ships in the shared archive, for importing data, so it may import only core."""

from dataclasses import dataclass, field, replace
from itertools import count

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


BOTS = Format(
    "lab.bots",
    MyBots,
    merge=MyBots.merge,
    listing=Listing(lambda n: tr_n("{n} bot", "{n} bots", n), lambda mine: len(mine.bots)),
)
STEPS_DONE = Format("lab.steps", StepsDone, merge=StepsDone.merge)
FORMATS = (BOTS, STEPS_DONE)
