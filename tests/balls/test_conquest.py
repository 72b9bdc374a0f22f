"""Conquest's offers, armies, rewards and stored runs."""

from dataclasses import replace
from pathlib import Path

import pytest

from game.balls.bots.stand_ins import STEADY
from game.balls.conquest import battle_log, rewards, words
from game.balls.conquest.armies import battle_setup
from game.balls.conquest.fronts import countries_on, held_countries, offers
from game.balls.measure.conquest import idle_wins, play_run
from game.balls.measure.matches import play
from game.balls.progress.conquest import CONQUESTS, ConquestRun, Conquests, FoughtBattle, OpenBattle, Reward
from game.balls.rules import RULES
from game.balls.rules.check import check_setup
from game.balls.rules.state import PLAYER
from game.balls.rules.tour import COUNTRIES, MISSIONS
from game.balls.view.words.conquest import front_name
from game.core import links, seals
from game.core.dice import Dice
from game.core.errors import BadData

GOLDEN = Path(__file__).parents[1] / "golden/balls"
LOST = FoughtBattle("alps", Reward.FUEL, False, 10)


def win(run, offer):
    run.battles.append(FoughtBattle(offer.front, offer.reward, True, 100))


def test_every_country_reaches_the_last_battle_through_playable_fronts():
    for seed, home in enumerate(sorted(COUNTRIES)):
        run, rungs = ConquestRun(1, home, seed, seed % 5 + 1), []
        while choices := offers(run):
            assert len(choices) in (2, 3) and len({offer.goal for offer in choices}) == len(choices)
            land = held_countries(run)
            unheld = {front for front in MISSIONS if countries_on(front) - land}
            near = {front for front in unheld if countries_on(front) & land} - {"world"}
            assert run.wins == 9 or all(offer.front in unheld for offer in choices)
            assert near >= {offer.front for offer in choices} or len(near) < 2 or run.wins == 9
            offer = Dice(seed, "test", run.wins).pick(choices)
            check_setup(battle_setup(run, offer))
            rungs.append(max(one.rung for one in choices))
            win(run, offer)
        assert run.won and len({battle.front for battle in run.battles}) == 10
        assert run.battles[-1].front == "world"
        assert rungs == sorted(rungs) and (rungs[0], rungs[-1]) == (run.tier, run.tier + 3)
        assert links.unpack(ConquestRun, links.pack(run)) == run


def test_a_seed_gives_a_friend_the_same_battles_and_another_seed_does_not():
    def maps(id, seed):
        run = ConquestRun(id, "br", seed, 1)
        return [battle_setup(run, offer).map for offer in offers(run)]

    assert maps(1, 7) == maps(2, 7) != maps(1, 8)


@pytest.mark.parametrize("reward", Reward)
def test_a_reward_changes_the_start_and_a_second_one_changes_it_again(reward):
    run = ConquestRun(1, "br", 7, 1)
    starts = [RULES.start(battle_setup(run, offers(run)[0], [reward] * count)) for count in range(3)]
    none, one, two = ((start.traits[PLAYER], start.garrisons, start.board.kinds) for start in starts)
    assert none != one
    assert (one != two) == (reward in rewards.available([reward]))
    assert reward not in rewards.available([reward] * 2) and words.reward_effect(reward)


def test_a_higher_tier_has_a_larger_enemy_army():
    runs = (ConquestRun(1, "br", 7, tier) for tier in (1, 3, 5))
    first, third, last = (sum(RULES.start(battle_setup(run, offers(run)[0])).garrisons) for run in runs)
    assert first < third < last


def test_every_front_has_a_name():
    assert len({*map(front_name, MISSIONS)}) == len(MISSIONS)


def test_idling_wins_no_battle():
    assert idle_wins(play_run(0, 1, STEADY.bots)) == 0


def test_only_a_battle_s_first_ending_counts():
    conquests = Conquests([run := ConquestRun(1, "ke", 7, 1)])
    setup, other = (battle_setup(run, offer) for offer in offers(run))
    battle_log.open_battle(conquests, 1, number=1, choice=0)
    battle_log.open_battle(conquests, 1, number=1, choice=1)
    taken_over = play(setup, STEADY.bots)
    taken_over.retried = True
    for game in (play(other, []), play(setup, [], ticks=5), taken_over):
        battle_log.log_ending(conquests, game)
    assert run.open.choice == 0 and not run.battles
    for game in (lost := play(setup, []), play(setup, STEADY.bots)):
        battle_log.log_ending(conquests, game)
    battle_log.open_battle(conquests, 1, number=1, choice=0)
    assert [(one.won, one.ticks) for one in run.battles] == [(False, lost.tick)] and not run.open
    for number in (2, 3):
        battle_log.open_battle(conquests, 1, number, choice=0)
        battle_log.give_up(conquests, 1, number - 1)
        assert run.open
        battle_log.give_up(conquests, 1, number)
    assert run.over and not offers(run) and conquests.top_tier == 1


def test_a_merge_keeps_every_run_at_its_furthest_and_a_win_opens_one_tier():
    behind, won = ConquestRun(1, "ke", 7, 2), ConquestRun(1, "ke", 7, 2)
    while not won.over:
        win(won, offers(won)[0])
    other = ConquestRun(2, "fr", 7, 1, [LOST])
    for ours, theirs in (([behind, other], [won]), ([won], [behind, other])):
        conquests = Conquests(ours)
        conquests.merge(Conquests(theirs))
        assert (conquests.find(1), conquests.find(2), conquests.top_tier) == (won, other, 3)
    assert Conquests([replace(won, tier=5)]).top_tier == 5


@pytest.mark.parametrize(
    "change",
    [
        {"home": "zz"},
        {"tier": 6},
        {"seed": -1},
        {"battles": [LOST] * 4},
        {"battles": [replace(LOST, front="moon")]},
        {"battles": [replace(LOST, won=True)] * 3},
        {"battles": [LOST] * 3, "open": OpenBattle("alps", None, 0, 0)},
    ],
)
def test_an_impossible_run_is_refused(change):
    run = ConquestRun(1, "ke", 7, 1)
    vars(run).update(change)
    with pytest.raises(BadData):
        links.unpack(ConquestRun, links.pack(run))


@pytest.mark.parametrize("change", [{"home": "zz"}, {"front": "moon"}, {"front": "alps"}, {"number": 0}])
def test_a_battle_whose_label_does_not_fit_is_refused(change):
    run = ConquestRun(1, "ke", 7, 1)
    setup = battle_setup(run, offers(run)[0])
    with pytest.raises(BadData):
        check_setup(replace(setup, conquest=replace(setup.conquest, **change)))


def test_a_stored_run_and_its_link_still_open():
    battles = [
        FoughtBattle("swahili", Reward.STEEL, True, 412, 75),
        FoughtBattle("cape", Reward.FUEL, False, 0),
    ]
    stored = CONQUESTS.read(seals.unseal((GOLDEN / "conquest-1.json").read_text("utf-8")))
    assert stored.runs == [ConquestRun(9, "ke", 7, 2, battles, OpenBattle("africa", Reward.MASONS, 1, 12345))]
    shared = links.unpack(ConquestRun, (GOLDEN / "conquest-link-1.txt").read_text("utf-8").strip())
    assert shared == ConquestRun(0, "ke", 7, 2, battles)
    assert words.run_result(shared) == "Under way at three-quarter speed: 1 win, 1 loss, 0:41"
    assert words.battle_line(battles[1]) == "Southern Africa: Given up"
