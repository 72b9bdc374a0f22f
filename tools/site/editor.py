"""Bundles www/lab-editor.js and CodeMirror into one script, the Bot Lab's editor."""

import json
import re
import subprocess
import tempfile
from pathlib import Path

from tools.site import ROOT, WWW, cache, minify

NAME = "lab/editor.js"

_SOURCE = WWW / "lab-editor.js"
_OPTIONS = ("--bundle", "--minify", "--format=iife", minify.BROWSERS)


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
            subprocess.check_call([minify.ESBUILD, _SOURCE, *_OPTIONS, *outputs])
            made = {
                "script": script.read_text("utf-8"),
                "inputs": " ".join(json.loads(about.read_bytes())["inputs"]),
            }
        cache.put(kept, json.dumps(made).encode())
    bundle: dict[str, str] = json.loads(kept.read_bytes())
    return bundle
