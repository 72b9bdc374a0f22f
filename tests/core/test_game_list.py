"""What My games lists: its groups, its search, and the cache behind both."""

import gettext
from dataclasses import replace
from pathlib import Path

import pytest

from game.balls.rules.setup import Difficulty
from game.balls.rules.setup import Setup as BallsSetup
from game.core import backup, saves, text
from game.core.game_list import GameList
from game.core.library import Origin, SaveInfo
from game.core.migrations import fixed_saves
from game.core.saves import Save
from game.core.session import Session
from game.core.work import finish
from game.territory.rules.model import Level
from game.territory.rules.model import Setup as TerritorySetup
from game.world.rules.state import Setup as WorldSetup
from tests.samples import MemoryStorage, all_formats, all_rules, library_on, mid_game, rules_of

GOLDEN = Path(__file__).parents[1] / "golden"


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def library(storage):
    return library_on(storage)


def keep(library, game, setup, **fields):
    save, save_id = Save(Session(rules_of(game), setup)), library.new_id(game)
    info = SaveInfo(date=library.now(), **fields).describing(save, save.sealed())
    library.add(save_id, replace(info, played=True), save.sealed())
    return save_id


def visit(library):
    games = GameList(library)
    finish(games.read_infos())
    finish(games.summaries.load())
    for batch in games.batches_to_read():
        finish(games.read_saves(batch))
    finish(games.summaries.store(games.infos))
    return games


def groups(games, **view):
    return [entry.tries for entry in finish(games.entries(**view))]


def test_tries_at_one_thing_are_grouped_under_the_latest_and_pinned_games_come_first(library):
    pinned = keep(library, "balls", BallsSetup(level=2), pinned=True)
    first = keep(library, "balls", BallsSetup(level=2, seed=1))
    other_level = keep(library, "balls", BallsSetup(level=3))
    worlds = [keep(library, "world", WorldSetup(7)) for _ in range(2)]
    set_work = [
        keep(library, "territory", TerritorySetup(), origin=Origin.ASSIGNMENT, title=t) for t in "ABA"
    ]
    own = keep(library, "territory", TerritorySetup())
    second = keep(library, "balls", BallsSetup(level=2, seed=2, difficulty=Difficulty.HARD))
    keep(library, "balls", BallsSetup(level=2), pupil="Ana")

    games = visit(library)
    alone = [[set_work[1]], [worlds[1]], [worlds[0]], [other_level]]
    assert groups(games) == [[pinned], [second, first], [own], [set_work[2], set_work[0]], *alone]
    unfolded = finish(games.entries("balls", unfolded=[finish(games.entries())[1].group]))
    assert [(entry.save_id, entry.number, entry.earlier) for entry in unfolded] == [
        (pinned, 1, []),
        (second, 2, [first]),
        (first, 1, []),
        (other_level, 1, []),
    ]


def test_search_ignores_case_and_accents_and_follows_the_language(library):
    class French(gettext.NullTranslations):
        def gettext(self, message):
            return {"Beginner computer": "Ordinateur débutant"}.get(message, message)

    beginner = keep(library, "territory", TerritorySetup(), origin=Origin.ASSIGNMENT, title="Été (week 12)")
    expert = keep(library, "territory", TerritorySetup(Level.EXPERT))
    games = visit(library)
    for query, found in {"ete (WEEK": [beginner], "move expert": [expert], "week 2": [], "[*": []}.items():
        assert groups(games, query=query) == [[one] for one in found]
    text.use(French())
    try:
        assert groups(visit(library), query="DEBUT") == [[beginner]]
    finally:
        text.use(gettext.NullTranslations())


def test_the_games_that_the_releases_stored_are_grouped_and_found(library):
    for path in sorted(GOLDEN.glob("saves/territory-*.json")):
        fixed_saves.add(library, rules_of("territory"), "territory.save", path.read_text())
    finish(backup.read((GOLDEN / "export-2.json").read_text(), all_rules(), all_formats())).restore(library)
    games = visit(library)
    assert all(all(games.words(save_id)) for save_id in games.infos)
    assert [len(tries) for tries in groups(games, query="basic computer")] == [4]
    assert [tries[0].game for tries in groups(games, query="taken over")] == ["world"]


def test_a_later_visit_reads_only_the_saves_that_have_changed(storage, library, monkeypatch):
    ids = [keep(library, "territory", TerritorySetup(seed=seed)) for seed in range(40)]
    visit(library)
    save = Save(mid_game("territory"))
    library.add(ids[0], library.info(ids[0]).describing(save, save.sealed()), save.sealed())
    read, unsealed = [], saves.unsealed
    monkeypatch.setattr(saves, "unsealed", lambda *given: read.append(given[1]) or unsealed(*given))
    games = visit(library_on(storage))
    assert read == [save.sealed()]
    assert groups(games, query="move 0") == [ids[:0:-1]]


def test_a_damaged_cache_is_made_again_and_a_deleted_game_leaves_nothing_in_it(storage, library):
    ids = [keep(library, "balls", BallsSetup(seed=seed)) for seed in range(3)]
    damaged = keep(library, "balls", BallsSetup())
    storage[damaged.key] = "{"
    visit(library)
    for key in library.store.names("summary."):
        storage[key] = "{"
    assert groups(visit(library)) == [[damaged], ids[::-1]]
    for save_id in (*ids, damaged):
        library.delete(save_id)
    visit(library)
    assert storage == {}


def test_a_game_that_changed_after_the_question_is_not_deleted(storage, library):
    ids = [keep(library, "balls", BallsSetup()) for _ in range(3)]
    asked_about = visit(library).infos
    library_on(storage).pin(ids[1], True)
    assert finish(library.delete_unchanged(asked_about)) == 2
    assert library.ids() == [ids[1]]
