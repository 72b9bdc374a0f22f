"""What has just happened, and why an order was refused.

Translators: News of a battle. A region is a round base that holds troops, and {ball} is its number. {side} is
an enemy’s name, Red, Yellow or Purple: keep it the subject. An order is one sending of troops. The two powers
are Blitzkrieg and Air Strike.
"""

from game.balls.rules.actions import Blitzkrieg, Bombed, Event, Landed
from game.balls.rules.refusals import ActionRefusal
from game.balls.rules.state import ALLY, NEUTRAL, PLAYER, State
from game.balls.view.words.names import faction_name
from game.core.facts import Fact
from game.core.text import tr, tr_n


def refusal(fact: Fact) -> str:
    if fact.kind == ActionRefusal.TOO_FEW_TROOPS:
        return tr_n(
            "A region needs more than {n} troop to send.",
            "A region needs more than {n} troops to send.",
            fact.figures[0],
        )
    return {
        ActionRefusal.GAME_OVER: tr("The game is over."),
        ActionRefusal.NO_POWERS: tr("You have no powers on this map."),
        ActionRefusal.BLITZ_NOT_READY: tr("Blitzkrieg is not ready yet."),
        ActionRefusal.STRIKE_NOT_READY: tr("Air Strike is not ready yet."),
        ActionRefusal.NOT_AN_ENEMY: tr("Choose an enemy region for the Air Strike."),
        ActionRefusal.NO_SUCH_BALL: tr("There is no such region."),
        ActionRefusal.NO_SUCH_ORDER: tr("There is no such order."),
        ActionRefusal.HALF_OF_ONE: tr(
            "In the four levels, you always send half of the troops in one region."
        ),
        ActionRefusal.OWN_TARGET: tr("Choose another region as the target."),
        ActionRefusal.ROADS_FULL: tr("The roads are full. Wait for some troops to arrive."),
        ActionRefusal.NO_ORDERS_LEFT: tr("You have no orders left."),
        ActionRefusal.NOT_YOURS: tr("You can only send troops from your own regions."),
    }[ActionRefusal(fact.kind)]


def news(state: State, event: Event) -> str | None:
    if isinstance(event, Blitzkrieg):
        if event.side is PLAYER and not state.setup.match:
            return tr("Blitzkrieg active.")
        if event.side is ALLY and not state.setup.match:
            return tr("Your ally began a Blitzkrieg.")
        return tr("{side} began a Blitzkrieg.", side=faction_name(event.side))
    if isinstance(event, Bombed):
        return _air_strike(state, event)
    return _capture(state, event) if isinstance(event, Landed) and event.outcome == "captured" else None


def _air_strike(state: State, event: Bombed) -> str:
    ball = event.target + 1
    if event.side is PLAYER and not state.setup.match:
        return tr_n(
            "Air Strike left region {ball} with {n} troop.",
            "Air Strike left region {ball} with {n} troops.",
            state.troops(event.target),
            ball=ball,
        )
    if event.side is ALLY and not state.setup.match:
        return tr_n(
            "Your ally hit region {ball} with an Air Strike: {n} troop lost.",
            "Your ally hit region {ball} with an Air Strike: {n} troops lost.",
            event.lost,
            ball=ball,
        )
    return tr_n(
        "{side} hit region {ball} with an Air Strike: {n} troop lost.",
        "{side} hit region {ball} with an Air Strike: {n} troops lost.",
        event.lost,
        side=faction_name(event.side),
        ball=ball,
    )


def _capture(state: State, event: Landed) -> str | None:
    """Announces a capture. Outside the levels, only the player's captures and its team's losses count."""
    side, ball = event.swarm.side, event.swarm.target + 1
    if state.setup.match:
        return tr("{side} captured region {ball}.", side=faction_name(side), ball=ball)
    if side is PLAYER:
        return tr("You captured region {ball}.", ball=ball)
    if event.met is PLAYER:
        return tr("{side} captured your region {ball}.", side=faction_name(side), ball=ball)
    if event.met is ALLY:
        return tr("{side} captured your ally’s region {ball}.", side=faction_name(side), ball=ball)
    if event.met is NEUTRAL and not state.setup.free_orders:
        return tr("{side} captured region {ball}.", side=faction_name(side), ball=ball)
    return None
