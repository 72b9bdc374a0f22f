"""Finds the title and briefing of any scenario: built-in, daily or from a link."""

from game.core.text import tr
from game.world.content.scenarios import RECORDS, SCENARIOS
from game.world.rules.scenario import Scenario
from game.world.rules.state import Setup
from game.world.view.words import daily


def title(setup: Setup) -> str:
    return title_and_briefing(setup.scenario)[0]


def title_and_briefing(scenario: Scenario | None) -> tuple[str, str]:
    """A link can hold any scenario, so a built-in text is used only if the whole scenario matches."""
    for record, setup in zip(RECORDS, SCENARIOS, strict=True):
        if scenario == setup.scenario:
            return record.title(), record.briefing()
    if scenario and (name := daily.title(scenario.id)):
        return name, daily.briefing()
    return tr("A scenario"), tr("Look at your neighbors, then at your goals.")
