"""World's lesson plans.

Translators: A plan for a teacher. Each step has what the class does, and then words for the teacher to say.
The short numbered titles name assignments. Summit and What if? are modes of the game.
"""

from game.core.assignments import LessonStep, ReadyAssignment, TeachingUnit, UnitLesson
from game.core.text import tr


def _scenario(title: str, id: str) -> ReadyAssignment:
    return ReadyAssignment("scenario", title, {"scenario": id})


def _leading_lesson() -> UnitLesson:
    steps = [
        LessonStep(
            5,
            tr("Project the map, and press “Why?” on a war in the news."),
            tr("Why might one nation attack another? Let us see what this model thinks."),
            link=(tr("Open the map"), "#/world"),
        ),
        LessonStep(
            15,
            tr("Pupils learn each order in the first scenario."),
            tr("Before you give an order, say what you expect it to do."),
            _scenario(tr("1. First steps"), "first-steps"),
        ),
        LessonStep(
            20,
            tr("Pupils lead a nation whose neighbors demand Gold."),
            tr("Write down one demand, your answer, and what happened next."),
            _scenario(tr("1. Pay or refuse"), "danegeld"),
        ),
        LessonStep(
            5, tr("Collect the results, and compare two pupils’ answers."), tr("What did peace cost?")
        ),
    ]
    return UnitLesson(tr("Leading a nation"), steps)


def _summit_lesson() -> UnitLesson:
    steps = [
        LessonStep(
            7,
            tr("Set up a Summit of five rounds, and hand each team its printed brief."),
            tr("Keep your goal secret. If the sea wall is not built, nobody wins."),
            link=(tr("Open the Summit"), "#/world/summit"),
        ),
        LessonStep(
            30,
            tr("In each round, allow three minutes of talk, enter the slips and reveal the orders."),
            tr("You may promise anything, but only what you write on your slip happens."),
        ),
        LessonStep(
            8,
            tr("Discuss the ending’s questions. Then press Share, and paste the result link on this page."),
            tr("Whom did you trust, and why?"),
        ),
    ]
    return UnitLesson(tr("Bargaining at a Summit"), steps)


def _what_if_lesson() -> UnitLesson:
    steps = [
        LessonStep(
            10,
            tr("Open the Summit from My games, and project its timeline."),
            tr("Which decision mattered most? Write down what you think would have happened without it."),
            link=(tr("My games"), "#/games"),
        ),
        LessonStep(
            15,
            tr("Open each turning point in What if?, and compare it with the pupils’ predictions."),
            tr("One game can be luck. What do the twenty simulations say?"),
        ),
        LessonStep(
            15,
            tr(
                "Pupils play a scenario, and then test one of their own decisions with the button “What if?”."
            ),
            tr("Finish this sentence: my decision mattered, or did not, because…"),
            _scenario(tr("3. What if?"), "old-enemies"),
        ),
        LessonStep(
            5,
            tr("Read the note on what the model leaves out, at the end of the Summit."),
            tr("Why can a historian not do what we did today?"),
        ),
    ]
    return UnitLesson(tr("Cause or luck?"), steps)


def units() -> list[TeachingUnit]:
    about = tr("Pupils lead a nation alone, bargain in teams, and then test which decisions mattered.")
    return [
        TeachingUnit(
            tr("World: cause and effect in three lessons"),
            about,
            [_leading_lesson(), _summit_lesson(), _what_if_lesson()],
        )
    ]
