"""Keeps the results of slow build steps in .cache, each under a hash of its inputs."""

import hashlib
import os
from pathlib import Path

from tools.site import CACHE


def place(folder: str, *inputs: bytes) -> Path:
    """Returns the path for the result of these inputs. The file exists if the result is cached."""
    return CACHE / folder / hashlib.sha256(b"\0".join(inputs)).hexdigest()[:24]


def put(path: Path, data: bytes) -> None:
    """Writes the file in one step, so that an interrupted build leaves no partial file in the cache."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_bytes(data)
    draft.replace(path)
