"""My maps. Each is stored as the token of its link, so that saving one does not unpack them all."""

from dataclasses import dataclass, field, replace
from zlib import crc32

from game.core.codec import added
from game.core.stored import Format, Listing
from game.core.text import tr_n


@dataclass(frozen=True)
class SavedMap:
    token: str
    changed: int
    """When it was last changed, in seconds since 1970."""
    id: str = added("")
    """It stays the same as the map is edited, so that another tab can follow. 2.0.0 stored none."""

    @property
    def identity(self) -> str:
        return self.id or f"{crc32(self.token.encode(errors='replace')):08x}"


@dataclass
class MyMaps:
    saved: list[SavedMap] = field(default_factory=list)
    """The last changed comes first. No two hold the same map."""
    open: str = ""
    """The token of the map in the editor. It joins `saved` once it has been changed or saved."""

    def __contains__(self, token: str) -> bool:
        return self.find(token) is not None

    def find(self, token: str) -> SavedMap | None:
        return next((entry for entry in self.saved if entry.token == token), None)

    def latest(self, earlier: SavedMap) -> SavedMap | None:
        """Returns the entry that a map has become since then, or None if it has been deleted."""
        return next((entry for entry in self.saved if entry.identity == earlier.identity), None)

    def save(self, token: str, now: int, replacing: str = "", new_id: str = "") -> SavedMap:
        """Saves a map in place of an earlier version. If another tab has replaced that, both are kept."""
        earlier = self.find(token) or self.find(replacing)
        entry = SavedMap(token, now, earlier.identity if earlier else new_id)
        self.saved = [entry, *(other for other in self.saved if other.token not in (token, replacing))]
        self.open = token
        return entry

    def delete(self, token: str) -> None:
        self.saved = [entry for entry in self.saved if entry.token != token]
        if self.open == token:
            self.open = self.saved[0].token if self.saved else ""

    def merge(self, other: "MyMaps") -> None:
        """Adds imported maps. Another version of a map that is here becomes a map of its own."""
        new = [entry for entry in other.saved if entry.token not in self]
        new = [replace(entry, id="") if self.latest(entry) else entry for entry in new]
        self.saved = sorted(self.saved + new, key=lambda entry: -entry.changed)
        self.open = self.open or other.open


MAPS = Format(
    "balls.maps",
    MyMaps,
    merge=MyMaps.merge,
    listing=Listing(lambda n: tr_n("{n} map", "{n} maps", n), lambda mine: len(mine.saved)),
)
