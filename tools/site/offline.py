"""Makes the service worker, sw.js, by filling in the list of this release's files."""

import base64
import gzip
import hashlib
import json
from collections.abc import Collection, Mapping

from tools.site import WWW


def service_worker(release: str, files: Mapping[str, bytes], on_first_use: Collection[str]) -> str:
    hashes = {"./" if path == "index.html" else path: _hashes(path, data) for path, data in files.items()}
    listed = {  # www/downloads.js of every earlier release looks for the id here, at the start.
        "id": release,
        "always": {path: mark for path, mark in hashes.items() if path not in on_first_use},
        "onFirstUse": {path: hashes[path] for path in on_first_use},
    }
    return (WWW / "sw.js").read_text("utf-8").replace("RELEASE", json.dumps(listed), 1)


def _hashes(path: str, data: bytes) -> str:
    """Some hosts send a .gz file with `Content-Encoding: gzip`, and the browser then checks it unpacked."""
    return " ".join(map(integrity, [data, gzip.decompress(data)] if path.endswith(".gz") else [data]))


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
