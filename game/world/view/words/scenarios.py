"""Finds the title and briefing of any scenario: built-in, daily or from a link."""

from typing import NamedTuple

from game.core.text import tr
from game.world.content.scenarios import RECORDS, SCENARIOS
from game.world.rules.scenario import Scenario
from game.world.rules.state import Setup
from game.world.view.words import daily


class ScenarioText(NamedTuple):
    title: str
    briefing: str


def title(setup: Setup) -> str:
    return story(setup.scenario).title


def briefing(setup: Setup) -> str:
    return story(setup.scenario).briefing


def story(scenario: Scenario | None) -> ScenarioText:
    """A link can hold any scenario, so a built-in text is used only if the whole scenario matches."""
    for record, setup in zip(RECORDS, SCENARIOS, strict=True):
        if scenario == setup.scenario:
            return ScenarioText(record.title(), record.briefing())
    if scenario and (name := daily.title(scenario.id)):
        return ScenarioText(name, daily.briefing())
    return ScenarioText(tr("A scenario"), tr("Look at your borders, then at your aims."))
