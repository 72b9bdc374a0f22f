"""The patch "zipimport". It ships in the standard library, and replaces two private functions."""

import zipimport
from typing import Any

_archives: dict[str, bytes] = {}
_just_read: dict[str, Any] = {}
_read_module = vars(zipimport)["_get_module_code"]


def _read_from_memory(archive: str, entry: tuple[Any, ...]) -> bytes:
    """zipimport opens the archive again for each module. Ours are not compressed, so a slice is enough."""
    if archive not in _archives:
        with open(archive, "rb") as file:
            _archives[archive] = file.read()
    data, size, header = _archives[archive], entry[2], entry[4]
    # A file's header is 30 bytes followed by its name, whose length is at byte 26.
    start = header + 30 + int.from_bytes(data[header + 26 : header + 28], "little")
    return data[start : start + size]


def _read_module_once(importer: zipimport.zipimporter, name: str) -> Any:
    """zipimport reads a module to learn its file name, and then reads it again to run it."""
    if name in _just_read:
        return _just_read.pop(name)
    _just_read.clear()
    _just_read[name] = _read_module(importer, name)
    return _just_read[name]


vars(zipimport).update(_get_data=_read_from_memory, _get_module_code=_read_module_once)
