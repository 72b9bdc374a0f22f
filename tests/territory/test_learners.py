"""What the coach rewards: a smaller sample of `python3 -m game territory coach`."""

import re
from dataclasses import replace
from functools import cache
from statistics import mean

import pytest

from game.core.work import finish
from game.territory.coach import alternatives, quality
from game.territory.coach.effects import BoardChange
from game.territory.coach.report import report
from game.territory.measure import learners, previewers
from game.territory.rules import board
from game.territory.rules.model import Colour, Level, Setup
from game.territory.view.words.effects import preview
from tests.territory.positions import crowded_game

PARROT_GAMES = 20


@cache
def scripted():
    return learners.reports(games=10, seed=1)


@cache
def previewer(name, games=PARROT_GAMES):
    return learners.previewer_reports(name, games, seed=1)


def means(reports):
    return [*map(mean, zip(*(found.metrics for found in reports), strict=True))]


def all_five(reports):
    return mean(all(objective.met for objective in found.objectives) for found in reports)


def test_random_play_scores_low_and_truthful_good_play_high():
    assert max(means(scripted()["Random moves, random answers"])) <= 30
    assert min(means(scripted()["Good moves, truthful answers"])) >= 75


@pytest.mark.parametrize("name", [name for name in learners.LEARNERS if "always" in name])
def test_clicking_through_earns_little(name):
    _, planning, _, reasoning = means(scripted()[name])
    assert max(planning, reasoning) <= 45
    assert all_five(scripted()[name]) == 0


def test_an_attentive_beginner_can_meet_all_five_objectives():
    assert all_five(scripted()["Attentive beginner"]) >= 0.4


@pytest.mark.parametrize("name", ["Lazy: the first alternative", "Lazy: any at random"])
def test_a_lazy_previewer_earns_little(name):
    strategic, planning, adaptability, reasoning = means(previewer(name))
    honest = means(previewer(previewers.COMPARER, 6))
    assert max(planning, reasoning) <= 45
    assert strategic <= honest[0] - 25 and adaptability <= honest[2] - 25
    assert all_five(previewer(name)) <= 0.1


def test_comparing_costs_nothing():
    comparer = previewers.PREVIEWERS[previewers.COMPARER]
    game = learners.play_game(Setup(Level.BASIC, seed=3), lambda game: previewers.turn(comparer, game))
    compared = finish(report(game, Colour.BLUE))
    game.moves = [replace(move, previewed=()) for move in game.moves]
    strategic, *others = finish(report(game, Colour.BLUE)).metrics
    assert compared.metrics == (strategic + 10, *others)
    assert all(objective.met for objective in compared.objectives)


@cache
def questions():
    games = [crowded_game(seed) for seed in range(6)]
    asked = [(game.until(at), game.moves[at].cell) for game in games for at in range(0, 30, 2)]
    return [(game, chosen, alternatives.offered(game, chosen)) for game, chosen in asked]


def test_three_other_legal_moves_mix_good_and_poor_with_the_good_one_in_any_place():
    places, mixed = [], 0
    for game, chosen, offered in questions():
        assert len({chosen, *offered}) == 4
        assert all(game.position.legal() >> cell & 1 for cell in offered)
        marks = [finish(quality.grade(game.position, cell)).marks for cell in offered]
        places.append(marks.index(max(marks)))
        mixed += max(marks) >= quality.SOUND and min(marks) <= alternatives.POOR
    assert mixed >= 0.85 * len(places)
    assert min(map(places.count, range(3))) >= len(places) / 5


def test_any_cell_that_is_not_among_them_gets_the_same_alternatives():
    compared = 0
    for game, chosen, offered in questions()[::5]:
        other = next(cell for cell in board.each(game.position.legal()) if cell not in (chosen, *offered))
        if chosen not in (again := alternatives.offered(game, other)):
            assert again == offered
            compared += 1
    assert compared >= 12


def test_every_preview_is_worded_alike():
    for game, _, offered in questions():
        for cell in offered:
            said = preview(BoardChange.of(game.position, cell, Colour.BLUE))
            assert re.fullmatch(r"A stone at [A-H]\d would have \d+ libert(y|ies)\.", said)
