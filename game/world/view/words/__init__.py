"""The game's text. The rules return codes and numbers, and these modules turn them into sentences."""

from game.core.facts import Fact, Words
from game.core.notation import number
from game.core.text import tr, tr_n
from game.world.rules.atlas import NAMES, NATIONS
from game.world.rules.state import Setup, World
from game.world.simulation import WorldStanding
from game.world.view.words import scenarios, summit
from game.world.view.words.names import date


def _setup(setup: Setup) -> str:
    if setup.summit:
        return summit.setup(setup.summit, setup.seed)
    if setup.mandate is None:
        # Translators: Names a game. Sandbox is the mode with no goal; a seed is the number from which a
        # world’s luck follows.
        return tr("Sandbox, seed {seed}", seed=setup.seed)
    figures = {"nation": NAMES[setup.mandate], "seed": setup.seed}
    if setup.scenario:
        # Translators: A scenario’s title, and the nation that the player leads.
        return tr("{scenario}, as {nation}", scenario=scenarios.title(setup), **figures)
    if setup.difficulty is None:  # The mode FIRST_MANDATE.
        # Translators: A Mandate is a leader’s three-year term. The player leads {nation}.
        return tr("Mandate as {nation}, seed {seed}", **figures)
    return (
        # Translators: Easy, Normal and Hard are the difficulties, as their buttons name them.
        tr("Mandate as {nation}, Easy, seed {seed}", **figures),
        tr("Mandate as {nation}, Normal, seed {seed}", **figures),
        tr("Mandate as {nation}, Hard, seed {seed}", **figures),
    )[setup.difficulty]


def _standing(fact: Fact) -> str:
    match fact:
        case WorldStanding.FULFILLED, [score]:
            return tr("Mandate fulfilled, score {score}", score=number(score))
        case WorldStanding.FAILED, [score]:
            return tr("Mandate failed, score {score}", score=number(score))
        case WorldStanding.STARS, [stars]:
            return (
                tr_n("Scenario won: {n} star", "Scenario won: {n} stars", stars)
                if stars
                else tr("Scenario lost")
            )
        case WorldStanding.LEADING, [day, nation] if nation in NATIONS:
            # Translators: {date} reads “Day 40 • 2031”. The player leads {nation}.
            return tr("{date}, as {nation}", date=date(day), nation=NAMES[nation])
        case WorldStanding.WATCHING, [day]:
            return date(day)
        case WorldStanding.ROUND, [current, rounds]:
            return summit.round_name(current, rounds)
        case WorldStanding.WALL, [is_built]:
            return summit.ending(bool(is_built))
    raise LookupError(fact.kind)


def _subject(setup: Setup) -> str:
    """A Sandbox has no goal, so each is a world of its own and not a try."""
    if setup.scenario:
        return f"scenario {setup.scenario.id}"
    return f"mandate {setup.mandate} {setup.difficulty}" if setup.mode.term else ""


WORDS: Words[Setup, World] = Words(
    setup=_setup, standing=_standing, subject=_subject, moment=lambda world: date(world.day)
)
