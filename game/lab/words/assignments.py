"""What pupils and teachers read about an assignment in the Bot Lab.

Translators: A step is one of the Bot Lab's lessons. A hand-in is the work that a pupil gives to the teacher.
"""

from game.balls.rules.setup import Difficulty
from game.balls.view.words.names import difficulty_name
from game.core import notation
from game.core.text import isolated, tr, tr_n
from game.lab.hand_ins import HandIn, LabAssignment
from game.lab.steps import STEPS, LabStep, step_by_id
from game.lab.words.steps import step_text


def task(assigned: LabAssignment) -> str:
    if not assigned.steps:
        # Translators: {opponent} is Easy, Normal or Hard.
        return tr(
            "Your best bot (opponent: {opponent})", opponent=difficulty_name(Difficulty(assigned.against))
        )
    numbers = [str(STEPS.index(step_by_id(id)) + 1) for id in assigned.steps]
    # Translators: {numbers} is one step's number, or a list of them.
    return tr_n("Step {numbers}", "Steps {numbers}", len(numbers), numbers=notation.listed(numbers))


def match(against: int) -> str:
    # Translators: {opponent} is Easy, Normal or Hard.
    return tr("A match of 20 games (opponent: {opponent})", opponent=difficulty_name(Difficulty(against)))


def standing(assigned: LabAssignment, steps_left: int) -> str:
    total = len(assigned.steps)
    # Translators: Counts steps.
    passed = tr("{passed} of {total} passed", passed=total - steps_left, total=total)
    return " · ".join([task(assigned), *[passed] * bool(total)])


def handing_in(handed: HandIn) -> str:
    left = sum(not handed.step(id).code for id in handed.assigned.steps)
    if handed.assigned.steps:
        holds = tr("Your hand-in holds your code and the number of hints that you opened.")
    else:
        holds = tr(
            "Your hand-in holds the bot that is in the editor: {name}.", name=isolated(handed.bot.name)
        )
    missing = tr_n("{n} step is not passed yet.", "{n} steps are not passed yet.", left)
    again = tr("Send it to your teacher. You can also open it on another computer, and go on there.")
    return notation.sentences([missing if left else "", holds, again])


def hints_used(step: LabStep, hints: int) -> str:
    if hints >= len(step_text(step).hints):
        # Translators: The pupil opened the last hint, which is a whole bot.
        return tr("saw the solution")
    return tr_n("{n} hint", "{n} hints", hints) if hints else tr("no hints")
