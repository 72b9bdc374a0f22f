"""Decides whose result a link is: by the teacher's choice, by a code, or by the exact name, in that order."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.classroom.entry import GradebookEntry
from game.classroom.gradebook import Gradebook, Pupil, unlisted
from game.classroom.marking import LinkReading, short_id
from game.core import class_codes, names


class CollectedSeat(NamedTuple):
    """One player's part in a link that was collected. It becomes a row of the report."""

    key: str
    """Identifies it in the teacher's corrections."""
    entry: GradebookEntry
    reading: LinkReading
    number: int

    @property
    def player(self) -> str:
        return names.tidy(self.reading.seats[self.number].player) if self.reading.seats else ""


class RowOwner(NamedTuple):
    id: str
    """A `Pupil.owner`, an `unlisted` name, or the row's key if there is no name."""
    name: str
    pupil: Pupil | None = None
    is_certain: bool = False
    """True if a code or the teacher says so. A name alone may be two people's."""
    needs_check: bool = False


def seats(entries: list[GradebookEntry], read: dict[str, LinkReading]) -> Iterator[CollectedSeat]:
    """Yields each player's part in each entry. Copies of a link get the same keys, so they count as one.

    A copy gets keys of its own if it may be another pupil's identical work: the link has no sign-in, and the
    copy has another sender. If the link names its player, the sender counts only when a sheet's name column
    gives it.
    """
    first_senders: dict[str, str] = {}
    for entry in entries:
        reading, key = read[entry.link], short_id(entry.key)
        is_named = bool(reading.seats and reading.seats[0].player)
        if entry.name and not reading.sign_in and (entry.in_sheet or not is_named):
            is_first = first_senders.setdefault(key, entry.name) == entry.name
            key = key if is_first else short_id(entry.key + entry.name)
        for number in range(len(reading.seats) or 1):
            yield CollectedSeat(f"{key}-{number}", entry, reading, number)


class OwnerFinder:
    def __init__(self, book: Gradebook) -> None:
        self._book = book
        self._by_owner = {pupil.owner: pupil for pupil in book.pupils}
        self._by_name: dict[str, list[Pupil]] = defaultdict(list)
        self._by_code: dict[str, list[Pupil]] = defaultdict(list)
        self._alike: dict[str, list[Pupil]] = {}
        self._words = {pupil: names.words(pupil.name) for pupil in book.pupils if not pupil.has_left}
        for pupil in book.pupils:
            self._by_name[pupil.name.casefold()].append(pupil)
            if book.has_codes and pupil.number:
                self._by_code[class_codes.code_for(book.id, pupil.number)].append(pupil)

    def of(self, seat: CollectedSeat) -> RowOwner:
        entry, reading = seat.entry, seat.reading
        chosen = self._book.owners.get(seat.key, "")
        if pupil := self._by_owner.get(chosen):
            return RowOwner(pupil.owner, pupil.name, pupil, is_certain=True)
        if chosen.startswith(unlisted("")):
            return self.named(chosen.removeprefix(unlisted("")))._replace(is_certain=True, needs_check=False)
        code = reading.seats[seat.number].code if reading.seats else ""
        if code and reading.class_id == self._book.id and len(found := self._by_code[code]) == 1:
            return RowOwner(found[0].owner, found[0].name, found[0], is_certain=True)
        if player := seat.player:
            owner = self.named(player)
            if code and owner.pupil and owner.pupil not in self._by_code[code]:
                # The code is not this pupil's. It may be a namesake's, who was added on another computer.
                return RowOwner(unlisted(player.casefold()), player, needs_check=True)
            return owner
        if seat.number or not entry.name:
            return RowOwner(seat.key, "", needs_check=True)
        owner = self.named(entry.name)
        return owner if owner.pupil or entry.in_sheet else owner._replace(needs_check=True)

    def named(self, name: str) -> RowOwner:
        """Only capitals may differ from the class list, and only one pupil may have the name."""
        found = self._by_name[name.casefold()]
        if len(found) == 1:
            return RowOwner(found[0].owner, found[0].name, found[0])
        return RowOwner(unlisted(name.casefold()), name, needs_check=bool(found))

    def alike(self, name: str) -> list[Pupil]:
        """Returns the pupils to suggest: those whose names have every word of this one, accents aside."""
        if name not in self._alike:
            words = names.words(name)
            joined = "".join(words), "".join(words[::-1])
            self._alike[name] = [
                pupil
                for pupil, its in self._words.items()
                if words and ({*words} <= {*its} or "".join(its) in joined or "".join(its[::-1]) in joined)
            ]
        return self._alike[name]
