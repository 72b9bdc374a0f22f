"""What the player's machine offers: preferences, files, the clipboard and the printer."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from game.browser import embedding
from game.browser.bridge import FRAMED, document, options, to_js, window
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core import limits
from game.core.dice import SEEDS
from game.core.text import tr
from game.core.work import Work, finish

if TYPE_CHECKING:
    from js import DisplayNames, Event, File

_PIECE_CHARACTERS = 250_000
_reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")


def has_mouse() -> bool:
    return window.matchMedia("(any-pointer: fine)").matches


def reduced_motion() -> bool:
    return _reduced_motion.matches


def font_scale() -> float:
    """Returns the reader's font size divided by the usual 16 px. Multiply text on a canvas by it."""
    return float(window.getComputedStyle(document.documentElement).fontSize.removesuffix("px")) / 16


def new_seed() -> int:
    return int.from_bytes(os.urandom(8)) % SEEDS


def site_address() -> str:
    return window.location.href.partition("#")[0].partition("?")[0]


def country_name(code: str) -> str:
    """Returns the name of the country with this two-letter ISO code, in the page's language."""
    return _country_names(document.documentElement.lang).of(code.upper())


@cache
def _country_names(language: str) -> DisplayNames:
    return window.Intl.DisplayNames.new(language, options(type="region"))


def alphabetical_ranks(texts: Iterable[str]) -> dict[str, int]:
    """Returns each text's place in the order of the page's language, where "Pupil 2" precedes "Pupil 10"."""
    collator = window.Intl.Collator.new(document.documentElement.lang, options(numeric=True))
    array: Any = to_js([*dict.fromkeys(texts)])
    return {text: rank for rank, text in enumerate(array.sort(collator.compare).to_py())}


def on_print(scope: Scope, before: Callable[[], object], after: Callable[[], object]) -> None:
    scope.listen(window, "beforeprint", lambda _: before())
    scope.listen(window, "afterprint", lambda _: after())


def list_separator() -> str:
    """Returns what Excel expects between CSV cells here: a semicolon if the comma is the decimal sign."""
    return ";" if "," in window.Intl.NumberFormat.new().format(1.5) else ","


def print_page() -> None:
    began: list[Event] = []
    watch = Scope(lambda _: None)
    watch.listen(window, "beforeprint", began.append)
    window.print()
    watch.close()
    if not began and embedding.is_sandboxed():
        embedding.on_forbidden("print", window.location.href)


def download(name: str, text: str, kind: str = "text/plain") -> bool:
    """Saves the text as a file. Returns False in a sandboxed frame, which may silently block downloads."""
    return finish(download_lines(name, [text], kind))


def download_lines(name: str, lines: list[str], kind: str) -> Work[bool]:
    """Like `download`, for a file that is too large to hand to the browser at once."""
    pieces, piece = [], ""
    for line in lines:
        piece += line
        if len(piece) > _PIECE_CHARACTERS:
            pieces.append(window.Blob.new(to_js([piece])))
            piece = ""
            yield
    blob = window.Blob.new(to_js([*pieces, piece]), options(type=f"{kind};charset=utf-8"))
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(blob), name
    link.click()
    # Safari reads the address some time after the click.
    window.setTimeout(window.URL.revokeObjectURL, 60_000, link.href)
    if sandboxed := embedding.is_sandboxed():
        embedding.on_forbidden("download", "".join(lines))
    return not sandboxed


def download_picture(name: str, canvas: Element) -> None:
    link = document.createElement("a")
    link.href, link.download = canvas._node.toDataURL(), name
    link.click()


def copy(scope: Scope, field: Element, done: Callable[[bool], object]) -> None:
    """Copies a field's text, and leaves it selected so that the player can copy it if this fails."""
    field._node.select()
    field.scroll_to_top()
    if not FRAMED and hasattr(window.navigator, "clipboard"):
        scope.when(
            window.navigator.clipboard.writeText(field.value), lambda _: done(True), lambda: done(False)
        )
    else:  # Plain http has no clipboard API, and a frame may use it only with permission.
        done(document.execCommand("copy"))


def too_large(most_bytes: int) -> str:
    # Translators: “It” is a file.
    return tr("It is larger than the limit of {most} MB.", most=most_bytes // 1_000_000)


def on_files(
    scope: Scope,
    picker: Element,
    drop_zone: Element,
    opened: Callable[[str, bytes], object],
    refused: Callable[[str, str], object],
    most_bytes: int = limits.FILE_BYTES,
) -> None:
    """Reads each file chosen in an `<input type=file>` or dropped on the zone. Both handlers get its name."""

    def read(file: File) -> None:
        name = file.name
        if file.size > most_bytes:
            refused(name, too_large(most_bytes))
            return
        scope.when(
            file.arrayBuffer(),
            lambda buffer: opened(name, buffer.to_bytes()),
            # Translators: “It” is a file.
            lambda: refused(name, tr("The browser could not read it.")),
        )

    def picked(_event: Event | None) -> None:
        for file in picker._node.files:
            read(file)
        picker.value = ""  # This lets the player choose the same file again.

    def dragged(event: Event) -> None:
        if "Files" not in event.dataTransfer.types:
            return
        event.preventDefault()
        event.stopPropagation()  # One drop zone may be inside another.
        drop_zone.toggle("dropping", event.type == "dragover")
        if event.type == "drop":
            for file in event.dataTransfer.files:
                read(file)

    scope.listen(picker._node, "change", picked)
    picked(None)  # A file may have been chosen before Python started.
    for event in ("dragover", "dragleave", "drop"):
        scope.listen(drop_zone._node, event, dragged)
