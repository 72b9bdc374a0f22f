"""The code editor and the parts around it: the bot's name, saving, and the marks on its lines."""

from collections.abc import Callable, Mapping, Sequence

from game.browser import editor
from game.browser.content import Download
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core import names
from game.core.text import isolated, tr
from game.lab import saving
from game.lab.page import reference
from game.lab.progress import BOTS
from game.lab.reports import SOURCE_CHARACTERS
from game.shell import content, data, notices

SAVE_WITHIN_MS = 300


class CodePanel:
    """It can be used before the editor has downloaded, and then works on the stored code."""

    def __init__(
        self, scope: Scope, root: Element, run: Callable[[], object], loaded: Callable[[], object]
    ) -> None:
        self._scope, self._run, self._loaded = scope, run, loaded
        self.saved = saving.OpenBot(data.stored(scope, BOTS, self._follow))
        self._box, self._name = root.find(".lab-editor"), root.find("[name=bot]")
        self._editor: editor.CodeEditor | None = None
        self._due: Scope | None = None
        self._notice = scope.child()
        self._as_run = False
        """True while the code is unchanged since the last run, so that the log's line numbers are right."""
        self._marks: Mapping[int, str] = {}
        self._failed_line = 0
        self._odd_spans: Sequence[tuple[int, int]] = ()
        scope.on(self._name, "input", self._save_soon)
        scope.on(self._name, "change", self.save)
        editor.on_save_key(scope, self._save_and_say)
        self.reopen()
        self._load()

    def reopen(self) -> None:
        """Shows the bot that `saved` has open."""
        self._as_run = False
        self._name.value = self._known_name = self.saved.bot.name
        if self._editor:
            self._editor.open(self.saved.bot.code)

    def save(self, named: bool = True) -> None:
        """Stores the bot. With `named` false the name may be half typed, so only a free one is taken."""
        if self._due:
            self._due.close()
            self._due = None
        before, name = self.saved.bot, names.tidy(self._name.value)
        if not name or (not named and self.saved.kept.named(name)):
            name = before.name
        renamed = self.saved.change(name, self._editor.read() if self._editor else before.code)
        self._known_name = self.saved.bot.name
        if named or renamed:
            self._name.value = self._known_name
        if renamed and name == before.name:
            self._say_both_are_kept()
        elif renamed:
            self.say(tr("Another bot has that name, so this one is {name}.", name=isolated(self._known_name)))

    def _save_and_say(self) -> None:
        self.save()
        self.saved.keep()
        said = tr("Your bot is saved in this browser. “My bots” can download it as a file.")
        data.when_saved(self._scope, lambda: notices.toast(said))

    def rewrite(self, code: str) -> None:
        """Replaces the bot's code, as an edit that can be undone."""
        if self._editor:
            self._editor.replace(code)
        else:
            self.saved.change(self.saved.bot.name, code)
        self.save()

    def _follow(self) -> None:
        """Shows what another tab has done to this bot, unless there is typing here that is not stored yet."""
        saved, before = self.saved, self.saved.bot
        if before.name != self._known_name:  # A save of this tab was overtaken, and made again as a copy.
            self._name.value = self._known_name = before.name
            self._say_both_are_kept()
        if saved.is_outdated and self._due:
            is_gone = not saved.kept.named(before.name)
            self.save(named=False)
            if is_gone and saved.bot != before:
                text = tr(
                    "Another tab has renamed or deleted this bot. Your changes here are kept as {name}.",
                    name=isolated(saved.bot.name),
                )
                self.say(text)
        before = saved.bot
        if saved.follow():
            self.say(tr("Another tab has deleted {name}.", name=isolated(before.name)))
        if saved.bot != before:
            self.reopen()

    def _say_both_are_kept(self) -> None:
        name = isolated(self.saved.bot.name)
        self.say(tr("Another tab has changed this bot. Both are kept: this one is now {name}.", name=name))

    def say(self, text: str) -> None:
        self._notice.close()
        self._notice = notices.notice(self._scope, text)

    def take_for_run(self) -> str:
        self.save()
        self._as_run = True
        return self.saved.bot.code

    def mark(self, lines: Mapping[int, str]) -> None:
        if lines != self._marks:
            self._marks = lines
            self._draw_marks()

    def mark_slip(self, line: int, odd_spans: Sequence[tuple[int, int]] = ()) -> None:
        """Marks the line to change, or none with 0, and the characters that Python cannot read."""
        self._failed_line, self._odd_spans = line, odd_spans
        self._draw_marks()
        self._show_failed_line(focus=False)

    def go_to_slip(self) -> None:
        self._show_failed_line(focus=True)

    def edit(self) -> None:
        """Brings the code into view, and puts the cursor there."""
        self._box.reveal()
        if self._editor:
            self._editor.focus()

    def _show_failed_line(self, focus: bool) -> None:
        if self._editor and self._failed_line > 0 and (focus or self._as_run):
            self._editor.show(self._failed_line, focus)

    def _draw_marks(self) -> None:
        if self._editor and self._as_run:
            marks = {**self._marks, self._failed_line: "failed"}
            self._editor.mark({line: kind for line, kind in marks.items() if line > 0}, self._odd_spans)

    def _load(self) -> None:
        def arrived(files: list[Download]) -> None:
            files[0].take()  # Taking the file keeps it for offline use.
            editor.load(self._scope, self._make, failed)

        def failed() -> None:
            self._notice.close()
            text = tr("The editor could not be downloaded. Check your connection, then retry.")
            self._notice = notices.notice(self._scope, text, {tr("Retry"): self._load})

        self._notice.close()
        if editor.is_loaded():
            self._scope.after(0, self._make)
        else:
            content.hold(self._scope, [editor.SCRIPT], arrived, failed)

    def _make(self) -> None:
        settings = {
            "label": tr("Bot code"),
            # Translators: Escape and Tab are keys.
            "description": tr("To leave the editor, press Escape and then Tab."),
            # Translators: the name of the list of words that the code editor offers as you type.
            "phrases": {"Completions": tr("Completions")},
            "names": reference.completions(),
            "most": SOURCE_CHARACTERS,
            "owner": self.saved.stored.form.name,
        }
        self._editor = editor.CodeEditor(
            self._scope, self._box, settings, self._edited, self._run, lambda: self.say(saving.too_long())
        )
        self._editor.open(self.saved.bot.code)
        self._draw_marks()
        self._loaded()

    def _edited(self) -> None:
        self._as_run = False
        self._save_soon()

    def _save_soon(self) -> None:
        self._due = self._due or self._scope.after(SAVE_WITHIN_MS, lambda: self.save(named=False))
