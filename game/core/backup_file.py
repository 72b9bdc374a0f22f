"""An export's file: one sealed value that maps each key to its text, written with one key on each line.

The line breaks let a file of any size be written and read a little at a time.
"""

import json
from collections.abc import Callable, Mapping
from io import BytesIO
from zlib import crc32

from game.core import codec, limits, seals
from game.core.errors import BadData
from game.core.text import tr
from game.core.work import Work

NAME = "backup"
SCHEMA = 1

_CHECKSUM_AT_START = crc32(f"{NAME} {SCHEMA} {{".encode())
_OPENING, _CLOSING = '"data":{\n', "}}\n"


def write(items: Mapping[str, str]) -> Work[list[str]]:
    """Returns the file's lines, each with its line break."""
    lines, checksum = [], _CHECKSUM_AT_START
    for number, (key, text) in enumerate(items.items(), 1):
        line = f"{json.dumps(key)}:{json.dumps(text)}{',' * (number < len(items))}"
        checksum = crc32(line.encode(), checksum)
        lines.append(line + "\n")
        yield
    return [_first_line(checksum), *lines, _CLOSING]


def _first_line(checksum_of_items: int) -> str:
    checksum = crc32(b"}", checksum_of_items)
    empty = seals.Sealed(seals.FORMAT, seals.VERSION, NAME, SCHEMA, checksum, None)
    return codec.dumps(empty).removesuffix('"data":null}') + _OPENING


def read(file: bytes, progress: Callable[[float], object] = lambda _: None) -> Work[dict[str, str]]:
    """Returns each key's text. Raises BadData if the file is damaged.

    It also reads the older releases' exports, which are on one line, and a value that was downloaded alone.
    """
    if (items := (yield from _read_by_line(file, progress))) is not None:
        return items
    if len(file) > limits.UNPACKED_BYTES:
        # Translators: “It” is a file.
        raise BadData(tr("It is cut short, or it is not Three Fronts data."))
    text = file.decode(errors="replace").lstrip("\ufeff")
    whole = seals.unseal(text)
    if whole.name != NAME:
        return {whole.name: text}
    return codec.read(dict[str, str], seals.migrate(whole.data, whole.schema, SCHEMA, {}))


def _read_by_line(file: bytes, progress: Callable[[float], object]) -> Work[dict[str, str] | None]:
    """Returns None unless the file is as `write` made it, apart from its kind of line break."""
    lines, checksum = BytesIO(file), _CHECKSUM_AT_START
    first = lines.readline(200).decode(errors="replace").lstrip("\ufeff").rstrip() + "\n"
    if not first.endswith(_OPENING):
        return None
    items: dict[str, str] = {}
    while line := lines.readline().rstrip():
        if line == _CLOSING.rstrip().encode():
            return items if first == _first_line(checksum) else None
        checksum = crc32(line, checksum)
        try:
            pair = codec.parse("{" + line.decode(errors="replace").removesuffix(",") + "}")
            items |= codec.read(dict[str, str], pair)
        except BadData:
            break
        progress(lines.tell() / len(file))
        yield
    return None
