"""The page's state. It outlives the screen, so that Back from a review finds the report unchanged."""

from collections import deque
from dataclasses import dataclass, field

from game.browser import address
from game.browser.scope import Scope
from game.browser.storage import WebStorage
from game.classroom.entry import GradebookEntry, check_count
from game.classroom.gradebook import Gradebook
from game.classroom.intake.files import UndecodedText
from game.classroom.intake.sheet import ResultSheet
from game.classroom.marking import LinkMarker
from game.classroom.progress import ASSIGNMENTS, GRADEBOOK, StoredAssignments
from game.classroom.storage import SHARED_KEY, GradebookStorage, has_gradebook, is_shared
from game.core.store import Store
from game.core.stored import AnyFormat
from game.shell import data, language

STORAGE = GradebookStorage(data.STORE, data.TAB, WebStorage())


@dataclass(eq=False)
class ImportedSource:
    """A text or table that has been read. It is kept in case another encoding or column is chosen."""

    entries: list[GradebookEntry] = field(default_factory=list)
    sheet: ResultSheet | None = None
    file: UndecodedText | None = None
    garbled: bool = False


@dataclass
class ClassPageState:
    marker: LinkMarker = field(default_factory=LinkMarker)
    waiting: deque[tuple[str, bytes] | str | ImportedSource] = field(default_factory=deque)
    """The queue of input to read: files, pasted texts, and sources that must be read again."""
    sources: list[ImportedSource] = field(default_factory=list)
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

    @property
    def book(self) -> Gradebook:
        return STORAGE.book

    def add(self, entries: list[GradebookEntry], instead_of: list[GradebookEntry]) -> list[GradebookEntry]:
        """Adds entries to the gradebook, and returns the new ones. Raises BadData if there are too many."""
        trial = self.book.copy()
        new = trial.add(entries, instead_of)
        check_count(len(trial.entries))
        STORAGE.edit(lambda book: book.add(entries, instead_of))
        return new

    def forget_deleted(self) -> None:
        """Forgets the sources of deleted entries, so that another encoding or column cannot restore them."""
        present = set(self.book.entries)
        for source in self.sources:
            source.entries = [entry for entry in source.entries if entry in present]
        self.sources = [source for source in self.sources if source.entries]

    def assignment_links(self, stored: StoredAssignments) -> list[str]:
        return list(dict.fromkeys(self.book.assignments + stored.made))

    def forget_marks(self) -> None:
        """Marks hold translated text. The slow check of the computer's moves does not, so it is kept."""
        genuine, self.marker = self.marker.genuine, LinkMarker()
        self.marker.genuine = genuine

    def empty(self) -> None:
        vars(self).update(vars(ClassPageState()))


def store_of(form: AnyFormat) -> Store:
    """Returns where an imported value goes. On a shared computer, a gradebook stays in this tab."""
    is_kept = has_gradebook(data.STORE) or data.STORE.has(GRADEBOOK.name)
    shared = is_shared(WebStorage().get(SHARED_KEY), has_gradebook(data.TAB), is_kept, data.STORE)
    return data.TAB if shared and form.name != ASSIGNMENTS.name else data.STORE


def _would_be_lost() -> bool:
    """Whether closing the tab would lose results."""
    if STORAGE.is_shared and not has_gradebook(data.TAB):
        return False
    return (STORAGE.is_shared or bool(STORAGE.trouble)) and STORAGE.stored_class.has_changed


STATE = ClassPageState()
data.on_clear.append(STATE.empty)
language.on_change.append(STATE.forget_marks)
address.ask_before_leaving(Scope(lambda error: address.report_error(repr(error))), _would_be_lost)
