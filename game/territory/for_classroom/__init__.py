"""Territory's part of the teacher's form. It is shown before Territory is downloaded."""

from game.core.assignments import AssignmentKind, AssignmentOffer, FormField
from game.core.description import later
from game.core.text import tr, tr_in
from game.territory.for_classroom import choices
from game.territory.for_classroom.units import units

CSV_COLUMNS = (
    *("Blue", "Red", "Objectives met"),
    *("Analyze (of 10)", "Plan (of 5)", "Compare (of 5)", "Adapt (of 2)", "Justify (of 5)"),
    *("Strategic Thinking Score", "Planning Score", "Adaptability Score", "Reasoning Quality Score"),
)


def _kinds() -> list[AssignmentKind]:
    game = [
        FormField("level", tr("Level"), "menu", choices.levels(), "1", remembered=True, disabled_by="pair"),
        FormField("seed", tr("Seed"), "seed", remembered=True),
        # Translators: Pupils may look at other moves before choosing.
        FormField("previews", tr("Previews on"), "tick", default="on"),
        FormField("pair", tr("In pairs"), "tick"),
    ]
    game_help = tr(
        "The seed is the number that decides the computer’s luck. With previews, a pupil can try three "
        "other moves before choosing. A pair shares one computer."
    )
    lessons = enumerate(choices.lessons().items(), 1)
    numbered = {topic: f"{number}. {title}" for number, (topic, title) in lessons}
    themes = {"": tr_in("puzzle’s theme", "Any")} | choices.themes()
    grades = {"": tr_in("puzzle’s difficulty", "Any")} | choices.grades()
    puzzles = [
        # Translators: The kind of puzzle.
        FormField("theme", tr("Theme"), "menu", themes),
        FormField("grade", tr("Difficulty"), "menu", grades),
        FormField("count", tr("How many"), "menu", {n: n for n in ("5", "10", "15", "20", "30")}, "10"),
    ]
    return [
        AssignmentKind("game", tr("A game"), game, game_help),
        AssignmentKind("lessons", tr("Lessons"), [FormField("topics", tr("Lessons"), "checklist", numbered)]),
        AssignmentKind("puzzles", tr("Puzzles"), puzzles),
        AssignmentKind(
            "positions",
            tr("My own positions"),
            [FormField("positions", tr("Links to your positions, one on each line"), "lines")],
            link=(tr("Set a position, in a new tab"), "#/territory/puzzles/set"),
            busy=tr("Checking the positions…"),
        ),
    ]


OFFER = AssignmentOffer(
    kinds=_kinds,
    marker=lambda puzzles: later("game.territory.teaching:TerritoryMarker")()(puzzles),
    content=("territory/puzzles.json",),
    assignment_modes=("work",),
    result_modes=("answers",),
    percent_note=lambda: tr(
        "Territory’s games show the average of the four scores. Its lessons and puzzles show the "
        "percentage right on the first try."
    ),
    units=units,
    comes_first=True,
    fixed_csv_columns=CSV_COLUMNS,
)
