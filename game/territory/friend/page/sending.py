"""Offers a game's link: to copy, to send with an app, or as a QR code."""

from qrcodegen import QrCode, QrSegment

from game.browser import share_sheet
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.scope import Scope
from game.shell import sharing
from game.shell.dialogs import Dialog
from game.territory.friend import words
from game.ui.qr import draw_qr


class LinkSender:
    def __init__(self, scope: Scope, root: Element) -> None:
        self._scope, self._box = scope, root.find(".friend-send")
        self._field, self._status = self._box.find("input"), self._box.find("[role=status]")
        self._dialog = Dialog(scope, root.find(".friend-qr"))
        self._canvas = Canvas(scope, self._dialog.box.find("canvas"), self._draw)
        self._message = ""
        self._box.find("[data-do=send-with]").show(share_sheet.exists())
        handlers = {"copy": self._copy, "send-with": self._send, "qr": self._show_code}
        scope.actions(self._box, handlers)

    def offer(self, link: str, message: str) -> None:
        """Shows the link and the buttons that send it, or hides them if `link` is empty."""
        if link != self._field.value:
            self._status.text("")
            self._dialog.close()
        self._field.value, self._message = link, message
        self._box.show(bool(link))

    def focus(self) -> None:
        self._box.find("[data-do=copy]").focus(scroll=True)

    def _copy(self, _arg: str) -> None:
        sharing.copy(self._scope, self._field, self._status)

    def _send(self, _arg: str) -> None:
        def done(worked: bool) -> None:
            self._status.text("" if worked else words.not_sent())

        share_sheet.offer(self._scope, self._message, self._field.value, done)

    def _show_code(self, _arg: str) -> None:
        self._dialog.open()
        self._draw()

    def _draw(self) -> None:
        if self._canvas.width and self._dialog.is_open:
            code = QrCode.encode_segments(QrSegment.make_segments(self._field.value), QrCode.Ecc.LOW, mask=2)
            lines = range(code.get_size())
            draw_qr(self._canvas.begin(), [[code.get_module(x, y) for x in lines] for y in lines])
