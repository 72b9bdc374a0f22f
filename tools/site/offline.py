"""Makes the service worker, sw.js, by filling in the list of this release's files."""

import base64
import hashlib
import json
from collections.abc import Collection, Mapping

from tools.site import WWW


def service_worker(release: str, files: Mapping[str, bytes], on_first_use: Collection[str]) -> str:
    hashes = {"./" if path == "index.html" else path: integrity(data) for path, data in files.items()}
    listed = {
        "id": release,
        "always": {path: mark for path, mark in hashes.items() if path not in on_first_use},
        "onFirstUse": {path: hashes[path] for path in on_first_use},
    }
    return (WWW / "sw.js").read_text("utf-8").replace("RELEASE", json.dumps(listed), 1)


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
