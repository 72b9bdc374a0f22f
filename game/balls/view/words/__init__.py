"""Everything that Country Balls says. The rules return facts, and this package turns them into sentences."""

from game.balls.rules.goals import BattleStanding
from game.balls.rules.nations import PlayerNation
from game.balls.rules.setup import Setup, SetupMode
from game.balls.rules.state import PLAYER, RED, Side, State
from game.balls.view.words import together
from game.balls.view.words.names import clock, nation_name, opposition
from game.core import codec
from game.core.facts import Fact, Words
from game.core.notation import listed
from game.core.speeds import at_speed
from game.core.text import isolated, tr, tr_n


def describe(setup: Setup) -> str:
    if setup.match:
        return together.describe(setup, setup.match)
    if setup.conquest:
        return listed([tr("Conquest"), tr("Battle {number}", number=setup.conquest.number)])
    if setup.mode is SetupMode.MISSION:
        from game.balls.view.words.tour import mission_name  # Only the World Tour loads its wording.

        return mission_name(setup.mission)
    if setup.nation is PlayerNation.NONE:
        # Translators: Ends a list of labels: "Level 2, Normal, with no perk". A perk is a nation’s bonus.
        perk = tr("with no perk")
    else:
        # Translators: Ends a list of labels: "Level 2, Normal, as France". {nation} is a country’s bare name.
        # If it would need an article or a case, write "nation: {nation}".
        perk = tr("as {nation}", nation=nation_name(setup.nation))
    difficulty = opposition(setup)
    if setup.map:
        # Translators: Stands for the name of a map that a player made.
        name = isolated(setup.map.name) or tr("Custom map")
        balls = tr_n("{n} region", "{n} regions", len(setup.map.balls))
        return listed([name, balls, *[difficulty] * setup.duel, perk])
    if setup.skirmish:
        # Translators: A battle on a generated map. {seed} is the number that makes the map.
        name = tr("Skirmish {seed}", seed=setup.seed)
        rivals = tr_n("{n} enemy", "{n} enemies", setup.rivals)
        return listed([name, tr_n("{n} region", "{n} regions", setup.balls), rivals, difficulty, perk])
    return listed([tr("Level {level}", level=setup.level), difficulty, perk])


def standing(fact: Fact) -> str:
    """Says how a game stands. The fact may come from a link, so an unknown one gets a sentence too."""
    match fact:
        case BattleStanding.WON, (tick,):
            # Translators: A battle was. {time} is how long it took, such as 1:05.
            return tr("Won in {time}", time=clock(tick))
        case BattleStanding.WON, (tick, speed):
            return at_speed(standing(Fact(fact.kind, (tick,))), speed)
        case BattleStanding.LOST, (tick,):
            # Translators: A battle was. {time} is how long it took.
            return tr("Lost in {time}", time=clock(tick))
        case BattleStanding.WON_BY, (side, tick, speed) if side in (PLAYER, RED):
            return at_speed(together.won_by(Side(side), clock(tick)), speed)
        case BattleStanding.VERSUS, (blue, red, tick):
            # Translators: How many regions each of two players holds. {time} is the game’s clock.
            return tr("Regions at {time}: Blue {blue}, Red {red}", time=clock(tick), blue=blue, red=red)
        case BattleStanding.PLAYING, (held, balls, tick):
            # Translators: How many balls the player holds. {time} is the game’s clock, such as 1:05.
            return tr_n(
                "{held} of {n} region at {time}",
                "{held} of {n} regions at {time}",
                balls,
                held=held,
                time=clock(tick),
            )
    return tr("Result unknown")


def _subject(setup: Setup) -> str:
    """The tries at one thing are on one map, whatever the nation and the difficulty."""
    if setup.match:
        ground = [setup.mission, setup.map, (setup.seed, setup.balls) if setup.balls else ()]
        return str(codec.checksum([setup.mode, setup.versus, *ground]))
    skirmish = (setup.seed, setup.balls, setup.rivals) if setup.skirmish else ()
    return str(codec.checksum([setup.mode, setup.level, setup.mission, setup.map, skirmish, setup.duel]))


WORDS: Words[Setup, State] = Words(setup=describe, standing=standing, subject=_subject)
