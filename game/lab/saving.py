"""Keeps the editor's bot in My bots, and converts between a bot and a file."""

# `decode_source` needs the two unused modules, and the site ships only what is imported.
import encodings.utf_8_sig  # noqa: F401
import re
import tokenize  # noqa: F401
from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib.util import decode_source

from game.core import names, notation
from game.core.errors import BadData
from game.core.stored import Stored
from game.core.text import tr
from game.lab.progress import Bot, MyBots
from game.lab.reports import SOURCE_CHARACTERS
from game.lab.words.steps import starter

MOST_BYTES = 4 * SOURCE_CHARACTERS


@dataclass
class _BotVersion:
    """A bot as one save left it. If the save is made again after another tab's, the name may change."""

    bot: Bot


class OpenBot:
    """The bot in the editor. On a first visit it is the starter bot, which is not stored until it changes."""

    def __init__(self, stored: Stored[MyBots]) -> None:
        self.stored = stored
        self._version = _BotVersion(self._last_open())
        self._seen = self.kept.bots
        """My bots as this tab last wrote or followed them."""
        self.on_rename: Callable[[str, str], object] = lambda _old, _new: None

    @property
    def bot(self) -> Bot:
        return self._version.bot

    @property
    def kept(self) -> MyBots:
        return self.stored.value

    def change(self, name: str, code: str) -> bool:
        """Stores the bot. Returns True if it had to be renamed, because of a name clash or another tab."""
        changed = Bot(names.tidy(name) or self.bot.name, code)
        if changed != (before := self.bot):
            self._save(changed, replacing=self._version)
            if not self.kept.named(before.name):
                self.on_rename(before.name, self.bot.name)
        return self.bot.name != changed.name

    def keep(self) -> None:
        """Stores the bot, unless My bots already has one of this name."""
        if not self.kept.named(self.bot.name):
            self._save(self.bot)

    def add(self, bot: Bot) -> None:
        self._save(bot)

    def open(self, name: str) -> None:
        self._version = _BotVersion(self.kept.named(name) or self.bot)
        self.stored.update(lambda bots: setattr(bots, "open", name))
        self._seen = self.kept.bots

    def delete(self, bot: Bot) -> None:
        """Deletes the bot, unless another tab has changed it since it was listed."""
        self.stored.update(lambda bots: bots.delete(bot))
        self._seen = self.kept.bots
        if bot.name == self.bot.name:
            self._version = _BotVersion(self._last_open())

    @property
    def is_outdated(self) -> bool:
        """Whether another tab has changed, renamed or deleted this bot."""
        stored = self.kept.named(self.bot.name)
        return stored != self.bot if stored else self.bot in self._seen

    def follow(self) -> bool:
        """Takes on what another tab has done to the bot. Returns True if that tab has deleted it."""
        is_outdated, seen, self._seen = self.is_outdated, {bot.name for bot in self._seen}, self.kept.bots
        if not is_outdated:
            return False
        renamed = (bot for bot in self.kept.bots if bot.name not in seen)
        successor = self.kept.named(self.bot.name) or next(renamed, None)
        self._version = _BotVersion(successor or self._last_open())
        return successor is None

    def _last_open(self) -> Bot:
        kept = self.kept
        return kept.named(kept.open) or next(iter(kept.bots), None) or new_bot()

    def _save(self, bot: Bot, replacing: _BotVersion | None = None) -> None:
        saved = self._version = _BotVersion(bot)
        keeps_name = replacing is not None and replacing.bot.name == bot.name

        def save(bots: MyBots) -> None:
            name = replacing.bot.name if replacing and keeps_name else bot.name
            saved.bot = bots.save(replace(bot, name=name), replacing.bot if replacing else None)
            self._seen = bots.bots

        self.stored.update(save)


def new_bot() -> Bot:
    # Translators: the name that a new bot gets. A bot is a program that plays the game.
    return Bot(tr("My bot"), starter())


def file_name(bot: Bot) -> str:
    return (re.sub(r'[\\/:*?"<>|]', "_", bot.name).strip(". ") or "bot") + ".py"


def read_file(name: str, data: bytes) -> Bot:
    """Returns the bot in a file. Raises BadData as `read_source` does."""
    stem = re.sub(r"(\.py|\.txt)+$", "", name, flags=re.I)
    return Bot(names.tidy(stem) or new_bot().name, read_source(data))


def read_source(data: bytes) -> str:
    """Decodes a file as Python does. Raises BadData if Python would refuse it, or if it is too long."""
    if len(data) > MOST_BYTES:
        raise BadData(too_long())
    try:
        code = decode_source(data + b"\n" * data.endswith(b"\r"))  # It would drop a last "\r".
    except (SyntaxError, ValueError, LookupError):
        code = None
    if code is None or "\0" in code:
        raise BadData(tr("It is not plain text in UTF-8. Save it as UTF-8 text, or choose a .py file."))
    if len(code) > SOURCE_CHARACTERS:
        raise BadData(too_long())
    return code


def too_long() -> str:
    # Translators: {most} is 100,000.
    return tr("A bot can be {most} characters long at most.", most=notation.number(SOURCE_CHARACTERS))
