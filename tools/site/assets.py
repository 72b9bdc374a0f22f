"""Gives each file a name that contains its hash, so that a browser's cache never mixes two releases."""

import hashlib
from collections.abc import Mapping


class Assets:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, data: bytes) -> str:
        stem, _, kind = name.partition(".")
        path = f"assets/{stem}.{digest(data)}.{kind}"
        self.files[path] = data
        return path

    def add_folder(self, name: str, files: Mapping[str, bytes]) -> str:
        """Adds files that refer to each other by name. They keep their names, and the folder is hashed."""
        folder = f"assets/{name}.{digest(b''.join(files[key] for key in sorted(files)))}/"
        self.files.update({folder + key: data for key, data in files.items()})
        return folder


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]
