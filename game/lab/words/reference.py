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
        Member("view", "mine", None, tr("A list of your balls.")),
        Member("view", "enemies", None, tr("A list of the enemies' balls.")),
        Member("view", "neutral", None, tr("A list of the neutral balls.")),
        Member("view", "others", None, tr("A list of all the balls that are not yours.")),
        Member("view", "balls", None, tr("A list of all the balls.")),
        Member("view", "swarms", None, tr("A list of all the swarms on the march.")),
        Member("view", "seconds", None, tr("The game time in seconds: 1 in the first turn.")),
        Member(
            "view",
            "send",
            "source, target, percent=50",
            tr("Sends 25, 50, 75 or 100 percent of the troops of a ball, or of a list of balls."),
        ),
        Member("view", "sends_left", None, tr("How many more times you may send in this turn.")),
        Member("view", "march_time", "source, target", tr("The seconds that your troops would march.")),
        Member("view", "blitzkrieg", "", tr("Your balls make twice the troops for 5 seconds.")),
        Member("view", "blitzkrieg_ready", None, tr("Whether Blitzkrieg can be used now.")),
        Member("view", "air_strike", "ball", tr("Halves the troops of an enemy's ball.")),
        Member("view", "air_strike_ready", None, tr("Whether Air Strike can be used now.")),
        Member("view", "random", None, tr("A source of chance that is the same for the same seed.")),
        Member("ball", "troops", None, tr("How many troops it has.")),
        Member("ball", "number", None, tr("Its number, from 1.")),
        Member("ball", "owner", None, _owner()),
        # Translators: {values} is a list of Python values, which stay in English.
        Member("ball", "kind", None, tr("What it is: {values}.", values='"plain", "factory", "fortress"')),
        Member("ball", "production", None, tr("The troops that it makes in a second.")),
        Member("ball", "defence", None, tr("How many attackers each of its troops stops.")),
        Member("ball", "neighbours", None, tr("A list of the balls that are one road away.")),
        Member(
            "ball", "incoming", None, tr("A list of the swarms that head for it, the first to land first.")
        ),
        Member("ball", "is_goal", None, tr("Whether the map's goal is about this ball.")),
        Member("swarm", "troops", None, tr("How many troops it has.")),
        Member("swarm", "owner", None, _owner('"me", "enemy", "ally"')),
        Member("swarm", "source", None, tr("The ball that it left.")),
        Member("swarm", "target", None, tr("The ball that it heads for.")),
        Member("swarm", "lands_in", None, tr("The seconds until it arrives.")),
    ]


def _owner(values: str = '"me", "enemy", "neutral", "ally"') -> str:
    # Translators: {values} is a list of Python values, which stay in English.
    return tr("Whose it is: {values}.", values=values)
