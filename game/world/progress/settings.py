"""The player's settings, and the view state that is saved with each game."""

from contextlib import suppress
from dataclasses import dataclass

from game.core import codec
from game.core.errors import BadData
from game.core.stored import Format
from game.world.rules.atlas import NATIONS
from game.world.rules.scenario import TermDifficulty

SPEEDS = (1, 2, 4)


@dataclass
class WorldSettings:
    pause_when_attacked: bool = False
    pause_for_envoys: bool = codec.added(True)
    difficulty: TermDifficulty = codec.added(TermDifficulty.NORMAL)


SETTINGS = Format("world.settings", WorldSettings)


@dataclass
class ViewState:
    selected: int | None = None
    speed: int = 1


def restore_view(saved: object, player: int | None) -> ViewState:
    """Returns the saved view state if it is valid, and otherwise the default one."""
    with suppress(BadData):
        viewpoint = codec.read(ViewState, saved)
        if viewpoint.speed in SPEEDS and viewpoint.selected in (None, *NATIONS):
            return viewpoint
    return ViewState(player)
