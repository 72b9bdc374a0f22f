"""Dataclasses to JSON and back, checked against their type hints.

Knows int, bool, str, None, IntEnum, StrEnum, Literal, list, tuple, dict with str keys, unions and
dataclasses. Floats are refused, since the rules are exact. A field with a default may be missing,
so adding one needs no migration; see `added`. A field whose name starts with `_` is a cache and is left out.

Translators: Says why something was refused, and follows a sentence that names it. “It” may be a file, a link,
pasted text or a save, so choose wording that suits them all, such as “the data”.
"""

import json
import re
from collections.abc import Callable
from dataclasses import MISSING, field, fields, is_dataclass
from enum import Enum
from functools import cache
from itertools import accumulate
from types import NoneType, UnionType
from typing import Any, Literal, NoReturn, TypeVar, Union, get_args, get_origin, get_type_hints
from zlib import crc32

from game.core import limits
from game.core.errors import BadData
from game.core.text import tr

T = TypeVar("T")
_Reader = Callable[[Any], Any]

_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?', re.DOTALL)
_NOT_BRACKET = re.compile(r"[^\[\]{}]+")
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}


def added(default: T) -> T:
    """Declares a field that is written only while it differs from its default, so released checksums hold.

    An empty list or dict is made afresh for each instance.
    """
    mark = {"added": default}
    if isinstance(default, list | dict):
        return field(default_factory=type(default), metadata=mark)
    return field(default=default, metadata=mark)


def dumps(value: object) -> str:
    """Returns a value's JSON text, which is exactly the same in CPython and in the browser."""
    return json.dumps(value, default=_as_dict, separators=(",", ":"), check_circular=False)


def checksum(value: object) -> int:
    return crc32(dumps(value).encode())


def parse(text: str) -> Any:
    """Returns the plain data in untrusted JSON. Raises BadData if it is invalid or nested too deeply."""
    # Deep recursion can kill Pyodide instead of raising, so depth is measured first.
    brackets = _NOT_BRACKET.sub("", _STRING.sub("", text))
    if max(accumulate(map(_DEPTH.__getitem__, brackets)), default=0) > limits.NESTING:
        raise BadData(tr("Its data is nested more than {most} levels deep.", most=limits.NESTING))
    try:
        return json.loads(text)
    except ValueError:
        raise BadData(tr("It is cut short, or it is not Three Fronts data.")) from None


def read(kind: type[T], data: object) -> T:
    """Builds a value of type `kind` from plain data. Raises BadData if the data does not fit that type."""
    hint: Any = kind
    value: T = _reader(hint)(data)
    return value


@cache
def _names(kind: Any) -> tuple[str, ...]:
    return tuple(f.name for f in fields(kind) if not f.name.startswith("_"))


@cache
def _added(kind: Any) -> tuple[tuple[str, object], ...]:
    return tuple((f.name, f.metadata["added"]) for f in fields(kind) if "added" in f.metadata)


def _as_dict(value: object) -> dict[str, object]:
    kind: Any = type(value)
    values = {name: getattr(value, name) for name in _names(kind)}
    for name, default in _added(kind):
        if values[name] == default:
            del values[name]
    return values


def _wrong(expected: str) -> NoReturn:
    # Translators: {kind} is a type’s name in Python.
    raise BadData(tr("It is damaged: a value has the wrong type (expected: {kind}).", kind=expected))


@cache
def _reader(hint: Any) -> _Reader:
    origin, args = get_origin(hint), get_args(hint)
    if hint is Any or hint is object:
        return lambda data: data
    if hint in (int, bool, str, NoneType):
        return lambda data: data if type(data) is hint else _wrong(hint.__name__)
    if origin is Literal:
        return _one_of(args)
    if origin in (Union, UnionType):
        return _union(args)
    if origin is list or (origin is tuple and args[-1] is ...):
        return _sequence(origin, args[0])
    if origin is tuple:
        return _fixed(args)
    if origin is dict:
        return _mapping(args[1])
    if is_dataclass(hint):
        return _record(hint)
    if issubclass(hint, Enum):
        return _one_of(tuple(hint))
    raise TypeError(f"The codec cannot read {hint}")


def _one_of(choices: tuple[Any, ...]) -> _Reader:
    known = {choice: choice for choice in choices}
    return lambda data: known[data] if type(data) in (int, str) and data in known else _wrong("choice")


def _union(hints: tuple[Any, ...]) -> _Reader:
    readers = [_reader(hint) for hint in hints if hint is not NoneType]

    def read_union(data: Any) -> Any:
        if data is None and NoneType in hints:
            return None
        for reader in readers[:-1]:
            try:
                return reader(data)
            except BadData:
                continue
        return readers[-1](data)

    return read_union


def _sequence(container: Any, item: Any) -> _Reader:
    reader = _reader(item)

    def read_sequence(data: Any) -> Any:
        if type(data) is not list:
            _wrong("list")
        if item is int and set(map(type, data)) <= {int}:  # Long runs of numbers, at C speed.
            return container(data)
        return container(map(reader, data))

    return read_sequence


def _fixed(hints: tuple[Any, ...]) -> _Reader:
    readers = [_reader(hint) for hint in hints]

    def read_fixed(data: Any) -> Any:
        if type(data) is not list or len(data) != len(readers):
            _wrong(f"list[{len(readers)}]")
        return tuple(reader(item) for reader, item in zip(readers, data, strict=True))

    return read_fixed


def _mapping(item: Any) -> _Reader:
    reader = _reader(item)
    return lambda data: (
        {key: reader(value) for key, value in data.items()} if type(data) is dict else _wrong("dict")
    )


def _record(kind: Any) -> _Reader:
    hints = get_type_hints(kind)
    readers = {name: _reader(hints[name]) for name in _names(kind)}
    needed = {f.name for f in fields(kind) if f.default is MISSING and f.default_factory is MISSING}
    needed &= readers.keys()

    def read_record(data: Any) -> Any:
        if type(data) is not dict or not needed <= data.keys() <= readers.keys():
            _wrong(kind.__name__)
        return kind(**{name: readers[name](value) for name, value in data.items()})

    return read_record
