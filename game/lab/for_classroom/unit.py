"""The Bot Lab's lesson plan.

Translators: A plan for a teacher. Each step has what the class does, and then words for the teacher to say.
The short numbered titles name assignments. The words if, for, return and print are Python.
"""

from game.core.assignments import LessonStep, ReadyAssignment, Rubric, TeachingUnit, UnitLesson
from game.core.text import tr


def _steps(title: str, steps: str) -> ReadyAssignment:
    return ReadyAssignment("lab-steps", title, {"steps": steps, "solutions": ""})


def _collect(say: str) -> LessonStep:
    activity = tr("Pupils press “Hand in”. Paste their links, press “Mark”, and review one bot together.")
    return LessonStep(10, activity, say)


def _conditions() -> UnitLesson:
    steps = [
        LessonStep(
            10,
            tr("Project the first step. Let the class predict what the bot will do, and then run it."),
            tr("The game calls this function once a second. Why does it send troops only once?"),
            link=(tr("Open the Bot Lab"), "#/lab"),
        ),
        LessonStep(
            25,
            tr("Pupils pass steps 1 to 3, with a condition, a function and a loop."),
            tr("Change one thing, and then run. If the bot stops, read the advice under your code."),
            _steps(tr("1. First bot"), "send target loop"),
        ),
        _collect(tr("Which lines run once in a turn, and which run once for each region?")),
    ]
    return UnitLesson(tr("Conditions and loops"), steps)


def _functions() -> UnitLesson:
    steps = [
        LessonStep(
            5,
            tr("Project step 4, and run a bot from the last lesson."),
            tr("Every region attacks the same target. What does the bot not know?"),
            link=(tr("Open the Bot Lab"), "#/lab"),
        ),
        LessonStep(
            30,
            tr("Pupils pass steps 4 and 5. On another computer, they first open their last hand-in."),
            tr("Give each question its own function. Use print to check what it returns."),
            _steps(tr("2. Functions"), "in-flight defend"),
        ),
        _collect(tr("Can you tell from its name what this function returns?")),
    ]
    return UnitLesson(tr("Functions that answer questions"), steps)


def _testing() -> UnitLesson:
    steps = [
        LessonStep(
            25,
            tr("Pupils pass steps 6 to 8. The last one takes 20 games."),
            tr("One win may be luck. Compare each run’s score with the one before."),
            _steps(tr("3. Beat the General"), "combine powers general"),
        ),
        LessonStep(
            10,
            tr("In pairs, pupils watch a lost game from the moment at which its chart turned."),
            tr("What did the bot do just then, and which line made it do that?"),
        ),
        _collect(tr("Which change helped most, and how do you know?")),
    ]
    return UnitLesson(tr("Testing and improving"), steps)


def _tournament() -> UnitLesson:
    steps = [
        LessonStep(
            20,
            tr("Pupils improve their bots, and hand in. Steps 9 to 12 have more ideas."),
            tr("Try one idea of your own. If the score falls, go back to an earlier version."),
            ReadyAssignment("best-bot", tr("4. Best bot"), {"against": "1", "solutions": ""}),
        ),
        LessonStep(
            15,
            tr("Paste the links, press “Tournament”, and run it. Meanwhile, pupils use the rubric in pairs."),
            tr("Explain your bot to your partner. What would beat it?"),
        ),
        LessonStep(
            10,
            tr("Project the knockout. After the lesson, press “Mark”."),
            tr("What does the winner do that the others do not?"),
        ),
    ]
    return UnitLesson(tr("The tournament"), steps)


def _rubric() -> Rubric:
    # Translators: The three levels of a rubric, from lowest to highest.
    levels = tr("Beginning"), tr("Secure"), tr("Advanced")
    criteria = {
        tr("Working code"): (
            tr("Passes steps 1 to 3."),
            tr("Passes steps 1 to 7."),
            tr("Passes step 8 too."),
        ),
        tr("Structure"): (
            tr("Uses a condition and a loop."),
            tr("Uses functions with clear names."),
            tr("Adds a function of their own design."),
        ),
        tr("Testing"): (
            tr("Fixes an error with help."),
            tr("Finds a mistake from the log or the chart."),
            tr("Keeps or drops a change because of its score."),
        ),
        tr("Explaining"): (
            tr("Says what the bot does."),
            tr("Says which lines cause a move."),
            tr("Names a weakness, and a way to fix it."),
        ),
    }
    return Rubric(levels, criteria)


def unit() -> TeachingUnit:
    return TeachingUnit(
        tr("Bot Lab: Python in four lessons"),
        tr("For pupils who have met variables and if. They write a bot, and it plays in a class tournament."),
        [_conditions(), _functions(), _testing(), _tournament()],
        _rubric(),
    )
