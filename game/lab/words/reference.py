"""Explains each name of the API in a sentence, for the editor's completions and the Reference sheet."""

from typing import Literal, NamedTuple

from game.core.text import tr


class Member(NamedTuple):
    of: Literal["view", "ball", "swarm"]
    name: str
    arguments: str | None
    """A method's parameters, or None for an attribute."""
    meaning: str


def members() -> list[Member]:
    return [
        Member("view", "mine", None, tr("A list of your regions.")),
        Member("view", "enemies", None, tr("A list of the enemy regions.")),
        Member("view", "neutral", None, tr("A list of the neutral regions.")),
        Member("view", "others", None, tr("A list of all the regions that are not yours.")),
        Member("view", "balls", None, tr("A list of all the regions.")),
        Member("view", "swarms", None, tr("A list of all the swarms that are on their way somewhere.")),
        Member(
            "view", "seconds", None, tr("How many seconds the battle has lasted. It is 1 in the first turn.")
        ),
        Member(
            "view",
            "send",
            "source, target, percent=50",
            tr("Sends 25, 50, 75 or 100 percent of the troops of a region, or of a list of regions."),
        ),
        Member("view", "sends_left", None, tr("How many more times you may send in this turn.")),
        Member(
            "view",
            "march_time",
            "source, target",
            tr("How many seconds your troops would need to get there."),
        ),
        Member("view", "blitzkrieg", "", tr("Your regions make twice the troops for 5 seconds.")),
        Member("view", "blitzkrieg_ready", None, tr("Whether Blitzkrieg can be used now.")),
        Member("view", "air_strike", "ball", tr("Halves the troops of an enemy’s region.")),
        Member("view", "air_strike_ready", None, tr("Whether Air Strike can be used now.")),
        Member("view", "random", None, tr("Gives random numbers. The same seed always gives the same ones.")),
        Member("ball", "troops", None, tr("How many troops it has.")),
        Member("ball", "number", None, tr("Its number, from 1.")),
        Member("ball", "owner", None, _owner()),
        # Translators: {values} is a list of Python values, which stay in English.
        Member("ball", "kind", None, tr("What it is: {values}.", values='"plain", "factory", "fortress"')),
        Member("ball", "production", None, tr("How many troops it makes each second.")),
        Member("ball", "defence", None, tr("How many attackers each of its troops stops.")),
        Member("ball", "neighbours", None, tr("A list of the regions that are one road away.")),
        Member(
            "ball",
            "incoming",
            None,
            tr("A list of the swarms on their way to it, in the order they will arrive."),
        ),
        Member("ball", "is_goal", None, tr("Whether the map’s goal is about this region.")),
        Member("swarm", "troops", None, tr("How many troops it has.")),
        Member("swarm", "owner", None, _owner('"me", "enemy", "ally"')),
        Member("swarm", "source", None, tr("The region that it came from.")),
        Member("swarm", "target", None, tr("The region that it is going to.")),
        Member("swarm", "lands_in", None, tr("How many seconds are left until it arrives.")),
    ]


def _owner(values: str = '"me", "enemy", "neutral", "ally"') -> str:
    # Translators: {values} is a list of Python values, which stay in English.
    return tr("Whose it is: {values}.", values=values)
