"""Files under content-hashed names, so that two releases never mix in a cache."""

import hashlib
from collections.abc import Mapping
from pathlib import PurePosixPath


class Assets:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, data: bytes) -> str:
        plain = PurePosixPath(name)
        path = f"assets/{plain.stem}.{_digest(data)}{plain.suffix}"
        self.files[path] = data
        return path

    def add_folder(self, name: str, files: Mapping[str, bytes]) -> str:
        """For files that name each other: the folder carries the hash."""
        folder = f"assets/{name}.{_digest(b''.join(files[key] for key in sorted(files)))}/"
        self.files.update({folder + key: data for key, data in files.items()})
        return folder


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]
