"""Keeps the code of each run, and shows the dialog from which one goes back to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from time import time

from game.browser import address
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.stored import Stored, keys_of
from game.core.text import isolated, tr
from game.lab.page.code import CodePanel
from game.lab.page.tasks import task_title
from game.lab.progress import VERSIONS, CodeVersion, CodeVersions, RunScore
from game.lab.words import runs as words
from game.shell import data, dialogs, notices


class Versions:
    def __init__(self, scope: Scope, root: Element, code: CodePanel, restored: Callable[[], object]) -> None:
        self._scope, self._code, self._restored = scope, code, restored
        self._box = box = root.find(".lab-versions")
        self._dialog, self._menu = dialogs.Dialog(scope, box), box.find(".lab-version-list")
        self._listed: list[CodeVersion] = []
        self._buttons: list[Element] = []
        self._index = 0
        scope.actions(
            root,
            {
                "versions": lambda _: self._when_fetched(self._open),
                "show-version": lambda index: self._choose(int(index)),
                "restore-version": lambda _: self._restore(),
                "delete-version": lambda _: self._ask_to_delete(),
            },
        )

    @cached_property
    def _stored(self) -> Stored[CodeVersions]:
        return data.stored(self._scope, VERSIONS)

    def _when_fetched(self, then: Callable[[], object]) -> None:
        data.fetch(self._scope, keys_of(data.STORE, VERSIONS.of(data.LIBRARY.pupil).name), then)

    def begin(self, task: str, games: int, previous: Callable[[RunScore | None], object]) -> CodeVersion:
        """Keeps the bot as a run begins. `previous` gets the score of the last run of the same games."""
        bot = self._code.saved.bot
        version = CodeVersion(int(time()), bot.name, bot.code, task, games)

        def keep() -> None:
            previous(self._stored.value.last_score(version))
            self._stored.update(lambda kept: kept.add(version))

        self._when_fetched(keep)
        return version

    def end(self, version: CodeVersion, score: RunScore) -> None:
        self._when_fetched(lambda: self._stored.update(lambda kept: kept.add(replace(version, score=score))))

    def _open(self) -> None:
        self._code.save()
        self._list()
        self._dialog.open()
        if self._listed:
            self._buttons[self._index].focus(scroll=True)

    def _list(self) -> None:
        self._listed = self._stored.value.versions[::-1]
        self._menu.clear()
        self._buttons = [self._add_button(index, version) for index, version in enumerate(self._listed)]
        for part in self._box.all("pre, .shell-choices > :not([data-do=close])"):
            part.show(bool(self._listed))
        if self._listed:
            now = self._code.saved.bot.code
            self._choose(next((at for at, one in enumerate(self._listed) if one.code != now), 0))

    def _add_button(self, index: int, version: CodeVersion) -> Element:
        button = self._menu.add("button", "shell-button lab-choice")
        button.set("data-do", "show-version")
        button.set("data-arg", str(index))
        # Translators: Names a version of a bot's code that was kept without being run.
        task = task_title(version.task) or tr("Not run")
        button.add("b", text=f"{task} · {words.score(version.score)}" if version.score else task)
        button.add("small", text=f"{isolated(version.bot)} · {address.local_time(version.date)}")
        return button

    @property
    def _chosen(self) -> CodeVersion:
        return self._listed[self._index]

    def _choose(self, chosen: int) -> None:
        self._index = chosen
        for index, button in enumerate(self._buttons):
            button.set("aria-current", index == chosen)
        self._box.find("pre").text(self._chosen.code)

    def _restore(self) -> None:
        bot, chosen = self._code.saved.bot, self._chosen
        if all(version.code != bot.code for version in self._stored.value.versions):
            self._stored.update(lambda kept: kept.add(CodeVersion(int(time()), bot.name, bot.code)))
        self._dialog.close()
        self._code.rewrite(chosen.code)
        self._restored()
        notices.toast(tr("That version is in the editor. The code that was there is kept under Versions."))

    def _ask_to_delete(self) -> None:
        chosen = self._chosen

        def delete() -> None:
            self._stored.update(lambda kept: kept.delete(chosen))
            self._list()
            self._box.find("[data-do=close]").focus()

        dialogs.confirm(
            self._scope, tr("Delete this version?"), tr("You cannot undo this."), tr("Delete"), delete
        )
