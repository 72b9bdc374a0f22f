"""An export's file, whose work it holds, where an import puts it, and what clearing lists."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.core import backup, backup_file, inventory, limits, owners, seals
from game.core.errors import BadData
from game.core.store import Store
from game.core.stored import Format, Listing, Stored
from game.core.work import finish
from tests.core.counting import RULES, begin, seat_on
from tests.core.test_store import Progress, win
from tests.samples import MemoryStorage, all_formats, all_rules, export_of, library_on


def add_wins(ours, theirs):
    ours.wins = sorted({*ours.wins, *theirs.wins})


WINS = Format("balls.wins", Progress, merge=add_wins)
MARKS = replace(
    WINS, name="class.large.marks", listing=Listing("{} marks".format, lambda marks: len(marks.wins), True)
)
FORMATS = {form.name: form for form in (WINS, MARKS, owners.NAME)}
ITEMS = {"a.b": 'Zoë\n"}}\n', "c.d": "", "e.f": "\ud800"}


def read(text):
    return finish(backup.read(text, {"balls": RULES}, FORMATS))


def work(storage, pupil, number):
    seat = seat_on(storage)
    seat.library.pupil = pupil
    owners.remember(seat.library.store, pupil)
    begin(seat, number, number)
    win(Stored(seat.library.store, WINS.of(pupil)), number)


def games_of(storage):
    library = library_on(storage)
    return sorted(
        (info.pupil, *library.load(RULES, id).session.actions) for id, info in library.infos().items()
    )


def wins_of(storage, pupil):
    return Stored(Store(storage), WINS.of(pupil)).value.wins


def exported(storage, pupil=""):
    return export_of(Store(storage), pupil)


@pytest.fixture
def school():
    storage = MemoryStorage()
    for number, pupil in enumerate(["", "Ana", "Ben", "Ana\nBen"], 1):
        work(storage, pupil, number)
    win(Stored(Store(storage), MARKS), 9)
    return storage


@pytest.mark.parametrize("items", [ITEMS, {}])
def test_the_file_is_one_sealed_value_however_it_is_laid_out(items):
    text = "".join(finish(backup_file.write(items)))
    assert seals.unseal(text, "backup").data == items
    for layout in (text, "\ufeff" + text.replace("\n", "\r\n"), json.dumps(json.loads(text), indent=2)):
        assert finish(backup_file.read(layout.encode())) == items


def test_a_large_file_is_read_a_line_at_a_time_and_any_damage_is_noticed():
    items = {f"a.{number}": "x" * 100_000 for number in range(110)}
    lines = finish(backup_file.write(items))
    file = "".join(lines).encode()
    assert len(file) > limits.UNPACKED_BYTES
    assert finish(backup_file.read(file)) == items
    assert len([*backup_file.read(file)]) == len(items)
    for damaged in (file[:-9], file.replace(b"xx", b"xy", 1), "".join(lines[:5] + lines[6:]).encode()):
        with pytest.raises(BadData):
            finish(backup_file.read(damaged))


def test_an_export_with_nobody_signed_in_holds_everything_also_in_parts(school):
    elsewhere = MemoryStorage()
    theirs = read(exported(school))
    for part in theirs.parts():
        part.restore(library_on(elsewhere))
    assert (elsewhere, theirs.only_pupil()) == (school, "")


def test_a_pupils_file_holds_only_their_work_and_goes_to_them(school):
    home = MemoryStorage()
    theirs = read(exported(school, "ana"))
    theirs.restore(library_on(home))
    assert theirs.only_pupil() == "Ana"
    assert games_of(home) == [("Ana", 2), ("Ana\nBen", 4)]
    assert [wins_of(home, pupil) for pupil in ("", "Ana", "Ben")] == [[], [2], []]
    assert MARKS.name not in home
    assert read(exported(school, "Nobody")).count == 0


def test_a_pupil_who_claims_a_file_takes_nothing_from_anyone_and_gets_no_marks(school):
    file, before = exported(school), games_of(school)
    del school[MARKS.name]
    for _ in range(2):
        theirs = read(file)
        theirs.leave_out_teachers_work()
        theirs.give_to("Cy")
        theirs.restore(library_on(school))
    assert games_of(school) == [*before, ("Cy", 1)]
    assert [wins_of(school, pupil) for pupil in ("", "Ana", "Cy")] == [[1], [2], [1]]
    assert [key for key, _ in theirs.skipped] == [MARKS.name]
    assert not any(key.startswith("class.") for key in school)


def test_every_copy_of_a_value_is_imported():
    copies = {f"{MARKS.name}~{number}": seals.seal(MARKS.name, 1, Progress([number])) for number in (0, 2)}
    library = library_on(MemoryStorage())
    read(exported(MemoryStorage(copies))).restore(library)
    assert Stored(library.store, MARKS).value.wins == [0, 2]


def test_clearing_lists_every_key_once_and_shows_a_pupil_only_their_own(school):
    store, tab = Store(school), Store(MemoryStorage())
    win(Stored(tab, MARKS), 8)

    def listed(pupil):
        return finish(inventory.take(store, FORMATS, pupil, [(tab, MARKS.name)]))

    def labels(pupil):
        return {one.person.name: [kind.label for kind in one.kinds] for one in listed(pupil)}

    played = ["1 saved game", "Progress and settings"]
    assert labels("") == {
        "This computer’s own player": [*played, "2 marks"],
        **dict.fromkeys(["Ana", "Ana and Ben", "Ben"], played),
    }
    keys = [key for one in listed("") for kind in one.kinds for _, key in kind.keys]
    assert sorted(keys + [key for one in listed("") for key in one.records]) == sorted([*school, MARKS.name])
    assert labels("Ben") == {"Ben": played}


def test_the_sample_of_a_pupils_file_opens_under_her_name():
    file = (Path(__file__).parents[1] / "golden/export-3.json").read_bytes()
    theirs = finish(backup.read(file, all_rules(), all_formats()))
    assert (theirs.skipped, theirs.only_pupil(), len(theirs.games)) == ([], "Zoë Lima", 1)
