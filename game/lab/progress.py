"""What the Bot Lab keeps. It stands here so that importing a player's data needs no download of the lab."""

from dataclasses import dataclass, field, replace
from itertools import count

from game.core.limits import NAME_CHARACTERS
from game.core.stored import Format


@dataclass(frozen=True)
class Bot:
    name: str
    code: str


@dataclass
class MyBots:
    bots: list[Bot] = field(default_factory=list)
    """The last changed comes first. No two have the same name."""
    open: str = ""
    """The name of the one that was last in the editor."""

    def named(self, name: str) -> Bot | None:
        return next((bot for bot in self.bots if bot.name == name), None)

    def save(self, bot: Bot, replacing: Bot | None = None) -> Bot:
        """Returns it under a name that is free. If another tab has changed `replacing`, both are kept."""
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
        """A bot whose name is taken gets a number, unless it came in that way before."""
        was_open = self.open
        for bot in reversed(other.bots):
            stem = bot.name[: NAME_CHARACTERS - 5]
            if not any(here.code == bot.code and here.name.startswith(stem) for here in self.bots):
                self.save(bot)
        self.open = was_open or other.open


@dataclass
class StepsDone:
    done: list[str] = field(default_factory=list)
    """Their ids."""
    open: str = ""

    def add(self, step: str) -> None:
        self.done = sorted({*self.done, step})

    def merge(self, other: "StepsDone") -> None:
        self.done = sorted({*self.done, *other.done})
        self.open = self.open or other.open


BOTS = Format("lab.bots", MyBots, merge=MyBots.merge)
STEPS_DONE = Format("lab.steps", StepsDone, merge=StepsDone.merge)
FORMATS = (BOTS, STEPS_DONE)
