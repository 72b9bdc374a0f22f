"""Settings, best scores and stars."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from game.core import seals
from game.core.session import Session
from game.world.content.scenarios import SCENARIOS
from game.world.progress.results import RESULTS, BestTerm, TermResults, earned, result_key
from game.world.progress.settings import SETTINGS, ViewState, WorldSettings, restore_view
from game.world.rules.order_types import Order, OrderType
from game.world.rules.scenario import TermDifficulty
from game.world.rules.state import Setup
from game.world.simulation import RULES
from game.world.term.rules import aims

GOLDEN = Path(__file__).parents[1] / "golden/world"


@cache
def served(*orders):
    session = Session(RULES, SCENARIOS[0])
    for order in orders:
        session.act(order)
    while not session.finished:
        session.step()
    return session


def test_released_settings_and_results_still_open():
    def read(form, name):
        return form.read(seals.unseal((GOLDEN / name).read_text("utf-8")))

    assert read(SETTINGS, "settings-1.json") == WorldSettings(pause_when_attacked=True)
    results = read(RESULTS, "results-1.json")
    assert results.of(Setup(9, 3, TermDifficulty.HARD)) == BestTerm(720, 1)
    assert results.of(SCENARIOS[1]) == BestTerm(600, 3)


@pytest.mark.parametrize("saved", [None, [], {"selected": 16}, {"speed": 3}, {"speed": "4"}])
def test_a_saved_viewpoint_that_makes_no_sense_is_dropped(saved):
    assert restore_view(saved, player=5) == ViewState(5, 1)
    assert restore_view({"selected": 2, "speed": 4}, player=5) == ViewState(2, 4)


def test_each_difficulty_and_each_built_in_scenario_has_a_best_of_its_own():
    names = [result_key(Setup(1, 5, level)) for level in (None, *TermDifficulty)] + list(
        map(result_key, SCENARIOS)
    )
    names += [result_key(Setup(1, 5, level, influence=True)) for level in TermDifficulty]
    assert len(set(names) - {None}) == 7 + len(SCENARIOS)
    shortened = replace(SCENARIOS[0], scenario=replace(SCENARIOS[0].scenario, days=20))
    assert result_key(Setup(1)) is result_key(shortened) is None


def test_only_a_term_played_through_without_hindsight_sets_a_record():
    world = served().state
    assert earned(served()).of(SCENARIOS[0]) == BestTerm(aims.score(world), aims.stars(world))
    retried = Session(RULES, SCENARIOS[0], world)
    retried.retried = True
    for session in (Session(RULES, SCENARIOS[0]), retried, served(Order(OrderType.LUCK, number=1))):
        assert earned(session) is None


def test_an_import_keeps_the_better_score_and_the_more_stars():
    ours = TermResults({"a": BestTerm(500, 1), "b": BestTerm(1, 0)})
    RESULTS.merge(ours, TermResults({"a": BestTerm(400, 2), "c": BestTerm(7, 3)}))
    assert ours.best == {"a": BestTerm(500, 2), "b": BestTerm(1, 0), "c": BestTerm(7, 3)}
