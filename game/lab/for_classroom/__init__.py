"""The Bot Lab's part of the teacher's form. It is shown before the lab is downloaded."""

from game.core.assignments import AssignmentKind, AssignmentOffer, FormField
from game.core.description import later
from game.core.text import tr
from game.lab.for_classroom.unit import unit


def _step_titles() -> dict[str, str]:
    """A test keeps these the same as the lab's own."""
    return {
        "send": tr("Send troops"),
        "target": tr("Choose a target"),
        "loop": tr("Use every region"),
        "in-flight": tr("Count troops on the way"),
        "defend": tr("Defend your regions"),
        "combine": tr("Combine your forces"),
        "powers": tr("Use your powers"),
        "general": tr("Beat the General"),
        "forecast": tr("Forecast a region"),
        "surplus": tr("Spend only surplus"),
        "timing": tr("Land just after the enemy"),
        "value": tr("Choose by gain for cost"),
    }


def _kinds() -> list[AssignmentKind]:
    steps = {id: f"{number}. {title}" for number, (id, title) in enumerate(_step_titles().items(), 1)}
    label = tr("Offer each step’s last hint, which is a whole solution")
    solutions = FormField("solutions", label, "tick", default="on", remembered=True)
    opponents = {"0": tr("Easy"), "1": tr("Normal"), "2": tr("Hard")}
    return [
        AssignmentKind(
            "lab-steps",
            # Translators: The Bot Lab's lessons.
            tr("Python steps"),
            [FormField("steps", tr("Steps"), "checklist", steps), solutions],
            tr("Pupils hand in the code that passed each step. Each step builds on the one before."),
        ),
        AssignmentKind(
            "best-bot",
            tr("Your best bot"),
            [FormField("against", tr("Opponent"), "menu", opponents, "1", remembered=True), solutions],
            tr("Each pupil hands in one bot. It is marked in 20 games, and can enter a class tournament."),
        ),
    ]


OFFER = AssignmentOffer(
    kinds=_kinds,
    marker=lambda: later("game.lab.teaching:LabMarker")()(),
    runner=lambda scope: later("game.lab.marking.page.runner:HandInRunner")()(scope),
    assignment_modes=("work",),
    result_modes=("answers",),
    percent_note=lambda: tr(
        "In the Bot Lab, the mark is the share of steps passed, or of games won. Hints do not lower it."
    ),
    units=lambda: [unit()],
)
