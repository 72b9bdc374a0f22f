"""The box under the editor, which says why the bot stopped, or names a slip that raised no error."""

from dataclasses import replace

from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.text import tr
from game.lab import saving
from game.lab.advice import look_alikes, quiet
from game.lab.page.code import CodePanel
from game.lab.reports import Advice, BotFailure, Failed
from game.lab.words import failures
from game.lab.words.advice import advice
from game.shell import notices


class FailureBox:
    def __init__(self, scope: Scope, root: Element, code: CodePanel) -> None:
        self._code, self._box = code, root.find(".lab-failure")
        self._said, self._go, self._fix, self._traceback = self._box.all("p, pre, button")
        self._has_tabs = False
        scope.actions(root, {"failed-line": lambda _: code.go_to_slip(), "fix": lambda _: self._fix_code()})

    def clear(self) -> None:
        self._box.show(False)
        self._said.text("")
        self._code.mark_slip(0)

    def show(self, failure: BotFailure, source: str, rival: str) -> None:
        """`source` is the code that ran, and `rival` the name of the bot in the enemy's seat."""
        bot = replace(self._code.saved.bot, name=rival) if failure.rival else self._code.saved.bot
        is_unreadable = failure.kind is Failed.SYNTAX and not failure.rival
        odd = look_alikes.find(source) if is_unreadable else []
        self._has_tabs = is_unreadable and failure.slip.advice is Advice.TABS
        traceback = failures.traceback(failure, saving.file_name(bot))
        self._write(failures.failure(failure), 0 if failure.rival else failure.marked, traceback, odd)
        self._box.reveal()

    def reveal(self) -> None:
        self._box.reveal()
        self._go.focus()

    def show_quiet_slip(self, source: str) -> bool:
        """Returns whether the code, which ran without an error, has such a slip."""
        slip = quiet.slip(source)
        if slip.advice:
            self._has_tabs = False
            self._write(advice(slip), slip.line, "", [])
        return bool(slip.advice)

    def _write(self, said: str, line: int, traceback: str, odd: list[look_alikes.LookAlike]) -> None:
        self._box.show()
        self._said.text(said)
        self._traceback.text(traceback)
        self._traceback.show(bool(traceback))
        self._traceback.scroll_to_end()  # The last line names the error.
        self._go.text(tr("Go to line {line}", line=line))
        self._go.show(bool(line) and not (odd or self._has_tabs))
        self._fix.text(tr("Change tabs to spaces") if self._has_tabs else tr("Fix the marked characters"))
        self._fix.show(bool(odd) or self._has_tabs)
        self._code.mark_slip(line, [(one.at, one.at + len(one.typed)) for one in odd])

    def _fix_code(self) -> None:
        self._code.save()
        fixed = look_alikes.with_plain_characters(self._code.saved.bot.code)
        self._code.rewrite(look_alikes.without_tabs(fixed) if self._has_tabs else fixed)
        self.clear()
        self._code.edit()
        notices.toast(tr("The characters have been replaced. Press Run to try again."))
