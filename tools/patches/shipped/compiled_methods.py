"""Ships in the page's standard library, and holds the dataclass methods that the build has compiled."""

import marshal
from types import CodeType

_code_by_source: dict[str, CodeType] = {}


def remember(methods: bytes) -> None:
    """Takes the methods of the module that is being imported."""
    _code_by_source.update(marshal.loads(methods))


def find(source: str) -> CodeType | str:
    """Returns the compiled code for this source, or else the source, which `exec` then compiles."""
    return _code_by_source.get(source, source)
