"""World's part of the teacher's form. It is shown before World is downloaded."""

from game.core.assignments import AssignmentKind, AssignmentOffer, FormField
from game.core.description import later
from game.core.notation import sentences
from game.core.text import tr
from game.world.for_classroom import choices, units


def _kinds() -> list[AssignmentKind]:
    scenarios = {id: f"{choices.numbers()[id]}. {title}" for id, title in choices.scenarios().items()}
    levels = {"0": tr("Easy"), "1": tr("Normal"), "2": tr("Hard")}
    mandate = [
        FormField("nation", tr("Nation"), "menu", choices.nations(), remembered=True),
        FormField("difficulty", tr("Difficulty"), "menu", levels, "1", remembered=True),
        FormField("seed", tr("Seed"), "seed"),
    ]
    return [
        AssignmentKind(
            "scenario",
            tr("A scenario"),
            [FormField("scenario", tr("Scenario"), "menu", scenarios)],
            _marking(),
        ),
        AssignmentKind("mandate", tr("A Mandate"), mandate, _marking()),
    ]


def _marking() -> str:
    return tr("In World, a win earns 70% to 100%, a loss at most 40%, and giving no orders 0%.")


def _percent_note() -> str:
    return sentences([_marking(), tr("In a Summit, a team’s secret goal and the sea wall earn 50% each.")])


OFFER = AssignmentOffer(
    kinds=_kinds,
    marker=lambda: later("game.world.teaching:WorldMarker")()(),
    percent_note=_percent_note,
    units=units.units,
)
