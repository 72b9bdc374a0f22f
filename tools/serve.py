"""Serves a built site as GitHub Pages would: `python -m tools.serve [--port N] [--dir DIR]`."""

import argparse
import contextlib
import errno
import gzip
import mimetypes
import threading
from collections.abc import Callable
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self, TypeVar
from urllib.parse import unquote, urlsplit

from tools.site import DIST

_TYPES = {".wasm": "application/wasm", ".js": "text/javascript", ".mjs": "text/javascript"}
_TYPES |= {".webmanifest": "application/manifest+json", ".txt": "text/plain; charset=utf-8"}
_TYPES |= {".gz": "application/gzip"}
_ALREADY_PACKED = {".zip", ".gz", ".png"}


class Site(ThreadingHTTPServer):
    """A server for one folder. In a `with` block it serves from a background thread."""

    request_queue_size = 64

    def __init__(
        self, folder: Path, port: int = 0, prefix: str = "/", max_age: int = 600, gzipped: bool = False
    ) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder, self.prefix, self.max_age, self.gzipped = folder, prefix, max_age, gzipped
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"
        self.sent: list[tuple[str, int]] = []
        """The name of each file that was sent, and its size after any compression."""

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def warm_up(self) -> None:
        """Compresses every file in advance, so that a benchmark does not time the compression."""
        for path in self.folder.rglob("*.*"):
            if path.is_file() and path.suffix not in _ALREADY_PACKED:
                _gzip(path.read_bytes())

    def answer(self, request: BaseHTTPRequestHandler, name: str) -> None:
        folder = self.folder.resolve()
        path = (folder / name).resolve()
        if not path.is_relative_to(folder) or not path.is_file():
            request.send_error(404)
            return
        body = path.read_bytes()
        request.send_response(200)
        if self.gzipped and path.suffix not in _ALREADY_PACKED:
            body = _gzip(body)
            request.send_header("Content-Encoding", "gzip")
        kind = _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
        request.send_header("Content-Type", kind)
        request.send_header("Content-Length", str(len(body)))
        request.send_header("Cache-Control", f"max-age={self.max_age}")
        request.end_headers()
        self.sent.append((name, len(body)))
        self.transmit(request, body)

    def transmit(self, request: BaseHTTPRequestHandler, body: bytes) -> None:
        request.wfile.write(body)


@lru_cache(maxsize=128)
def _gzip(body: bytes) -> bytes:
    return gzip.compress(body, 6)


class _Handler(BaseHTTPRequestHandler):
    server: Site

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        with contextlib.suppress(ConnectionError):
            if path.startswith(self.server.prefix) and "\0" not in path:
                self.server.answer(self, path.removeprefix(self.server.prefix) or "index.html")
            else:
                self.send_error(404)

    def log_message(self, format: str, *args: object) -> None:
        pass


AnySite = TypeVar("AnySite", bound=Site)


def listen(port: str, make_site: Callable[[int], AnySite]) -> AnySite:
    """Returns a server on the port that the user typed, or exits with the reason why it cannot be used."""
    if not port.isdecimal() or int(port) > 65535:
        raise SystemExit(f"PORT must be a number up to 65535, not {port!r}.")
    try:
        return make_site(int(port))
    except OSError as error:
        cause = "is busy" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise SystemExit(f"Port {port} {cause}: choose another, as in `make serve PORT=8123`.") from None


def main() -> None:
    parser = argparse.ArgumentParser(description="Serves the built site on this machine.")
    parser.add_argument("--port", default="8000")
    parser.add_argument("--dir", type=Path, default=DIST)
    chosen = parser.parse_args()
    site = listen(chosen.port, lambda port: Site(chosen.dir, port, max_age=0))
    print(f"Three Fronts is at {site.url} (Ctrl+C stops it)", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        site.serve_forever()


if __name__ == "__main__":
    main()
