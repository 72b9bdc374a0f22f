"""The colors and fonts of the board."""

from typing import NamedTuple

from game.balls.rules.nations import PlayerNation

INK = "#0b1220"
WHITE = "#ffffff"
DRAG = "#ffe14d"
ORANGE = "#ffa033"
GOLD = "#ffd84d"
PALE = "#b9cdea"
ROAD = "#3d5170"


class SideColours(NamedTuple):
    body: str
    pattern: str
    bright: str
    """The color of the side's arrows, sparks and glow."""


COLOURS = (
    SideColours("#2f80ed", "#7db8ff", "#4db5ff"),
    SideColours("#e5383b", "#8f1519", "#ff5a5a"),
    SideColours("#ffd12e", "#b97e00", "#ffd93b"),
    SideColours("#a463f2", "#57239b", "#c58cff"),
    SideColours("#8a94a3", "#7a8493", "#aab4c3"),
    SideColours("#2fc974", "#14804a", "#6dffa2"),
)
"""The colors of each side. Index it with a `Side`."""

FLAGS = dict(zip(PlayerNation, ("us", "gb", "de", "fr", "jp", "in", "br", "cn"), strict=False))
"""The `data-image` name of each nation's flag in the page."""


def font(size: float, weight: str = "bold", scale: float = 1) -> str:
    return f"{weight} {round(size) * scale:g}px Arial, Helvetica, sans-serif"
