"""Makes the page's scripts, styles and HTML smaller."""

import re
import subprocess
from typing import Literal

from tools.site import NODE_MODULES, ROOT, cache

ESBUILD = NODE_MODULES / "esbuild/bin/esbuild"
BROWSERS = "--target=chrome112,firefox114,safari16.4"


def code(source: str, kind: Literal["css", "js"]) -> str:
    options = (f"--loader={kind}", "--minify", "--charset=utf8", "--log-level=warning", BROWSERS)
    inputs = (source.encode(), (ROOT / "package-lock.json").read_bytes(), repr(options).encode())
    if not (kept := cache.place("minified", *inputs)).exists():
        cache.put(kept, subprocess.check_output([ESBUILD, *options], input=source.encode()))
    return kept.read_text("utf-8").strip()


def html(source: str) -> str:
    """Removes indentation and blank lines, except inside the elements in which they matter."""
    return re.sub(r"(<(pre|script|textarea)\b[\s\S]*?</\2>)|\n\s+", lambda found: found[1] or "\n", source)
