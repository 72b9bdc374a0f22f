"""Territory's lesson plans.

Translators: A plan for a teacher. Each step has what the class does, and then words for the teacher to say.
The short numbered titles name assignments.
"""

from game.core.assignments import LessonStep, ReadyAssignment, TeachingUnit, UnitLesson
from game.core.text import tr


def _lessons(title: str, topics: str) -> ReadyAssignment:
    return ReadyAssignment("lessons", title, {"topics": topics})


def _game(title: str, seed: int, level: int = 0, pair: bool = False) -> ReadyAssignment:
    values = {"level": str(level), "seed": str(seed), "previews": "on", "pair": "on" * pair}
    return ReadyAssignment("game", title, values)


def _capturing() -> UnitLesson:
    steps = [
        LessonStep(
            5,
            tr("Project the first position."),
            tr("How many empty cells touch this stone?"),
            link=(tr("Open the lessons"), "#/territory/learn"),
        ),
        LessonStep(
            20,
            tr("Pupils learn about liberties, capture, atari and escape."),
            tr("Count the empty cells beside a group before you move. With none left, it is captured."),
            _lessons(tr("1. First stones"), "liberties capture atari escape"),
        ),
        LessonStep(
            15,
            tr("Pupils play a game against Beginner."),
            tr("After each of the computer’s moves, look for a group with only one liberty."),
            _game(tr("1. First game"), 11),
        ),
        LessonStep(
            5,
            tr("Collect the results, and project the position that most pupils missed."),
            tr("Who can explain why this move does not work?"),
        ),
    ]
    return UnitLesson(tr("Capturing stones"), steps)


def _enclosing() -> UnitLesson:
    steps = [
        LessonStep(
            25,
            tr("Pupils learn about connecting, cutting, illegal moves, enclosing and the intruder."),
            tr("Empty cells are your territory when only your stones touch them."),
            _lessons(tr("2. Territory"), "connect cut illegal-moves enclosing intruder"),
        ),
        LessonStep(
            15,
            tr("Pupils play a game in pairs, and both get a mark."),
            tr("Tell your partner the reason for each move before you play it."),
            _game(tr("2. In pairs"), 12, pair=True),
        ),
        LessonStep(5, tr("Talk about the games."), tr("Why can one stone spoil a whole territory?")),
    ]
    return UnitLesson(tr("Enclosing territory"), steps)


def _looking_ahead() -> UnitLesson:
    steps = [
        LessonStep(
            20,
            tr("Pupils learn three traps: double atari, the ladder and the net."),
            tr("Before you move, work out your opponent’s best answer."),
            _lessons(tr("3. Traps"), "double-atari ladder net"),
        ),
        LessonStep(
            15,
            tr("Pupils solve ten easy puzzles."),
            tr("Only your first try counts, so take your time."),
            ReadyAssignment("puzzles", tr("3. Puzzles"), {"theme": "", "grade": "easy", "count": "10"}),
        ),
        LessonStep(
            10,
            tr("Each pupil makes a puzzle for a neighbor."),
            tr("Can you hide one of today’s traps in your puzzle?"),
            link=(tr("Set a position"), "#/territory/puzzles/set"),
        ),
    ]
    return UnitLesson(tr("Looking ahead"), steps)


def _saying_why() -> UnitLesson:
    steps = [
        LessonStep(
            15,
            tr("Pupils learn to give a reason and to make a prediction."),
            tr("A good reason is one that you can point to on the board."),
            _lessons(tr("4. Say why"), "reasons predictions"),
        ),
        LessonStep(
            20,
            tr("Pupils play a game against Basic."),
            tr("When the game asks you to, preview three other moves before you choose."),
            _game(tr("4. Last game"), 14, level=1),
        ),
        LessonStep(
            10,
            tr("Pupils review their games. For homework, assign practice on the most common mistake."),
            tr("Which move cost you the most, and what would you play now?"),
        ),
    ]
    return UnitLesson(tr("Saying why"), steps)


def units() -> list[TeachingUnit]:
    lessons = [_capturing(), _enclosing(), _looking_ahead(), _saying_why()]
    return [
        TeachingUnit(tr("Territory in four lessons"), tr("For pupils who have never played Go."), lessons)
    ]
