"""Runs a second Python in a worker with no origin, and so no storage. The worker runs www/bot-worker.js."""

from collections.abc import Callable, Sequence
from typing import Literal, get_args

from game.browser.bridge import Event, JsException, options, to_js, window
from game.browser.content import Download
from game.browser.scope import Scope

Signal = Literal["ready", "full", "died"]
"""`full` is sent before an answer, and means that the worker holds much memory that it cannot give back."""

_SCRIPTS = ("pyodide.js", "pyodide.asm.js", "lab/worker.js")
_RUNTIME = ("pyodide.asm.wasm", "stdlib.zip.gz")


def files_for(archives: Sequence[str]) -> list[str]:
    """Returns the files that a worker needs. `archives` hold its Python code, with the shared one first."""
    return [*_SCRIPTS, *_RUNTIME, *archives]


class Runtime:
    """Keeps the files of `files_for` outside Python's memory, so that each new worker can reuse them."""

    def __init__(self, files: Sequence[Download]) -> None:
        buffers = [file.buffer() for file in files]
        scripts, data = buffers[: len(_SCRIPTS)], buffers[len(_SCRIPTS) :]
        self._script = window.Blob.new(to_js(scripts), options(type="text/javascript"))
        self._data = window.Blob.new(to_js(data))
        self._sizes = [buffer.byteLength for buffer in data]


class IsolatedWorker:
    """It ends when the scope closes. An unknown message, or an answer over `most` bytes, signals `died`."""

    def __init__(
        self,
        scope: Scope,
        runtime: Runtime,
        most: int,
        signalled: Callable[[Signal], object],
        answered: Callable[[bytes], object],
    ) -> None:
        channel, reader = window.MessageChannel.new(), window.FileReader.new()
        self._port = channel.port1
        self._post = self._port.postMessage

        def start(_event: Event) -> None:
            # The script's data URL is a megabyte of text, so these calls keep it in JavaScript.
            arguments = window.Array.of(0).map(window.Reflect.get.bind(None, reader, "result", reader))
            arguments.push(options(type="module"))
            try:
                worker = window.Reflect.construct(window.Worker, arguments)
            except (JsException, AttributeError):
                signalled("died")
                return
            scope.on_close(lambda: worker.terminate())
            scope.listen(worker, "error", lambda _: signalled("died"))
            scope.when(
                runtime._data.arrayBuffer(),
                lambda data: worker.postMessage(to_js([data, *runtime._sizes]), to_js([data, channel.port2])),
                lambda: signalled("died"),
            )

        def receive(event: Event) -> None:
            data = event.data
            if isinstance(data, str) and data.startswith("="):  # A short answer is quicker as a string.
                answered(data[1:].encode())
            elif data in get_args(Signal):
                signalled(data)
            elif getattr(data, "byteLength", most + 1) <= most:
                answered(data.to_bytes())
            else:
                signalled("died")

        scope.listen(reader, "load", start)
        scope.listen(self._port, "message", receive)
        scope.on_close(lambda: self._port.close())
        self._port.start()
        reader.readAsDataURL(runtime._script)

    def ask(self, request: str) -> None:
        self._post(request)

    def reset(self) -> None:
        """Makes the worker's Python exactly what it was when it had just started."""
        self._post("")
