"""Keeps the editor's bot in My bots, and converts between a bot and a file."""

import re

from game.core import names, notation
from game.core.errors import BadData
from game.core.store import Store
from game.core.stored import Stored
from game.core.text import tr
from game.lab.progress import BOTS, Bot, MyBots
from game.lab.reports import SOURCE_CHARACTERS
from game.lab.words.steps import starter


class OpenBot:
    """The bot in the editor. On a first visit it is the starter bot, which is not stored until it changes."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.bot = self._last_open()

    @property
    def kept(self) -> MyBots:
        """The stored bots. They are read each time, because another tab may have changed them."""
        return Stored(self._store, BOTS).value

    def change(self, name: str, code: str) -> bool:
        """Stores the bot. Returns True if it had to be renamed, because of a name clash or another tab."""
        changed = Bot(names.tidy(name) or self.bot.name, code)
        if changed != self.bot:
            self._save(changed, replacing=self.bot)
        return self.bot.name != changed.name

    def keep(self) -> None:
        """Stores the bot, unless My bots already has one of this name."""
        if not self.kept.named(self.bot.name):
            self._save(self.bot)

    def add(self, bot: Bot) -> None:
        self._save(bot)

    def open(self, name: str) -> None:
        self.bot = self.kept.named(name) or self.bot
        Stored(self._store, BOTS).update(lambda bots: setattr(bots, "open", self.bot.name))

    def delete(self, bot: Bot) -> None:
        """Deletes the bot, unless another tab has changed it since it was listed."""
        Stored(self._store, BOTS).update(lambda bots: bots.delete(bot))
        if bot.name == self.bot.name:
            self.bot = self._last_open()

    def _last_open(self) -> Bot:
        kept = self.kept
        return kept.named(kept.open) or next(iter(kept.bots), None) or new_bot()

    def _save(self, bot: Bot, replacing: Bot | None = None) -> None:
        Stored(self._store, BOTS).update(lambda bots: setattr(self, "bot", bots.save(bot, replacing)))


def new_bot() -> Bot:
    # Translators: the name that a new bot gets. A bot is a program that plays the game.
    return Bot(tr("My bot"), starter())


def file_name(bot: Bot) -> str:
    return (re.sub(r'[\\/:*?"<>|]', "_", bot.name).strip(". ") or "bot") + ".py"


def read_file(name: str, text: str) -> Bot:
    """Returns the bot in a file. Raises BadData if it is too long, binary, or undecodable (has U+FFFD)."""
    if "\0" in text or "\ufffd" in text:
        raise BadData(tr("It is not plain text in UTF-8. Save it as that, or choose a .py file."))
    code = text.replace("\r\n", "\n").replace("\r", "\n")
    if len(code) > SOURCE_CHARACTERS:
        raise BadData(too_long())
    return Bot(names.tidy(re.sub(r"(\.py|\.txt)+$", "", name, flags=re.I)) or new_bot().name, code)


def too_long() -> str:
    # Translators: {most} is 100,000.
    return tr("A bot can be {most} characters long at most.", most=notation.number(SOURCE_CHARACTERS))
