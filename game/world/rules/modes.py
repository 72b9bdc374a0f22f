"""The modes of play. Each is one record, which says what it adds to the Sandbox's rules."""

from dataclasses import dataclass, replace

from game.world.rules.scenario import Scenario, TermDifficulty


@dataclass(frozen=True)
class Mode:
    name: str
    term: bool = False
    """The player leads one nation toward aims until a last day, can build, and has to negotiate."""
    steady_targets: bool = False
    """The player's Army and Economy targets do not drift at random."""
    diplomacy: bool = False
    """Leaders have temperaments and send envoys, and allies can leave the player."""
    separate_dice: bool = False
    """Each border and each nation has its own dice, so one more war does not shift the other rolls."""
    stars: bool = False
    """The result is a number of stars, and not a score."""
    extra_day: bool = False
    """One more day is simulated after the last orders, before the aims are judged."""
    teams: bool = False
    """Teams lead several nations for some rounds, and `World.player` is None."""
    influence: bool = False
    """A set number of envoys come, answers earn Influence, and the term cannot be won without it."""


SANDBOX = Mode("sandbox")
SUMMIT = Mode("summit", teams=True, steady_targets=True, separate_dice=True)
FIRST_MANDATE = Mode("first mandate", term=True, steady_targets=True, extra_day=True)
SECOND_MANDATE = Mode("second mandate", term=True, steady_targets=True, diplomacy=True, separate_dice=True)
"""The page no longer offers these two modes, but released saves and links hold them."""
MANDATE = replace(SECOND_MANDATE, name="mandate", influence=True)
SCENARIO = replace(SECOND_MANDATE, name="scenario", stars=True)


def of_term(difficulty: TermDifficulty | None, scenario: Scenario | None, influence: bool) -> Mode:
    """Returns the mode of a term. Stored data holds no mode's name, so it is worked out here alone."""
    if scenario:
        return SCENARIO
    return FIRST_MANDATE if difficulty is None else MANDATE if influence else SECOND_MANDATE
