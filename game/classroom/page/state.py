"""The page's state. It outlives the screen, so that Back from a review finds the report unchanged."""

from collections import deque
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from game.classroom.entry import GradebookEntry
from game.classroom.gradebook import Gradebook
from game.classroom.intake.files import UndecodedText
from game.classroom.intake.sheet import ResultSheet
from game.classroom.marking import LinkMarker
from game.classroom.progress import GRADEBOOK, StoredAssignments
from game.core.stored import Stored, keys_of
from game.shell import data, language


@dataclass(eq=False)
class ImportedSource:
    """A text or table that has been read. It is kept in case another encoding or column is chosen."""

    entries: list[GradebookEntry] = field(default_factory=list)
    sheet: ResultSheet | None = None
    file: UndecodedText | None = None
    garbled: bool = False


@dataclass
class ClassPageState:
    book: Gradebook = field(default_factory=Gradebook)
    marker: LinkMarker = field(default_factory=LinkMarker)
    waiting: deque[tuple[str, bytes] | str | ImportedSource] = field(default_factory=deque)
    """The queue of input to read: files, pasted texts, and sources that must be read again."""
    sources: list[ImportedSource] = field(default_factory=list)
    typed: str = ""
    encoding: str = "utf-8"
    tab: tuple[str, str, str] | None = None
    """The key of the assignment that is shown, or None while the gradebook is."""
    newest: set[GradebookEntry] = field(default_factory=set)
    """The entries that were just added. The report will open the tab that most of them belong to."""
    sorted_by: int = 0
    descending: bool = False
    page: int = 0
    reviewed: str = ""
    """The key of the row that gets the focus when the report is next shown."""
    _saved: Gradebook | None = None
    _copied: Gradebook | None = None
    """The gradebook as it was when it was last saved to a file, or stored for a reload."""

    @property
    def is_kept(self) -> bool:
        return self._saved is not None

    def assignment_links(self, stored: StoredAssignments) -> list[str]:
        return list(dict.fromkeys(self.book.assignments + stored.made))

    def forget_marks(self) -> None:
        """Marks hold translated text, so they are worked out again when the language changes."""
        self.marker = LinkMarker()

    def load_stored(self, stored: Stored[Gradebook]) -> None:
        if stored.exists:
            if stored.value != self._saved:
                self.book.take_in(stored.value)
            self._saved = stored.value
        if (carried := Stored(data.TAB, GRADEBOOK)).exists:
            self.book.take_in(carried.value)
            data.TAB.remove(GRADEBOOK.name)

    def keep(self, kept: bool) -> None:
        self._saved = Gradebook() if kept else None
        if kept:
            self.save()
        else:
            for key in keys_of(data.STORE, GRADEBOOK.name):
                data.STORE.remove(key)

    def save(self) -> None:
        def write(stored: Gradebook) -> None:
            if stored != self._saved:  # Another tab has added to it.
                self.book.take_in(stored)
            vars(stored).update(self._parts())
            self._saved = stored

        if self.is_kept:
            Stored(data.STORE, GRADEBOOK).update(write)

    def keep_through_reload(self) -> None:
        """Stores the gradebook for this tab only, so that it survives the reload for a new release."""
        if not self.is_kept and self.book != Gradebook():
            Stored(data.TAB, GRADEBOOK).take_in(self.book)
            self.note_copy()

    def note_copy(self) -> None:
        self._copied = Gradebook(**self._parts())

    def is_at_risk(self) -> bool:
        return bool(self.book.entries) and not self.is_kept and self.book != self._copied

    def _parts(self) -> dict[str, Any]:
        return {name: copy(part) for name, part in vars(self.book).items()}

    def empty(self) -> None:
        vars(self).update(vars(ClassPageState()))


STATE = ClassPageState()
data.on_clear.append(STATE.empty)
data.before_update.append(STATE.keep_through_reload)
data.at_risk.append(STATE.is_at_risk)
language.on_change.append(STATE.forget_marks)
