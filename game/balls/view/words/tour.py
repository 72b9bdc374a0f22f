"""The words for the World Tour's stars and hints. A mission's own words are in its record.

Translators: The World Tour’s stars and hints. A region is a round base that holds troops, and an order one
sending of troops. Words in capitals are buttons.
"""

from game.balls.content.tour import REGION_RECORDS
from game.balls.rules.goals import marked
from game.balls.rules.state import PLAYER, SECOND, State
from game.balls.rules.tour import MISSIONS, MissionTopic, Star, StarKind
from game.balls.view.words.names import clock
from game.core.text import tr, tr_n

HINT_LASTS = 20 * SECOND


def region_name(region: str) -> str:
    return next(record.name() for record in REGION_RECORDS if record.id == region)


def mission_name(mission: str) -> str:
    return tr("Mission {number}: {title}", number=MISSIONS[mission].number, title=mission_title(mission))


def mission_title(mission: str) -> str:
    return MISSIONS[mission].record.title()


def mission_story(mission: str) -> str:
    return MISSIONS[mission].record.story()


def star(star: Star) -> str:
    amount = star.amount
    match star.kind:
        case StarKind.WIN:
            # Translators: This and the other “Win…” lines are the conditions for a star.
            return tr("Win the mission")
        case StarKind.TIME:
            # Translators: {time} is like 1:05.
            return tr("Win within {time}", time=clock(amount * SECOND))
        case StarKind.ORDERS:
            return tr_n("Win with {n} order", "Win with at most {n} orders", amount)
        case StarKind.LOSSES if amount:
            return tr_n("Win, losing at most {n} region", "Win, losing at most {n} regions", amount)
        case StarKind.LOSSES:
            return tr("Win without losing a region")
        case StarKind.NO_POWERS:
            return tr("Win without using a power")
        case StarKind.BALLS:
            return tr_n("Win holding at least {n} region", "Win holding at least {n} regions", amount)


def mission_hint(state: State) -> str | None:
    """Returns the hint of a mission that teaches something, until the player has done it."""
    topic = MISSIONS[state.setup.mission].teaches
    if topic is None or state.result or _has_done(state, topic):
        return None
    return {
        MissionTopic.REINFORCING: tr(
            "Drag from your strong region to your weak one. The troops will stay and defend it."
        ),
        MissionTopic.FACTORIES: tr("A factory makes two troops a second, not one. Take the nearest first."),
        MissionTopic.FORTRESSES: tr(
            "Your fortress takes 35% less damage. Keep troops in it, and let the enemy attack."
        ),
        MissionTopic.BLITZKRIEG: tr(
            "Take a few regions, then press BLITZKRIEG. They all make twice the troops for 5 seconds."
        ),
        MissionTopic.AIR_STRIKE: tr(
            "Press AIR STRIKE, then the capital. Even a fortress loses half its troops."
        ),
        MissionTopic.SEVERAL: tr(
            "Drag a box around your regions, or press SELECT ALL. Then choose one target for them all."
        ),
    }[topic]


def _has_done(state: State, topic: MissionTopic) -> bool:
    mine = state.balls_of(PLAYER)
    marching = [swarm for swarm in state.swarms if swarm.side is PLAYER]
    match topic:
        case MissionTopic.REINFORCING:
            weak, full = min(mine, key=state.troops), max(mine, key=state.troops)
            helped = any(swarm.target == weak for swarm in marching)
            return helped or 2 * state.troops(weak) >= state.troops(full) or state.tick >= HINT_LASTS
        case MissionTopic.SEVERAL:
            together = len({swarm.left for swarm in marching}) < len(marching)
            return together or len(mine) > len(state.map.balls_of(PLAYER)) or state.tick >= HINT_LASTS
        case MissionTopic.FACTORIES:
            return any(state.owners[ball] is PLAYER for ball in marked(state.map))
        case MissionTopic.FORTRESSES:
            return state.tick >= HINT_LASTS
        case MissionTopic.BLITZKRIEG:
            return state.powers[PLAYER].blitz_ready > 0
        case MissionTopic.AIR_STRIKE:
            return state.powers[PLAYER].strike_ready > 0
