"""Draws the board. Blue's stones and cells show a ring and red's a diamond, so nobody needs to see colour."""

from math import cos, pi, sin
from typing import NamedTuple

from game.territory.rules import board
from game.territory.rules.model import Colour, Game
from game.territory.view.scene import BoardScene, of_game
from game.ui import paths
from game.ui.painter import Linear, Painter, Radial

FRAME = 0.055
"""The frame's share of the width. The style sheet lays the cells' buttons inside the same margin."""
FONT = 'system-ui, -apple-system, "Segoe UI", Roboto, Arial, sans-serif'
GOLD = "#ffcf5c"
NAVY = "#0c1f45"
GREEN = "#0b8a55"


class StonePalette(NamedTuple):
    light: str
    body: str
    deep: str
    tint: str
    ink: str


PALETTES = {
    Colour.BLUE: StonePalette(light="#8fd0ff", body="#1d86ff", deep="#0839a0", tint="#9bd2ff", ink="#1c6fd6"),
    Colour.RED: StonePalette(light="#ffb3a8", body="#f8504f", deep="#9c1230", tint="#ffc4cf", ink="#d23a52"),
}


class BoardGrid(NamedTuple):
    size: float

    @property
    def pitch(self) -> float:
        return self.size * (1 - 2 * FRAME) / board.SIZE

    def corner(self, cell: int) -> paths.Point:
        row, column = divmod(cell, board.SIZE)
        return self.size * FRAME + column * self.pitch, self.size * FRAME + row * self.pitch

    def centres(self, cells: int) -> list[paths.Point]:
        half = self.pitch / 2
        return [(x + half, y + half) for x, y in map(self.corner, board.each(cells))]

    def squares(self, cells: int, gap: float = 0.04, drop: float = 0) -> str:
        inset, side = self.pitch * gap, self.pitch * (1 - 2 * gap)
        return "".join(
            paths.rounded(x + inset, y + inset + drop, side, side, side * 0.15)
            for x, y in map(self.corner, board.each(cells))
        )

    def circles(self, cells: int, radius: float) -> str:
        return "".join(paths.circle(x, y, self.pitch * radius) for x, y in self.centres(cells))


def side_symbol(side: Colour, x: float, y: float, radius: float) -> str:
    if side is Colour.BLUE:
        return paths.circle(x, y, radius)
    reach = radius * 1.25
    return paths.polygon([(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)])


def draw_board(painter: Painter, scene: BoardScene) -> None:
    grid = BoardGrid(min(painter.width, painter.height))
    painter.clear()
    if grid.size < 24:
        return
    painter.sprite("board", 0, 0, grid.size, grid.size, lambda layer: _empty_board(layer, grid))
    _territory(painter, grid, scene)
    _under_stones(painter, grid, scene)
    for side in Colour:
        _stones(painter, grid, side, scene.stones[side] & ~scene.captured)
    painter.opacity(0.3)
    _stones(painter, grid, scene.mover.other, scene.stones[scene.mover.other] & scene.captured)
    painter.opacity(0.62)
    _stones(painter, grid, scene.mover, scene.ghost)
    painter.opacity(1)
    _over_stones(painter, grid, scene)
    _teaching_marks(painter, grid, scene)


def draw_picture(painter: Painter, game: Game) -> None:
    """Draws the small picture of a game that My games shows."""
    with painter.moved((painter.width - painter.height) / 2, 0):
        draw_board(painter, of_game(game)._replace(last=0, captured=0))


def _empty_board(painter: Painter, grid: BoardGrid) -> None:
    size = grid.size
    frame = paths.rounded(1, 1, size - 2, size - 2, size * 0.035)
    painter.fill(frame, Linear(0, 0, size, size, ((0, "#1a3d7c"), (0.5, "#112b5e"), (1, "#0b1e47"))))
    painter.stroke(frame, "#3b68b8", 1.5)
    painter.fill(grid.squares(board.ALL, drop=grid.pitch * 0.025), "#06122e")
    painter.fill(grid.squares(board.ALL), Linear(0, 0, size, size, ((0, "#e2e9f3"), (1, "#c3cfe0"))))
    if size < 180:
        return
    font, margin = f"600 {max(10, size * 0.025):.0f}px {FONT}", size * FRAME * 0.55
    for index, letter in enumerate(board.COLUMNS):
        along = size * FRAME + (index + 0.5) * grid.pitch
        painter.text(letter, along, margin + 1, font, "#b4c8ec")
        painter.text(str(index + 1), margin, along, font, "#b4c8ec")


def _territory(painter: Painter, grid: BoardGrid, scene: BoardScene) -> None:
    for side, cells in zip(Colour, scene.ghost_territory or scene.territory, strict=True):
        painter.fill(grid.squares(cells), PALETTES[side].tint)
        symbols = "".join(side_symbol(side, x, y, grid.pitch * 0.09) for x, y in grid.centres(cells))
        painter.stroke(symbols, PALETTES[side].ink, max(1, grid.pitch * 0.035))


def _under_stones(painter: Painter, grid: BoardGrid, scene: BoardScene) -> None:
    reach = grid.pitch * 0.3
    hatching = "".join(
        paths.line([(x - reach, y + shift), (x + shift, y - reach)])
        + paths.line([(x - shift, y + reach), (x + reach, y - shift)])
        for x, y in grid.centres(scene.voided)
        for shift in (0, reach)
    )
    painter.stroke(hatching, "#8d9cb8", max(1, grid.pitch * 0.025))
    painter.fill(grid.squares(scene.last), "#ffe9a8")
    emptied = scene.captured & ~(scene.stones[0] | scene.stones[1])
    dots = (0.1, grid.pitch * 0.1)
    painter.stroke(grid.circles(emptied, 0.33), "#54688f", max(1, grid.pitch * 0.04), dots)


