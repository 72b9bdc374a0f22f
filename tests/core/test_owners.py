"""Whose each stored key is, and which names are known."""

from game.core import owners, people, progress_summary, seals
from game.core.library import INFO, SaveId, SaveInfo
from game.core.stored import Format, Stored
from game.lab.progress import BOTS, Bot
from game.today.progress import RESULTS
from tests.samples import MemoryStorage, library_on


def add_game(store, id, **fields):
    save_id = SaveId("territory", id)
    store.put(save_id.key, "a save")
    store.put(save_id.info_key, seals.seal(INFO.name, INFO.schema, SaveInfo(**fields)))
    return sorted(save_id.keys)


def add_bot(store, pupil):
    Stored(store, BOTS.of(pupil)).update(lambda bots: bots.save(Bot("Mine", "pass")))
    return BOTS.of(pupil).name


def test_every_key_has_one_owner_who_is_named_if_the_name_is_stored_anywhere():
    store = library_on(MemoryStorage()).store
    month = Format(f"{RESULTS.name}@2026-12", RESULTS.kind)
    store.put(month.name, "")
    own = [month.name, add_bot(store, ""), *add_game(store, "00000001", title='"pupil":"Eve"')]
    assert not owners.has_pupils(store)
    zoe = add_game(store, "00000002", pupil='Zoë "Z" Lima')  # The last release stored a name only here.
    assert owners.has_pupils(store)
    zoe += [add_bot(store, 'lima, zoe "z"')]
    pair = add_game(store, "00000003", pupil="ana\nBen")
    owners.remember(store, "Ana")
    store.put(copy := month.of("Ana").name + "~2", "")
    unnamed = [add_bot(store, "Cy")]

    found = owners.everyone(store)
    assert [(one.pupil, one.keys, one.shared) for one in found] == [
        ("", sorted(own), []),
        ("Ana", [owners.NAME.of("Ana").name, copy], pair),
        ("ana\nBen", pair, []),
        ("Ben", [], pair),
        ('Zoë "Z" Lima', sorted(zoe), []),
        ("", unnamed, []),
    ]
    assert (found[0].name, found[-1].name) == (
        "This computer’s own player",
        "A pupil whose name is not stored",
    )
    assert found[-1].id == people.key_ending("Cy")
    assert all(owners.owner_of(store, key) == one.id for one in found for key in one.keys)


def test_a_pupil_s_progress_gives_the_computer_s_own_player_nothing_to_count():
    store = library_on(MemoryStorage()).store
    add_bot(store, "Ana")
    assert [progress_summary.read(store, "lab", pupil) for pupil in ("", "Ana", "Ben")] == [{}, None, {}]
