"""What Nation Intelligence says about a border, and what to do next."""

from game.core.notation import number, sentences
from game.core.text import tr, tr_n
from game.world.content import first_steps
from game.world.rules import ai, temperaments, war
from game.world.rules.atlas import NAMES
from game.world.rules.state import ALLIANCE, NEUTRAL, WAR, World
from game.world.term.rules import aims, envoys, influence
from game.world.view.words import names
from game.world.view.words.names import signed


def threat_to(world: World, nation: int, other: int) -> int | None:
    """Returns the other nation's threat level, or None if it is the player or the two are not neutral."""
    if other == world.player or world.border(nation, other).relation is not NEUTRAL:
        return None
    return ai.threat(world, other, nation)


def may_leave(world: World, nation: int, other: int) -> bool:
    """Whether `other` is an ally of the player whose opinion is low enough for it to leave."""
    allied = world.mode.diplomacy and nation == world.player and other in world.partners(nation, ALLIANCE)
    return allied and ai.wants_to_leave(world, other, nation)


def border_status(world: World, nation: int, other: int) -> str:
    border = world.border(nation, other)
    if border.relation is WAR:
        lead = border.lead(nation)
        if lead > 0:
            # Translators: Said of a nation at war, in little room. A war’s score runs from −100 to +100;
            # {score} has its sign.
            return tr("Winning, score {score}", score=signed(lead))
        # Translators: “Even” is a tie. A war’s score runs from −100 to +100; {score} has its sign.
        return tr("Losing, score {score}", score=signed(lead)) if lead else tr("Even, score 0")
    if may_leave(world, nation, other):
        # Translators: This ally may end the alliance.
        return tr("May leave")
    if border.relation is not NEUTRAL:
        return names.days_left(border.until - world.day)
    threat = threat_to(world, nation, other)
    return tr("Your nation") if threat is None else names.threat(threat)


def stakes(world: World, a: int, b: int) -> str:
    """What a decisive victory would change."""
    landless = [NAMES[side] for side in (a, b) if not world.nations[side].territory]
    if len(landless) == 2:
        return tr("Neither side has land to take.")
    if landless:
        # Translators: {score} is points of war score.
        return tr(
            "{nation} has no land to lose. It wins a territory if its score reaches {score}.",
            nation=landless[0],
            score=war.DECISIVE,
        )
    # Translators: When the war score reaches {score}.
    return tr("A score of {score} wins a territory.", score=war.DECISIVE)


def guidance(world: World, selected: int | None) -> str:
    """The next thing to do, or the most pressing thing to know."""
    player = world.player
    if world.is_over:
        return tr("This game is over.")
    if player is None:
        if selected is None:
            # Translators: “Choose Nation” is a button.
            return tr("Click a nation, then press Choose Nation to lead it.")
        return tr("Press Choose Nation to lead {nation}, or look at another.", nation=NAMES[selected])
    if first_steps.is_guided(world):
        return first_steps.next_step(world)
    if warning := _warning(world, player):
        return warning
    if not world.mode.term:
        return tr("Click a neighbor to give an order. Open a news item to see why it happened.")
    if world.mode.stars:
        return tr("Meet your goals on the last day. Each bonus adds a star.")
    if world.mode.influence:
        return sentences([tr("Answer envoys to earn Influence."), envoys_left(world)])
    return tr("Meet {needed} of your 5 goals on the last day.", needed=aims.NEEDED)


def envoys_left(world: World) -> str:
    if left := influence.envoys_to_come(world):
        return tr_n("{n} more envoy will come.", "{n} more envoys will come.", left)
    return tr("No more envoys will come.")


def _warning(world: World, player: int) -> str:
    if enemies := world.partners(player, WAR):
        enemy = min(enemies, key=lambda other: world.border(player, other).lead(player))
        lead = world.border(player, enemy).lead(player)
        return sentences([_at_war(NAMES[enemy], lead), stakes(world, player, enemy)])
    for other in world.partners(player, NEUTRAL):
        if ai.threat(world, other, player) == ai.HIGH_THREAT and not envoys.sent_by(world, other):
            return tr("{nation} may attack. Trade, a treaty or an ally could stop it.", nation=NAMES[other])
    for ally in world.partners(player, ALLIANCE):
        if may_leave(world, player, ally):
            # Translators: {patience} is a number.
            return tr(
                "{nation} may leave your alliance while opinion is below {patience}.",
                nation=NAMES[ally],
                patience=number(temperaments.lowest_ally_opinion(world, ally)),
            )
    return ""


def _at_war(name: str, lead: int) -> str:
    if lead > 0:
        # Translators: Said of the player. A war’s score runs from −100 to +100; {score} has its sign.
        return tr("At war with {nation}: winning, score {score}.", nation=name, score=signed(lead))
    if lead:
        return tr("At war with {nation}: losing, score {score}.", nation=name, score=signed(lead))
    return tr("At war with {nation}: even, score 0.", nation=name)
