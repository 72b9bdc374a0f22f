"""Each step is passed by its idea, and not without it."""

from difflib import ndiff

import pytest

from game.balls.rules.check import check_setup
from game.lab.runner import play
from game.lab.solutions import solution
from game.lab.steps import LADDER, STEPS
from game.lab.words.steps import result, starter, step_text
from tests.lab.bots import bot, replayed

NUMBERS = range(1, len(STEPS) + 1)
LAZY = {
    "idle": ("pass", ""),
    "pile up at home": ("view.send(view.mine, view.mine[-1], 100)", ""),
    "powers alone": ("view.blitzkrieg()\nview.air_strike(view.enemies[0])", ""),
    "one ball at the enemy": ("view.send(view.mine[0], view.enemies[0], 100)", "send target"),
    "at random": (
        "for ball in view.mine: view.send(ball, view.random.choice(view.others))",
        "send target loop",
    ),
    "nearest": (
        "for ball in view.mine:\n"
        "    if ball.troops > 10:\n"
        "        view.send(ball, min(view.others, key=lambda b: view.march_time(ball, b)), 100)",
        "send target loop",
    ),
    "all at the enemy": ("view.send(view.mine, view.enemies[0], 100)", "send target loop combine"),
    "rush with powers": (
        "view.air_strike(view.enemies[0])\nview.send(view.mine, view.enemies[0], 100)",
        "send target loop combine powers",
    ),
}
"""Each with the steps that it passes, which are only those whose idea it has."""


def attempt(number, source):
    return [*map(play, STEPS[number - 1].requests(source))]


@pytest.mark.parametrize("number", NUMBERS)
def test_the_last_hint_passes_and_the_step_before_does_not(number):
    step = STEPS[number - 1]
    check_setup(step.setups[0])
    battles = attempt(number, step_text(step).hints[-1].code)
    assert step.passed(battles) and result(step, battles).startswith("Step complete!")
    assert replayed(battles[0]).finished
    before = attempt(number, step_text(STEPS[number - 2]).hints[-1].code if number > 1 else starter())
    assert not step.passed(before) and not any(battle.failure for battle in before)


@pytest.mark.parametrize("number", NUMBERS)
def test_a_step_changes_one_line_at_most_and_its_hints_give_every_new_one(number):
    old, new = ([line.strip() for line in solution(n).splitlines()] for n in (number - 1, number))
    changes = [line for line in ndiff(old, new) if line[2:]]
    # Step 9 rewrites the loop, and step 12 leaves `nearest` unused.
    assert sum(line[0] == "-" for line in changes) <= {9: 8, 12: 5}.get(number, 1)
    hints = "\n".join(hint.text + hint.code for hint in step_text(STEPS[number - 1]).hints[:-1])
    assert max(map(len, solution(number).splitlines())) <= 56
    assert [line for line in changes if line[0] == "+" and line[2:] not in hints] == []


@pytest.mark.parametrize("number", NUMBERS[:7])
def test_a_learners_own_numbers_pass_too(number):
    for least, percent in ((5, 50), (20, 50), (10, 75), (10, 100)):
        source = solution(number).replace("> 10", f"> {least}").replace("target)\n", f"target, {percent})\n")
        assert STEPS[number - 1].passed(attempt(number, source)), (least, percent)


@pytest.mark.parametrize(
    ("number", "old", "new", "passes"),
    [
        (9, "percent = 50", "percent = 100", True),
        (9, "troops * target.defence + 1", "troops + 2", True),
        (9, "troops * target.defence + 1", "target.troops + 1", False),
        (10, "surplus(ball)\n", "100 if safe(ball) else 0\n", True),
        (10, "surplus(ball)\n", "100\n", False),
        (11, "<= last", "<= last + 1", True),
    ],
)
def test_a_later_step_asks_for_its_idea_and_not_for_its_code(number, old, new, passes):
    assert old in solution(number)
    assert STEPS[number - 1].passed(attempt(number, solution(number).replace(old, new))) == passes


@pytest.mark.parametrize("number", [9, 10, 11])
@pytest.mark.parametrize("powers", ["", LAZY["powers alone"][0]])
@pytest.mark.parametrize("margin", [0, 2])
def test_a_bot_that_compares_troops_as_they_stand_passes_no_step_about_the_future(number, powers, margin):
    source = bot(
        f"{powers}\n"
        "for ball in view.mine:\n"
        f"    weak = [other for other in view.others if other.troops + {margin} < ball.troops]\n"
        "    if weak:\n"
        "        view.send(ball, min(weak, key=lambda b: view.march_time(ball, b)), 100)"
    )
    battles = attempt(number, source)
    assert not STEPS[number - 1].passed(battles) and not battles[0].failure


def test_the_last_step_is_the_fifth_rung_and_the_bulls_hint_beats_the_bull():
    assert STEPS[-1].setups == LADDER[4].setups
    assert len({step_text(step).hints for step in LADDER}) == 8
    patient = solution(12).replace("and view.enemies:", "and max(map(size, view.enemies)) >= 10:")
    assert result(LADDER[3], [*map(play, LADDER[3].requests(patient))]).startswith("Rival beaten!")


@pytest.mark.parametrize("name", LAZY)
def test_a_lazy_recipe_passes_no_step_whose_idea_it_lacks(name):
    body, passes = LAZY[name]
    passed = [step.id for number, step in enumerate(STEPS, 1) if step.passed(attempt(number, bot(body)))]
    assert passed == passes.split()


@pytest.mark.parametrize(
    ("number", "source", "said"),
    [
        (1, solution(0), "the time ran out"),
        (1, "turn = 1", "fix the error"),
        (4, solution(3), "ran out of orders"),
        (5, solution(4), "took one of your regions"),
        (5, bot(LAZY["pile up at home"][0]), "took one of your regions"),
        (6, solution(5), "ran out of orders"),
        (7, solution(6), "the time ran out"),
        (8, bot("pass"), "won 0 of 20 battles, and needs 11"),
    ],
)
def test_a_verdict_says_what_fell_short(number, source, said):
    assert said in result(STEPS[number - 1], attempt(number, source))
