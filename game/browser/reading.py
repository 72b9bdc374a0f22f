"""Decodes bytes with the browser's decoders, since the site ships few of Python's."""

import codecs
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from game.browser.bridge import JsException, options, to_js, window
from game.browser.scope import Scope
from game.core.work import Work

_LABELS = {"cp932": "shift_jis", "cp936": "gbk", "cp949": "euc-kr", "cp950": "big5"}
"""The browser's names for the East Asian encodings of Windows."""


def read_text(scope: Scope, data: bytes, encoding: str, done: Callable[[str], object]) -> None:
    """Calls `done` with the text. A byte order mark overrules `encoding`, and bad bytes become U+FFFD."""
    waiting, reader = scope.child(), window.FileReader.new()

    def loaded(_event: object) -> None:
        waiting.close()
        # Passing a string to Python takes 60 ms a megabyte, so JavaScript first encodes it as UTF-8 bytes.
        result, encoder = window.Reflect.get.bind(None, reader, "result", reader), window.TextEncoder.new()
        done(window.Array.of(0).map(result).map(encoder.encode.bind(encoder))[0].to_bytes().decode())

    waiting.listen(reader, "load", loaded)
    reader.readAsText(window.Blob.new(to_js([data])), encoding)


def decoded(scope: Scope, data: bytes, encoding: str) -> Work[str]:
    """Does what `read_text` does, as a step of longer work."""
    answer: list[str] = []
    read_text(scope, data, encoding, answer.append)
    while not answer:
        yield
    return answer[0]


@contextmanager
def browser_codecs() -> Iterator[None]:
    """Lets `bytes.decode` use the browser's decoder for an encoding that Python lacks here."""
    codecs.register(_find_codec)
    try:
        yield
    finally:
        codecs.unregister(_find_codec)


def _find_codec(name: str) -> codecs.CodecInfo | None:
    def decode(data: Any, _errors: str = "strict") -> tuple[str, int]:
        try:
            return decoder.decode(to_js(bytes(data))), len(data)
        except JsException:
            raise UnicodeError(name) from None

    for label in (_LABELS.get(name, name), name.replace("_", "-")):
        with suppress(JsException):
            decoder = window.TextDecoder.new(label, options(fatal=True))
            return codecs.CodecInfo(codecs.utf_8_encode, decode)  # Nothing is encoded with it.
    return None
