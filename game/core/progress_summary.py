"""The figures that the home page shows for a game, such as its stars, without loading the game.

The game works them out from its progress and stores them. The stored summary also records what it was made
from, so that the home page can tell when an import or an older release has changed the progress since.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeVar
from zlib import crc32

from game.core import people
from game.core.library import SaveId
from game.core.store import Store
from game.core.stored import Format, Stored, keys_of

T = TypeVar("T")


class ReadProgress(Protocol):
    def __call__(self, form: Format[T]) -> T:
        """Returns the value of that format for the person who is playing."""


class ProgressFigures(NamedTuple):
    """A game's figures. Their names are those of the `data-figure` elements in www/<game>/card.html."""

    achieved: Callable[[ReadProgress], dict[str, int]]
    totals: Callable[[Mapping[str, bytes]], dict[str, int]]
    """The highest value of each figure that has one. The build calls it with the content files, by name."""


@dataclass
class Summary:
    figures: dict[str, int] = field(default_factory=dict)
    sources: list[str] = field(default_factory=list)
    """The names of the stored values that the figures were counted from."""
    checksum: int = 0
    """The checksum of those values at that time."""


def is_summary(key: str) -> bool:
    return key.startswith("summary.")


def read(store: Store, game: str, pupil: str) -> dict[str, int] | None:
    """Returns the stored figures, or None if they are out of date and the game must count them again."""
    stored = _stored(store, game, pupil)
    if stored.exists:
        return (
            stored.value.figures if stored.value.checksum == _checksum(store, stored.value.sources) else None
        )
    ending, saved_games = people.key_ending(pupil), SaveId(game, "").keys
    progress = (key for key in store.names(f"{game}.") if not key.startswith(saved_games))
    return None if ending in map(people.ending_of, progress) else {}


def update(store: Store, game: str, pupil: str, figures: Callable[[], ProgressFigures]) -> dict[str, int]:
    """Counts and stores the figures if they are out of date, and returns them."""
    if (current := read(store, game, pupil)) is not None:
        return current
    sources = []

    def read_progress(form: Format[Any]) -> Any:
        sources.append(form.of(pupil).name)
        return Stored(store, form.of(pupil)).value

    counted = figures().achieved(read_progress)
    _stored(store, game, pupil).take_in(Summary(counted, sources, _checksum(store, sources)))
    return counted


def _stored(store: Store, game: str, pupil: str) -> Stored[Summary]:
    return Stored(store, Format(f"summary.{game}", Summary).of(pupil))


def _checksum(store: Store, names: list[str]) -> int:
    texts = (store.get(key) or "" for name in names for key in keys_of(store, name))
    return crc32("".join(texts).encode(errors="replace"))
