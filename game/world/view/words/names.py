"""What things are called."""

from game.core.notation import number
from game.core.text import tr, tr_in, tr_n
from game.world.rules import temperaments
from game.world.rules.atlas import FIRST_YEAR, YEAR
from game.world.rules.scenario import Relation, Temperament, TermDifficulty
from game.world.rules.state import UNIT, World


def date(day: int) -> str:
    years, days = divmod(day - 1, YEAR)
    # Translators: The game’s date: day 1 to 365 of a year such as 2031. It stands alone, and in sentences as
    # {date}. Keep it short.
    return tr("Day {day} • {year}", day=days + 1, year=FIRST_YEAR + years)


def days(count: int) -> str:
    return tr_n("{n} day", "{n} days", count)


def days_left(count: int) -> str:
    return tr_n("{n} day left", "{n} days left", count)


def signed(figure: int) -> str:
    return number(figure, signed=True)


def per_day(thousandths: int) -> str:
    # Translators: Daily gain or loss, with its sign: “+1.2/day”.
    return tr("{change}/day", change=number(thousandths / UNIT, 1, signed=True))


def gold(amount: int) -> str:
    # Translators: Gold is the game’s money.
    return tr("{gold} Gold", gold=number(amount))


def goods(amount: int, materials: int) -> str:
    # Translators: A price. Materials are units of raw materials. It must fit a small button.
    return tr_n("{gold} Gold, {n} Material", "{gold} Gold, {n} Materials", materials, gold=number(amount))


def relation(which: Relation) -> str:
    return (
        # Translators: Between two neighbors: no war, treaty or alliance.
        tr_in("relation", "Neutral"),
        tr_in("relation", "War"),
        tr_in("relation", "Peace"),
        tr_in("relation", "Alliance"),
    )[which]


def threat(level: int) -> str:
    # Translators: How likely a neighbor is to attack. “Some” lies between “Low” and “High”.
    return (tr("No threat"), tr("Low threat"), tr("Some threat"), tr("High threat"))[level]


def difficulty_note(which: TermDifficulty) -> str:
    return (
        tr("The goals are low, and your neighbors are patient."),
        tr("To meet the goals, you must watch your neighbors and answer their envoys with care."),
        tr("The goals are high. Your neighbors ask for more and attack sooner."),
    )[which]


def temperament_name(which: Temperament) -> str:
    return (
        # Translators: Shown alone, of a leader who may be a man or a woman. Let these five agree with
        # “temperament”, or use nouns.
        tr_in("temperament", "Warlike"),
        tr_in("temperament", "Peaceful"),
        tr_in("temperament", "Trader"),
        tr_in("temperament", "Opportunist"),
        tr_in("temperament", "Loyal"),
    )[which]


def temper(world: World, nation: int) -> str:
    """Returns "" for the player's nation, and in a mode without temperaments."""
    which = temperaments.of(world, nation)
    return "" if which is None else temperament_name(which)


def temperament_note(world: World, nation: int) -> str:
    which = temperaments.of(world, nation)
    patience = number(temperaments.lowest_ally_opinion(world, nation))
    figures = {"zeal": temperaments.WAR_BIAS, "leaning": temperaments.PACT_BIAS, "patience": patience}
    match which:
        case Temperament.WARLIKE:
            # Translators: Describes a leader of either gender. Points count toward a decision.
            return tr(
                "Likes to start wars (+{zeal} points), and dislikes peace and alliances (−{leaning}). "
                "Demands Gold even from stronger nations.",
                **figures,
            )
        case Temperament.PEACEABLE:
            # Translators: Describes a leader of either gender.
            return tr(
                "Dislikes starting wars (−{zeal} points), and likes to make peace (+{leaning}).", **figures
            )
        case Temperament.MERCANTILE:
            # Translators: Describes a leader of either gender.
            return tr(
                "Counts opinion twice when deciding on a war, so trading with this leader helps twice "
                "as much."
            )
        case Temperament.OPPORTUNIST:
            # Translators: Describes a leader of either gender.
            return tr(
                "Likes to attack nations that are at war or have Stability below {shaky} (+{opening} "
                "points). Demands Gold even from stronger nations. Leaves an ally when opinion falls "
                "below {patience}.",
                opening=temperaments.WEAK_TARGET_BIAS,
                shaky=temperaments.UNSTABLE,
                **figures,
            )
        case Temperament.LOYAL:
            # Translators: Describes a leader of either gender.
            return tr(
                "Likes alliances (+{leaning} points), and stays an ally until opinion falls below "
                "{patience}.",
                **figures,
            )
    return ""
