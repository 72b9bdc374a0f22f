"""Bundles www/lab-editor.js and CodeMirror into one script, the Bot Lab's editor."""

import json
import re
import subprocess
import tempfile
from pathlib import Path

from tools.site import NODE_MODULES, ROOT, WWW, cache

NAME = "lab/editor.js"

_SOURCE = WWW / "lab-editor.js"
_OPTIONS = ("--bundle", "--minify", "--format=iife", "--target=chrome112,firefox114,safari16.4")


def content() -> dict[str, bytes]:
    return {NAME: _bundle()["script"].encode()}


def packages() -> list[str]:
    """Returns the names of the npm packages that are bundled in the script."""
    return sorted(set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)/", _bundle()["inputs"])))


def _bundle() -> dict[str, str]:
    inputs = (_SOURCE.read_bytes(), (ROOT / "package-lock.json").read_bytes(), repr(_OPTIONS).encode())
    if not (kept := cache.place("editor", *inputs)).exists():
        with tempfile.TemporaryDirectory() as folder:
            script, about = Path(folder) / "editor.js", Path(folder) / "about.json"
            outputs = (f"--outfile={script}", f"--metafile={about}", "--log-level=warning")
            subprocess.check_call([NODE_MODULES / "esbuild/bin/esbuild", _SOURCE, *_OPTIONS, *outputs])
            made = {
                "script": script.read_text("utf-8"),
                "inputs": " ".join(json.loads(about.read_bytes())["inputs"]),
            }
        cache.put(kept, json.dumps(made).encode())
    bundle: dict[str, str] = json.loads(kept.read_bytes())
    return bundle
