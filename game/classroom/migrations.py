"""Everything in the classroom that reads an older format."""

from collections import Counter
from typing import Any

from game import GAMES
from game.core import codec, links, setups
from game.core.marks import Assignment, Mark
from game.core.migrations import link_1
from game.core.text import tr


def assignments_from_schema_1(data: Any) -> Any:
    """Schema 1 stored the last game's set-up. In the first release, that was the only assignment."""
    if last := data.pop("setup", None):
        data["remembered"] = {"game/level": str(last["level"]), "game/seed": str(last["seed"])}
        if not data.get("made"):
            setup = codec.dumps([setups.FORM, last | {"level": 0} if last["two_players"] else last])
            (game,) = (name for index, name in enumerate(GAMES) if link_1.is_assignment(index))
            data["made"] = [links.fragment(links.Invitation(game, 1, setup, assignment=True))]
    return data


def guess_assignments(
    marks: list[Mark], known: list[Assignment], made: list[Assignment]
) -> dict[Assignment, Assignment]:
    """Decides where to list the results that name no assignment, as no link in format 1 does.

    The keys are those marks' own assignments. Each maps to a known assignment with the same set-up, and
    preferably to one that the teacher made here. Failing that, it maps to the last one of its game that
    anyone played, and the report flags it as off the assignment.
    """
    by_task = {(one.game, one.task): one for one in [*known, *made]}
    unnamed = [mark.assignment for mark in marks if not mark.names_assignment]
    counts, totals = Counter(unnamed).most_common(), Counter(one.game for one in unnamed)
    # A set-up that several pupils played must have been an assignment, even if the teacher has not listed it.
    for one, count in counts:
        if (one.game, one.task) not in by_task and (count > 2 or (count == 2 and totals[one.game] < 4)):
            by_task[one.game, one.task] = one
            known = [*known, one]
    played = {(mark.assignment.game, mark.assignment.task) for mark in marks}
    ranked = sorted(known, key=lambda one: (one.game, one.task) in played)
    likeliest = {(one.game, one.columns): one for one in ranked if not one.items}
    return {
        one: by_task.get((one.game, one.task))
        or likeliest.get((one.game, one.columns))
        or Assignment(one.game, "", "", tr("Games without an assignment"), "", one.columns)
        for one, _ in counts
    }
