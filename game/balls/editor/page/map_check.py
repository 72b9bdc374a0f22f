"""Lists the map's faults. Once it has none, it can test how often a bot wins on it."""

from collections.abc import Callable
from dataclasses import replace

from game.balls.bots.trial import GAMES, Tally, trial
from game.balls.editor import edits
from game.balls.editor.editor import Editor
from game.balls.rules.faults import MapFault, faults, faulty_balls
from game.balls.rules.maps import Map
from game.balls.view.words import editor as words
from game.balls.view.words.faults import fault
from game.browser.dom import Element, Rows
from game.browser.scope import Scope
from game.core.work import Work
from game.shell import language

FAULTS_LISTED = 4


class MapCheck:
    def __init__(self, scope: Scope, root: Element, changed: Callable[[], None]) -> None:
        self.playable = False
        self.faulty: set[int] = set()
        self._scope, self._changed = scope, changed
        self._editor = Editor(Map(()))
        self._checked: Map | None = None
        self._tally = Tally()
        self._testing: Scope | None = None
        self._carried = language.carry(
            scope, "test", lambda: (self._checked, self._tally, bool(self._testing))
        )
        self._box = box = root.find(".editor-check")
        self._list, self._progress = box.find("ul"), box.find("progress")
        self._lines = Rows(self._list, lambda parent: (parent.add("li"),))
        self._join = box.find("[data-do=join-up]")
        self._test, self._play = root.find("[data-do=test]"), root.find("[data-do=play]")
        self._progress.set("max", str(GAMES))
        scope.actions(root, {"test": lambda _: self._toggle_test(), "join-up": lambda _: self._join_up()})

    def show(self, editor: Editor) -> None:
        """Checks the map if it has changed. Renaming it does not clear the result of a bot test."""
        self._editor, map = editor, replace(editor.map, name="")
        if map == self._checked:
            return
        self._checked, self._tally = map, Tally()
        self._stop()
        found = faults(map)
        self.playable = not found
        self.faulty = {ball for fact in found for ball in faulty_balls(fact)}
        lines = [fault(fact) for fact in found[:FAULTS_LISTED]] or [words.ready(map)]
        if len(found) > FAULTS_LISTED:
            lines.append(words.more_faults(len(found) - FAULTS_LISTED))
        self._say(*lines)
        self._box.toggle("playable", self.playable)
        self._join.show(any(fact.kind == MapFault.CUT_OFF for fact in found))
        self._test.enable(self.playable)
        self._play.enable(self.playable)
        carried, self._carried = self._carried, None
        if carried and carried[0] == map:
            _, self._tally, testing = carried
            if testing:
                self._go_on()
            elif self._tally.games:
                self._finish()

    def _say(self, *lines: str) -> None:
        for (row,), line in zip(self._lines.resize(len(lines)), lines, strict=True):
            row.text(line)

    def _join_up(self) -> None:
        editor = self._editor
        editor.change(edits.join_up(editor.map, editor.mirror))
        self._changed()
        if self.playable:
            self._test.focus()

    def _toggle_test(self) -> None:
        if self._testing:
            self._finish()
        else:
            self._tally = Tally()
            self._go_on()

    def _go_on(self) -> None:
        self._show_running(True)
        self._testing = self._scope.work(self._play_games(), lambda _: self._finish())

    def _play_games(self) -> Work[None]:
        shown = None
        for _ in trial(self._editor.map, self._tally):
            if shown != self._tally.games:
                shown = self._tally.games
                self._progress.set("value", str(shown))
                self._say(words.testing(self._tally, GAMES))
            yield

    def _finish(self) -> None:
        self._stop()
        self._say(words.tested(self._tally) if self._tally.games else words.ready(self._editor.map))

    def _stop(self) -> None:
        if self._testing:
            self._testing.close()
            self._testing = None
        self._show_running(False)

    def _show_running(self, running: bool) -> None:
        self._progress.show(running)
        self._list.set("aria-busy", running)
        self._test.text(words.test_button(running))
