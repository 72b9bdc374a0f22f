"""Where the gradebook is kept, with two tabs, a shared computer, full storage and an older release."""

import pytest

from game.classroom.gradebook import NO_CLASS, Gradebook, Pupil
from game.classroom.progress import CLASS, GRADEBOOK, PASTED
from game.classroom.released import ReleasedEntry, ReleasedGradebook
from game.classroom.storage import GradebookStorage, of_class
from game.core import seals
from game.core.store import Store, Trouble
from tests.classroom.pupils import link, pasted
from tests.samples import MemoryStorage
from tools.site import ROOT

ANA, BEN, CY = (pasted(link(number, name))[0] for number, name in enumerate(("Ana", "Ben", "Cy"), 1))
FIRST_CLASS = of_class(CLASS, NO_CLASS)
CY_LISTED, DI = Pupil("c", "Cy", 1), Pupil("d", "Di", 2)


class Local(dict):
    put = dict.__setitem__


class Computer:
    def __init__(self):
        self.disk, self.local = MemoryStorage(), Local()

    def tab(self, session=None):
        """Pass a tab's `session` to reload that tab."""
        session, store = MemoryStorage() if session is None else session, Store(self.disk)
        storage = GradebookStorage(store, Store(session), self.local)
        storage.session, storage.store = session, store
        return looked_at(storage)

    def sign_a_pupil_in(self):
        self.disk["territory.progress@0123abcd"] = "{}"


def looked_at(storage):
    storage.fetch(lambda: None)
    return storage


def add(storage, *entries):
    storage.edit(lambda book: book.add([*entries]))


@pytest.fixture
def computer():
    return Computer()


def test_results_and_unmarked_text_are_kept_and_stay_when_the_first_pupil_signs_in(computer):
    add(tab := computer.tab(), ANA)
    tab.replace_pasted([], "half a chat")
    computer.sign_a_pupil_in()
    later = computer.tab()
    assert (later.is_shared, later.book.entries, later.pasted) == (False, [ANA], ["half a chat"])


@pytest.mark.parametrize("edits_first", [True, False])
@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (lambda tab: tab.clear(), Gradebook([BEN])),
        (
            lambda tab: tab.edit(lambda book: book.give(["row"], "Ana")),
            Gradebook([ANA, BEN], pupils=[CY_LISTED], owners={"row": "Ana"}, removed=["x"]),
        ),
        (
            lambda tab: tab.edit(lambda book: book.delete(Gradebook(removed=["x"]))),
            Gradebook([ANA, BEN], pupils=[CY_LISTED], owners={"row": "Aan"}),
        ),
        (
            lambda tab: tab.edit(lambda book: book.save_pupils([Pupil("d", "Di")])),
            Gradebook([ANA, BEN], pupils=[CY_LISTED, DI], owners={"row": "Aan"}, removed=["x"]),
        ),
    ],
)
def test_an_edit_and_a_paste_both_hold_when_neither_tab_has_heard_of_the_other(
    computer, edit, expected, edits_first
):
    start = Gradebook([ANA], pupils=[CY_LISTED], owners={"row": "Aan"}, removed=["x"])
    computer.tab().edit(lambda book: book.take_in(start))
    one, other = computer.tab(), computer.tab()
    computer.disk.listeners.clear()
    for step in [lambda: edit(one), lambda: add(other, BEN)][:: 1 if edits_first else -1]:
        step()
    assert computer.tab().book == expected


def test_where_a_pupil_has_signed_in_only_that_tab_has_the_gradebook_until_finish(computer):
    computer.sign_a_pupil_in()
    add(tab := computer.tab(), ANA)
    tab.replace_pasted([], "half a chat")
    assert not computer.tab().has_work
    assert not any(key.startswith("class.") for key in computer.disk)
    reloaded = computer.tab(tab.session)
    assert (reloaded.is_shared, reloaded.book.entries, reloaded.pasted) == (True, [ANA], ["half a chat"])
    reloaded.finish()
    assert (reloaded.has_work, tab.session) == (False, {})


