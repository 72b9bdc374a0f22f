"""Makes the files that derive from the games' content. Each module here does so for one game."""

from collections import Counter
from collections.abc import Iterable


def refuse_repeated(kind: str, ids: Iterable[str]) -> None:
    """Exits if an id is used twice, because the new item would replace the released one's files."""
    for id, uses in Counter(ids).items():
        if uses > 1:
            raise SystemExit(f"{id}: two {kind} have this id.")
