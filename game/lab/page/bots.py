"""The My bots dialog, which opens, copies, downloads and deletes bots, and imports one from a file."""

from collections.abc import Callable

from game.browser import address, device
from game.browser.dom import Element, Rows
from game.browser.reading import browser_codecs
from game.browser.scope import Scope
from game.core.errors import BadData
from game.core.text import isolated, tr, tr_n
from game.lab import hand_ins, saving
from game.lab.page.code import CodePanel
from game.lab.progress import Bot
from game.shell import dialogs, notices, settings


class BotsDialog:
    def __init__(
        self,
        scope: Scope,
        root: Element,
        code: CodePanel,
        listed: Callable[[], object],
        switched: Callable[[], object],
    ) -> None:
        """Calls `listed` when the list of bots may have changed, and `switched` when another is opened."""
        self._scope, self._code, self._saved, self._switched = scope, code, code.saved, switched
        self._box = box = root.find(".lab-bots")
        self._dialog = dialogs.Dialog(scope, box, listed)
        self._listed = listed
        template = box.find("template")

        def row(parent: Element) -> tuple[Element, ...]:
            made = parent.add_copy(template)
            return made, *made.all("button, b, small")

        self._rows = Rows(box.find("ul"), row)
        self._bots: list[Bot] = []
        settings.follow(scope, self._saved.stored, self._follow)
        device.on_files(scope, box.find("[type=file]"), root, self._read_file, self._refuse)
        scope.actions(
            root,
            {
                "my-bots": lambda _: self._show(),
                "new-bot": lambda _: self._add(saving.new_bot()),
                "copy-bot": lambda _: self._add(self._saved.bot),
                "open-bot": lambda index: self._open(self._bots[int(index)]),
                "download-bot": lambda index: self._download(self._bots[int(index)]),
                "delete-bot": lambda index: self._ask_to_delete(self._bots[int(index)]),
            },
        )

    def _show(self) -> None:
        self._code.save()
        self._saved.keep()
        self._list()
        self._dialog.open()

    def _follow(self) -> None:
        self._list()
        self._listed()

    def _list(self) -> None:
        self._bots = self._saved.kept.bots
        for index, parts in enumerate(self._rows.resize(len(self._bots))):
            _, choose, name, size, download, delete = parts
            bot = self._bots[index]
            name.text(bot.name)
            # Translators: the length of a bot's code.
            size.text(tr_n("{n} line", "{n} lines", len(bot.code.splitlines())))
            choose.set("aria-current", bot.name == self._saved.bot.name)
            # Translators: {name} is a bot's name.
            download.set("aria-label", tr("Download {name}", name=isolated(bot.name)))
            delete.set("aria-label", tr("Delete {name}", name=isolated(bot.name)))
            for button in (choose, download, delete):
                button.set("data-arg", str(index))

    def _open(self, bot: Bot) -> None:
        before = self._saved.bot
        self._saved.open(bot.name)
        self._dialog.close()
        if self._saved.bot != before:
            self._switch()

    def _add(self, bot: Bot) -> None:
        self._code.save()
        self._saved.add(bot)
        self._dialog.close()
        self._switch()

    def _switch(self) -> None:
        self._code.reopen()
        self._listed()
        self._switched()
        # Translators: {name} is a bot's name.
        notices.announce(tr("{name} is in the editor.", name=isolated(self._saved.bot.name)))

    def _download(self, bot: Bot) -> None:
        device.download(saving.file_name(bot), bot.code, "text/x-python")

    def _ask_to_delete(self, bot: Bot) -> None:
        def delete() -> None:
            before = self._saved.bot
            self._saved.delete(bot)
            if self._saved.bot != before:
                self._switch()
            self._list()
            self._box.find("[data-do=close]").focus()

        text = tr("You cannot undo this. Download the bot first if you may want it again.")
        dialogs.confirm(
            self._scope, tr("Delete {name}?", name=isolated(bot.name)), text, tr("Delete"), delete
        )

    def _read_file(self, name: str, data: bytes) -> None:
        if not name.lower().endswith(".py") and (tokens := hand_ins.tokens_in(data.decode(errors="replace"))):
            address.visit(f"#/lab/{hand_ins.ANSWERS}/{tokens[0]}")
            return
        try:
            with browser_codecs():
                self._add(saving.read_file(name, data))
        except BadData as error:
            self._refuse(name, str(error))

    def _refuse(self, name: str, reason: str) -> None:
        self._dialog.close()
        self._code.say(tr("{file} was not opened. {reason}", file=isolated(name), reason=reason))
