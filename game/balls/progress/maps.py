"""My maps. Each is stored as the token of its link, so that saving one does not unpack them all."""

from dataclasses import dataclass, field

from game.core.stored import Format, Listing
from game.core.text import tr_n


@dataclass(frozen=True)
class SavedMap:
    token: str
    changed: int
    """When it was last changed, in seconds since 1970."""


@dataclass
class MyMaps:
    saved: list[SavedMap] = field(default_factory=list)
    """The last changed comes first. No two hold the same map."""
    open: str = ""
    """The token of the map in the editor. It joins `saved` once it has been changed or saved."""

    def __contains__(self, token: str) -> bool:
        return any(entry.token == token for entry in self.saved)

    def save(self, token: str, now: int, replacing: str = "") -> None:
        """Saves a map in place of an earlier version.

        If another tab has replaced that, both maps are kept.
        """
        self.saved = [SavedMap(token, now), *(e for e in self.saved if e.token not in (token, replacing))]
        self.open = token

    def delete(self, token: str) -> None:
        self.saved = [entry for entry in self.saved if entry.token != token]

    def merge(self, other: "MyMaps") -> None:
        added = [entry for entry in other.saved if entry.token not in self]
        self.saved = sorted(self.saved + added, key=lambda entry: -entry.changed)
        self.open = self.open or other.open


MAPS = Format(
    "balls.maps",
    MyMaps,
    merge=MyMaps.merge,
    listing=Listing(lambda n: tr_n("{n} map", "{n} maps", n), lambda mine: len(mine.saved)),
)
