"""The eight rivals' names, and a line on how each plays.

Translators: A rival is a computer opponent, named for an animal. A region is a round base that holds troops.
"""

from game.balls.content.rivals import RIVALS
from game.core import notation
from game.core.text import tr


def rival_name(rung: int) -> str:
    return _words(rung)[0]


def rival_line(rung: int) -> str:
    return _words(rung)[1]


def rival_title(rung: int) -> str:
    return tr("Rival {number}: {name}", number=rung, name=rival_name(rung))


def rival_summary(rung: int) -> str:
    """Returns how a rival plays a Skirmish, and whether it has the powers there."""
    # Translators: Said of a rival. The powers are Blitzkrieg and Air Strike.
    return notation.sentences([rival_line(rung), tr("Has your powers.") if RIVALS[rung].powers else ""])


def rivals_beaten(beaten: int) -> str:
    # Translators: How many of the rivals the player has won against.
    return tr("Beaten: {beaten} of {rivals}", beaten=beaten, rivals=len(RIVALS))


def rival_choice(rung: int, beaten: bool = False) -> str:
    """Returns a rival's entry in a list of opponents."""
    name = rival_title(rung)
    # Translators: {rival} is like "Rival 2: Turtle". The player has won against it.
    return tr("{rival} (beaten)", rival=name) if beaten else name


def _words(rung: int) -> tuple[str, str]:
    return (
        (tr("Rabbit"), tr("Grabs neutral regions first, and never defends.")),
        (tr("Turtle"), tr("Keeps a guard in every region, and attacks only with plenty to spare.")),
        (tr("Wasp"), tr("Raids your weak regions, even from far away.")),
        (tr("Bull"), tr("Always charges with every troop in a region.")),
        (tr("Vulture"), tr("Lands just after you have paid for a neutral region.")),
        (tr("Hawk"), tr("Sends too few troops, then bombs you just before they land.")),
        (tr("Fox"), tr("Hurries every spare troop to the front, and strikes from close by.")),
        (tr("Owl"), tr("Works out your best counterattack before it attacks.")),
    )[rung - 1]
