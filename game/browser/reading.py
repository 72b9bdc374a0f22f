"""Decodes bytes with the browser's decoders, since the site ships few of Python's."""

from collections.abc import Callable

from game.browser.bridge import to_js, window
from game.browser.scope import Scope
from game.core.work import Work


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
