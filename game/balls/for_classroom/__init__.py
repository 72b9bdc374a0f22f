"""Country Balls' part of the teacher's form. It is shown before Country Balls is downloaded."""

from game.balls.for_classroom import choices
from game.core.assignments import AssignmentKind, AssignmentOffer, FormField
from game.core.description import later
from game.core.text import tr


def _kinds() -> list[AssignmentKind]:
    missions = {id: f"{number}. {title}" for number, (id, title) in enumerate(choices.missions().items(), 1)}
    own_map = [
        FormField("map", tr("My maps"), "menu", {"": tr("Choose a map")}, lists_own=True),
        FormField("map-link", tr("Or paste a link to a map"), "lines"),
    ]
    return [
        AssignmentKind(
            "missions",
            tr("Missions"),
            [FormField("missions", tr("Missions"), "checklist", missions)],
            tr("Pupils can play these even if they have not unlocked them."),
        ),
        AssignmentKind(
            "map", tr("My own map"), own_map, link=(tr("Make a map, in a new tab"), "#/balls/editor")
        ),
    ]


OFFER = AssignmentOffer(
    kinds=_kinds,
    marker=lambda: later("game.balls.teaching:BallsMarker")()(),
    assignment_modes=("work",),
    result_modes=("answers",),
    percent_note=lambda: tr(
        "In Country Balls, winning a mission earns 60% and each extra star 20% more. Winning your own map "
        "earns 100%. Losing, or giving no orders, earns 0%."
    ),
)