def _over_stones(painter: Painter, grid: BoardGrid, scene: BoardScene) -> None:
    pitch = grid.pitch
    line, dashes = max(1.2, pitch * 0.035), (pitch * 0.1, pitch * 0.085)
    painter.stroke(grid.squares(scene.last, gap=0.055), "#e09a00", line * 1.3)
    painter.stroke(grid.squares(scene.pointed, gap=0.06), NAVY, line * 2.4)
    painter.stroke(grid.squares(scene.pointed, gap=0.06), GOLD, line * 1.2, dashes)
    painter.stroke(grid.circles(scene.ghost, 0.41), NAVY, line, dashes)
    options = scene.options & ~scene.ghost
    painter.fill(grid.circles(options, 0.33), "#ffffffc8")
    painter.stroke(grid.circles(options, 0.33), PALETTES[scene.mover].ink, line, dashes)
    for cell, (x, y) in zip(board.each(options), grid.centres(options), strict=True):
        painter.text(board.name(cell), x, y + 1, f"700 {pitch * 0.28:.0f}px {FONT}", NAVY)
    for x, y in grid.centres(scene.intruders):
        _badge(painter, x + pitch * 0.28, y - pitch * 0.28, pitch, "!")


def _badge(painter: Painter, x: float, y: float, pitch: float, text: str) -> None:
    disc = paths.circle(x, y, pitch * 0.17)
    painter.fill(disc, GOLD)
    painter.stroke(disc, NAVY, max(1, pitch * 0.025))
    painter.text(text, x, y + pitch * 0.01, f"800 {pitch * 0.26:.0f}px {FONT}", NAVY)


def _star(x: float, y: float, radius: float) -> str:
    points = ((radius * (0.48 if at % 2 else 1), at * pi / 5) for at in range(10))
    return paths.polygon([(x + reach * sin(angle), y - reach * cos(angle)) for reach, angle in points])


def _teaching_marks(painter: Painter, grid: BoardGrid, scene: BoardScene) -> None:
    pitch, line = grid.pitch, max(1.2, grid.pitch * 0.035)
    rings = grid.circles(scene.ringed, 0.42)
    painter.stroke(rings, NAVY, line * 3.2)
    painter.stroke(rings, GOLD, line * 1.9)
    stars = "".join(_star(x, y, pitch * 0.27) for x, y in grid.centres(scene.starred))
    painter.fill(stars, GOLD)
    painter.stroke(stars, NAVY, line * 0.8)
    dots = grid.circles(scene.liberties & ~scene.ghost & ~scene.ticked & ~scene.crossed, 0.12)
    painter.fill(dots, GREEN)
    painter.stroke(dots, "#ffffff", line)
    reach = pitch * 0.17
    ticks = "".join(
        paths.line([(x - reach, y), (x - reach * 0.3, y + reach * 0.75), (x + reach * 1.1, y - reach * 0.8)])
        for x, y in grid.centres(scene.ticked)
    )
    crosses = "".join(
        paths.line([(x - reach, y - slant), (x + reach, y + slant)])
        for x, y in grid.centres(scene.crossed)
        for slant in (reach, -reach)
    )
    for strokes, colour in ((ticks, GREEN), (crosses, "#b3122e")):
        painter.stroke(strokes, "#ffffff", line * 4.2)
        painter.stroke(strokes, colour, line * 2.2)
    for number, cell in enumerate(scene.numbered, 1):
        x, y = grid.corner(cell)
        _badge(painter, x + pitch * 0.2, y + pitch * 0.2, pitch, str(number))


def _stones(painter: Painter, grid: BoardGrid, side: Colour, cells: int) -> None:
    spill = grid.pitch * 0.1
    size = grid.pitch + 2 * spill
    for x, y in map(grid.corner, board.each(cells)):
        painter.sprite(side, x - spill, y - spill, size, size, lambda layer: _stone(layer, side, grid.pitch))


def _stone(painter: Painter, side: Colour, pitch: float) -> None:
    colours, middle, r = PALETTES[side], painter.width / 2, pitch * 0.375
    low = middle + r * 0.2
    shadow = Radial(middle, low, r * 0.6, middle, low, r * 1.22, ((0, "#06122ea0"), (1, "#06122e00")))
    painter.fill(paths.circle(middle, low, r * 1.22), shadow)
    disc = paths.circle(middle, middle, r)
    lit_x, lit_y = middle - r * 0.34, middle - r * 0.42
    body = ((0, colours.light), (0.42, colours.body), (1, colours.deep))
    painter.fill(disc, Radial(lit_x, lit_y, r * 0.05, middle - r * 0.1, middle - r * 0.12, r * 1.2, body))
    bounce = ((0, colours.light + "70"), (1, colours.light + "00"))
    under_x, under_y = middle + r * 0.35, middle + r * 0.85
    painter.fill(disc, Radial(under_x, under_y, 0, under_x, under_y, r * 0.65, bounce))
    gleam = ((0, "#ffffffe6"), (0.4, "#ffffff66"), (1, "#ffffff00"))
    painter.fill(disc, Radial(lit_x, lit_y - r * 0.06, 0, lit_x, lit_y - r * 0.06, r * 0.4, gleam))
    painter.stroke(side_symbol(side, middle, middle, r * 0.25), "#ffffffc0", max(1, r * 0.085))
