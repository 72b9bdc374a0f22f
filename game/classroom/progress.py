"""What the teacher's page stores."""

from collections.abc import Callable, Container
from dataclasses import dataclass, field

from game.classroom.gradebook import Gradebook
from game.classroom.marking import StoredMarks
from game.classroom.migrations import assignments_from_schema_1, class_from_schema_1, gradebook_from_schema_1
from game.core.stored import AnyFormat, Format, Listing
from game.core.text import tr, tr_n


@dataclass
class StoredAssignments:
    """These name no pupil, so they are always stored."""

    made: list[str] = field(default_factory=list)
    """The links of the assignments that were made with no class, oldest first."""
    remembered: dict[str, str] = field(default_factory=dict)
    """The values that the form starts from, under "<kind>/<field>"."""
    language: str = ""
    """The language in which the pupils' links open, if the teacher has chosen one."""

    def take_in(self, other: "StoredAssignments") -> None:
        self.made = list(dict.fromkeys(self.made + other.made))
        self.remembered |= other.remembered

    def forget(self, links: Container[str]) -> None:
        self.made = [link for link in self.made if link not in links]


@dataclass
class StoredClass:
    """One class's gradebook. Each class has a key of its own, which ends in "@" and the class's id."""

    book: Gradebook = field(default_factory=Gradebook)
    file_date: int = 0
    """When it was last saved to a file, in seconds since 1970, or 0 if it never was."""
    has_changed: bool = False
    """Whether it differs from its last file."""

    def edit(self, change: Callable[[Gradebook], object]) -> None:
        before = self.book.copy()
        change(self.book)
        self.has_changed |= self.book != before

    def note_file(self, book: Gradebook, date: int) -> None:
        self.file_date, self.has_changed = max(self.file_date, date), self.book != book

    def delete(self, book: Gradebook) -> None:
        self.book.delete(book)
        self.file_date, self.has_changed = 0, self.book != Gradebook()

    def take_in(self, other: "StoredClass") -> None:
        self.edit(lambda book: book.take_in(other.book))
        if not other.has_changed and other.book == self.book:
            self.has_changed = False
        self.file_date = max(self.file_date, other.file_date)


@dataclass
class ClassNames:
    """The name of each class by its id, so that the menu of classes opens no gradebook."""

    names: dict[str, str] = field(default_factory=dict)

    def take_in(self, other: "ClassNames") -> None:
        self.names = other.names | self.names


@dataclass
class ImportedMarks(StoredMarks):
    """Anyone could have written the marks in a file, so an import drops them and the page marks again."""

    def __post_init__(self) -> None:
        self.release, self.outlines, self.links = "", {}, {}


@dataclass
class PastedTexts:
    """What has been pasted and not yet marked. There is one text for each tab in which that happened."""

    texts: list[str] = field(default_factory=list)

    def replace(self, old: list[str], new: str) -> None:
        self.texts = [text for text in self.texts if text not in (*old, new)] + [new] * bool(new.strip())

    def take_in(self, other: "PastedTexts") -> None:
        self.texts = list(dict.fromkeys(self.texts + other.texts))


def _gradebook_words(n: int) -> str:
    return tr_n("The gradebook, with {n} result", "The gradebook, with {n} results", n)


ASSIGNMENTS = Format(
    "class.assignment",
    StoredAssignments,
    2,
    {1: assignments_from_schema_1},
    StoredAssignments.take_in,
    Listing(
        lambda n: tr_n("{n} assignment", "{n} assignments", n),
        lambda stored: len(stored.made),
        for_teacher=True,
    ),
)
CLASS = Format(
    "class.large.gradebook",
    StoredClass,
    2,
    {1: class_from_schema_1},
    merge=StoredClass.take_in,
    listing=Listing(_gradebook_words, lambda stored: len(stored.book.entries), for_teacher=True),
)
PASTED = Format(
    "class.large.pasted",
    PastedTexts,
    merge=PastedTexts.take_in,
    listing=Listing(
        lambda _: tr("Pasted text that is not in the report yet"),
        lambda pasted: len(pasted.texts),
        for_teacher=True,
    ),
)
GRADEBOOK = Format(
    "class.gradebook",
    Gradebook,
    2,
    {1: gradebook_from_schema_1},
    merge=Gradebook.take_in,
    listing=Listing(_gradebook_words, lambda book: len(book.entries), for_teacher=True),
)
"""A gradebook's file. Release 2.0.0 also stored its gradebook in this form."""
_WITH_THE_GRADEBOOK = Listing(_gradebook_words, lambda _: 0, for_teacher=True)
CLASS_NAMES = Format("class.names", ClassNames, merge=ClassNames.take_in, listing=_WITH_THE_GRADEBOOK)
MARKS = Format("class.large.marks", StoredMarks)
_IMPORTED_MARKS = Format(MARKS.name, ImportedMarks, merge=lambda *_: None, listing=_WITH_THE_GRADEBOOK)
FORMATS: tuple[AnyFormat, ...] = (ASSIGNMENTS, CLASS, PASTED, GRADEBOOK, CLASS_NAMES, _IMPORTED_MARKS)
