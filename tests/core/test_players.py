"""Who a name or a code stands for, and what their assignment's result carries."""

from dataclasses import replace
from pathlib import Path

from game.core import backup, catalogue, hand_in, links, owners, people
from game.core.class_codes import ClassNote, code_for, note_of, token_of
from game.core.known_players import KnownPlayers
from game.core.library import Origin
from game.core.save_slot import FixedSetup, SaveSlot
from game.core.session import Session
from game.core.stored import Stored
from game.core.work import finish
from game.lab.progress import BOTS
from game.territory.rules import RULES
from game.territory.rules.model import Level, Setup
from tests.core.test_owners import add_bot, add_game
from tests.samples import MemoryStorage, export_of, library_on

CLASS = "5e1f07ab"
SAM, OTHER_SAM = (people.with_code("Sam", CLASS, code_for(CLASS, number)) for number in (0, 1))
ASSIGNED = FixedSetup(
    Setup(Level.BASIC, seed=7), Origin.ASSIGNMENT, "Week 1", note=ClassNote(CLASS, question="Why?")
)


def computer():
    return library_on(MemoryStorage())


def sign_in(library, players):
    library.pupil = players
    owners.remember(library.store, players)


def type_name(library, name):
    sign_in(library, KnownPlayers(library.store).by_name(name).player)
    return people.key_ending(library.pupil)


def open_link(library, players, fixed=ASSIGNED):
    sign_in(library, players)
    slot = SaveSlot(library, RULES)
    if not slot.accept(fixed):
        slot.begin(Session(RULES, fixed.setup))
    return slot


def result(slot):
    library = slot.library
    token = token_of(hand_in.game_link(library.store, slot.session, library.info(slot.save_id)))
    return links.decode(token).player, note_of(token)


def take_in(library, file):
    read = finish(backup.read(file, {"territory": RULES}, catalogue.formats()))
    assert read.skipped == []
    read.match_names(KnownPlayers(library.store))
    read.restore(library)


def own_file(library):
    return export_of(library.store, library.pupil)


def test_a_code_is_the_person_whatever_name_is_typed():
    library = computer()
    first = open_link(library, SAM)
    library.write_answer(first.save_id, "Mine")
    second = open_link(library, OTHER_SAM)
    assert (second.save_id != first.save_id, result(second)[1].answer) == (True, "")
    assert [*library.visible()] == [second.save_id]
    again = open_link(library, people.with_code("Samuel", CLASS, code_for(CLASS, 0)))
    sign_in_id = owners.sign_in_of(library.store, SAM)
    assert again.save_id == first.save_id
    assert result(again) == ("Samuel", ClassNote(CLASS, (code_for(CLASS, 0),), sign_in_id, "Why?", "Mine"))
    known = KnownPlayers(library.store)
    assert (known.by_code(code_for(CLASS, 1)), known.by_code(code_for(CLASS, 2))) == (OTHER_SAM, "")
    assert known.by_name("Sam") == ("Sam", "")
    assert len({one.name for one in owners.everyone(library.store)}) == 2


def test_a_sign_in_is_one_person_s_on_one_computer():
    here, there = computer(), computer()
    first = result(open_link(here, "Sam"))[1]
    assert first.codes == ("",)
    assert result(open_link(here, "SAM", ASSIGNED._replace(note=ClassNote())))[1] == ClassNote(
        sign_in=first.sign_in
    )
    assert result(open_link(there, "Sam"))[1].sign_in not in ("", first.sign_in)


def test_the_note_stays_through_a_restart_and_a_file_and_classes_are_apart():
    school, home = computer(), computer()
    slot = open_link(school, SAM)
    school.mark_sent(slot.save_id)
    school.write_answer(slot.save_id, "Because")
    assert school.info(slot.save_id).sent is None
    before = result(slot)
    slot.leave(keep_invitation=True)
    slot.begin(Session(RULES, ASSIGNED.setup))
    assert result(slot) == before

    sign_in(home, SAM)
    take_in(home, own_file(school))
    at_home = open_link(home, SAM)
    assert result(at_home) == before
    home.write_answer(at_home.save_id, "Because of the corner")
    take_in(school, own_file(home))
    assert result(slot)[1] == replace(before[1], answer="Because of the corner")
    assert open_link(school, SAM, ASSIGNED._replace(note=ClassNote("0ther"))).save_id != slot.save_id


def test_a_pair_that_signs_in_the_other_way_round_keeps_its_colors():
    for blue, red in (("Ana", "Ben"), (SAM, OTHER_SAM), ("Ana", SAM)):
        library = computer()
        first = open_link(library, f"{blue}\n{red}")
        before = result(first)
        assert first.seated(f"{red}\n{blue}") == f"{blue}\n{red}"
        assert first.seated(f"{red}\nCy") == f"{red}\nCy"
        assert result(open_link(library, f"{red}\n{blue}")) == before


def test_accents_tell_new_names_apart_in_either_order_and_across_computers():
    one, other = computer(), computer()
    zoe, accented = type_name(one, "Zoe Lima"), type_name(one, "Zoë Lima")
    assert zoe != accented
    assert (type_name(other, "LIMA, zoe\u0308"), type_name(other, "lima zoe")) == (accented, zoe)
    assert not any(KnownPlayers(one.store).by_name(name).maybe for name in ("Zoe Lima", "Zoé Lima"))


def test_work_from_when_accents_were_ignored_still_opens_and_another_spelling_is_asked():
    library = computer()
    add_game(library.store, "00000001", pupil="Zoë Lima")
    add_game(library.store, "00000002", pupil="José\nBen")
    add_bot(library.store, "Renée")  # Its key is stored, and its name is not.
    for typed, earlier in (("lima, ZOË", "Zoë Lima"), ("José", "José"), ("Renée", "Renée")):
        assert type_name(library, typed) == people.key_ending(earlier)
    known = KnownPlayers(library.store)
    assert [known.by_name(name).maybe for name in ("Zoe Lima", "Jose", "Renee")] == [
        "lima, ZOË",
        "José",
        "Renée",
    ]
    type_name(library, "Zoe Lima")  # She says that it is not hers, and is not asked again.
    assert library.visible() == {}
    assert KnownPlayers(library.store).by_name("Zoe Lima") == (library.pupil, "")


def test_a_file_goes_to_the_pupil_with_exactly_its_name():
    earlier, school = computer(), computer()
    sign_in(earlier, "Zoë")
    add_bot(earlier.store, "Zoë")
    type_name(school, "Zoe")
    take_in(school, own_file(earlier))
    assert not Stored(school.store, BOTS.of(school.pupil)).exists
    type_name(school, "Zoë")
    assert Stored(school.store, BOTS.of(school.pupil)).exists


def test_a_released_pupil_s_file_keeps_the_code_the_sign_in_and_the_answers():
    library = computer()
    take_in(library, (Path(__file__).parents[1] / "golden/pupil-export-1.json").read_text("utf-8"))
    player = KnownPlayers(library.store).by_code(code_for(CLASS, 0))
    sign_in_id = owners.sign_in_of(library.store, player)
    assert len(sign_in_id) == 8
    assert result(open_link(library, player)) == (
        "Sam",
        ClassNote(CLASS, (code_for(CLASS, 0),), sign_in_id, "Why?", "Because"),
    )
    assert Stored(library.store, hand_in.ANSWERS.of(player)).value.by_assignment == {"0000abcd": "The net"}
