"""Draws a QR code. Its library is not imported here, so that it stays out of the first download."""

from game.ui.painter import Painter

_QUIET_ZONE = 4


def draw_qr(painter: Painter, squares: list[list[bool]]) -> None:
    pitch = painter.width / (len(squares) + 2 * _QUIET_ZONE)
    edges = [round((at + _QUIET_ZONE) * pitch) for at in range(len(squares) + 1)]
    painter.rect(0, 0, painter.width, painter.height, "#ffffff")
    dark = (
        f"M{edges[x]} {edges[y]}H{edges[x + 1]}V{edges[y + 1]}H{edges[x]}Z"
        for y, row in enumerate(squares)
        for x, is_dark in enumerate(row)
        if is_dark
    )
    painter.fill("".join(dark), "#000000")