def test_the_switch_moves_the_gradebook_and_the_other_tab_follows(computer):
    one, other = computer.tab(), computer.tab()
    add(one, ANA)
    assert one.set_shared(True)
    add(other, BEN)
    assert (computer.disk, one.book.entries, other.book.entries) == ({}, [ANA], [BEN])
    assert one.set_shared(False)
    assert looked_at(other).book.entries == computer.tab().book.entries == [ANA, BEN]
    assert one.session == other.session == {}


def test_a_gradebook_is_not_moved_out_of_a_place_until_the_other_holds_it(computer):
    add(tab := computer.tab(), ANA)
    tab.session.full = True
    assert not tab.set_shared(True)
    assert (looked_at(tab).is_shared, computer.tab().book.entries) == (False, [ANA])
    tab.session.full, computer.disk.full = False, False
    assert tab.set_shared(True)
    computer.disk.full = True
    tab.set_shared(False)
    assert (tab.is_saved, tab.trouble, tab.book.entries) == (False, Trouble.FULL, [ANA])
    assert ANA.link in tab.session[FIRST_CLASS.name]
    computer.disk.full = False
    tab.store.retry()
    assert (tab.is_saved, tab.session, computer.tab().book.entries) == (True, {}, [ANA])


def test_what_is_attached_moves_and_is_forgotten_even_when_the_results_have_been_cleared():
    computer, key = Computer(), "class.attached.tournaments"
    tab = computer.tab()
    tab.store.put(key, "Ana's bot")
    for shared in (True, False, True):
        tab.set_shared(shared)
        assert (key in tab.session, key in computer.disk, tab.can_finish) == (shared, not shared, shared)
    tab.finish()
    assert (key in tab.session, tab.can_finish) == (False, False)


def test_a_full_tab_says_so_at_once(computer):
    (tab := computer.tab()).set_shared(True)
    tab.session.full = True
    add(tab, ANA)
    assert (tab.trouble, tab.book.entries) == (Trouble.FULL, [ANA])


def test_only_a_change_since_the_last_file_asks_for_another(computer):
    add(tab := computer.tab(), ANA)
    tab.note_file(tab.book, 77)
    add(tab, ANA)
    tab.set_shared(True)
    assert (tab.stored_class.has_changed, tab.stored_class.file_date) == (False, 77)
    add(tab, BEN)
    assert tab.stored_class.has_changed


def test_the_last_release_s_gradebooks_come_across_once(computer):
    def released(entries, *rest):
        return ReleasedGradebook([ReleasedEntry(**vars(entry)) for entry in entries], *rest)

    def old(book):
        return seals.seal(GRADEBOOK.name, 1, book)

    whole = released([ANA], ["#/territory/play/x"], ["Ana Lima"], {"row": "Ana"}, {"an": "Ana"}, ["x"])
    computer.disk[GRADEBOOK.name] = old(whole)
    tab = computer.tab(MemoryStorage({GRADEBOOK.name: old(released([BEN]))}))
    assert (tab.book.entries, tab.book.released) == ([ANA, BEN], [whole, released([BEN])])
    assert (tab.book.assignments, [pupil.name for pupil in tab.book.pupils]) == (
        whole.assignments,
        whole.pupils,
    )
    assert (tab.session, [*computer.disk]) == ({}, [FIRST_CLASS.name])
    tab.set_shared(True)
    computer.disk[GRADEBOOK.name] = old(released([CY]))
    visitor = computer.tab()
    assert (visitor.has_work, visitor.hides_kept) == (False, True)
    tab.set_shared(False)
    assert {*tab.book.entries} == {ANA, BEN, CY}
    tab.clear()
    assert computer.disk == {}


def test_the_samples_of_a_stored_class_open_whole(computer):
    for form, file in ((FIRST_CLASS, "class-1.json"), (PASTED, "pasted-1.json")):
        computer.disk[form.name] = (ROOT / "tests/golden/classroom" / file).read_text()
    tab = computer.tab()
    assert [entry.name for entry in tab.book.entries] == ["Ana"]
    assert (tab.book.pupils[0].name, tab.stored_class.file_date, tab.pasted) == (
        "Ana Lima",
        1798700000,
        ["Ben: "],
    )
    assert tab.stored_class.has_changed
