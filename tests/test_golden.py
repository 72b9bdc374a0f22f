"""What released versions wrote must open in this one. Add samples here; never change or remove one."""

import json
from pathlib import Path

import pytest

from game import GAMES
from game.core import backup, codec, links, routes, saves, seals, setups, tokens
from game.core.library import Origin
from game.core.replay import Replay
from game.core.save_slot import SaveSlot
from game.core.session import Record
from game.core.stored import Stored
from game.core.work import finish
from tests.classroom.pupils import Teacher
from tests.samples import MemoryStorage, all_formats, all_rules, library_on, rules_of, words_of

GOLDEN = Path(__file__).parent / "golden"
LINKS = {
    f"{path.stem}/{name}": sample
    for path in sorted(GOLDEN.glob("links-*.json"))
    for name, sample in json.loads(path.read_text("utf-8")).items()
}
SAVES = sorted((GOLDEN / "saves").glob("*.json"))


def in_today_s_words(setup):
    """The samples keep their release's English, which had other words for a region, an enemy and a color."""
    setup = setup.replace("playing red", "Player 1 is red")
    return setup.replace(" balls,", " regions,").replace(" rivals,", " enemies,")


def link_in(sample):
    return links.decode(routes.read(sample["link"]).token)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_released_save_resumes_whole_and_its_link_replays(path):
    sealed = seals.unseal(path.read_text())
    rules = rules_of(sealed.name.partition(".")[0])
    storage = MemoryStorage({sealed.name: path.read_text()})
    game, pending = SaveSlot(library_on(storage), rules).resume(visiting=False)
    then = sealed.data
    assert (game.tick, game.times, game.actions) == (then["tick"], then["times"], then["actions"])
    assert (game.retried, pending) == (then["retried"], then["pending"])
    assert game.checksum() == codec.checksum(then["state"])
    finish(Replay(rules, links.decode(links.encode(game.record()))).verify())
    assert saves.unsealed(rules, saves.Save(game).sealed()).session.record() == game.record()


@pytest.mark.parametrize("name", LINKS)
def test_a_released_link_names_the_same_set_up_and_replays_to_the_same_end(name):
    sample, link = LINKS[name], link_in(LINKS[name])
    rules, words = rules_of(link.game), words_of(link.game)
    assert words.setup(setups.unpack(rules, link.setup)) == in_today_s_words(sample["setup"])
    if "checksum" in sample:
        replay = Replay(rules, link)
        finish(replay.verify())
        assert replay.session.checksum() == sample["checksum"]
        assert words.standing(rules.standing(replay.session.state)) == sample["summary"]


@pytest.mark.parametrize("game", GAMES)
def test_today_s_formats_have_samples(game):
    rules = rules_of(game)
    sealed = [seals.unseal(path.read_text()) for path in SAVES]
    assert (f"{game}.save", rules.schema, rules.version) in {
        (s.name, s.schema, s.data["version"]) for s in sealed
    }
    today = [link_in(sample) for name, sample in LINKS.items() if name.startswith(f"links-{tokens.VERSION}")]
    assert (game, rules.version) in {(link.game, link.version) for link in today if isinstance(link, Record)}


def imported(name):
    library = library_on(MemoryStorage())
    read = finish(backup.read((GOLDEN / name).read_text(), all_rules(), all_formats()))
    assert read.skipped == []
    read.restore(library)
    return library


def test_the_first_export_brings_back_its_game_and_its_assignment():
    library = imported("export-1.json")
    then = seals.unseal(seals.unseal((GOLDEN / "export-1.json").read_text()).data["territory.save"]).data
    seat = SaveSlot(library, rules_of("territory"))
    game, pending = seat.resume(visiting=False)
    assert (game.actions, pending, seat.origin) == (then["actions"], then["pending"], Origin.OWN)
    assert Stored(library.store, all_formats()["class.assignment"]).value.remembered["game/seed"] == "7"


def test_the_second_export_brings_back_every_entry_with_its_card_and_the_gradebook():
    library = imported("export-2.json")
    infos = library.infos()
    assert sorted(
        (save_id.game, info.origin, info.pinned, info.pupil) for save_id, info in infos.items()
    ) == [
        ("balls", Origin.OWN, True, ""),
        ("territory", Origin.ASSIGNMENT, False, "Zoë"),
        ("world", Origin.FORK, False, ""),
    ]
    for save_id, info in infos.items():
        assert len(library.load(rules_of(save_id.game), save_id).session.actions) == info.moves
    book = Stored(library.store, all_formats()["class.gradebook"]).value
    teacher = Teacher(book=book)
    assert [(row.pupil, row.mark.assignment.title) for row in teacher.rows] == [
        ("Ana Lima", "Week 1"),
        ("Ben", "Week 1"),
    ]
    assert teacher.report.results[0].missing == ["Cy"]
