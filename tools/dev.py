"""`make dev`: serves the site, rebuilds it when a file changes, and reloads the open pages.

The server adds the script that reloads as it sends the page, so no build ever holds that script.
"""

import argparse
import subprocess
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from watchfiles import watch

from tools.serve import Site, listen
from tools.site import ROOT

FOLDER = ROOT / "build/dev"
WATCHED = [ROOT / name for name in ("game", "www", "locales", "tools", "index.html", "pyscript.toml")]

# The request is answered only when a newer build is ready.
_RELOAD = 'fetch("after-build/{number}").then(() => location.reload(), () => {{}});'


class DevSite(Site):
    def __init__(self, folder: Path, port: int = 0) -> None:
        # Under its own path, the page is not answered from the offline copy that `make serve` leaves.
        super().__init__(folder, port, prefix="/dev/", max_age=0)
        self._builds = 0
        self._built = threading.Condition()

    def reload_pages(self) -> None:
        with self._built:
            self._builds += 1
            self._built.notify_all()

    def answer(self, request: BaseHTTPRequestHandler, name: str) -> None:
        if name == "index.html":
            page = (self.folder / name).read_text("utf-8")
            _send(request, "text/html", page.replace("</body>", '<script src="reload.js"></script></body>'))
        elif name == "reload.js":
            _send(request, "text/javascript", _RELOAD.format(number=self._builds))
        elif name == "sw.js":
            _send(request, "text/javascript", "")  # The real service worker would keep serving an old build.
        elif name.startswith("after-build/"):
            with self._built:
                self._built.wait_for(lambda: name != f"after-build/{self._builds}")
            _send(request, "text/plain", "")
        else:
            super().answer(request, name)


def _send(request: BaseHTTPRequestHandler, kind: str, text: str) -> None:
    request.send_response(200)
    request.send_header("Content-Type", f"{kind}; charset=utf-8")
    request.send_header("Cache-Control", "no-store")
    request.end_headers()
    request.wfile.write(text.encode())


def _build() -> bool:
    """Returns whether the build worked. It runs in a new process, so that it imports the changed code."""
    return subprocess.run([sys.executable, "-m", "tools.build", "--out", FOLDER], cwd=ROOT).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description="Serves the site, and rebuilds it when a file changes.")
    parser.add_argument("--port", default="8000")
    port = parser.parse_args().port
    with suppress(KeyboardInterrupt), listen(port, lambda number: DevSite(FOLDER, number)) as site:
        if not _build():
            raise SystemExit(1)
        print(f"Three Fronts is at {site.url} and follows your changes (Ctrl+C stops it)", flush=True)
        # Polling keeps watching a single file after an editor has replaced it with a new one.
        for _ in watch(*WATCHED, force_polling=True):
            print("Rebuilding…", flush=True)
            if _build():
                site.reload_pages()
            else:
                print("The build failed, so the page still shows the previous one.", flush=True)


if __name__ == "__main__":
    main()
