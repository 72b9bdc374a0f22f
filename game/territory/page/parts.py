"""Pieces that several of the game's panels share."""

from game.browser import audio
from game.browser.dom import Element, Rows
from game.core.notation import percent
from game.shell.host import Host
from game.shell.settings import Setting, follow
from game.territory.progress import SETTINGS
from game.territory.rules.model import Colour, Game
from game.territory.view import sounds
from game.territory.view.words import game as words
from game.territory.view.words import names, screens
from game.territory.view.words.moves import Remark
from game.ui.sound import Sound


class Remarks:
    """The coach's remarks, each with its mark."""

    def __init__(self, element: Element) -> None:
        self._rows = Rows(element, lambda parent: _add_row(parent, "p"))

    def show(self, remarks: list[Remark]) -> None:
        for parts, remark in zip(self._rows.resize(len(remarks)), remarks, strict=True):
            _fill(parts, remark)


def add_remark(parent: Element, tag: str, remark: Remark) -> Element:
    parts = _add_row(parent, tag)
    _fill(parts, remark)
    return parts[0]


def _add_row(parent: Element, tag: str) -> tuple[Element, ...]:
    row = parent.add(tag, "remark")
    return row, row.add("b"), row.add("span")


def _fill(parts: tuple[Element, ...], remark: Remark) -> None:
    row, title, text = parts
    row.set("data-mark", remark.mark)
    title.text(f"{remark.title} ")
    text.text(remark.text)


class Scores:
    """Both totals, what they are made of, and the bar that compares them."""

    def __init__(self, parent: Element, template: Element) -> None:
        element = parent.add_copy(template)
        self._bar = element.find(".balance")
        self._sides = [
            (card, card.find(".who"), card.find(".total"), card.find(".parts"))
            for card in element.all(".score")
        ]

    def show(self, game: Game, players: list[str] | None = None) -> None:
        """`players` replaces the usual labels of blue and red."""
        totals = [*map(game.points, Colour)]
        players = players or [names.player(game.setup, side) for side in Colour]
        for side, (card, who, total, parts) in zip(Colour, self._sides, strict=True):
            card.toggle("to-move", side is game.to_move and not game.finished)
            who.text(f"{'🔴' if side else '🔵'} {players[side]}")
            total.text(str(totals[side]))
            parts.text(words.score_parts(game, side))
        self._bar.style("--blue-share", f"{100 * totals[0] / sum(totals) if any(totals) else 50:.1f}%")
        self._bar.set("aria-label", screens.balance(game))


class SoundPlayer:
    """The volume slider, its stored setting, and the tones."""

    def __init__(self, host: Host) -> None:
        self.control = host.root.find(".volume")
        self._slider, self._figure = self.control.find("input"), self.control.find(".figure")
        stored = host.stored(SETTINGS)
        Setting(host.scope, self._slider, stored, "volume", self._show)
        follow(host.scope, stored, self._show)
        self._show()
        audio.unlock_on_gesture(host.scope)
        host.scope.on(self._slider, "change", lambda: self.play(sounds.STONE[Colour.BLUE]))

    def play(self, sound: Sound) -> None:
        audio.play(sound, int(self._slider.value) / 100)

    def _show(self) -> None:
        self._figure.text(percent(int(self._slider.value)))
