"""The page's state. It outlives the screen, so that Back from a review finds the report unchanged."""

from collections import deque
from dataclasses import dataclass, field

from game.browser import address
from game.browser.scope import Scope
from game.browser.storage import WebStorage
from game.classroom.entry import GradebookEntry
from game.classroom.gradebook import NO_CLASS, Gradebook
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
    classes: set[str] = field(default_factory=set)
    """The ids of the classes that its entries went to."""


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
    filed: dict[str, int] = field(default_factory=dict)
    """How many of the latest results went to each class, if any went to a class that was not on show."""
    shows_codes: bool = False

    @property
    def book(self) -> Gradebook:
        return STORAGE.book

    def forget_deleted(self) -> None:
        """Forgets the sources of deleted entries, so that another encoding or column cannot restore them."""
        ids = {id for source in self.sources for id in source.classes}
        present = {entry for id in ids for entry in STORAGE.book_of(id).entries}
        for source in self.sources:
            source.entries = [entry for entry in source.entries if entry in present]
        self.sources = [source for source in self.sources if source.entries]

    def assignment_links(self, stored: StoredAssignments) -> list[str]:
        return list(dict.fromkeys(self.book.assignments + stored.made * (STORAGE.shown == NO_CLASS)))

    def show_class(self, id: str) -> None:
        """The sources go, because reading one again would put its results in the class now on show."""
        STORAGE.show(id)
        self.tab, self.sorted_by, self.descending, self.page = None, 0, False, 0
        self.sources, self.filed, self.shows_codes = [], {}, False

    def forget_words(self) -> None:
        self.marker.forget_words()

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
    return (STORAGE.is_shared or bool(STORAGE.trouble)) and bool(STORAGE.not_in_a_file)


STATE = ClassPageState()
data.on_clear.append(STATE.empty)
language.on_change.append(STATE.forget_words)
address.ask_before_leaving(Scope(lambda error: address.report_error(repr(error))), _would_be_lost)
