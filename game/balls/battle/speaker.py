"""Plays a battle's sounds, unless the Mute button of www/balls/tools.html is pressed."""

from game.balls.progress.levels import LevelProgress
from game.balls.view.sounds import CAPTURE
from game.browser import audio
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.stored import Stored
from game.shell.settings import Setting
from game.ui.sound import Sound


class Speaker:
    def __init__(self, scope: Scope, root: Element, progress: Stored[LevelProgress]) -> None:
        self._progress = progress
        self.mute = Setting(scope, root.find(".balls-mute"), progress, "muted", lambda: self.play(CAPTURE))
        audio.unlock_on_gesture(scope)

    def play(self, sound: Sound) -> None:
        if not self._progress.value.muted:
            audio.play(sound)
